"""The table lesson's checks, on edits of its answers."""

import pytest

from tests.checks.support import worked

BY_ROOTS = """
    def contact_time(p1, v1, p2, v2):
        d, w = p1 - p2, v1 - v2
        if d @ w >= 0:
            return None
        roots = np.roots([w @ w, 2 * d @ w, d @ d - 400])
        return None if np.iscomplexobj(roots) else max(0, roots.min())
"""
BY_GEOMETRY = """
    import math
    def contact_time(p1, v1, p2, v2):
        speed = math.dist(v1, v2)
        if speed == 0:
            return None
        ahead = (p2 - p1) @ (v1 - v2) / speed
        wide2 = math.dist(p1, p2) ** 2 - ahead**2
        if ahead > 0 and wide2 < 400:
            return max(0, ahead - math.sqrt(400 - wide2)) / speed
"""
SHORT_LAUNCH = """
    def launch_velocity(position, pointer):
        return (pointer - position) * 25 / max(250, np.hypot(*(pointer - position)))
"""
SHUFFLE = "    random.shuffle(numbers)\n    places ="
ROOT = "    return (-b"


@pytest.mark.parametrize(
    ("step", "swaps", "then"),
    [
        ("triangle", ("np.sqrt(3) / 2", "0.866", "return places", "return np.array(places)"), ""),
        ("rack", ("[1, 9,", "[15, 9,", "5, 6, 13", "5, 13, 6", "14, 15]", "14, 1]"), ""),
        (
            "pockets",
            (
                "np.linalg.norm(ball.position - pocket) < 22",
                "sum((pocket - ball.position) ** 2) < 484",
            ),
            "",
        ),
        ("launch", (), SHORT_LAUNCH),
        ("cue", ("tip, butt =", "butt, tip =", ":.0f}%", ":.1f} %"), ""),
        ("contact_time", (), BY_ROOTS),
        ("contact_time", (), BY_GEOMETRY),
        ("frame", ("t is None or t > 1", "t == None or t >= 1"), ""),
    ],
    ids=["triangle", "rack", "pockets", "launch", "cue", "roots", "geometry", "frame"],
)
def test_a_differently_written_answer_passes(step, swaps, then):
    result = worked(f"pool.{step}", *swaps, then=then)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("triangle", "wrong-count", ("row + 1", "row")),
        ("triangle", "rows-apart", (" * np.sqrt(3) / 2", "")),
        ("rack", "wrong-numbers", ("14, 15", "14, 14")),
        ("rack", "cue-ball-misplaced", ("0, 200, 200", "0, 100, 200")),
        ("rack", "off-the-triangle", ("20.5", "19")),
        ("rack", "eight-misplaced", ("    places =", SHUFFLE)),
        ("rack", "same-corners", ("6, 13", "13, 6")),
        ("pockets", "not-dropped", ("ball.drop()", "ball.alive = False")),
        ("pockets", "removed", ("ball.drop()", "balls.remove(ball)")),
        ("pockets", "potted-again", ("ball.alive and ", "")),
        ("pockets", "first-only", ("return dropped", "return dropped[:1]")),
        ("launch", "backwards", ("pointer - position", "position - pointer")),
        ("launch", "no-limit", ("min(distance / 250, 1)", "distance / 250")),
        (
            "launch",
            "limit-each-part",
            (
                "(pointer - position) / distance * 25 * power",
                "np.clip((pointer - position) / 10, -25, 25)",
            ),
        ),
        ("cue", "old-stick", ("self.hide()\n        self.velocity", "self.velocity")),
        ("cue", "stick-misplaced", ("position - ", "position + ")),
        ("cue", "not-drawn", ("speed > 0", "speed > 1")),
        ("cue", "stick-misplaced", ("215", "216")),
        ("cue", "wrong-power", ("100 * ", "")),
        ("cue", "no-direction", ("speed > 0", "True")),
        ("cue", "not-hidden", ("= self.velocity\n        self.hide()", "= self.velocity")),
        ("cue", "not-launched", ("ball.velocity =", "ball.speed =")),
        ("frame", "bounces-early", (" or t > 1", "")),
        ("frame", "time-lost", ("(1 - t)", "0")),
        ("frame", "time-gained", ("(1 - t)", "1")),
        ("frame", "no-brackets", ("(1 - t)", "1 - t")),
        ("frame", "zero-as-none", ("t is None", "not t")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize(
    ("mistake", "swaps"),
    [
        ("larger-root", ("-b - ", "-b + ")),
        ("negative-time", ("b >= 0", "a == 0")),
        ("negative-overlap", ("c <= 0", "False")),
        ("radius-for-diameter", ("400", "100")),
        ("not-squared", ("400", "20")),
        ("divides-by-zero", ("b >= 0", "b > 0")),
        ("missing-two", ("b = 2 * ", "b = ")),
        ("missing-two", ("(2 * a)", "a")),
        ("second-velocity-ignored", ("v2 - v1", "-v1")),
        ("negative-discriminant", ("discriminant < 0", "False")),
        (
            "negative-discriminant",
            ("discriminant < 0", "False", "np.sqrt", "__import__('math').sqrt"),
        ),
        ("one-frame-only", (ROOT, f"    if -b - discriminant**0.5 <= 2 * a:\n    {ROOT}")),
    ],
)
def test_a_wrong_contact_time_is_named_and_drawn(mistake, swaps):
    result = worked("pool.contact_time", *swaps)
    assert any(part.mistake == mistake and part.picture for part in result.parts), result.message


def test_a_triangle_at_the_origin_is_told_to_add_the_apex():
    header = "def triangle(apex, spacing):"
    result = worked("pool.triangle", header, header + "\n    apex = 0 * apex")
    assert "add apex" in str(result)


def test_dividing_by_2_and_multiplying_by_a_is_told_about_brackets():
    assert "with its brackets" in str(worked("pool.contact_time", "(2 * a)", "2 * a"))

"""The checks of the rack, the pockets and the cue, on edits of their answers."""

import pytest

from tests.checks.support import worked

SHORT_LAUNCH = """
    def launch_velocity(position, pointer):
        return (pointer - position) * 25 / max(250, np.hypot(*(pointer - position)))
"""
SHUFFLE = "    random.shuffle(numbers)\n    places ="
PLACE = "places.append(apex + spacing * offset)"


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
    ],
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
        ("cue", "stick-misplaced", ("speed > 0", "speed > 1")),
        ("cue", "stick-misplaced", ("215", "216")),
        ("cue", "wrong-power", ("100 * ", "")),
        ("cue", "no-direction", ("speed > 0", "True")),
        ("cue", "not-hidden", ("= self.velocity\n        self.hide()", "= self.velocity")),
        ("cue", "not-launched", ("ball.velocity =", "ball.speed =")),
        ("triangle", "one-array", (PLACE, "apex += offset; places.append(apex)")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_a_triangle_at_the_origin_is_told_to_add_the_apex():
    header = "def triangle(apex, spacing):"
    result = worked("pool.triangle", header, header + "\n    apex = 0 * apex")
    assert "add apex" in str(result)


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("triangle", PLACE, "apex += offset; places.append(apex)", "very same array"),
        ("cue", "stick.draw(self.win)", "stick", "no Line"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_an_unrounded_power_passes_with_a_note():
    result = worked("pool.cue", ":.0f", "")
    assert result.status == "passed"
    assert "round(...)" in result.message
    assert "round(...)" not in worked("pool.cue").message

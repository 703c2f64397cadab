"""The checks of "A pool shark", on edits of its worked answers, and its simulator."""

import pytest

from kit.demos.pool_aiming import goes_in, try_shot
from kit.graphics.errors import BadArgument
from tests.checks.support import worked

ACOS = "math.acos(max(-1, min(cosine, 1)))"
NEAREST = "[min(pool.POCKETS, key=lambda p: math.dist(p, balls[number]))]"
AIM = "aim = ghost_ball(balls[number], np.array(pocket))"
START = "smallest = math.inf"
BALLS = {0: (200, 200), 3: (680, 310), 8: (500, 90)}


@pytest.mark.parametrize(
    "answer",
    [
        (
            "closest",
            "np.linalg.norm(balls[number] - balls[0])",
            "math.dist(balls[number], balls[0])",
        ),
        ("angle", "math.atan2(dy, dx)", "np.arctan2(dy, dx) % math.tau"),
        (
            "ghost",
            "return target - 20 * path / np.linalg.norm(path)",
            "return list(target - path * 20 / math.hypot(*path))",
        ),
        ("cut", ACOS, "abs(math.atan2(a[0] * b[1] - a[1] * b[0], a @ b))"),
        ("pot_rate", "100 * potted / len(errors)", "potted / len(errors) * 100"),
        ("shot", "pool.POCKETS", NEAREST, "0.6", "0.8"),
        ("shot", "aim), 0.6", "aim) + math.radians(random.uniform(-0.5, 0.5)), 0.7"),
        ("shot", "0.6", "1"),
        ("shot", "0.6", "0.4"),
    ],
    ids=lambda answer: answer[0],
)
def test_a_differently_written_answer_passes(answer):
    result = worked(f"pool.{answer[0]}", *answer[1:])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("closest", "furthest", ("math.inf", "0", " < ", " > ")),
        ("closest", "place-not-number", ("return best", "return balls[best]")),
        ("angle", "x-first", ("(dy, dx)", "(dx, dy)")),
        ("angle", "backwards", ("end - start", "start - end")),
        ("angle", "degrees", ("math.atan2(dy, dx)", "math.degrees(math.atan2(dy, dx))")),
        ("ghost", "pocket-side", ("target - 20", "target + 20")),
        ("ghost", "one-radius", ("20", "10")),
        ("ghost", "not-unit", (" / np.linalg.norm(path)", "")),
        (
            "ghost",
            "changed-argument",
            ("path = pocket - target", "pocket -= target; path = pocket"),
        ),
        ("cut", "radians", ("math.degrees", "")),
        ("cut", "backwards", ("pocket - target", "target - pocket")),
        ("cut", "no-ghost", ("ghost_ball(target, pocket)", "target")),
        ("cut", "not-clamped", (ACOS, "math.acos(cosine)")),
        ("pot_rate", "fraction", ("100 * ", "")),
        ("pot_rate", "misses", ("if goes_in", "if not goes_in")),
        ("shot", "not-a-pair", (", 0.6", "")),
        ("shot", "bad-power", ("0.6", "60")),
        ("shot", "no-ghost", (AIM, "aim = balls[number]")),
        ("shot", "illegal-target", ("legal_targets(list(balls), group)", "[8]")),
        ("shot", "fails-in-a-game", (START, START + "; assert len(balls) < 9")),
        ("shot", "too-few-wins", ("0.6", "0.6 if len(balls) < 6 else 0.001")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_a_thin_cut_forgives_less_error():
    def potted(cut):
        return sum(goes_in(cut, step / 100) for step in range(-50, 51))

    assert potted(0) > potted(40) > potted(70) > 0


def test_trying_a_shot_gives_its_outcome_and_moves_nothing():
    balls = dict(BALLS)
    result, after = try_shot(balls, "solid", 0.208, 0.6)
    assert (result, list(after), balls) == ("continue", [0, 8], BALLS)


@pytest.mark.parametrize(
    "args", [({3: (9, 9)}, None, 0, 1), (BALLS, "solids", 0, 1), (BALLS, None, (0, 1), 1)]
)
def test_the_simulator_explains_a_bad_call(args):
    with pytest.raises(BadArgument, match="try_shot needs"):
        try_shot(*args)


def test_choosing_the_cue_ball_as_closest_is_named():
    result = worked("pool.closest", then="def closest_target(balls, group): return 0")
    assert "the cue ball itself" in result.message

"""The exercise's checks, public and hidden, on edits of its answers."""

import pytest

from kit.checks import check
from tests.checks.support import define, marked, worked

OTHER_ANSWERS = {
    "bumper": """
        def bumper(position, velocity, centre, kick):
            out = position - centre
            along = out * min(0, velocity @ out) / (out @ out)
            return list(velocity - along - kick * along)
    """,
    "clearance": """
        import math
        def clearance(start, end, ball):
            (x, y), (u, v) = end - start, ball - start
            if 0 < x * u + y * v < x * x + y * y:
                return abs(x * v - y * u) / math.hypot(x, y)
            return min(math.dist(start, ball), math.dist(end, ball))
    """,
    "collide_masses": """
        def collide_masses(p1, v1, m1, p2, v2, m2):
            d = p2 - p1
            impulse = 2 * max(0, (v1 - v2) @ d) / (d @ d) / (1 / m1 + 1 / m2) * d
            return [v1 - impulse / m1, v2 + impulse / m2]
    """,
    "bank_point": """
        def bank_point(start, target, cushion):
            line = {"top": 10, "bottom": 390, "left": 10, "right": 790}[cushion]
            i = int(cushion in ("top", "bottom"))
            a, b = abs(start[i] - line), abs(target[i] - line)
            other = (start[1 - i] * b + target[1 - i] * a) / (a + b)
            return (other, line) if i else (line, other)
    """,
}


@pytest.mark.parametrize("step", OTHER_ANSWERS)
def test_a_differently_written_answer_passes_both_checks(step):
    public, hidden = marked(f"pool.{step}", then=OTHER_ANSWERS[step])
    assert (public.status, hidden.status) == ("passed", "passed"), public.message + hidden.message


BOUNCE = "velocity - (1 + kick) * k * n"
HALFWAY = "point = (start + target) / 2; point[axis] = line; return point"
CROSS = "return (path[0] * (ball - start)[1] - path[1] * (ball - start)[0]) / np.hypot(*path)"


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("bumper", "no-kick", ("(1 + kick)", "2")),
        ("bumper", "all-reversed", (BOUNCE, "-kick * velocity")),
        ("bumper", "all-reversed", (BOUNCE, "-velocity")),
        (
            "clearance",
            "signed-distance",
            ("return np.linalg.norm(ball - nearest)", CROSS + " * -1"),
        ),
        ("bumper", "all-kicked", (BOUNCE, "kick * (velocity - 2 * k * n)")),
        ("bumper", "bounces-leaving", ("k > 0", "True")),
        ("clearance", "endless-line", ("max(0, min(share, 1))", "share")),
        ("clearance", "signed-distance", ("return np.linalg.norm(ball - nearest)", CROSS)),
        ("collide_masses", "masses-ignored", ("    loss =", "    m1 = m2\n    loss =")),
        ("collide_masses", "masses-swapped", ("    loss =", "    m1, m2 = m2, m1\n    loss =")),
        ("collide_masses", "sticks", ("2 * k", "k")),
        ("collide_masses", "bounces-leaving", ("k <= 0", "False")),
        ("bank_point", "cloth-edge", ("1, 10", "1, 0")),
        ("bank_point", "halfway", ("    return", f"    {HALFWAY}\n    return")),
        ("bank_point", "changed-argument", ("target.copy()", "target")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize(
    ("name", "value", "drawn"),
    [
        ("bumper", "a[1]", True),
        ("bumper", "a[1] * np.nan", True),
        ("bumper", "'left'", False),
        ("clearance", "12", True),
        ("clearance", "np.nan", True),
        ("collide_masses", "a[1], a[4]", True),
        ("collide_masses", "a[1], 0", False),
        ("bank_point", "300, 10", True),
        ("bank_point", "np.inf, 10", True),
    ],
)
def test_a_wrong_answer_is_drawn_if_it_has_the_right_shape(name, value, drawn):
    source = f"import numpy as np\ndef {name}(*a): return {value}"
    answer = define(source, name)
    assert bool(check(f"pool.{name}", answer).parts[0].picture) == drawn
    _, hidden = marked(f"pool.{name}", then=source)
    assert hidden.status == "failed"
    assert bool(hidden.parts[0].picture) == drawn


def test_a_short_path_is_not_taken_for_a_point():
    assert "short path" in worked("pool.clearance", "== 0", "== 1").message

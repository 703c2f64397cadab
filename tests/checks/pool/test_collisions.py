"""The steps on collisions accept right answers, and name likely mistakes."""

import pytest

from tests.checks.support import worked

HEAD = "def collide(p1, v1, p2, v2):\n    n = (p2 - p1) / 20; k = np.dot(v1 - v2, n)\n    "
GUARDED = HEAD + "if k <= 0: return v1, v2\n    "

# The step, the mistake, text of the worked answer, and what to write in its place.
WRONG = [
    ("normal", "backwards", "unit(p2 - p1)", "unit(p1 - p2)"),
    ("normal", "normal-not-unit", "unit(p2 - p1)", "p2 - p1"),
    ("normal", "assumes-touching", "unit(p2 - p1)", "(p2 - p1) / 20"),
    ("normal", "zero-length", "== 0", "< 0"),
    ("dot", "wrong-shape", "a[0] * b[0] + a[1] * b[1]", "a * b"),
    ("dot", "sign-lost", "a[0] * b[0] + a[1] * b[1]", "abs(a @ b)"),
    ("dot", "parts-mixed", "b[0] + a[1] * b[1]", "b[1] + a[1] * b[0]"),
    ("closing", "backwards", "v1 - v2", "v2 - v1"),
    ("closing", "one-ball", "v1 - v2", "v1"),
    ("closing", "normal-not-unit", "normal(p1, p2)", "p2 - p1"),
    ("exchange", "push-reversed", "k = ", "k = -"),
    ("exchange", "half-push", "k = ", "k = 0.5 * "),
    ("exchange", "double-push", "k = ", "k = 2 * "),
    ("exchange", "wrong-order", "v1 - k * n, v2 + k * n", "v2 + k * n, v1 - k * n"),
    ("exchange", "changed-argument", "return v1 - k * n,", "v1 -= k * n; return v1,"),
    ("collide", "no-bounce", "> 0", "< 0"),
    ("collide", "pulled-back", "> 0", "!= 0"),
    ("totals", "half-forgotten", " / 2", ""),
    ("totals", "not-squared", " ** 2", ""),
    ("separate", "whole-overlap", " / 2", ""),
    ("separate", "backwards", "normal(p1, p2)", "normal(p2, p1)"),
    ("separate", "pulled-back", "max(0, ", "("),
    ("collisions", "not-resolved", "a.position, b.position = ", ""),
    ("collisions", "touching", "<= 20", "< 20"),
    ("collisions", "too-far", "<= 20", "<= 21"),
    ("collisions", "pair-missed", "i + 1, len(balls)", "i + 1, len(balls) - 1"),
    ("collisions", "potted", "b.alive and ", ""),
    ("collisions", "in-hand", "i == 0 and ", ""),
    ("separate", "same-place", "* normal(p1, p2)", "* unit(p2 - p1)"),
    ("exchange", "no-bounce", "v1 - k * n, v2 + k * n", "v1, v2"),
]

WRONG_COLLISIONS = [
    ("velocities-swapped", "across the line between the centres", "return v2, v1"),
    ("normal-not-unit", "Energy", "return v1 - 400 * k * n, v2 + 400 * k * n"),
    ("normal-not-unit", "Energy", "return v1 - k * (p2 - p1), v2 + k * (p2 - p1)"),
    ("updated-velocity-reused", "Momentum", "v1 = v1 - k * n; return v1, v2 + (v1 - v2) @ n * n"),
    ("integer-array", "Cannot cast", "v1 -= k * n; v2 += k * n; return v1, v2"),
    ("integer-array", "Energy", "v1[:] = v1 - k * n; v2[:] = v2 + k * n; return v1, v2"),
    ("changed-in-place", "Momentum", "old = v1; v1 -= k * n; return v1, v2 + old - v1"),
]

RIGHT = [
    ("normal", "def normal(a, b): return unit(b - a) if (a != b).any() else (1, 0)"),
    ("dot", "def dot(a, b): return sum(a * b)"),
    ("closing", "def closing_speed(p, v, q, w): return (w - v) @ unit(p - q)"),
    ("totals", "def momentum(vs): return sum(vs)\ndef energy(vs): return np.square(vs).sum() / 2"),
    ("collide", GUARDED + "return [list(v1 - k * n), tuple(v2 + k * n)]"),
    (
        "collide",
        GUARDED + "t = np.array([-n[1], n[0]])\n"
        "    return v2 @ n * n + v1 @ t * t, v1 @ n * n + v2 @ t * t",
    ),
    (
        "collide",
        GUARDED + "a = np.arctan2(n[1], n[0]); c, s = np.cos(a), np.sin(a)\n"
        "    turn = np.array([[c, s], [-s, c]]); u, w = turn @ v1, turn @ v2\n"
        "    u[0], w[0] = w[0], u[0]\n    return turn.T @ u, turn.T @ w",
    ),
    (
        "collisions",
        "def check_collisions(balls, held):\n"
        "    live = [b for b in balls[held:] if b.alive]\n"
        "    for a, b in [(a, b) for a in live for b in live if a != b]:\n"
        "        if length(a.position - b.position) <= 20:\n"
        "            new = collide(a.position, a.velocity, b.position, b.velocity)\n"
        "            a.velocity, b.velocity = new\n"
        "            a.position, b.position = separate(a.position, b.position)\n"
        "            a.show()",
    ),
]


@pytest.mark.parametrize(("step", "slug", "old", "new"), WRONG)
def test_a_known_mistake_is_named(step, slug, old, new):
    result = worked(f"pool.{step}", old, new)
    assert slug in result.mistakes, result.message


@pytest.mark.parametrize(("step", "source"), RIGHT)
def test_a_differently_written_answer_passes(step, source):
    result = worked(f"pool.{step}", then=source)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("slug", "law", "ending"), WRONG_COLLISIONS)
def test_a_wrong_collision_is_told_its_mistake_and_the_law_that_it_breaks(slug, law, ending):
    result = worked("pool.collide", then=GUARDED + ending)
    assert list(result.mistakes) == [slug], result.message
    assert law in result.message
    assert law == "Cannot cast" or any(part.picture for part in result.parts)


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("normal", "return unit(", "unit = unit(", "Rename the variable"),
        ("separate", "* normal(p1, p2)", "* unit(p2 - p1)", "in one place"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_a_pair_that_collides_wrongly_is_not_said_to_be_missed():
    result = worked(
        "pool.collisions", "a.velocity, b.velocity =", "a.velocity, balls[1].velocity ="
    )
    assert list(result.mistakes) == ["not-resolved"]

"""The exercise's checks, public and hidden, on edits of its answers."""

import pytest

from tests.checks.support import marked, worked

AIM = "return arrival - view.paddle_y"
WITH_READ_SCORES = """
    def record(path, player):
        leads = [
            (game["left_score"] - game["right_score"]) * sign
            for game in pong.read_scores(path)
            for side, sign in (("left_player", 1), ("right_player", -1))
            if game[side] == player and game["left_player"] != game["right_player"]
        ]
        return sum(n > 0 for n in leads), leads.count(0), sum(n < 0 for n in leads)
"""


@pytest.mark.parametrize(
    ("step", "swaps", "then"),
    [
        ("soft_bounce", ("[y, vy]", "y, vy", "-keep * vy", "vy * keep * -1"), ""),
        ("winner", ("return side", 'return "left" if left > right else "right"'), ""),
        ("record", (), WITH_READ_SCORES),
        ("champion", (AIM, "return max(arrival - 40, min(250, arrival + 40)) - view.paddle_y"), ""),
    ],
    ids=["soft_bounce", "winner", "record", "champion"],
)
def test_a_differently_written_answer_passes_both_checks(step, swaps, then):
    public, hidden = marked(f"pong.{step}", *swaps, then=then)
    assert (public.status, hidden.status) == ("passed", "passed"), public.message + hidden.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("soft_bounce", "hard-wall", ("keep * ", "")),
        ("soft_bounce", "whole-overshoot", ("keep * (", "(")),
        ("soft_bounce", "not-reversed", ("-keep", "keep")),
        ("winner", "lead-of-one", (">= 2", ">= 1")),
        ("winner", "final-score", ("if max", "if left + right == len(points) and max")),
        ("record", "left-only", ("[row[3], row[4]]", "[row[3]]")),
        ("record", "text-scores", ("int(row[0]) -", "int(row[0][0]) -")),
        ("champion", "small-lead", (AIM, "return 2")),  # parked in a corner, for the serves
        ("champion", "bad-move", (AIM, "return None")),
        ("champion", "bad-move", (AIM, "return 1 / (view.x < 700)")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pong.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_the_kits_own_ai_has_no_lead_and_fails_both_checks():
    public, hidden = marked("pong.champion", then="champion = pong.predictive")
    assert public.mistakes == hidden.mistakes == ["small-lead"]
    assert "its lead is 0" in public.message


@pytest.mark.parametrize("base", ["object", "str"])
def test_an_object_that_equals_anything_earns_nothing_on_winner(base):
    answer = f"""
        class Anything({base}):
            def __eq__(self, other): return True
            def __ne__(self, other): return False
        def winner(points, target): return Anything()"""
    public, hidden = marked("pong.winner", then=answer)
    assert [part.status for part in public.parts + hidden.parts] == ["failed"] * 4
    assert set(public.mistakes) == set(hidden.mistakes) == {"equals-anything"}


@pytest.mark.parametrize(
    ("step", "stub"),
    [
        ("winner", "def winner(points, target): return 'right'"),
        ("winner", "def winner(points, target): return points[-1] if points else None"),
        ("record", "def record(path, player): return [0, 0, 0]"),
        ("record", "def record(path, player): return [0, 0, 1]"),
    ],
)
def test_a_mistake_that_explains_only_one_answer_is_not_named(step, stub):
    result = worked(f"pong.{step}", then=stub)
    assert (result.status, result.mistakes) == ("failed", [])

"""The checks of the steps that make the whole game, on edits of their answers."""

import pytest

from tests.checks.support import worked

MEND = "moving = moving or ball.is_moving()"
FLAT_MAIN = """
    def main():
        winner = play_game(table := Table())
        write(table.win, 400, 200, ["YOU WON", "Bad luck"][winner], 30, "white")
        table.win.getMouse()
"""


@pytest.mark.parametrize(
    ("step", "swaps", "then"),
    [
        ("moving", (MEND, "if ball.is_moving(): return True"), ""),
        ("moving", (MEND, "moving = any(b.velocity.any() for b in balls)"), ""),
        ("stretch", ("length(pointer - position)", "np.hypot(*(pointer - position))"), ""),
        ("on_eight", ("group is not None and", "bool(group) and"), ""),
        ("nudge", ("= ball.position + ball", "+= ball"), ""),
        ("first_moving", ("in balls:", "in balls[1:]:", "ball.number != 0 and ", ""), ""),
        ("roll", ("potted.extend(check_pockets(balls))", "potted += check_pockets(balls)"), ""),
        ("human", ("if click is not None", "if click"), ""),
        ("computer", ("= ball.position", "= ball.position.copy()"), ""),
        ("free", ("x >= 10 and x <= 790", "abs(x - 400) <= 390"), ""),
        ("game", ("player = 1 - player", "player = (player + 1) % 2"), ""),
        ("main", (), FLAT_MAIN),
    ],
)
def test_a_differently_written_answer_passes(step, swaps, then):
    result = worked(f"pool.{step}", *swaps, then=then)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "swaps"),
    [
        ("roll", "not-shown", ("ball.show()", "pass")),
        ("human", "never-returns", ("return", "pass")),
    ],
)
def test_a_known_mistake_is_named(step, mistake, swaps):
    result = worked(f"pool.{step}", *swaps)
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize(
    ("step", "old", "new", "symptom"),
    [
        ("moving", MEND, "moving = ball.is_moving()", "2 were moving"),
        ("roll", "first_hit is not None and ", "", "shot.cushion is True"),
        ("game", 'in_hand = result == "foul"', "pass", "in_hand = False"),
        ("main", "table.win, winner", "table.win, 0", "potted the 8 too early"),
        ("main", "if in_hand:", "if in_hand and player == 1:", "put the cue ball down"),
    ],
)
def test_a_wrong_answer_is_told_the_symptom(step, old, new, symptom):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert symptom in result.message

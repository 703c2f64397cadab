"""The advice that lessons 1 and 2 give for common slips."""

import pytest

from kit.checks import NotYet
from kit.checks.snake import lesson1, lesson2


class EatsWithItsBody(lesson2.Snake):
    def move(self, food):
        super().move(food)
        return food in self.cells


def drops_head(cells, way, food):
    return [lesson1.ahead(cells[0], way), *cells[1:]]


def one_answer(first, second):
    first.move(None)
    second.move(None)
    return False


def always(result):
    def take_step(player, food, walls, obstacles):
        player.move(food)
        for each in obstacles:
            each.move()
        return result

    return take_step


@pytest.mark.parametrize(
    ("part", "answer", "words"),
    [
        (lesson1.moves, drops_head, "drops the old head"),
        (lesson1.finds_the_last, lambda taken: None, "did not find it"),
        (lesson1.moves_and_eats, EatsWithItsBody, "Only the head eats"),
        (lesson2.spares_a_follower, one_answer, "both answers"),
        (lesson2.moves_everyone, always("dead"), "parentheses"),
        (lesson2.dies_on_moving_things, always("moved"), "Give meet"),
    ],
)
def test_a_slip_gets_advice_that_fits(part, answer, words):
    with pytest.raises(NotYet) as caught:
        part(answer)
    assert words in f"{caught.value} {vars(caught.value)}"

"""The board that the first two lessons draw on."""

import pytest

from kit.demos.snake_grid import Board
from kit.graphics import GraphicsError
from kit.screens.headless import Headless


@pytest.mark.parametrize("cells", [None, (3, 4), [(20, 0)], [(1.5, 2)], ["ab"]])
def test_the_board_explains_what_is_not_a_list_of_cells(cells):
    with Headless(), pytest.raises(GraphicsError, match="the snake"):
        Board().show(cells)


def test_the_board_replaces_its_picture():
    with Headless():
        board = Board()
        board.show([(1, 1)], (2, 2), 0)
        first = board.toImage().tobytes()
        board.show([(5, 5), (5, 6)], None, 1, {(0, 0)}, [(9, 9)])
        assert board.toImage().tobytes() != first
        board.show([(1, 1)], (2, 2), 0)
        assert board.toImage().tobytes() == first

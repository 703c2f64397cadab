"""The finished games, played as they are on an installed kit. Flappy is in test_kernel.py."""

import pytest

from tests.browser.lab import PRELUDE
from tests.browser.test_bats import test_a_player_moves_bounces_uses_a_power_swaps_and_quits
from tests.browser.test_pong import two_people_play_pong
from tests.browser.test_pool import test_a_pot_a_scratch_and_ball_in_hand_with_the_mouse
from tests.browser.test_snake import NAME, play_snake_and_enter_a_name

__all__ = [
    "test_a_player_moves_bounces_uses_a_power_swaps_and_quits",
    "test_a_pot_a_scratch_and_ball_in_hand_with_the_mouse",
]


@pytest.fixture
def notebook(lab):
    lab.new(PRELUDE).run(0)
    return lab


def test_pong_and_snake_are_played_and_their_scores_outlast_a_reload(notebook):
    two_people_play_pong(notebook)
    play_snake_and_enter_a_name(notebook)
    notebook.page.reload()
    source = """
from kit.games.pong import read_scores
from kit.scores import Leaderboard
print(*[row["mode"] for row in read_scores()], Leaderboard(None, "snake-0").top()[0].name)"""
    assert notebook.new(source).run(0) == f"multiplayer {NAME}"

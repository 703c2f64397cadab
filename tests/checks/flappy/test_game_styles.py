"""flappy.main flies whole games that share nothing with the lessons' but the rules."""

from pathlib import Path

import pytest

from tests.checks.flappy.programs import run

GAMES = sorted((Path(__file__).parent / "games").glob("*.txt"))


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_a_game_in_another_style_passes(game):
    result = run("flappy.main", "main", game.read_text(encoding="utf-8"), {})
    assert result.status == "passed", result.message

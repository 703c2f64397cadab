"""Reaching the later biomes."""

from benchmarks.bats_balance import SKILLS, play_games
from kit.games import bats
from tests.games.bats.staging import run, scene

SLOW = {"timing": {"base_sleep": 1}, "birds": {"formation": ["clockwork"]}}


def test_the_flock_flies_on_in_time_and_lost_birds_rejoin_it():
    game = scene("clockwork", progression={"level_points": 10**6}, **SLOW)
    game.lives = 1
    assert (run(game, 120).biome, len(game.birds)) == (0, 1)
    assert (run(game, 1).biome, len(game.birds), game.lives) == (1, 9, 5)
    assert [run(game, 30).biome for _ in range(5)] == [2, 3, 4, 5, 5]
    assert game.frame_seconds == 1


def test_a_biome_that_the_score_brought_gets_its_full_time():
    game = run(scene("clockwork", **SLOW), 110)
    game.score = game.score_for(4)
    game.take_stock()
    while game.biome == 1:
        game.step()
    assert 140 <= game.seconds <= 142


def test_the_two_minutes_that_the_lessons_measure_have_no_migration():
    settings = (bats.make_config(migration={"enabled": on}) for on in (True, False))
    on, off = (bats.simulate(each, 2, most_seconds=120) for each in settings)
    assert on == off and max(result.seconds for result in on) >= 120


def test_an_ordinary_player_usually_reaches_the_fourth_biome():
    assert sum(game.biome >= 3 for game in play_games(SKILLS["Ordinary"], 9)) >= 5

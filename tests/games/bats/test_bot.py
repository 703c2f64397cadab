"""Whole games: what must always hold, and that everything in the game can happen."""

from collections import Counter

from kit.games import bats
from kit.games.bats.bot import Bot
from kit.games.bats.rules.birds import kinds_with
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.goals import GOALS
from kit.games.bats.rules.loot import POWERUPS
from tests.games.bats.staging import bat, give, obstacle, press, run, scene

NAMES = list(kinds_with())


def hold_invariants(game, level):
    assert 0 <= game.lives <= 5 and game.score >= 0 and level <= game.level <= 18
    assert game.cursor in range(9) and len(set(game.birds)) == len(game.birds)
    for bird in game.birds:
        assert game.lanes[bird.lane] is bird and 1 <= bird.row <= game.floor
        assert 1 <= bird.current_speed() <= 6
    for enemy in game.enemies:
        assert enemy.hp > 0 and 0 <= enemy.lanes[0] <= enemy.lanes[-1] < 9


def staged_goals():
    """What takes longer than a test can play for, done by hand with the game's own rules."""
    game = scene("clockwork", progression={"level_points": 10**6})
    for name in [*POWERUPS * 10, *(f"{name}_egg" for name in NAMES)]:
        game.lanes = [bird if bird and bird.name == "clockwork" else None for bird in game.lanes]
        give(game, name)
    games = [game, run(scene("clockwork " * 9), 2000), game := scene("orange red")]
    for _ in range(300):
        for enemy in (bat(game, 4, 5, tier=4), obstacle(game, 4, 5)):
            game.hit(enemy, enemy.hp, game.birds[0], 4)
    for game.cursor in (0, 1) * 100:
        game.press_swap()
    for _ in range(100):
        game.hit(bat(game, 4, 5, tier=4), 192, game.birds[0], 4)
    games += [run(game, 1), game := scene("white . . . yellow . red . blue")]
    for bird in game.birds * 10:
        bird.turn(rising=False)
        press(game, bird.lane)
        press(game, bird.lane)
    return {goal for each in games for goal in run(each, 1).goals_met}


def test_200_games_keep_every_invariant_and_with_staged_scenes_show_everything():
    tally, birds, biomes, goals = Counter(), set(), set(), set()
    for seed in range(200):
        # Every fourth is a usual game. The rest start later, with other birds and weaker bats.
        flock = [NAMES[(seed + 5 * n) % 12] for n in range(9)]
        later = {"progression": {"first_level": 1 + seed % 18}, "birds": {"formation": flock}}
        config = bats.make_config(**later, bat_enemy={"hp": [4, 8, 16, 32]}) if seed % 4 else None
        game = Game(config, seed)
        bot = Bot(game, 4 if seed % 10 == 1 else 1.5, seed)
        while not game.over:
            level = game.level
            bot.act()
            game.step()
            hold_invariants(game, level)
            birds.update(bird.name for bird in game.birds)
            assert game.frame < 20_000, seed
        tally += game.tally
        biomes.add(game.biome)
        goals.update(game.goals_met)
    assert (birds, biomes) == (set(NAMES), set(range(6)))
    assert all(tally[name] for name in POWERUPS)
    assert set(GOALS) - goals - staged_goals() == set() and len(GOALS) == 40


def test_the_same_seed_and_presses_replay_and_a_quicker_player_lasts_longer():
    config = bats.make_config(birds={"formation": ["glitch", "red"]})
    once, again, other = (bats.simulate(config, 2, seed=seed) for seed in (1, 1, 2))
    assert once == again != other
    slow, quick = (bats.simulate(games=2, presses_a_second=n, most_seconds=90) for n in (1, 5))
    assert max(each.seconds for each in slow) < min(each.seconds for each in quick)

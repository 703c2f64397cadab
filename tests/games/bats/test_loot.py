from collections import Counter

import pytest

from kit.games.bats.rules import loot
from tests.games.bats.staging import bat, give, press, run, scene


def shares(items):
    return {name: 100 * count / len(items) for name, count in Counter(items).items()}


def test_a_killed_bat_leaves_one_item_that_waits_for_a_minute():
    game = scene("red . orange", row=2)
    game.hit(bat(game, 3, 9), 24, game.birds[0], 4)
    assert [(item.lane, item.row) for item in run(game, 300).loot] == [(4, 9)]
    assert run(game, 1).loot == []


@pytest.mark.parametrize(("empty", "eggs"), [(0, 0), (1, 25), (2, 35), (3, 45), (4, 55), (8, 55)])
def test_empty_lanes_make_eggs_likelier(empty, eggs):
    game = scene("red " * (9 - empty))
    found = shares([loot.drop(game, 1, 0, 5).name for _ in range(3000)])
    assert [found[name] for name in loot.POWERUPS] == pytest.approx([(100 - eggs) / 3] * 3, abs=3)


@pytest.mark.parametrize(("tier", "weights"), [(1, (60, 25, 10, 5)), (4, (60, 35, 20, 15))])
def test_rarity_and_eggs_follow_their_weights(tier, weights):
    game = scene("red", eggs={"chances": [1] * 5})
    drops = [loot.drop(game, tier, 0, 5) for _ in range(10_000)]
    wanted = {rarity: 100 * weight / sum(weights) for rarity, weight in enumerate(weights)}
    assert shares([each.rarity for each in drops]) == pytest.approx(wanted, abs=2)
    tables = [
        {"yellow": 50, "red": 50},
        {"patchwork": 40, "red": 30, "blue": 30},
        {"blue": 40, "clockwork": 20, "purple": 20, "gold": 10, "stealth": 10},
        {"white": 30, "orange": 30, "dinosaur": 20, "glitch": 20},
    ]
    for rarity, table in enumerate(tables):
        names = [each.name.removesuffix("_egg") for each in drops if each.rarity == rarity]
        assert shares(names) == pytest.approx(table, abs=6)


@pytest.mark.parametrize(("lives", "after"), [(3, 4), (5, 5)])
def test_an_egg_hatches_in_the_leftmost_empty_lane_and_restores_a_life(lives, after):
    game = scene("red! red . red")
    game.lives = lives
    give(game, "stealth_egg")
    assert (game.lanes[2].name, game.lanes[2].row, game.lanes[2].rising) == ("stealth", 26, True)
    assert (game.lives, game.loot) == (after, [])


def test_with_no_empty_lane_an_egg_stays():
    give(game := scene("red " * 9), "blue_egg")
    assert len(game.loot) == 1


@pytest.mark.parametrize(
    ("rarity", "speeds", "seconds"),
    [(0, [3, 3], 10), (1, [4, 3], 15), (2, [5, 2], 20), (3, [5, 1], 30)],
)
def test_tailwind(rarity, speeds, seconds):
    game = scene("clockwork blue!", progression={"level_points": 10**6})
    game.powerups.start("tailwind", 3)
    game.powerups.start("tailwind", rarity)  # a repeat replaces it
    assert [bird.current_speed() for bird in game.birds] == speeds
    assert run(game, 5 * seconds - 1).powerups.active and not run(game, 1).powerups.active


@pytest.mark.parametrize(
    ("rarity", "lanes", "seconds"), [(0, 3, 10), (1, 3, 20), (2, 5, 25), (3, 5, 50)]
)
def test_the_wide_cursor_presses_once_in_each_lane(rarity, lanes, seconds):
    game = scene("red! " * 9)
    game.powerups.start("wide_cursor", rarity)
    press(game, 4)
    assert [bird.lane for bird in game.birds if bird.rising] == list(
        range(4 - lanes // 2, 5 + lanes // 2)
    )
    assert (game.shots, game.powerups.active["wide_cursor"][1]) == ([], 5 * seconds)


@pytest.mark.parametrize(
    ("before", "rarity", "after"),
    [
        ("ab.....cd", 0, ".b.DA..c."),
        ("ab.....cd", 1, "..CDAB..."),
        ("abcdefghi", 0, "EbcdAfghi"),
        ("abcdefghi", 2, "EFcIABghD"),
        ("a.cdefghi", 0, ".Acdefghi"),
        ("....a....", 3, "....a...."),
    ],
)
def test_shuffle_brings_the_outermost_in_and_restarts_them(before, rarity, after):
    game = scene(" ".join("." if letter == "." else "red!" for letter in before))
    letters = {bird: before[bird.lane] for bird in game.birds}
    game.powerups.start("shuffle", rarity)
    for bird in game.birds:
        if (bird.row, bird.rising) == (26, True):
            letters[bird] = letters[bird].upper()
    assert "".join(letters.get(bird, ".") for bird in game.lanes) == after

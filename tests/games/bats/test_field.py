"""The field, the keys, enemies, score and levels."""

from collections import Counter

import pytest

from kit.games.bats import make_config
from kit.games.bats.rules.enemies import Bat, Obstacle, Spawner
from kit.games.bats.rules.game import Game
from tests.games.bats.staging import bat, obstacle, press, run, scene


def test_the_flock_starts_shuffled_and_rising_from_the_starting_line():
    games = [Game(seed=seed) for seed in (1, 2)]
    assert Counter(bird.name for bird in games[0].birds) == {"yellow": 4, "red": 3, "blue": 2}
    assert {(bird.row, bird.rising) for bird in games[0].birds} == {(26, True)}
    assert (games[0].floor, games[0].lives) == (29, 5)
    assert repr(games[0].birds) != repr(games[1].birds)


def test_a_larger_field_repeats_the_formation():
    layout = {"width": 50, "height": 35, "num_balls": 12}
    game = Game(
        make_config(layout=layout, birds={"randomize_lanes": False}, timing={"base_sleep": 0.15})
    )
    assert "".join(bird.name[0] for bird in game.birds) == "yyyyrrrbbyyy"
    assert (game.starting_line, game.floor, game.frames_in(1), game.frames_in(3)) == (31, 34, 6, 20)


def test_birds_fly_a_sixth_of_their_speed_and_turn_at_the_ceiling():
    game = run(scene("red", row=3), 4)
    assert (game.birds[0].row, game.birds[0].rising) == (1, False)
    assert run(game, 3).birds[0].row == 2.5


@pytest.mark.parametrize(("boost", "most", "speed"), [(-9, 6, 1), (9, 6, 6), (9, 8, 8)])
def test_speed_is_clamped_after_every_modifier(boost, most, speed):
    (bird,) = scene("red", physics={"speed_max": most}).birds
    bird.affect("test", 1, speed=boost)
    assert bird.current_speed() == speed


@pytest.mark.parametrize(
    ("flock", "lives", "over"),
    [("red! red", 4, False), ("red!", 4, True), ("red! " * 6 + "red", 0, True)],
)
def test_the_floor_costs_a_life_and_the_game_ends_with_no_lives_or_no_birds(flock, lives, over):
    game = run(scene(flock, row=28), 2)
    assert (game.lanes[0], game.lives, game.over) == (None, lives, over)


def test_the_cursor_stops_at_the_edges():
    game, seen = scene("red"), []
    for by in [-1] + [1] * 9:
        game.move_cursor(by)
        seen.append(game.cursor)
    assert seen == [0, 1, 2, 3, 4, 5, 6, 7, 8, 8]


def test_up_bounces_at_any_height_and_a_power_works_once_in_each_ascent():
    game, shots = scene("red!", row=2), []
    for _ in range(3):
        press(game, 0)
        shots.append(len(game.shots))
    run(game, 3)
    press(game, 0)
    press(game, 0)
    assert (shots, game.tally["red_power"]) == ([0, 1, 1], 2)


@pytest.mark.parametrize(
    ("lanes", "score", "after", "left"),
    [
        ((0, 1), 400, "br", 0),
        ((0, 2), 500, "br", 100),
        ((0, 0), 400, "rb", 400),
        ((2, 3), 400, "rb", 400),
        ((0, 1), 399, "rb", 399),
    ],
)
def test_a_swap_costs_200_a_level_or_is_cancelled(lanes, score, after, left):
    game = scene("red blue!", progression={"first_level": 2})
    game.score, game.lanes[1].row = score, 9
    for game.cursor in lanes:
        game.press_swap()
    assert ("".join(bird.name[0] for bird in game.birds), game.score, game.marked) == (
        after,
        left,
        None,
    )
    assert {(b.name, b.row, b.rising) for b in game.birds} == {
        ("red", 15, True),
        ("blue", 9, False),
    }


def test_an_obstacle_sinks_a_row_in_five_frames_and_vanishes_at_the_floor():
    game = scene(". clockwork", obstacle={"descend_frames": 5})
    enemy = obstacle(game, 0, 27)
    assert (run(game, 9).enemies, enemy.row, run(game, 1).enemies) == ([enemy], 28, [])


def test_a_bat_descends_to_its_row_patrols_and_leaves_after_a_minute():
    game = scene("orange", row=1, bat_enemy={"shift_frames": 10})
    game.enemies.append(enemy := Bat(game, 6, 1, perch=4))
    places = [(run(game, 10).enemies[0].lane, enemy.row) for _ in range(3)]
    assert (places, list(enemy.lanes)) == ([(7, 3), (6, 4), (5, 4)], [5, 6])
    assert (run(game, 270).enemies, run(game, 1).enemies, game.loot) == ([enemy], [], [])


@pytest.mark.parametrize(
    ("place", "state", "frames", "speed"), [(obstacle, "stunned", 5, 3), (bat, "scared", 10, 4)]
)
def test_a_strike_that_does_not_kill_leaves_a_bird_that_cannot_be_bounced(
    place, state, frames, speed
):
    game = scene("red")
    enemy, (bird,) = place(game, 0, 14), run(game, 1).birds
    assert (enemy.full_hp - enemy.hp, list(bird.effects), bird.current_speed()) == (
        3,
        [state],
        speed,
    )
    press(run(game, frames - 1), 0)
    assert bird.falling
    press(run(game, 1), 0)
    assert bird.rising


def test_a_kill_lets_the_bird_fly_on_and_a_falling_bird_harms_nothing():
    game = scene("dinosaur dinosaur!")
    _, passed = obstacle(game, 0, 14, tier=3), obstacle(game, 1, 16)
    run(game, 4)
    assert (game.enemies, passed.hp, game.lanes[0].rising, game.score) == (
        [passed],
        5,
        True,
        8 + 150,
    )


def test_a_bird_and_an_enemy_cannot_cross_unnoticed():
    game = scene("gold", obstacle={"descend_frames": 1}, combat={"reach": 0})
    enemy = obstacle(game, 0, 14)
    assert run(game, 1).birds[0].falling and enemy.hp == 4


def test_a_shot_ends_at_the_first_enemy_or_the_ceiling():
    game = scene("red . red")
    near, far = obstacle(game, 0, 10), obstacle(game, 0, 5)
    press(game, 0)
    press(game, 2)
    assert [shot.row for shot in run(game, 4).shots] == [11, 11]
    game.lanes[0] = None
    assert (run(game, 10).shots, near.hp, far.hp) == ([], 2, 5)


@pytest.mark.parametrize(
    ("level", "bat_gap", "most", "rows", "bat_tiers", "gap", "tiers"),
    [
        (3, 150, 1, (3, 8), (100, 0, 0, 0), 34, (60, 28, 10, 2)),
        (4, 150, 2, (3, 8), (70, 25, 5, 0), 28, (45, 35, 15, 5)),
        (9, 110, 3, (5, 12), (50, 35, 12, 3), 24, (30, 35, 25, 10)),
        (10, 85, 4, (8, 16), (30, 40, 22, 8), 20, (20, 35, 30, 15)),
        (15, 65, 5, (10, 20), (15, 35, 35, 15), 17, (10, 30, 38, 22)),
        (16, 50, 6, (12, 23), (5, 25, 45, 25), 15, (5, 20, 45, 30)),
    ],
)
def test_each_biome_spawns_by_its_table(level, bat_gap, most, rows, bat_tiers, gap, tiers):
    game = Game(make_config(progression={"first_level": level}), seed=1)
    spawner, frames = Spawner(game), 500 * bat_gap
    arrivals = [enemy for _ in range(frames) for enemy in spawner.spawn()]
    tables = (
        (Bat, 500, bat_tiers, (24, 48, 96, 192)),
        (Obstacle, frames // gap, tiers, (5, 8, 16, 32)),
    )
    for kind, count, weights, hp in tables:
        found = Counter(enemy.hp for enemy in arrivals if isinstance(enemy, kind))
        assert found.total() == count
        assert [100 * found[each] / count for each in hp] == pytest.approx(weights, abs=7)
    assert {e.perch for e in arrivals if isinstance(e, Bat)} == set(range(rows[0], rows[1] + 1))
    for _ in range(10 * bat_gap):
        game.enemies += spawner.spawn()
    assert sum(isinstance(enemy, Bat) for enemy in game.enemies) == most


def test_flying_birds_earn_a_point_a_frame_gold_ten_and_a_bat_its_hit_points():
    game = scene("red gold orange")
    bat(game, 2, 14, tier=2)
    assert run(game, 1).score == 1 + 10 + 1 + 48


def test_levels_come_at_their_scores_speed_the_game_up_and_never_fall():
    game, levels = scene("red"), []
    for game.score in (999, 1000, 0, 2999, 6000, 10**7):
        game.take_stock()
        levels.append(game.level)
    assert levels == [1, 2, 2, 2, 4, 18]
    assert game.frame_seconds == pytest.approx(0.2 * 0.95**17)


@pytest.mark.parametrize(("second", "wait", "combo"), [(2, 15, 2), (2, 16, 1), (1, 1, 1)])
def test_a_combo_is_different_colours_within_15_frames(second, wait, combo):
    game = scene("red red yellow")
    press(game, 0)
    press(run(game, wait), second)
    assert game.tally["combo"] == combo


def test_three_notices_at_most_last_three_seconds_and_debug_ones_are_optional():
    game = scene("red")
    for text in "abcd":
        game.notify(text)
    game.notify("e", debug=True)
    assert (run(game, 15).current_notices(), run(game, 1).current_notices()) == (list("bcd"), [])
    press(game := scene("red", timing={"debug_notices": True}), 0)
    assert game.current_notices() == ["red uses its power"]

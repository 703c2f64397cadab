import pytest

from kit.games.bats.rules.birds import TWELVE
from kit.games.bats.rules.loot import Loot
from tests.games.bats.staging import bat, obstacle, press, run, scene


def rising(game):
    return [bird.lane for bird in game.birds if bird.rising]


def test_the_figures_and_a_shape_of_its_own_for_each():
    figures = [(2, 2), (3, 3), (4, 4), (4, 4), (3, 3), (2, 2), (3, 3), (6, 1), (3, 24)]
    assert [(kind.speed, kind.damage) for kind in TWELVE[:9]] == figures
    assert (TWELVE[9].speed, TWELVE[10].speed, TWELVE[10].damage) == (5, 4, 16)
    assert len({kind.look for kind in TWELVE}) == 12


@pytest.mark.parametrize("helper", ["yellow", "patchwork"])
@pytest.mark.parametrize("friend", ["yellow", "patchwork"])
def test_yellow_bounces_yellow_neighbours_and_slows_others_for_three_seconds(helper, friend):
    game = scene(f"yellow! {friend}! {helper} red!")
    press(game, 2)
    assert rising(game) == [1, 2]
    assert [run(game, frames).lanes[3].current_speed() for frames in (14, 1)] == [2, 3]


@pytest.mark.parametrize(
    ("flock", "damage"), [("red! red blue", 3), ("red red .", 5), ("red red patchwork", 7)]
)
def test_red_shoots_harder_beside_rising_reds(flock, damage):
    press(game := scene(flock), 1)
    assert [shot.damage for shot in game.shots] == [damage]


@pytest.mark.parametrize(("row", "frames"), [(26, 15), (3, 3)], ids=["three seconds", "a bounce"])
def test_blue_sprints_until(row, frames):
    press(game := scene("blue", row), 0)
    (blue,) = run(game, frames - 1).birds
    assert (blue.current_speed(), blue.current_damage(None)) == (5, 5)
    game.step()
    assert (blue.current_speed(), blue.current_damage(None)) == (4, 4)


@pytest.mark.parametrize("helper", ["blue", "patchwork"])
def test_blue_ends_its_neighbours_fear(helper):
    game = scene(f"{helper} red! red!")
    for bird in game.birds[1:]:
        bird.affect("scared", 2)
    press(game, 0)
    assert [bird.is_dazed() for bird in game.birds] == [False, False, True]


def test_white_bounces_and_triggers_within_two_lanes():
    game = scene("red! red! dinosaur! white white red red red")
    press(game, 3)
    assert rising(game) == [1, 3, 4, 5, 6, 7]
    assert sorted(shot.lane for shot in game.shots) == [5, 6]  # 6 by way of the other White


@pytest.mark.parametrize(("frames", "damage"), [(4, 3), (5, 10), (14, 30), (15, 90)])
def test_purple_hovers_to_charge_a_fast_shot(frames, damage):
    press(game := scene("purple"), 0)
    assert run(game, min(frames, 14)).birds[0].row == 15
    game.step() if frames == 15 else press(game, 0)
    assert [(shot.damage, shot.row) for shot in run(game, 1).shots] == [(damage, 11)]


@pytest.mark.parametrize("place", [bat, obstacle])
def test_purple_is_never_scared_or_stunned(place):
    place(game := scene("purple"), 0, 14)
    assert not rising(run(game, 1))
    press(game, 0)
    assert rising(game)


def test_clockwork_bounces_off_the_floor_even_when_scared_and_winds_up():
    game = scene("clockwork!", row=28.9)
    game.birds[0].affect("scared", 2)
    press(run(game, 1), 0)
    assert (rising(game), game.lives) == ([0], 5)
    assert [run(game, frames).birds[0].current_speed() for frames in (149, 1)] == [3, 2]


def test_stealth_blinks_and_passes_through_everything():
    game = scene("stealth")
    enemy, game.loot = bat(game, 0, 14), [Loot("tailwind", 0, 0, 13)]
    seen = [run(game, 1).birds[0].is_visible() for _ in range(10)]
    assert seen == [True] * 4 + [False] * 5 + [True]
    assert (enemy.hp, len(game.loot), rising(game)) == (24, 1, [0])


def test_tangible_stealth_harms_each_near_enemy_once_and_destroys_loot():
    game = scene("stealth", row=26)
    near, far, high = bat(game, 1, 20, 3), bat(game, 2, 20, 3), bat(game, 0, 5, 3)
    game.loot = [Loot("tailwind", 0, lane, 20) for lane in (1, 2)]
    press(game, 0)
    assert run(game, 14).birds[0].current_speed() == 6
    assert run(game, 1).birds[0].current_speed() == 3
    assert (near.hp, far.hp, high.hp, [loot.lane for loot in game.loot]) == (72, 96, 96, [2])
    assert not game.powerups.active


@pytest.mark.parametrize(("flock", "row"), [("orange", 1.5), ("orange!", 28.5)])
def test_orange_becomes_an_egg_that_one_press_in_ten_hatches(flock, row):
    game = run(scene(flock, row), 5)
    (orange,), hatched = game.birds, 0
    assert (orange.row, game.lives, game.score, game.over) == (26, 5, 1, False)
    for _ in range(2000):
        press(game, 0)
        hatched, orange.dormant = hatched + orange.is_flying(), True
    assert 160 < hatched < 240


def test_dinosaur_needs_15_presses_and_every_third_slows_it():
    game, speeds = scene("dinosaur!"), []
    for _ in range(15):
        assert not rising(game)
        press(game, 0)
        speeds.append(game.birds[0].current_speed())
    assert (speeds, rising(game)) == ([4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 4], [0])


def test_glitch_rerolls_its_speed_and_damage():
    (glitch,) = scene("glitch").birds
    assert {glitch.each_frame() or glitch.speed for _ in range(200)} == set(range(1, 7))
    assert {glitch.current_damage(None) for _ in range(200)} == set(range(1, 9))


@pytest.mark.parametrize(
    ("quirk", "usual", "shown"),
    [
        ("reverse", 0.003, lambda game, bird: bird.rising),
        ("trade", 0.003, lambda game, bird: bird.lane == 1),
        ("nudge", 0.002, lambda game, bird: game.cursor != 4),
        ("clone", 0.002, lambda game, bird: len(game.birds) == 3),
        ("ignore_bounce", 0.02, lambda game, bird: press(game, 0) or bird.falling),
        ("ignore_loot", 0.05, lambda game, bird: bool(run(game, 1).loot)),
        ("survive_floor", 0.1, lambda game, bird: bird.at_floor() or game.lives == 5),
    ],
)
def test_glitchs_quirks(quirk, usual, shown):
    for chance in (0, 1):
        game = scene("glitch! red", glitch={quirk: chance})
        game.cursor, game.loot, bird = 4, [Loot("tailwind", 0, 0, 15)], game.birds[0]
        assert shown(run(game, 1), bird) == bool(chance)
    assert type(game.config.glitch).model_fields[quirk].default == usual

"""A bird of the learner's own design: any power passes that makes a difference to a game."""

import random
from collections.abc import Iterator
from types import MethodType
from typing import Any

from kit.checks import NotYet, Step, advise
from kit.checks.bats.scenes import expect_usable, figures_in_method, picture, press, scene
from kit.demos.bats_powers import perch, place
from kit.games.bats import Bird, Blue, Red, Yellow
from kit.games.bats.rules.birds import TWELVE
from kit.games.bats.rules.enemies import Obstacle
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.loot import Loot

own_bird = Step(
    "bats.own_bird",
    "A bird of your own",
    takes=["your bird"],
    in_order=True,
    saves="my_own_bird",
    is_design=True,
)

JOINS, DRAWN = "can join the game", "can be drawn"
_SCENES, _FRAMES = 14, 160


def _busy_scene(kind: type[Bird], number: int) -> tuple[Game, Bird]:
    """Between them, the scenes have something for any power to act on."""
    random.seed(number)
    game, bird = scene(kind, (28, 22, 14, 7, 2)[number % 5], number)
    game.lives, game.score = 4, 500
    if number < len(TWELVE):
        for lane, other in (3, TWELVE[number]), (5, Yellow), (2, Red), (6, Blue), (0, kind):
            place(game, other, lane, 8 + 2 * lane, rising=(lane + number // 2) % 2 == 0)
        place(game, kind if number % 4 == 3 else Yellow, 5, 18, rising=number % 2 == 1)
        for each in game.birds:
            if each.falling and number % 3:
                each.affect("scared" if number % 3 == 1 else "stunned", 2)
    perch(game, 3 + number % 3, 3, tier=1 + number % 4)
    game.enemies.append(Obstacle(game, 4 + number % 2, 1))
    game.loot.append(Loot("tailwind", 0, 7, 10))
    return game, bird


def _state(game: Game) -> object:
    """What a player could notice."""
    return (
        [
            (b.lane, b.row, b.rising, b.color, b.look, b.is_dazed(), b.current_speed())
            for b in game.birds
        ],
        [b.damage + sum(effect.damage for effect in b.effects.values()) for b in game.birds],
        [(shot.lane, shot.row) for shot in game.shots if shot.damage > 0],
        [(enemy.lane, enemy.row, enemy.hp) for enemy in game.enemies],
        [(loot.name, loot.lane, loot.row) for loot in game.loot],
        [b.power_used for b in game.birds if type(b) in TWELVE],
        (game.score, game.lives, game.cursor, dict(game.powerups.active)),
    )


def _frames(kind: type[Bird], number: int, powered: bool = True) -> Iterator[Game]:
    """A game in which Up is pressed now and then, with the bird's power or with an empty one."""
    game, bird = _busy_scene(kind, number)
    if not powered:
        vars(bird)["power"] = MethodType(Bird.power, bird)
    for frame in range(_FRAMES):
        # Every other game has one press only, so that the bird also meets the floor.
        due = frame == 0 if number % 2 else frame % 12 == number % 12
        if due and bird in game.birds:
            press(bird)
        game.step()
        yield game


@own_bird.part(JOINS)
def has_a_power(kind: Any) -> None:
    expect_usable(kind, "power")
    game, bird = _busy_scene(kind, 0)
    if kind.speed > (limit := game.config.physics.speed_max):
        advise(f"Its speed is {kind.speed}, but no bird flies faster than {limit}.")
    press(bird)  # so that a placeholder is "not started"


@own_bird.part(DRAWN, seconds=10)
def stays_drawable(kind: Any) -> None:
    for number in range(_SCENES):
        list(_frames(kind, number))  # Each call of a method vets the figures that it left.
    picture(next(_frames(kind, 0)))


@own_bird.part("its power does something", seconds=10)
def makes_a_difference(kind: Any) -> None:
    for number in range(_SCENES):
        with_it, without = (
            [_state(game) for game in _frames(kind, number, powered)] for powered in (True, False)
        )
        if with_it != without:
            return
    advice = (
        "A power should change the game, as self.shoot(5) or other.bounce() does. "
        "It runs only while its bird is rising, and here that bird is in lane 4."
    )
    if figures_in_method(kind):
        advice += " A plain speed = 5 in a method is only a local variable."
    raise NotYet(
        f"{_SCENES} staged games went exactly the same with {kind.__name__}'s power as without it.",
        advice,
        picture(next(_frames(kind, 0))),
        "idle-power",
    )

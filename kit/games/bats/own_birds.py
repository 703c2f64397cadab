"""Lets a learner's own kinds of bird into the game."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kit.games.bats.config.settings import RARITIES, Config
from kit.games.bats.config.yaml_file import without_secrets
from kit.games.bats.config_loading import check_birds, read_config, tell, worded
from kit.games.bats.config_notes import adjustments, bird_notes
from kit.games.bats.look.birds import LOOKS
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer, Guard
from kit.graphics import colors
from kit.graphics.errors import PictureError, is_number, show

Settings = Config | str | os.PathLike[str]
_ANY_LOOK = f"one of {', '.join(LOOKS)}"


def vet(kind: Any) -> None:
    """Refuse a class that could not fly or be drawn, saying which line of it to change."""
    if not (isinstance(kind, type) and issubclass(kind, Bird)):
        raise BadAnswer(
            f"A bird is a class built on Bird, but this is {show(kind)}.\n"
            "Try: class Owl(bats.Bird), and give Owl itself, with no () after it."
        )
    whole = is_number(kind.damage) and kind.damage >= 0
    for figure, right, wanted in (
        ("speed", is_number(kind.speed) and kind.speed > 0, "a number above 0"),
        ("damage", whole, "a number, 0 or more"),
        ("color", isinstance(kind.color, str) and colors.parse(kind.color), "a colour's name"),
        ("look", isinstance(kind.look, str) and kind.look in LOOKS, _ANY_LOOK),
        ("rarity", kind.rarity in RARITIES, f"one of {', '.join(RARITIES)}"),
    ):
        if not right:
            given = show(getattr(kind, figure))
            raise BadAnswer(f"{kind.__name__}.{figure} is {given}.\nIt should be {wanted}.")
    for method in ("power", "each_frame"):
        try:
            inspect.signature(getattr(kind, method)).bind(kind)
        except TypeError:
            raise BadAnswer(
                f"The game cannot call {kind.__name__}'s {method}.\nTry: def {method}(self):"
            ) from None


def vet_in_play(bird: Bird) -> None:
    """Refuse a figure that a method has changed to something that the game cannot use."""
    try:
        drawable = isinstance(bird.color, str) and bool(colors.parse(bird.color))
    except PictureError:
        drawable = False
    for figure, right, wanted in (
        ("speed", is_number(bird.speed), "a number"),
        ("damage", is_number(bird.damage), "a number"),
        ("color", drawable, 'a name such as "tan", or a code such as "#aa8800"'),
        ("look", isinstance(bird.look, str) and bird.look in LOOKS, _ANY_LOOK),
    ):
        if not right:
            raise BadAnswer(
                f"During the game, the {figure} of the {bird} was set to "
                f"{show(getattr(bird, figure))}.\nIt should be {wanted}."
            )


def call_and_vet(call: Callable[..., Any], method: Any, *moved: Bird) -> None:
    """Move one bird, or use a power, which may change the figures of any."""
    call(method, *moved)
    for bird in moved or method.__self__.game.birds:
        vet_in_play(bird)


def prepare(config: Settings, birds: Sequence[type[Bird]]) -> tuple[Config, list[type[Bird]]]:
    """Settings from wherever they were given, and the learner's birds, both checked."""
    settings, own, notes = prepare_with_notes(config, birds)
    tell(notes)
    return settings, own


def prepare_with_notes(
    config: Settings, birds: Sequence[type[Bird]]
) -> tuple[Config, list[type[Bird]], list[str]]:
    """As `prepare`, but it gives the notes on what the game will change, and prints nothing."""
    kinds = list(birds) if isinstance(birds, list | tuple) else [birds]
    own: list[Any] = kinds
    for kind in own:
        vet(kind)
    if not isinstance(config, Config | str | os.PathLike):
        given = without_secrets(show(config))
        raise BadAnswer(
            f"The settings are a file's name or from make_config, not {given}.\n"
            'Try: make_config(timing={"base_sleep": 0.1})'
        )
    if isinstance(config, Config):
        settings, notes = config, worded(adjustments(config), {})
    else:
        settings, notes = read_config(config, own)
    check_birds(settings, own)
    return settings, own, [*notes, *bird_notes(settings, own)]


def new_game(config: Config, seed: int | None, birds: Sequence[type[Bird]], guard: Guard) -> Game:
    """A game in which an error or an endless loop in a learner's bird becomes a message."""
    game = Game(config, seed, birds)
    for bird in game.birds:
        if not hasattr(bird, "effects"):
            raise BadAnswer(
                f"{type(bird).__name__} has an __init__ that does not set the bird up.\n"
                "Start it with super().__init__(game, lane), or leave it out."
            )
    if birds:
        game.call = partial(call_and_vet, guard.call)
    return game

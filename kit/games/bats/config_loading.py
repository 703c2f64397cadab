"""Turns a file or a dictionary into settings, or says exactly what is wrong with it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kit.games.bats.config import suggestions
from kit.games.bats.config.settings import RARITIES, Config
from kit.games.bats.config.yaml_file import (
    MOST_BYTES,
    ConfigError,
    Place,
    read_yaml,
)
from kit.games.bats.config_notes import Problem, adjustments
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import kinds_with
from kit.screens.keys import NAMES

MOST_PROBLEMS = 5


class _Unasked(str):
    """The name of a file that nobody asked for, and that therefore need not be there."""


USUAL_FILE: str = _Unasked("config.yml")


def load_config(
    path: str | os.PathLike[str] = USUAL_FILE, birds: Sequence[type[Bird]] = ()
) -> Config:
    """The settings in a file. Whatever is missing, the file too, has its default.

    `birds` are any classes of your own that the file names. It prints a note for whatever the
    game cannot do as the file says.
    """
    config, notes = read_config(path, birds)
    tell(notes)
    return config


def read_config(
    path: str | os.PathLike[str], birds: Sequence[type[Bird]]
) -> tuple[Config, list[str]]:
    """The settings in a file, and the notes on them."""
    place = Path(path).expanduser()
    try:
        with place.open("rb") as file:
            values, lines = read_yaml(file.read(MOST_BYTES + 1))
        config = _validated(values, lines, birds)
    except FileNotFoundError:
        guess = suggestions.for_file(place)
        note = f"There is no {place.absolute()}, so the usual settings are used.{guess}"
        return Config(), [note] if guess or not isinstance(path, _Unasked) else []
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
    except ConfigError as error:
        raise ConfigError(f"In {path}, {error}") from None
    return config, [f"In {path}, {note}" for note in worded(adjustments(config), lines)]


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"Note: {note}")


def worded(problems: Iterable[Problem], lines: dict[Place, int]) -> list[str]:
    """A sentence for each, which starts with the setting and its line."""
    said = []
    for place, problem in problems:
        line = lines.get(place) or lines.get(place[:2])
        said.append(f"{'.'.join(place)}{f' (line {line})' if line else ''} {problem}")
    return said


def make_config(**sections: Any) -> Config:
    """Settings without a file, as in make_config(timing={"base_sleep": 0.1})."""
    return _validated(sections, {}, None)


def check_birds(config: Config, birds: Sequence[type[Bird]]) -> None:
    """Refuse settings that name a bird which this game will not have."""
    _refuse(list(_unknown_birds(config, birds)), {})


def keys_of(bound: str | list[str]) -> list[str]:
    return [bound] if isinstance(bound, str) else bound


def _validated(values: Any, lines: dict[Place, int], birds: Sequence[type[Bird]] | None) -> Config:
    if not isinstance(values, dict | None):
        raise ConfigError("there should be sections, such as `layout:`, with settings under them.")
    try:
        config = Config.model_validate(_without_blanks(values or {}, Config))
    except ValidationError as error:
        problems = dict(map(_explained, error.errors()[::-1]))
        _refuse(list(problems.items())[::-1], lines)
        raise
    unknown = () if birds is None else _unknown_birds(config, birds)
    _refuse([*_contradictions(config), *unknown], lines)
    return config


def _refuse(problems: list[Problem], lines: dict[Place, int]) -> None:
    said = worded(problems[:MOST_PROBLEMS], lines)
    if len(problems) > MOST_PROBLEMS:
        said.append(f"Faults that are not listed here: {len(problems) - MOST_PROBLEMS}.")
    if said:
        raise ConfigError("\n".join(said)) from None


def _without_blanks(values: dict[Any, Any], model: Any) -> dict[Any, Any]:
    """An empty section or setting means its default. A misspelt one is still refused."""
    fields, kept = getattr(model, "model_fields", {}), {}
    for key, value in values.items():
        if key in fields and isinstance(value, dict):
            kept[key] = _without_blanks(value, fields[key].annotation)
        elif key not in fields or value is not None:
            kept[key] = value
    return kept


def _explained(error: Any) -> Problem:
    place, given = tuple(map(str, error["loc"][:2])), f"{error['input']!r:.60}"
    if error["type"] in ("extra_forbidden", "invalid_key"):
        return place, f"is not a setting. {suggestions.for_setting(place)}"
    said = {
        "model_type": (
            "should have settings under it, indented, each written as `name: value` "
            "(in make_config, a dictionary)"
        ),
        "missing": "has too few numbers",
        "string_pattern_mismatch": "should start with https:// or http://, and have no space or #",
    }.get(error["type"], error["msg"].removeprefix("Value error, ").removeprefix("Input "))
    if place[0] == "telemetry" and place[-1] != "enabled":  # It may hold a secret.
        return place, f"{said}."
    return place, f"{said}, but it is {given}."


def _contradictions(config: Config) -> Iterator[Problem]:
    """What is wrong between settings, which a schema cannot say."""
    if config.layout.width < 2 * config.layout.num_balls:
        yield (
            ("layout", "width"),
            f"should be at least {2 * config.layout.num_balls}, for the lanes.",
        )
    formation = config.birds.formation
    if not (any(formation.values()) if isinstance(formation, dict) else formation):
        yield ("birds", "formation"), "needs at least one bird."
    weights: dict[Place, Iterable[Iterable[float]]] = {
        ("eggs", "rarity_weights"): config.eggs.rarity_weights,
        ("bat_enemy", "weights"): config.bat_enemy.weights,
        ("obstacle", "weights"): config.obstacle.weights,
        **{("eggs", rarity): [getattr(config.eggs, rarity).values()] for rarity in RARITIES},
    }
    for place, rows in weights.items():
        if not all(map(any, rows)):
            yield place, "needs a weight above 0."
    ranges = {
        ("bat_enemy", "rows"): config.bat_enemy.rows,
        ("glitch", "speed"): [config.glitch.speed],
        ("glitch", "damage"): [config.glitch.damage],
    }
    for place, pairs in ranges.items():
        if any(low > high for low, high in pairs):
            yield place, "should have the lower number first."
    if not all(lanes % 2 for lanes in config.wide_cursor.lanes):
        yield ("wide_cursor", "lanes"), "should be odd numbers, to be centred on the cursor."
    taken: dict[str, str] = {}
    for action, bound in config.controls:
        for key in keys_of(bound):
            if not (key in NAMES or (len(key) == 1 and key.isalnum())):
                yield (
                    ("controls", action),
                    f"has no such key as {key!r}. {suggestions.for_key(key)}",
                )
            if taken.setdefault(key.lower(), action) != action:
                yield ("controls", action), f"uses {key}, which is also for {taken[key.lower()]}."


def _unknown_birds(config: Config, birds: Sequence[type[Bird]]) -> Iterator[Problem]:
    kinds = kinds_with(birds)
    places = [("birds", name) for name in ("formation", "speeds", "damages")]
    for section, key in places + [("eggs", rarity) for rarity in RARITIES]:
        for name in getattr(getattr(config, section), key):
            if name.lower() not in kinds:
                yield (
                    (section, key),
                    f"has no such bird as {name!r}. {suggestions.for_bird(name, kinds)}",
                )

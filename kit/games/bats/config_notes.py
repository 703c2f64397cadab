"""Settings that are allowed, but that the game cannot follow to the letter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from kit.games.bats.config.settings import RARITIES, Config
from kit.games.bats.config.yaml_file import Place
from kit.games.bats.rules.bird import Bird

Problem = tuple[Place, str]
BOOSTS = "birds.blue_boost birds.yellow_slowing tailwind.rise tailwind.fall combat.fear_speed"
DURATIONS = (
    "birds.yellow_seconds birds.blue_seconds wide_cursor.seconds tailwind.seconds "
    "stealth.seconds clockwork.seconds combat.stun_seconds combat.fear_seconds"
)
NO_ADVANTAGE: Any = {
    **dict.fromkeys(("controls", "telemetry", "bounce_boost", "suction"), True),
    "timing": {"notice_seconds", "debug_notices"},
    "migration": {"enabled"},  # Without it, a game can go on for the highest scores.
}


def changes_play(config: Config) -> bool:
    """Whether it differs from the usual game in a way that could make achievements easy."""
    mine, usual = (c.model_dump(exclude=NO_ADVANTAGE, warnings=False) for c in (config, Config()))
    return mine != usual


def adjustments(config: Config) -> Iterator[Problem]:
    """Each setting that will be cut, held to a limit or ignored, with what happens instead."""
    for notes in (_cut_formation, _speeds, _sizes, _ignored):
        yield from notes(config)


def bird_notes(config: Config, birds: Sequence[type[Bird]]) -> Iterator[str]:
    """The same, for a learner's own classes."""
    kinds = {kind.__name__.lower(): kind for kind in birds}
    for name in dict.fromkeys(k.__name__ for k in birds if k not in kinds.values()):
        yield f"Two of your birds are called {name}, so only the last is in the game. Rename one."
    for name, kind in kinds.items():
        overruled = name in map(str.lower, config.birds.speeds)
        if not overruled and (held := _held(config, kind.speed)):
            yield f"{kind.__name__}.speed is {held}"


def _changed(config: Config, names: str) -> Iterator[tuple[Place, tuple[Any, ...]]]:
    """Those of the settings that are not at their defaults, each with its numbers."""
    usual = Config()
    for name in names.split():
        section, key = name.split(".")
        value = getattr(getattr(config, section), key)
        if value != getattr(getattr(usual, section), key):
            yield (section, key), tuple(value) if isinstance(value, tuple | list) else (value,)


def _held(config: Config, speed: float) -> str:
    most = config.physics.speed_max
    if speed > most:
        return (
            f"{speed:g}, but the game uses {most}, which is physics.speed_max. "
            "Raise that setting (up to 30) to fly faster."
        )
    return f"{speed:g}, but the game uses 1, which is the lowest speed." if speed < 1 else ""


def _cut_formation(config: Config) -> Iterator[Problem]:
    formation, lanes = config.birds.formation, config.layout.num_balls
    runs = formation.items() if isinstance(formation, dict) else [(name, 1) for name in formation]
    room, cut = lanes, Counter[str]()
    for name, many in runs:
        cut[name.lower()] += max(0, many - room)
        room = max(0, room - many)
    if cut := +cut:
        left_out = ", ".join(f"{many} {name}" for name, many in cut.items())
        yield (
            ("birds", "formation"),
            f"has {lanes + cut.total()} birds for {lanes} lanes, so these are left out: "
            f"{left_out}. List fewer birds, or raise layout.num_balls.",
        )


def _speeds(config: Config) -> Iterator[Problem]:
    for name, speed in config.birds.speeds.items():
        if name.lower() != "glitch" and (held := _held(config, speed)):
            yield ("birds", "speeds", name), f"is {held}"
    for place, speeds in _changed(config, "stealth.speed clockwork.speed glitch.speed"):
        if held := _held(config, max(speeds)):
            yield place, f"asks for {held}"
    most = config.physics.speed_max
    for place, boosts in _changed(config, BOOSTS):
        if max(boosts) > most - 1:
            yield (
                place,
                f"asks for {max(boosts):g}, but can change a speed by {most - 1} at most, "
                f"since speeds go from 1 to physics.speed_max, which is {most}.",
            )


def _sizes(config: Config) -> Iterator[Problem]:
    lanes, lowest = config.layout.num_balls, config.layout.height - 7
    for place, rows in _changed(config, "bat_enemy.rows"):
        if (row := max(high for _, high in rows)) > lowest:
            yield place, f"asks for row {row}, but bats stop at {lowest}, above the starting line."
    for place, counts in _changed(config, "shuffle.birds"):
        if max(counts) > lanes:
            yield place, f"asks for {max(counts)}, but there are only {lanes} lanes."
    for place, (lives,) in _changed(config, "progression.lives"):
        if lives > lanes:
            yield place, f"is {lives}, but the game also ends when all {lanes} birds are lost."
    frame = config.timing.base_sleep
    for place, durations in _changed(config, DURATIONS):
        if brief := [seconds for seconds in durations if 0 < seconds < frame]:
            yield place, f"asks for {brief[0]:g} seconds, but time goes in frames of {frame:g}."


def _ignored(config: Config) -> Iterator[Problem]:
    for name in ("bounce_boost", "suction"):
        if getattr(config, name) is not None:
            yield (name,), "is ignored, because the game has no such power-up."
    reasons = {
        ("speeds", "glitch"): "Glitch's speed is chance. Set glitch.speed.",
        ("damages", "glitch"): "Glitch's damage is chance. Set glitch.damage.",
        ("damages", "orange"): "Orange kills at a touch.",
    }
    tables = [("birds", "speeds"), ("birds", "damages"), *(("eggs", each) for each in RARITIES)]
    for section, key in tables:
        names = getattr(getattr(config, section), key)
        last = {name.lower(): name for name in names}
        for name in names:
            if reason := reasons.get((key, name.lower())):
                yield (section, key, name), f"is ignored, because {reason}"
            elif (later := last[name.lower()]) != name:
                yield (section, key, name), f"is ignored, because {later} is the same bird."
    telemetry = config.telemetry
    if not telemetry.enabled:
        for place, _ in _changed(config, "telemetry.address telemetry.file"):
            yield place, "is ignored, because telemetry.enabled is not true."
    elif telemetry.query() and telemetry.address.startswith("http:"):
        yield ("telemetry", "address"), "starts with http://, so its secret travels unencrypted."

"""Reads YAML safely, and remembers the line of every key."""

from __future__ import annotations

import re
from typing import Any

import yaml

from kit.text import decode

MOST_BYTES = 100_000
DEEPEST = 10
Place = tuple[str, ...]


class ConfigError(ValueError):
    """The settings cannot be used. The message names the key or the line."""

    def __init__(self, message: str = "") -> None:
        super().__init__(without_secrets(message))


def without_secrets(text: str) -> str:
    """Hide the query of any web address, wherever in the file it was put."""
    return re.sub(r"(?i)(\?\w+=|auth=)[^'\"\n]*", r"\1...", text)


def read_yaml(data: bytes) -> tuple[Any, dict[Place, int]]:
    """The values, and the line that each key is on."""
    if len(data) > MOST_BYTES:
        raise ConfigError(f"it is over the limit of {MOST_BYTES // 1000} kB.")
    try:
        text = decode(data).text.replace("\u00a0", " ")  # which a web page pastes for a space
        _check_shape(text)
        lines: dict[Place, int] = {}
        _note_keys(yaml.compose(text, yaml.SafeLoader), (), lines)
        return yaml.safe_load(text), lines
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = mark.line + 1 if mark else 1
        if "'\\t'" in str(error.problem):
            raise ConfigError(f"line {line} has a tab. YAML needs spaces.") from None
        advice = "Check the indentation, and that each colon has a space after it."
        raise ConfigError(f"line {line} is not valid YAML: {error.problem}. {advice}") from None
    except ConfigError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise ConfigError(f"it is not valid YAML: {str(error).splitlines()[0]}.") from None


def _check_shape(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.SafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if depth > DEEPEST:
            raise ConfigError(f"line {line} is nested deeper than the limit of {DEEPEST}.")
        if isinstance(event, yaml.AliasEvent):  # a few lines of these can stand for gigabytes
            raise ConfigError(f"line {line} has an alias, *{event.anchor}. Write the value out.")


def _note_keys(node: yaml.Node | None, above: Place, lines: dict[Place, int]) -> None:
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        place, line = (*above, str(key.value)), key.start_mark.line + 1
        if place in lines:
            raise ConfigError(f"line {line} repeats {'.'.join(place)}, from line {lines[place]}.")
        lines[place] = line
        _note_keys(value, place, lines)

"""What a name that the settings do not know may have meant. With no likely one, it lists them."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from kit.games.bats.config.settings import Config
from kit.games.bats.config.yaml_file import Place
from kit.screens.keys import NAMES, from_browser, to_browser

_SPELLINGS = {
    **{to_browser(name).lower(): name for name in sorted(NAMES)},
    **{re.sub("_", "", name).lower(): name for name in NAMES},
    **{f"{way.lower()}arrow": way for way in ("Left", "Right", "Up", "Down")},
    "esc": "Escape",
    "del": "Delete",
    "spacebar": "space",
    "shift": "Shift_L",
    "ctrl": "Control_L",
    "control": "Control_L",
    "alt": "Alt_L",
}


def _close(name: str, names: Iterable[str]) -> str:
    return "".join(difflib.get_close_matches(name.lower(), list(names), 1, cutoff=0.75))


def for_bird(name: str, kinds: Collection[str]) -> str:
    meant = _close(name, kinds)
    return f"Did you mean {meant}?" if meant else f"The birds are {', '.join(kinds)}."


def for_key(key: str) -> str:
    bare = re.sub(r"[\s_-]|key$", "", key.lower())
    if from_browser(key) in NAMES:
        return f"Did you mean {from_browser(key)}?"
    # One letter turns F13 into F1, and "rightshift" into another key altogether.
    words = [word for word in _SPELLINGS if word.isalpha() and abs(len(word) - len(bare)) <= 1]
    if meant := _SPELLINGS.get(bare) or _SPELLINGS.get(_close(bare, words)):
        return f"Did you mean {meant}?"
    return (
        "A key is one letter or digit, or a name such as Left, Up, space or Return. "
        "Several keys go in a list, such as [a, Left]."
    )


def for_setting(place: Place) -> str:
    sections = Config().model_dump(exclude={"bounce_boost", "suction"}, warnings=False)
    name, inside = place[-1], len(place) > 1
    siblings = sections[place[0]] if inside else sections
    if meant := _close(name, siblings):
        return f"Did you mean {meant}?"
    listed = f"{place[0]} has" if inside else "The sections are"
    homes = [f"{section}.{name}" for section, keys in sections.items() if name in keys]
    guess = f"Did you mean {homes[0]}? " if len(homes) == 1 else ""
    return f"{guess}{listed} {', '.join(siblings)}."


def for_file(path: Path) -> str:
    """A question about a file beside this missing one, such as config.yml.txt, or nothing."""
    try:
        beside = sorted(each.name for each in path.parent.iterdir())
    except OSError:
        return ""
    stems = {
        found[1].lower(): name
        for name in beside
        if name != path.name and (found := re.fullmatch(r"(?i)(.+?)(\.ya?ml|\.txt)+", name))
    }
    stems.pop("config.sample", None)
    meant = stems.get(_close(path.name.partition(".")[0], stems))
    return f" Did you mean {meant}?" if meant else ""

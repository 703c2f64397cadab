"""What a notebook's path says, and which notebooks a name that was typed stands for."""

import re
from collections.abc import Collection, Iterable, Sequence

from kit.errors import Refused
from kit.wording import listed


def unit_of(path: str) -> str:
    """The unit of notebooks/UNIT/... or exercises/UNIT.ipynb, and "" for a start notebook."""
    top, first, *rest = path.split("/")
    return first.removesuffix(".ipynb") if rest or top == "exercises" else ""


def place_of(unit: str, units: Sequence[str]) -> int:
    """Start notebooks come first, and a unit that is not listed comes last."""
    order = ("", *units)
    return order.index(unit) if unit in order else len(order)


def called(name: str, paths: Collection[str], continued: bool = True) -> list[str]:
    """The notebooks that a game's name, or part of a path, stands for. 02b continues 02."""
    wanted = re.sub(r"^.*solutions/|\.ipynb$|/$", "", name.replace("\\", "/"))
    letter = "[b-z]?" if continued and wanted[-1:].isdigit() else ""
    pattern = re.compile(rf"(^|/){re.escape(wanted)}{letter}([/._]|$)")
    found = [path for path in paths if pattern.search(path)]
    if not found:
        raise _choose(f"No notebook is called {name}. Name a game, or any of:", paths)
    return found


def one_called(name: str, paths: Collection[str]) -> str:
    """Refuses a name that stands for several."""
    found = called(name, paths, continued=False)
    if len(found) > 1:
        raise _choose("Name one notebook:", found)
    return found[0]


def _choose(heading: str, paths: Iterable[str]) -> Refused:
    return Refused(listed(heading, (path.removesuffix(".ipynb") for path in paths)))

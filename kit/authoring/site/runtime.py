"""What the site needs of Pyodide, and a local copy of Pyodide for a school that filters the web."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kit.errors import Refused

VERSION = "314.0.8"  # the one that the `site` extra's kernel is made for
OFFICIAL = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LOCK = "pyodide-lock.json"
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)

# The kernel or any first game needs these, so they download while Python starts.
AT_START = ("micropip", "ipython", "jedi", "numpy", "pillow", "typing-extensions")
# These load when they are first imported.
LATER = (
    "cloudpickle",
    "cryptography",
    "jinja2",
    "matplotlib",
    "packaging",
    "platformdirs",
    "pydantic",
    "pyyaml",
)


def lacking(folder: Path) -> list[str]:
    """The packages that some lessons would miss. A folder that could run no lesson is refused."""
    remedy = f"--pyodide needs the unpacked full distribution of Pyodide {VERSION}."
    if absent := [name for name in CORE if not (folder / name).is_file()]:
        raise Refused(f"{folder} has no {absent[0]}. {remedy}")
    if f'"{VERSION}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
        raise Refused(f"{folder} holds another version of Pyodide. {remedy}")
    packages = _packages(folder)
    if absent := _absent(AT_START, packages):
        raise Refused(f"{folder} lacks {', '.join(absent)}, or what they depend on. {remedy}")
    return _absent(LATER, packages)


def copy(folder: Path, into: Path) -> None:
    """Pyodide and its packages, and nothing else that may be in the folder."""
    into.mkdir(parents=True, exist_ok=True)
    for name in (*CORE, *(each["file_name"] for each in _packages(folder).values())):
        shutil.copyfile(folder / name, into / name)


def _packages(folder: Path) -> dict[str, Any]:
    """The lock's entries whose files are there. A package's own tests are of no use to a course."""
    names = {file.name for file in folder.iterdir()}
    try:
        listed = json.loads((folder / LOCK).read_bytes())["packages"]
        return {
            name: entry
            for name, entry in listed.items()
            if entry["file_name"] in names and not name.endswith("-tests")
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Refused(f"{folder / LOCK} is damaged. Unpack Pyodide again.") from None


def _absent(names: Iterable[str], packages: dict[str, Any]) -> list[str]:
    def is_whole(name: str, seen: frozenset[str] = frozenset()) -> bool:
        entry = packages.get(name.lower().replace("_", "-"))
        return entry is not None and all(
            is_whole(each, seen | {name}) for each in entry["depends"] if each not in seen
        )

    return [name for name in names if not is_whole(name)]

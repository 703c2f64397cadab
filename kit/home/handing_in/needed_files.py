"""The files beside a notebook that its code names. The folder may hold much that is private."""

from __future__ import annotations

import ast
import contextlib
import glob
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from kit.classroom.handins.candidates import MOST_BYTES, MOST_FILES
from kit.classroom.handins.files import LARGEST_FILE
from kit.errors import Refused
from kit.source.magics import parse
from kit.source.recovery import readable_part
from kit.text import NotText, decode


def files_needed_by(sources: Iterable[str], folder: Path) -> set[str]:
    """What the code imports or names in a string, and the same for each module that it imports."""
    found: set[str] = set()
    waiting = list(sources)
    while waiting:
        for node in ast.walk(parse(readable_part(waiting.pop())[0])):
            for name in {
                name for each in _patterns(node) for name in _matches(each, folder)
            } - found:
                found.add(name)
                if name.endswith(".py"):
                    with contextlib.suppress(NotText):
                        waiting.append(decode((folder / name).read_bytes()).text)
    return _within_limits(found, folder)


def files_named(messages: Iterable[str], folder: Path) -> set[str]:
    """Those that errors quote, as when the code works a file's name out."""
    quoted = [name for text in messages for _, name in re.findall(r"""(["'])(.+?)\1""", text)]
    names = {name for each in quoted for name in _matches(glob.escape(each), folder)}
    return _within_limits(names, folder)


def _patterns(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names=names):
            modules = [alias.name for alias in names]
        case ast.ImportFrom(module=str(module)):
            modules = [module]
        case ast.Constant(value=str(text)) if len(text) < 260:
            yield from (glob.escape(text), f"{glob.escape(text)}/**")
            return
        case ast.JoinedStr(values=[ast.Constant(), *_, ast.Constant(value=str(end))]) if "." in end:
            parts = (getattr(each, "value", None) for each in node.values)
            yield "".join(glob.escape(each) if isinstance(each, str) else "*" for each in parts)
            return
        case _:
            return
    for top in {module.partition(".")[0] for module in modules}:
        yield from (f"{top}.py", f"{top}/**/*.py")


def _matches(pattern: str, folder: Path) -> Iterator[str]:
    """Only inside the folder, and never the whole of it."""
    parts = [part for part in re.split(r"[\\/]", pattern.removeprefix("./")) if part != "."]
    if not parts or parts[0] in ("", "**") or ".." in parts or ":" in parts[0] or "\0" in pattern:
        return
    for name in glob.iglob("/".join(parts), root_dir=folder, recursive=True):
        if (folder / name).is_file() and not name.endswith((".ipynb", ".zip", ".pyc")):
            yield Path(name).as_posix()


def _within_limits(names: set[str], folder: Path) -> set[str]:
    sizes = {name: (folder / name).stat().st_size for name in names}
    if large := sorted(name for name, size in sizes.items() if size > LARGEST_FILE):
        raise Refused(f"your code names {large[0]}, which is over {LARGEST_FILE // 10**6} MB.")
    if len(names) >= MOST_FILES - 1 or sum(sizes.values()) > MOST_BYTES - LARGEST_FILE:
        raise Refused(f"your code names too many files to hand in, such as {min(names)}.")
    return names

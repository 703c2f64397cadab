"""Which of the files beside a notebook go with it. Any that it does not name may be an answer."""

import fnmatch
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from kit.authoring.notebook import BuildError, Source, learner_text

LARGEST = 50_000_000
_NEVER_DATA = re.compile(r"(.*/)?(\..*|__pycache__/.*|my_\w+\.py|.*-hand-in\.zip|.*\.ipynb)")
_PATTERN = re.compile(r"""["'](?:\./)?([^"'\n]*[*{][^"'\n]*\.\w+)["']""")
_WRITES = (
    r"""open\(\s*["']{0}["']\s*,\s*(mode\s*=\s*)?["'][wx]"""
    r"""|(to_\w+|save\w*)\(\s*["']{0}["']|["']{0}["']\s*\)\.write_"""
)
_READS = r"""(open|read_\w+|load\w*)\(\s*["']{0}["']\s*(\)|,\s*(["']r|encoding|newline))"""


def files_beside(folder: Path) -> list[str]:
    """All that could be data, by their paths from `folder`."""
    paths = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
    return sorted(path for path in paths if not _NEVER_DATA.fullmatch(path))


def data_of(source: Source, public_checks: Iterable[str] = ()) -> tuple[list[str], list[str]]:
    """The files that students get, and those that only the grader does."""
    folder = source.file.parent
    public = "\n".join([*map(learner_text, source.cells), *public_checks])
    whole = "\n".join(cell.source for cell in source.cells)
    tests = "\n".join(cell.source for cell in source.cells if not cell.is_answer)
    paths = [path for path in files_beside(folder) if not _is_output(path, whole)]
    hidden = [path for path in paths if _is_named(path, tests) and not _is_named(path, public)]
    shown = [p for p in paths if p not in hidden and (_is_named(p, public) or _is_among(p, public))]
    # A module that goes along takes those that it imports.
    for path in shown:
        if path.endswith(".py"):
            text = (folder / path).read_bytes().decode(errors="replace")
            shown += [other for other in paths if other not in shown and _is_named(other, text)]
    hidden = [p for p in paths if p not in shown and (p in hidden or _is_among(p, tests))]
    for path in shown + hidden:
        if (folder / path).stat().st_size > LARGEST:
            raise BuildError(f"{source.name} names {path}, which is over {LARGEST // 10**6} MB.")
    return shown, hidden


def _is_named(path: str, text: str) -> bool:
    name = f"(\\./)?({re.escape(path)}|{re.escape(quote(path))})"
    if path.endswith(".py"):  # "Save it as greet.py" must not hand out greet.py.
        top = re.escape(path.removesuffix(".py").partition("/")[0])
        imported = rf"^[ \t]*(from +{top}\b[\w.]* +import|import +([\w.]+( +as +\w+)?, *)*{top}\b)"
        return bool(re.search(rf"{imported}|\]\({name}\)", text, re.MULTILINE))
    if "." not in path:  # A bare word may be just a word.
        return bool(re.search(rf"""["'`]{name}["'`]""", text))
    return bool(re.search(rf"(?<![\w./-]){name}(?![\w-]|\.\w)", text))


def _is_among(path: str, text: str) -> bool:
    """Whether its folder is named, or a pattern such as f"level{n}.txt" fits it."""
    for folder in Path(path).parents[:-1]:
        name = rf"(\./)?{re.escape(folder.as_posix())}"
        if re.search(rf"""["'`]{name}/?["'`]|(?<![\w./-]){name}/(?=[\s,;)*]|\.\s|$)""", text):
            return True
    patterns = (re.sub(r"\{[^}]*\}", "*", found) for found in _PATTERN.findall(text))
    same_depth = (pattern for pattern in patterns if pattern.count("/") == path.count("/"))
    # f"{name}.csv" says nothing of which files are meant.
    telling = (pattern for pattern in same_depth if not pattern.startswith("*."))
    return any(fnmatch.fnmatchcase(path, pattern) for pattern in telling)


def _is_output(path: str, code: str) -> bool:
    """Whether running the answers made it. Reading it before it is written makes it data."""
    written, read = (re.search(each.format(re.escape(path)), code) for each in (_WRITES, _READS))
    return bool(written and not (read and read.start() < written.start()))

"""The files that a learner gets for one notebook: its copy, its pictures and its data."""

import contextlib
import hashlib
import json
import posixpath
from collections.abc import Collection, Iterable

from kit.authoring.data_files import data_of
from kit.authoring.dead_links import without_links
from kit.authoring.notebook import BuildError, Source, learner_copy

FOLDERS = ("notebooks", "exercises")
_TEXT_TYPES = (".ipynb", ".json", ".svg", ".md")


def files_for(
    path: str, source: Source, held: Collection[str], public_checks: Iterable[str] = ()
) -> dict[str, bytes]:
    """By their paths, for a learner who has the notebooks in `held`."""
    files = {path: learner_copy(source, path, held)}
    links = [(name, source.name) for name in data_of(source, public_checks)[0]]
    links += [(link, cell.where) for cell in source.cells for link in cell.pictures()]
    for link, where in links:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link))
        if target.split("/")[0] not in FOLDERS or "/." in target:
            raise BuildError(
                f"{where}: the picture {link} would not reach the learner."
                " Move it into pictures/, beside the notebook."
            )
        content = (source.file.parent / link).read_bytes()
        files[target] = with_lf(target, content)
    return files


def same_text(path: str, one: bytes, other: bytes) -> bool:
    """Whether two files are the same, but for a notebook's outputs and metadata."""
    try:
        return fingerprint(path, one) == fingerprint(path, other)
    except (ValueError, KeyError, TypeError):
        return one == other


def fingerprint(path: str, content: bytes) -> str:
    """Of a notebook, only its cells' text: JupyterLab changes the metadata just by opening it."""
    if path.endswith(".ipynb"):
        texts = ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
        content = json.dumps(texts).encode()
    return hashlib.sha256(with_lf(path, content)).hexdigest()[:16]


def unlinked(path: str, content: bytes) -> bytes:
    """A notebook's text without its links to others, which depend on what is released with it."""
    with contextlib.suppress(ValueError, KeyError, TypeError):
        if path.endswith(".ipynb"):
            texts = ("".join(cell["source"]) for cell in json.loads(content)["cells"])
            cells = [{"source": without_links(text)} for text in texts]
            return json.dumps({"cells": cells}).encode()
    return content


def edition(path: str, content: bytes) -> str:
    """A fingerprint that changes only with something that a student should be told of."""
    return fingerprint(path, unlinked(path, content))


def stamped(path: str, content: bytes) -> bytes:
    """A notebook with its own edition in its metadata. Any other file stays as it is.

    A site keeps no record of what it gave a browser, so each copy says what it started as.
    """
    if not path.endswith(".ipynb"):
        return content
    notebook = json.loads(content)
    notebook["metadata"].setdefault("kit", {})["edition"] = edition(path, content)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def stamp_of(content: bytes) -> str:
    """The edition that `stamped` put in a notebook, or ""."""
    try:
        return str(json.loads(content)["metadata"]["kit"]["edition"])
    except (LookupError, TypeError, ValueError, RecursionError):
        return ""


def with_lf(path: str, content: bytes) -> bytes:
    # Git for Windows checks text files out with CRLF.
    return content.replace(b"\r\n", b"\n") if path.endswith(_TEXT_TYPES) else content

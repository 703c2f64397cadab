"""A child's copy of its parent's files. Each is asked for when it is first wanted."""

import contextlib
import os
import shutil
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import pyodide_js
from pyodide.ffi import to_js

SCRATCH = "/scratch"
_ROOTS = ("/drive", SCRATCH)  # JupyterLite keeps the learner's files in the first.

Content = bytes | list[str] | None  # of a file, of a folder, or of neither


def content_of(path: str) -> Content:
    """The parent's answer."""
    with contextlib.suppress(OSError):
        return os.listdir(path) if os.path.isdir(path) else Path(path).read_bytes()
    return None


class Mirror:
    """Also an import finder, for the learner's modules. Nothing is ever written back."""

    def __init__(self, ask: Callable[[str], Content]) -> None:
        self._ask = ask
        self._names: dict[str, list[str]] = {}  # in each path that has been asked for

    def look_again(self) -> None:
        """The parent may have new files. Copies that are already here stay as they are."""
        self._names = {}

    def forget(self) -> None:
        """The parent's files may have changed."""
        os.chdir("/")
        self._names = {root: [] for root in _ROOTS}  # so that removing them asks for nothing
        for root in _ROOTS:
            shutil.rmtree(root, ignore_errors=True)
        self.look_again()

    def bring_all(self, path: str) -> None:
        self.bring(path)
        for name in self._names.get(path, ()):
            self.bring_all(os.path.join(path, name))

    def bring(self, path: str) -> None:
        """Copies what is at an absolute path, if anything is, and the folders that lead to it."""
        if path in self._names or not f"{path}/".startswith(tuple(f"{r}/" for r in _ROOTS)):
            return
        if path not in _ROOTS:
            folder, name = os.path.split(path)
            self.bring(folder)
            if name not in self._names.get(folder, ()):
                return
        content = self._ask(path)
        self._names[path] = content if isinstance(content, list) else []
        # Not through Python, where the search for a faulty line refuses writes.
        if isinstance(content, list):
            pyodide_js.FS.mkdirTree(path)
        elif content is not None and not pyodide_js.FS.analyzePath(path).exists:
            pyodide_js.FS.writeFile(path, to_js(content))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        known, own = len(self._names), name.rpartition(".")[2]
        for folder in map(os.path.abspath, sys.path if path is None else path):
            for file in (f"{own}.py", f"{own}/__init__.py"):
                self.bring(os.path.join(folder, file))
        if len(self._names) > known:
            PathFinder.invalidate_caches()
        return None  # The usual finder comes next.

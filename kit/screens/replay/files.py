"""Sends what a replayed program writes to copies of its files, which are then thrown away."""

import builtins
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from kit.source.ownership import is_learners

# Between the learner's line and the real `open`: Path.write_text, and a notebook's own `open`.
_GO_BETWEENS = ("pathlib", "IPython.core.interactiveshell")


class FileCopies:
    """`read` has the names of the files that the learner's code read."""

    def __init__(self) -> None:
        self.read: list[str] = []
        self._copies: dict[str, str] = {}
        self._open = io.open

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Stand in for `open` during the block."""
        places = [(builtins, "open"), (io, "open")]
        if shell := sys.modules.get(_GO_BETWEENS[1]):
            places.append((shell, "io_open"))
        with ExitStack() as stack:
            self._folder = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="kit-replay-", ignore_cleanup_errors=True)
            )
            for owner, name in places:
                stack.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, self._open_copy)
            yield

    def _open_copy(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        caller = sys._getframe(1)
        while caller.f_back and str(caller.f_globals.get("__name__")).startswith(_GO_BETWEENS):
            caller = caller.f_back
        if is_learners(caller.f_code.co_filename) and isinstance(file, str | os.PathLike):
            file = self._path_for(os.fsdecode(file), mode)
        return self._open(file, mode, *args, **options)

    def _path_for(self, name: str, mode: str) -> str:
        path = os.path.abspath(name)
        if ("r" in mode or "+" in mode) and name not in self.read:
            self.read.append(name)
        writable = os.path.isdir(os.path.dirname(path)) and not os.path.isdir(path)
        if set(mode) & set("wax+") and writable and path not in self._copies:
            self._copies[path] = os.path.join(self._folder, str(len(self._copies)))
            if os.path.isfile(path):
                shutil.copyfile(path, self._copies[path])
        return self._copies.get(path, name)

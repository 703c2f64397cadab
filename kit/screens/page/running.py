"""Runs a game's file on the page screen, as a script."""

import contextlib
import io
import os
import runpy
import sys

from kit.explain import explain
from kit.screens.page.screen import Page, PageScreen

MAIN = "__main__.py"  # which can clash with no module of the game's, and names nobody


class _Console(io.TextIOBase):
    def __init__(self, screen: PageScreen) -> None:
        self._screen = screen

    def write(self, text: str) -> int:
        self._screen.write(text)
        return len(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._screen.read_line()


def run(page: Page) -> None:
    """Play the game in this folder once, and tell the page how it ended."""
    problem, streams, folder = "", (sys.stdin, sys.stdout, sys.stderr), os.getcwd() + os.sep
    sys.path.insert(0, folder)
    try:
        with PageScreen(page) as screen, contextlib.suppress(SystemExit, KeyboardInterrupt):
            sys.stdin = sys.stdout = sys.stderr = _Console(screen)
            runpy.run_path(folder + MAIN, run_name="__main__")
    except Exception as error:
        problem = explain(error)
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.path.remove(folder)
    for name, module in list(sys.modules.items()):  # so that the next game starts afresh
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder):
            del sys.modules[name]
    page.send({"over": True, "problem": problem}, [])

"""Where the kit is running: in front of a person, in a script, or under a test or a grader."""

import os
import sys
from typing import Any

replaying = False  # whether a game is being given the input of an earlier run


def shell() -> Any:
    """The running IPython shell, or None. Never imports IPython."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def in_kernel() -> bool:
    """Whether this is a Jupyter kernel, watched or not."""
    return getattr(shell(), "kernel", None) is not None


def in_browser() -> bool:
    """Whether Python itself is running in a web page, as Pyodide."""
    return sys.platform == "emscripten"


def is_shared() -> bool:
    """Whether this is a game in a page of its own, which `share` made."""
    return os.environ.get("KIT_SCREEN") == "page"


def is_strict() -> bool:
    """Whether a wrong answer or a broken game must fail its cell, as graders and nbval need."""
    return bool(os.environ.get("NBGRADER_EXECUTION")) or os.environ.get("KIT_STRICT") == "1"


def is_hand_in() -> bool:
    """Whether a grader is running a student's cells, only for what they define."""
    return os.environ.get("KIT_HAND_IN") == "1"


def is_live() -> bool:
    """Whether a person is watching this kernel in a browser."""
    if not in_kernel() or is_strict() or os.environ.get("KIT_SCREEN") == "headless":
        return False
    # nbval and nbclient run cells with allow_stdin off. JupyterLab turns it on, and a kernel that
    # keeps no request, as in JupyterLite, only ever runs in a browser.
    request = getattr(shell(), "parent_header", None) or {}
    return bool(request.get("content", {}).get("allow_stdin", True))


def keeps_records() -> bool:
    """Whether a finished game should save its scores: not when a check or a grader plays it."""
    if replaying or is_shared():
        return False
    return is_live() if in_kernel() else not (is_strict() or os.environ.get("KIT_WORKER"))

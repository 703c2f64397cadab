"""Learn Python by building arcade games in JupyterLab.

from kit.graphics import *
from kit import play, check, hint, solution, progress, load
"""

from importlib import import_module
from typing import Any

from kit import mode

__version__ = "0.2.0"

# Each name is imported on first use, so that a learner's first cell is quick.
_HOMES = {
    "backup": "kit.home.backup",
    "check": "kit.checks",
    "doctor": "kit.home.doctor",
    "fresh": "kit.home.updating",
    "guess": "kit.course",
    "hand_in": "kit.home.handing_in",
    "hint": "kit.course",
    "load": "kit.course",
    "play": "kit.player",
    "progress": "kit.course",
    "restore": "kit.home.backup",
    "share": "kit.sharing",
    "solution": "kit.course",
    "sound": "kit.graphics",
    "tone": "kit.graphics",
    "update_course": "kit.home.updating",
}
__all__ = list(_HOMES)

if mode.in_browser():
    from kit.isolation.pyodide import start

    start.prepare(worker="kit.checks.engine.worker")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'kit' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})

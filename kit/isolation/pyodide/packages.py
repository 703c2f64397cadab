"""Downloads a package of Pyodide's distribution, or of the site, when it is first imported."""

import functools
import json
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import js
import pyodide_js
from pyodide.ffi import can_run_sync, run_sync


class _Downloader:
    """The last finder, so it is asked only for what is nowhere else."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path is not None or name not in _packages() or not can_run_sync():
            return None
        problems: list[str] = []
        run_sync(
            pyodide_js.loadPackage(
                _packages()[name], messageCallback=lambda text: None, errorCallback=problems.append
            )
        )
        spec = PathFinder.find_spec(name)
        if spec is None and problems:
            raise ModuleNotFoundError(
                f"{name} could not be downloaded. Check your connection, and run the cell again."
                f"\n{problems[-1]}",
                name=name,
            )
        return spec


@functools.cache
def _packages() -> dict[str, str]:
    """For each name that can be imported, the package that has it."""
    lock = json.loads(js.JSON.stringify(pyodide_js.lockfile.packages))
    found = {name: package for package, entry in lock.items() for name in entry["imports"]}
    for address in wheels_in("KIT_LAZY_WHEELS"):
        found[address.rpartition("/")[2].partition("-")[0]] = address
    return found


def wheels_in(variable: str) -> list[str]:
    """The full addresses of the wheels that a site lists in an environment variable."""
    return [
        js.URL.new(each, js.location.href).href for each in os.environ.get(variable, "").split()
    ]


def load_on_import() -> None:
    sys.meta_path.append(_Downloader())

"""The few magics that can decide what a hand-in defines. Any other does nothing."""

import importlib
import os
import runpy
import shlex
from typing import Any

from kit.isolation.stand_ins import Inert


class Shell(Inert):
    """What `get_ipython()` gives while a hand-in runs."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        if name in ("writefile", "file"):
            words = shlex.split(line)
            mode = "a" if {"-a", "--append"} & set(words) else "w"
            with open(_file_in(words), mode, encoding="utf-8") as file:
                file.write(body)
            importlib.invalidate_caches()

    def run_line_magic(self, name: str, line: str) -> object:
        if name == "run":
            file = _file_in(shlex.split(line))
            file += "" if os.path.exists(file) else ".py"
            defined = runpy.run_path(file, run_name="__main__")
            self._names.update({k: v for k, v in defined.items() if not k.startswith("__")})
        return self


def _file_in(words: list[str]) -> str:
    return next((word for word in words if not word.startswith("-")), "")

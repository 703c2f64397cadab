"""Makes a course's own checks importable as `checks`, from their text and not from a folder.

The text travels with a pickle, so a child runs the checks that it was sent, whatever lies near it.
"""

import sys
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

PACKAGE = "checks"
# kit.source.ownership takes this for a library's file, so no report quotes a line of a check.
FILENAME = "<frozen checks/{}>"

Files = Mapping[str, str]  # Python source, by its path from the course's checks/ folder


class _Importer:
    def __init__(self) -> None:
        self.files: dict[str, str] | None = None
        self.default: Callable[[], Files] = dict

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name.partition(".")[0] != PACKAGE:
            return None
        if self.files is None:
            use(self.default())
        if not self.files:
            return None
        own = next((file for file in self.files if module_name(file) == name), None)
        is_package = any(
            f"{PACKAGE}/{f}".startswith(name.replace(".", "/") + "/") for f in self.files
        )
        if own is None and not is_package:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return ModuleSpec(name, self, loader_state=own, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.files and module.__spec__ and (file := module.__spec__.loader_state):
            code = compile(self.files[file], FILENAME.format(file), "exec", dont_inherit=True)
            exec(code, vars(module))


_importer = _Importer()
sys.meta_path.insert(0, _importer)


def module_name(file: str) -> str:
    """`checks.flappy.pipe` for flappy/pipe.py."""
    return f"{PACKAGE}/{file}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def use(files: Files) -> None:
    """From now on, `checks` is these files. What was imported from other files is forgotten."""
    if files != _importer.files and (files or _importer.files):
        for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
            del sys.modules[name]
    _importer.files = dict(files)


def use_by_default(find: Callable[[], Files]) -> None:
    """For a source notebook that imports from `checks` before it has checked anything."""
    _importer.default = find


def in_use() -> Files:
    return _importer.files or {}

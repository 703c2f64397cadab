"""The import lines of a saved file."""

import ast
import importlib
import sys
from collections.abc import Iterable
from types import ModuleType
from typing import NamedTuple

# Lessons star-import this, and a learner who edits their file will expect all of it there.
GRAPHICS = "kit.graphics"


class Import(NamedTuple):
    """`import module as alias`, or with a name, `from module import name as alias`."""

    module: str
    name: str = ""
    alias: str = ""

    @property
    def binds(self) -> str:
        return self.alias or self.name or self.module.partition(".")[0]

    def value(self) -> object:
        """What it binds, without importing anything; None if it has not been imported."""
        if self.name:
            return getattr(sys.modules.get(self.module), self.name, None)
        return sys.modules.get(self.module if self.alias else self.binds)


def imports_in(node: ast.stmt) -> list[Import]:
    """One Import for each name that a statement imports, with stars spelt out."""
    match node:
        case ast.Import(names=names):
            return [Import(name.name, "", name.asname or "") for name in names]
        case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
            return [Import(module, name) for name in _exported_by(module)]
        case ast.ImportFrom(module=str(module), names=names):
            return [Import(module, name.name, name.asname or "") for name in names]
    return []


def import_of(name: str, value: object) -> Import | None:
    """An import that would give `value` that name, if there is one."""
    if isinstance(value, ModuleType):
        return Import(value.__name__, "", name if name != value.__name__ else "")
    module, own = getattr(value, "__module__", None), getattr(value, "__name__", None)
    if isinstance(module, str) and isinstance(own, str) and module != "__main__":
        found = Import(module, own, name if name != own else "")
        return found if found.value() is value else None
    return None


def import_lines(imports: Iterable[Import]) -> str:
    """The imports, sorted and merged, with the standard library's first."""
    plain, taken = set(), dict[str, list[str]]()
    for module, name, alias in sorted(imports):
        renamed = f" as {alias}" if alias else ""
        if name:
            taken.setdefault(module, []).append(name + renamed)
        else:
            plain.add((module, f"import {module}{renamed}"))
    lines = [*sorted(plain), *((m, f"from {m} import {', '.join(n)}") for m, n in taken.items())]
    standard = [line for m, line in lines if m.partition(".")[0] in sys.stdlib_module_names]
    others = [line for _, line in lines if line not in standard]
    return "\n\n".join("\n".join(group) for group in (standard, others) if group)


def with_graphics_star(imports: set[Import]) -> set[Import]:
    """The same imports, with a star for kit.graphics unless that would hide one of the others."""
    graphics = {line for line in imports if line.module == GRAPHICS and line.name == line.binds}
    if not graphics:
        return imports
    starred = {name: Import(GRAPHICS, name).value() for name in _exported_by(GRAPHICS)}
    others = imports - graphics
    if any(line.binds in starred and line.value() is not starred[line.binds] for line in others):
        return imports  # `from time import time`, for one.
    return others | {Import(GRAPHICS, "*")}


def _exported_by(name: str) -> list[str]:
    module = sys.modules.get(name)
    # At build time no cell has run. Never import a learner's file: it may start a game.
    if module is None and name.partition(".")[0] in {"kit", "numpy", *sys.stdlib_module_names}:
        try:
            module = importlib.import_module(name)
        except ImportError:
            return []
    public = [key for key in vars(module) if not key.startswith("_")] if module else []
    return list(getattr(module, "__all__", public))


def packages_imported(nodes: list[ast.AST]) -> set[str]:
    """The top-level names, such as "os" for `import os.path`. Relative imports have none."""
    modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    modules += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    return {module.partition(".")[0] for module in modules}

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import kit.screens

FOLDER = Path(kit.screens.__file__).parent


def imports(path, modules):
    """Also those inside functions and under TYPE_CHECKING, which lint-imports is set to skip."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in modules else node.module


def test_the_screens_modules_import_in_no_circle():
    modules = {
        ".".join(path.relative_to(FOLDER.parents[1]).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in FOLDER.rglob("*.py")
    }
    graph = {name: set(imports(path, modules)) for name, path in modules.items()}
    order = list(TopologicalSorter(graph).static_order())  # raises on a circle, and names it
    assert order.index("kit.screens.live.kernel") < order.index("kit.screens.live.screen")

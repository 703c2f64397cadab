"""A private course holds copies of the games' checks, so what those import must stay."""

import ast
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

CHECKS = Path(__file__).parents[2] / "kit" / "checks"
KEPT = Path(__file__).with_name("used_by_copied_checks.txt").read_text("utf-8").split()
UNITS = ("flappy", "pong", "pool", "snake", "bats", "project")


def imported():
    for file in (file for unit in UNITS for file in (CHECKS / unit).glob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            module = node.module if isinstance(node, ast.ImportFrom) else ""
            if module.startswith("kit") and not module.startswith(f"kit.checks.{file.parent.name}"):
                yield from (f"{module}.{each.name}" for each in node.names)


def test_every_name_that_a_check_imports_is_listed():
    assert sorted(set(imported()) - set(KEPT)) == [], "Add these to used_by_copied_checks.txt."


def test_every_listed_name_is_still_there():
    def exists(path):
        module, _, name = path.rpartition(".")
        return hasattr(import_module(module), name) or find_spec(path)

    assert KEPT and [path for path in KEPT if not exists(path)] == []

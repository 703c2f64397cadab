"""Fails a whole run of the tests if the kit names a mistake that no wrong program drew."""

import ast
import re
from pathlib import Path

import pytest

import kit
from kit.checks.engine import registry
from kit.checks.engine.result import Result

_SLUG = re.compile(r"[a-z]+(-[a-z0-9]+)+")
_ENGINE = "checks/engine", "checks/helpers", "explain"
_drawn = set()


def declared(folder):
    """Every hyphenated word in a folder of the kit, and whatever else is given as a mistake."""
    found = set()
    for file in (Path(kit.__file__).parent / folder).glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Constant(value=str(text)) if _SLUG.fullmatch(text) and text[:4] != "utf-":
                    found.add(text)
                case (
                    ast.keyword(arg="mistake", value=ast.Constant(value=str(text)))
                    | ast.Call(func=ast.Name("Mistake"), args=[ast.Constant(value=str(text)), *_])
                    | ast.Call(func=ast.Name("NotYet"), args=[_, _, _, ast.Constant(str(text))])
                    | ast.Call(func=ast.Name("Diagnosis"), args=[_, _, ast.Constant(str(text))])
                    | ast.Call(
                        func=ast.Name("Part"), args=[_, _, _, _, ast.List([ast.Constant(text)]), *_]
                    )
                ) if text:
                    found.add(text)
    return found


@pytest.fixture(autouse=True)
def note_the_mistakes_drawn(request, monkeypatch):
    show = Result.show_once

    def note(result):
        game = result.step.partition(".")[0]
        request.node.user_properties += [("mistake", f"{game}: {s}") for s in result.mistakes]
        show(result)

    monkeypatch.setattr(Result, "show_once", note)


def pytest_addoption(parser):
    parser.addoption("--audit-mistakes", metavar="GAME", help="a game, or all")


def pytest_runtest_logreport(report):
    _drawn.update(value for name, value in report.user_properties if name == "mistake")


def pytest_sessionfinish(session):
    wanted = session.config.getoption("audit_mistakes")
    if not wanted or hasattr(session.config, "workerinput"):
        return
    games = registry.games() if wanted == "all" else [wanted]
    named = {f"{game}: {slug}" for game in games for slug in declared(f"checks/{game}")}
    if wanted == "all":  # Any step may draw one of the engine's own.
        anywhere = {each.partition(": ")[2] for each in _drawn}
        named |= {f"{folder}: {slug}" for folder in _ENGINE for slug in declared(folder) - anywhere}
    if missing := sorted(named - _drawn):
        print("\nNo wrong program in the tests draws these mistakes:", *missing, sep="\n  ")
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

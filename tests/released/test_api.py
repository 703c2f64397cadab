"""Today's kit still offers everything in api.yml."""

import inspect
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer
import yaml

from kit import graphics, mode
from kit.checks.engine.registry import find
from kit.cli import app
from kit.course import catalog
from kit.games import bats
from kit.scores import Leaderboard
from kit.screens.headless import Headless

ROOT = Path(__file__).parents[2]
API = yaml.safe_load(Path(__file__).with_name("api.yml").read_text("utf-8"))
LINE = re.compile(r"(?P<path>[\w.]+)(?:\((?P<parameters>.*)\))?(?: extends (?P<base>\w+))?")
P = inspect.Parameter


def signature(parameters):
    return inspect.signature(eval(f"lambda {parameters}: None"))


def breaks(released, today):
    """The reasons that a call which fitted one signature might not fit the other."""

    def by_position(of):
        kinds = (P.POSITIONAL_ONLY, P.POSITIONAL_OR_KEYWORD, P.VAR_POSITIONAL)
        found = [each for each in of.parameters.values() if each.kind in kinds]
        return ["*" if each.kind is P.VAR_POSITIONAL else each.name for each in found]

    if by_position(today)[: len(by_position(released))] != by_position(released):
        yield "the positions have changed"
    for name, old in released.parameters.items():
        new = today.parameters.get(name)
        if old.kind in (P.VAR_POSITIONAL, P.VAR_KEYWORD):
            if old.kind not in [each.kind for each in today.parameters.values()]:
                yield f"{old} is gone"
        elif new is None or (new.kind is P.POSITIONAL_ONLY and old.kind is not new.kind):
            yield f"{name} is gone"
        elif old.default is not P.empty and new.default is P.empty:
            yield f"{name} has lost its default"
        elif old.default not in (P.empty, ...) and new.default != old.default:
            yield f"{name} has another default"
    for name, new in today.parameters.items():
        starred = new.kind in (P.VAR_POSITIONAL, P.VAR_KEYWORD)
        if name not in released.parameters and new.default is P.empty and not starred:
            yield f"{name} is new, and has no default"


def faults(module, line):
    path, parameters, base = LINE.fullmatch(line).groups()
    owner_name, _, name = path.rpartition(".")
    owner = getattr(module, owner_name, None) if owner_name else module
    if name in getattr(owner, "__dataclass_fields__", ()) and parameters is None:
        return
    if not hasattr(owner, name):
        yield "it is gone"
        return
    found = getattr(owner, name)
    if base and base not in [each.__name__ for each in found.__mro__]:
        yield "it has lost its base"
    if parameters is not None:
        today = inspect.signature(found)
        if owner_name:
            today = today.replace(parameters=list(today.parameters.values())[1:])
        yield from breaks(signature(parameters), today)


@pytest.mark.parametrize(
    ("today", "fits"),
    [
        ("a, b=1, *, c=2", True),
        ("a, b=1, d=0, *, c=2, e=0", True),
        ("a=0, b=1, c=2", True),
        ("a, *, c=2", False),
        ("a, b=1", False),
        ("x, b=1, *, c=2", False),
        ("a, d=0, b=1, *, c=2", False),
        ("a, b, *, c=2", False),
        ("a, b=5, *, c=2", False),
        ("a, /, b=1, *, c=2", False),
        ("a, b=1, *, c=2, d", False),
    ],
)
def test_a_signature_may_only_gain_defaults(today, fits):
    assert (not list(breaks(signature("a, b=1, *, c=2"), signature(today)))) == fits


@pytest.mark.parametrize("name", API["modules"])
def test_a_module_keeps_its_names_and_parameters(name):
    if name == "kit.graphics.alias":  # importing it would change `graphics` for the other tests
        assert find_spec(name)
        return
    module = import_module(name)
    lines = API["modules"][name]
    assert [f"{line}: {fault}" for line in lines for fault in faults(module, line)] == []


def test_the_star_import_brings_every_graphics_name():
    names = {re.match(r"\w+", line)[0] for line in API["modules"]["kit.graphics"]}
    assert names <= set(graphics.__all__)


def test_objects_keep_the_attributes_that_their_classes_do_not_show():
    with Headless() as screen:
        win = graphics.GraphWin()
        dot = graphics.Point(1, 2).draw(win)
        assert (list(win.items), dot.config["outline"]) == ([dot], "black")
    assert screen.timed_out is False
    bird = import_module("kit.games.bats.rules.game").Game(seed=0).birds[0]
    assert all(hasattr(bird, name) for name in ("lane", "row", "rising"))
    (result,) = bats.simulate(games=1, most_seconds=1)
    assert all(hasattr(result, name) for name in ("score", "level", "seconds", "tally"))


def test_every_step_takes_the_same_answers():
    today = {name: list(step.takes) for name in API["steps"] if (step := find(name))}
    assert today == API["steps"]


def test_every_step_of_a_lesson_still_has_its_hints():
    found = [catalog.read().find(name, "hint") for name in API["steps"] if "hidden" not in name]
    assert all(step.hints or lesson.is_exercise for lesson, step in found)


@pytest.mark.parametrize("name", API["commands"])
def test_a_command_keeps_its_arguments_and_flags(name):
    command = typer.main.get_command(app)
    if name != "kit":
        command = command.commands[name.removeprefix("kit ")]
    optional = {}
    for each in command.params:
        if each.param_type_name == "argument":
            words = [each.name.upper() + "..." * (each.nargs == -1)]
        else:
            words = [flag + "=" * (not each.is_flag) for flag in each.opts + each.secondary_opts]
        optional |= dict.fromkeys(words, not each.required)
    released = {word.strip("[]"): word[0] == "[" for word in API["commands"][name].split()}
    old, new = ([word for word in words if word[0] != "-"] for words in (released, optional))
    assert new[: len(old)] == old
    assert set(released) == set(optional), "A flag is never removed, and a new one is listed."
    assert [word for word in optional if released.get(word, True) and not optional[word]] == []


@pytest.mark.parametrize("name", API["programs"])
def test_a_program_is_where_python_m_looks(name):
    spec = find_spec(name)
    assert find_spec(f"{name}.__main__") if spec.submodule_search_locations else spec.origin


@pytest.mark.parametrize("variable", ["KIT_STRICT", "NBGRADER_EXECUTION"])
def test_a_variable_makes_checks_strict(variable, monkeypatch):
    monkeypatch.setenv(variable, "1")
    assert mode.is_strict()


@pytest.mark.parametrize(("variable", "within"), [("KIT_HOME", "scores"), ("KIT_SCORES", "")])
def test_a_variable_says_where_scores_are_kept(variable, within, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, str(tmp_path))
    Leaderboard(None, "game").add("Ada", 1)
    assert (tmp_path / within / "game.txt").exists()


def test_the_suite_still_reads_its_variables():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests/browser").glob("*.py"))
    assert [name for name in API["test variables"] if f'"{name}"' not in source] == []


def test_the_page_names_the_same_modules():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert set(re.findall(r"`(kit(?:\.\w+)*)`", page)) == set(API["modules"])


def test_the_kit_and_its_graphics_give_no_name_two_meanings():
    """A lesson imports from both, in either order."""
    kit, graphics = import_module("kit"), import_module("kit.graphics")
    both = set(kit.__all__) & set(graphics.__all__)
    assert [name for name in both if getattr(kit, name) is not getattr(graphics, name)] == []

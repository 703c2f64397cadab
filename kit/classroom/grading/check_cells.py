"""Finds what a check cell would check, without running any answer."""

from __future__ import annotations

import ast
import contextlib
import copy
import io
import sys
import tempfile
import traceback
from collections.abc import Iterator, Mapping, Sequence
from importlib import invalidate_caches
from pathlib import Path
from typing import Any, NamedTuple, NoReturn
from unittest import mock

from kit.authoring.materials import Materials
from kit.authoring.notebook import Cell
from kit.checks import Result, Step
from kit.checks.engine import registry
from kit.classroom.grading.data_flow import Flow, Line
from kit.classroom.grading.plain_tests import CHECK, SKIPPED, Compiled, PlainTests, passing
from kit.classroom.handins.shell import Shell
from kit.errors import Refused
from kit.isolation import course_checks
from kit.isolation.environment import AskedForInput, refuse_input
from kit.isolation.pickling import CannotCopy, Pickled, own_modules, pickled
from kit.source import markers
from kit.source.cells import parse_cell

# The kit takes this for a library's name, so feedback never quotes a line of a check.
_FILENAME = "<frozen checks>"
_PLAIN_SECONDS = 5
_FAILURES = (Exception, SystemExit, AskedForInput)


class Check(NamedTuple):
    """A step, pickled for the worker, and the names of the answers that it takes."""

    step: Step
    copy: Pickled
    takes: tuple[str, ...]
    hidden: bool  # Students were not given all of its cases.
    by_name: bool = False  # The step is in the course's checks or the kit's, not in the notebook.


class _AnswerCalled(Refused):
    """No answer is there to run while a check cell is read."""


class _Name(NamedTuple):
    """Stands for a student's answer while a check cell is read."""

    name: str

    def __call__(self, *args: object, **options: object) -> NoReturn:
        raise _AnswerCalled(f"a step cannot be made from {self.name}, which is each student's own")


class CheckCells:
    """Reads the cells of one notebook. With `telling`, a failure quotes even a hidden line."""

    def __init__(self, cells: Sequence[Cell], materials: Materials, telling: bool = False) -> None:
        self.flow = Flow([cell for cell in cells if cell.kind == "code"])
        self._materials, self._telling = materials, telling

    def checks_in(self, cell: Cell) -> list[Check]:
        """Refuses a cell that cannot be used, with the line and the cause."""
        if error := parse_cell(cell.source).error:
            raise _refusal(cell, error.lineno or 1, error.msg)
        lines = [line for line in self.flow.lines if line.cell is cell]
        if not lines:
            return []
        earlier = self.flow.lines[: self.flow.lines.index(lines[0])]
        tests = [line for line in lines if not self._is_only_a_check(line)]
        has_tests = any(line.reaches_an_answer for line in tests)
        course_checks.use(self._materials.checks)
        with _beside(self._materials.public | self._materials.hidden):
            checks = self._steps(cell, lines, earlier, has_tests)
        return checks + ([self._plain(cell, tests, earlier)] if has_tests else [])

    def _is_only_a_check(self, line: Line) -> bool:
        node = line.statement.node
        return isinstance(node, ast.Expr) and self.flow.is_check(node.value)

    def _steps(
        self, cell: Cell, lines: list[Line], earlier: list[Line], has_tests: bool
    ) -> list[Check]:
        """Runs the calls of check, and whatever makes their steps."""
        if not (calls := [line for line in lines if line.checks]):
            return []
        if has_tests:
            needed = self.flow.needed_by(calls, lines[: lines.index(calls[-1])])[0]
            lines = [line for line in lines if line in calls or line in needed]
        # Whatever an ordinary cell makes from an answer, or loads, is the student's own too.
        theirs = [
            line
            for line in earlier
            if not line.cell.is_graded and (line.reaches_an_answer or line.statement.loaded_step)
        ]
        given = [line for line in earlier if line not in theirs and not line.checks]
        setup, answers = self.flow.needed_by(lines, given)
        answers |= {name for line in theirs for name in line.binds}
        answers |= self.flow.answers - {name for line in setup for name in line.binds}
        public = parse_cell(markers.for_learner(cell.source)).statements
        is_public = {name for each in public for name in each.checked_steps}
        checks: list[Check] = []

        def note(step: str | Step, *taken: object) -> Result:
            found = registry.find(step, self._materials.checks) if isinstance(step, str) else step
            if not isinstance(found, Step):
                raise Refused(f"there is no step {step!r}")
            takes = tuple(each.name for each in taken if isinstance(each, _Name))
            if len(takes) < len(taken):
                raise Refused("check() must be given the answers by name, as in check(step, Coin)")
            found.running_order()
            # A part gets the answers only as its parameters, and their cells' constants as given.
            held = {n: names.pop(n) for n, value in list(names.items()) if isinstance(value, _Name)}
            names.update({n: value for n, value in self._constants().items() if n in held})
            copied = pickled(found)
            names.update(held)
            hidden = _hides(cell) and step not in is_public
            checks.append(Check(found, copied, takes, hidden, isinstance(step, str)))
            return passing()

        names: dict[str, Any] = {"__name__": "__main__", CHECK: note, SKIPPED: passing}
        names |= {"get_ipython": Shell(names)} | {name: _Name(name) for name in answers}
        failures: dict[str | None, str] = {}
        for line in [*setup, *lines]:
            before = len(checks)
            try:
                exec(self._compiled(line).code, names)
            except _FAILURES as error:
                cause = _cause(error)
                if isinstance(error, NameError) and error.name in failures:
                    cause = f"{error.name} has no value, because of {failures[error.name]}"
                # What follows a check may use the answer, as in `if check(...): print(f(2))`.
                is_done = len(checks) > before and isinstance(error, _AnswerCalled)
                if line in lines and not is_done and (line.checks or not line.reaches_an_answer):
                    raise _refusal(cell, _line_of(error, line), cause) from None
                place = f"{line.cell.place}, line {_line_of(error, line)}"
                failures |= dict.fromkeys(line.binds, f"{place}: {cause}")
        return checks

    def _plain(self, cell: Cell, tests: list[Line], earlier: list[Line]) -> Check:
        setup, answers = self.flow.needed_by(tests, earlier)
        takes = tuple(sorted(answers))
        shared = [line for line in earlier if not (line.cell.is_graded or line.statement.is_import)]
        functions = {n for line in shared if line.statement.is_definition for n in line.binds}
        variables = {name for line in shared for name in line.binds} - functions
        public = set(markers.for_learner(cell.source).split("\n"))
        skipped = parse_cell(cell.source).skipped
        notes = {
            number - skipped: f"It stopped at line {number}: {text.strip()}"
            if self._telling
            else f"The test was: {text.strip()}"
            for number, text in enumerate(cell.source.split("\n"), 1)
            if self._telling or text in public
        }
        step = Step("", "Further tests", takes)
        step.part("tests", seconds=_PLAIN_SECONDS)(
            PlainTests(
                takes,
                [self._compiled(line) for line in setup],
                [self._compiled(line) for line in tests],
                frozenset(variables),
                frozenset(functions),
                any("__main__." in line.statement.text for line in [*setup, *tests]),
                notes,
            )
        )
        return Check(step, pickled(step), takes, _hides(cell))

    def _constants(self) -> dict[str, object]:
        """Such as `GAP = 150`, at the top level of an answer cell."""
        found: dict[str, object] = {}
        for line in self.flow.lines:
            if line.is_answer and (value := line.statement.value) is not None:
                with contextlib.suppress(ValueError, TypeError):
                    if len(line.binds) == 1:
                        found[min(line.binds)] = ast.literal_eval(value)
        return found

    def _is_play(self, call: ast.Call) -> bool:
        return ast.unparse(call.func) in {"play", "kit.play"} - self.flow.answers

    def _compiled(self, line: Line) -> Compiled:
        tree = copy.deepcopy(line.statement.node)
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and self.flow.is_check(node):
                node.func = ast.copy_location(ast.Name(CHECK, ast.Load()), node.func)
            elif isinstance(node, ast.Call) and line.checks and self._is_play(node):
                node.func = ast.copy_location(ast.Name(SKIPPED, ast.Load()), node.func)
        try:
            code = compile(ast.Module([tree], []), _FILENAME, "exec", dont_inherit=True)
        except SyntaxError as error:  # top-level await
            raise _refusal(line.cell, line.number, error.msg) from None
        return Compiled(code, line.binds)


def _hides(cell: Cell) -> bool:
    return markers.HIDDEN_TESTS in markers.regions(cell.source)


def _refusal(cell: Cell, line: int, cause: str) -> Refused:
    return Refused(f"{cell.where} cannot be used for grading: line {line}: {cause}")


def _cause(error: BaseException) -> str:
    if isinstance(error, AskedForInput):
        return "it calls input(), and nobody can type while a class is graded"
    if isinstance(error, Refused | CannotCopy):
        return str(error)
    return traceback.format_exception_only(error)[-1].strip()


def _line_of(error: BaseException, line: Line) -> int:
    """The line that failed, inside a statement that has several."""
    frames = traceback.walk_tb(error.__traceback__)
    numbers = (number for frame, number in frames if frame.f_code.co_filename == _FILENAME)
    first = line.statement.node.lineno
    return next(numbers, first) - first + line.number


@contextlib.contextmanager
def _beside(files: Mapping[str, bytes]) -> Iterator[None]:
    """A quiet working folder that has only these files, as a student's notebook would."""
    with tempfile.TemporaryDirectory(prefix="kit-", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        with (
            contextlib.chdir(folder),
            contextlib.redirect_stdout(io.StringIO()),
            mock.patch("builtins.input", refuse_input),
            mock.patch("sys.path", [*sys.path, str(folder)]),
        ):
            invalidate_caches()
            try:
                yield
            finally:
                for module in own_modules(str(folder)):
                    if Path(str(module.__file__)).is_relative_to(folder):
                        del sys.modules[module.__name__]

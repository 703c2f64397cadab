"""Runs a check cell of ordinary code, such as `assert f(2) == 4`, on an answer in the worker."""

import contextlib
import sys
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from kit.checks import Part, Result, advise
from kit.classroom.handins.shell import Shell
from kit.isolation.environment import AskedForInput
from kit.source.functions import functions_of

CHECK = "__check__"  # what each call of the kit's check is compiled to call
SKIPPED = "__skipped__"  # and each call of play, in a statement that also checks


def passing(*given: object, **options: object) -> Result:
    """Stands for a call of check, whose step is run by itself."""
    return Result("", "", [Part("", "passed")])


class Compiled(NamedTuple):
    """One top-level statement."""

    code: CodeType
    binds: frozenset[str]


@dataclass
class PlainTests:
    """The function of a part. Its code is the source's, whatever the hand-in's cells say."""

    takes: tuple[str, ...]
    setup: list[Compiled]  # what the tests need from earlier cells
    tests: list[Compiled]
    variables: frozenset[str]  # those that an answer can share with the tests, as in a notebook
    functions: frozenset[str]  # those that a test can replace, or delete, under an answer
    patches_main: bool
    notes: dict[int, str]  # what to add to a failure at each line of the cell

    def __call__(self, *answers: object) -> None:
        own: dict[str, Any] = {"__name__": "__main__", CHECK: passing, SKIPPED: passing}
        own |= {"get_ipython": Shell(own), **dict(zip(self.takes, answers, strict=True))}
        functions = functions_of(answers)
        names = _Names(own, functions, self.takes)
        names.shared = self.variables
        failures: dict[str | None, BaseException] = {}
        for code, binds in self.setup:
            try:
                names.run(code)
            except (Exception, SystemExit, AskedForInput) as error:  # as one cell spoils no other
                failures |= dict.fromkeys(binds, error)
        names.shared |= self.functions
        with _as_main(functions) if self.patches_main and functions else contextlib.nullcontext():
            for code, _ in self.tests:
                try:
                    names.run(code)
                except BaseException as error:
                    self._note_line(error, code)
                    if isinstance(error, NameError) and error.name in failures:
                        raise failures[error.name] from None
                    if type(error).__name__ == "Failed" and not isinstance(error, Exception):
                        raise AssertionError(str(error)) from None  # from pytest.raises
                    raise

    def _note_line(self, error: BaseException, code: CodeType) -> None:
        entry = error.__traceback__
        while entry and entry.tb_frame.f_code is not code:
            entry = entry.tb_next
        if entry and entry.tb_lineno in self.notes:
            advise(self.notes[entry.tb_lineno])


class _Names(MutableMapping[str, Any]):
    """The tests' variables. Only those in `shared` reach the answer's, so no others can clash."""

    def __init__(
        self, own: dict[str, Any], functions: list[FunctionType], takes: tuple[str, ...]
    ) -> None:
        self.shared: frozenset[str] = frozenset()
        self._own = own
        self._theirs = list({id(f.__globals__): f.__globals__ for f in functions}.values())
        self._links = {
            name: [each for each in self._theirs if name in each and each[name] is own[name]]
            for name in takes
        }

    def run(self, code: CodeType) -> None:
        exec(code, self._own, self)

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._own))

    def __len__(self) -> int:
        return len(self._own)

    def __getitem__(self, name: str) -> Any:
        for each in self._links.get(name, ()):
            self._own[name] = each[name]
        return self._own[name]

    def __setitem__(self, name: str, value: object) -> None:
        for each in self._holders(name):
            each[name] = value

    def __delitem__(self, name: str) -> None:
        for each in self._holders(name):
            each.pop(name, None)

    def _holders(self, name: str) -> list[dict[str, Any]]:
        if name in self.shared and not self._links.get(name):
            self._links[name] = [each for each in self._theirs if name in each]
        return [self._own, *self._links.get(name, ())]


@contextlib.contextmanager
def _as_main(functions: list[FunctionType]) -> Iterator[None]:
    """So that patch("__main__.roll") reaches the answer."""
    module: Any = type("Main", (), {})()
    module.__dict__ = functions[0].__globals__
    before, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        yield
    finally:
        sys.modules["__main__"] = before

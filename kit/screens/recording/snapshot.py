"""Reads the learner's variables off the stack, and leaves their program as it was."""

from __future__ import annotations

import ast
import dis
import linecache
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType, FunctionType
from typing import Any, NamedTuple

from kit.screens.recording.brief import brief
from kit.screens.recording.model import Failure, Place, Scope
from kit.screens.recording.values import Copier, class_members, is_definition
from kit.source.ownership import is_learners

MOST_SCOPES = 6
MOST_VARIABLES = 60
_LONGEST_GAP = 6  # other frames between two of the learner's. Beyond it is only the kernel
_GLOBAL_USES = {"LOAD_GLOBAL", "STORE_GLOBAL", "LOAD_NAME", "STORE_NAME"}
# Before Python 3.13, `f_locals` refills the one dictionary that these give.
_LOCALS_ARE_SHARED = sys.version_info < (3, 13)
_USERS_OF_LOCALS = frozenset({"locals", "vars"})


class Snapshot(NamedTuple):
    """Variables for a moment, and roughly the bytes that they take."""

    scopes: tuple[Scope, ...] = ()
    size: int = 0


class VariableReader:
    """Takes the snapshots of one run. Use it only from the thread that runs the learner's code."""

    def __init__(self) -> None:
        self._uses: dict[int, tuple[CodeType, tuple[str, ...]]] = {}
        self._places: dict[tuple[int, int], Place] = {}  # `_uses` keeps each id's code alive

    def snapshot(self, frame: FrameType | None = None) -> Snapshot:
        """The variables of the learner's code in `frame`, or the caller, and in what called it."""
        frame = frame or sys._getframe(1)
        found: list[tuple[FrameType, int]] = []
        patience = 1000
        while frame is not None and patience and len(found) < MOST_SCOPES:
            patience -= 1
            if is_learners(frame.f_code.co_filename):
                found.append((frame, frame.f_lineno))
                patience = _LONGEST_GAP
            frame = frame.f_back
        return self._read(found)

    def at_error(self, error: BaseException) -> tuple[Snapshot, Failure]:
        """The variables where `error` left the learner's code, and the error in a line."""
        found = _learners_steps(error)
        # A game of the kit's that calls a learner's function raises an error of its own for theirs.
        cause = BaseException.__dict__["__context__"].__get__(error)
        if cause is not None and not found:
            error, found = cause, _learners_steps(cause)
        snapshot = self._read(found[::-1][:MOST_SCOPES])
        place = snapshot.scopes[0].place if snapshot.scopes else None
        return snapshot, Failure(_headline(error), place)

    def _read(self, frames: list[tuple[FrameType, int]]) -> Snapshot:
        copier, scopes = Copier(), []
        shared: dict[str, Any] = {}
        for frame, line in frames:
            code, everything = frame.f_code, frame.f_globals
            for name in self._globals_used(code, everything):
                if name in everything:
                    shared.setdefault(name, everything[name])
            if not (place := self._places.get((id(code), line))):
                place = Place(code.co_filename, line or code.co_firstlineno, code.co_qualname)
                self._places[id(code), line] = place
            if code.co_flags & CO_OPTIMIZED:
                names, values = _locals_of(frame)
                scopes.append(Scope(place, names, copier.variables(values)))
            else:  # a cell, whose variables are globals, or a class's body
                scopes.append(Scope(place, (), ()))
        if shared:
            scopes.append(Scope(None, tuple(shared), copier.variables(shared.values())))
        return Snapshot(tuple(scopes), copier.size + 400 * len(scopes))

    def _globals_used(self, code: CodeType, namespace: dict[str, Any]) -> tuple[str, ...]:
        """The global variables of `code`, and of the learner's functions and classes it names."""
        if known := self._uses.get(id(code)):
            return known[1]
        names: dict[str, None] = {}
        waiting = [code]
        while waiting:
            for name in _global_names(waiting.pop(0)):
                if name not in names:
                    names[name] = None
                    waiting += _code_in(namespace.get(name), namespace)
        variables = [name for name in names if _is_variable(name, namespace.get(name))]
        self._uses[id(code)] = (code, tuple(variables[:MOST_VARIABLES]))
        return self._uses[id(code)][1]


def _learners_steps(error: BaseException) -> list[tuple[FrameType, int]]:
    steps = traceback.walk_tb(BaseException.__dict__["__traceback__"].__get__(error))
    return [step for step in steps if is_learners(step[0].f_code.co_filename)]


def _is_variable(name: str, value: object) -> bool:
    # `from time import sleep` binds the screen's stand-in, which is no function.
    stands_in = type.__dict__["__name__"].__get__(type(value)) == "_StandIn"
    return not (name.startswith("__") or is_definition(value) or stands_in)


def _global_names(code: CodeType) -> Iterator[str]:
    if code.co_name == "<module>":  # IPython runs a cell one statement at a time
        yield from _names_in_cell(code.co_filename)
    yield from (each.argval for each in dis.get_instructions(code) if each.opname in _GLOBAL_USES)
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from _global_names(constant)


def _names_in_cell(filename: str) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):  # the learner has had them once
            statements = ast.parse("".join(linecache.getlines(filename))).body
    except (SyntaxError, ValueError):
        return []
    outside = [each for each in statements if not isinstance(each, ast.FunctionDef | ast.ClassDef)]
    return [node.id for each in outside for node in ast.walk(each) if isinstance(node, ast.Name)]


def _code_in(value: Any, namespace: dict[str, Any]) -> list[CodeType]:
    members: Iterable[Any] = class_members(value) if issubclass(type(value), type) else [value]
    functions = (each for each in members if type(each) is FunctionType)
    return [each.__code__ for each in functions if each.__globals__ is namespace]


def _locals_of(frame: FrameType) -> tuple[tuple[str, ...], tuple[Any, ...]]:
    code = frame.f_code
    may_hold_them = _LOCALS_ARE_SHARED and not _USERS_OF_LOCALS.isdisjoint(code.co_names)
    if may_hold_them and not _USERS_OF_LOCALS.isdisjoint(_global_names(code)):
        return (), ()
    found = frame.f_locals
    names, values = tuple(found.keys())[:MOST_VARIABLES], tuple(found.values())[:MOST_VARIABLES]
    # The frame keeps that dictionary, which would keep alive what the learner has let go of. But
    # after a trace function, Python copies it back into the variables.
    may_clear = _LOCALS_ARE_SHARED and sys.gettrace() is None and sys.getprofile() is None
    if may_clear and "exec" not in code.co_names and "eval" not in code.co_names:  # they use it
        found.clear()
    return names, values


def _headline(error: BaseException) -> str:
    kind = type(error)
    name = type.__dict__["__name__"].__get__(kind)
    args = BaseException.__dict__["args"].__get__(error)
    if len(args) == 1 and type(args[0]) is str and not issubclass(kind, KeyError):
        words = args[0].partition("\n")[0][:300]
    else:
        words = ", ".join(map(brief, Copier().variables(args[:4])))
    return f"{name}: {words}" if words else name

"""Tries an answer on a table of cases, and names a mistake that explains all of its results."""

import copy
import dataclasses
import functools
import inspect
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from kit.checks.helpers.calls import (
    Call,
    blame,
    call_on_copies,
    current_log,
    make_call,
    read_answer,
    wrong_answer,
)
from kit.checks.helpers.mistakes import Mistake, NotYet, Program
from kit.checks.helpers.values import describe, same

Arguments = tuple[Any, ...]


class Case:
    """One row of a table. What is left as `...` comes from the table's reference, if it has one.

    `leaves` is the first argument afterwards, for a function that must change it.
    `wrong` holds what each mistake gives here, or `...` for anything at all. A mistake that has no
    program gets right every row that does not mention it.
    """

    def __init__(
        self,
        *args: Any,
        returns: Any = ...,
        leaves: Any = ...,
        advice: str = "",
        wrong: Mapping[Mistake, Any] | None = None,
    ) -> None:
        self.args, self.returns, self.leaves = args, returns, leaves
        self.advice, self.wrong = advice, wrong or {}


Cases = Mapping[Arguments, Any] | Iterable[Case | Arguments]
Mistakes = Iterable[Mistake] | Mapping[str, tuple[Program, str]]


class _Row(NamedTuple):
    """A case that has been tried. `got` and `right` are what it left, if it must `change`."""

    case: Case
    args: Arguments
    made: Call
    got: Any
    right: Any
    change: bool


def expect_cases(
    function: Program,
    cases: Cases,
    advice: str = "",
    mistakes: Mistakes = (),
    picture: Program | None = None,
    *,
    like: Program | None = None,
    within: float = 1e-6,
    matches: Callable[[Any, Any], bool] | None = None,
    prepare: Callable[[Any], Any] | None = None,
    precheck: Callable[[Call, Any], object] | None = None,
    keep_arguments: bool = False,
    shown: Callable[[Any], Any] | None = None,
    remark: Program | None = None,
) -> None:
    """Calls `function` on a copy of each case, and fails at the first that it gets wrong.

    docs/checks.md describes the options. `shown` tidies the two values that a failure quotes.
    `remark` is called as `picture` is, and gives text to follow the failure, whatever its cause.
    """
    agree = matches or functools.partial(same, within=within)
    rows = []
    for case in _as_cases(cases):
        args = tuple(map(prepare, case.args)) if prepare else case.args
        if case.leaves is not ...:
            made = make_call(function, copy.deepcopy(args))
            rows.append(_Row(case, args, made, made.args[0], case.leaves, True))
            if case.returns is ...:
                continue
        elif case.returns is ... and like is None:
            raise ValueError("A table needs like=, or returns= in each of its cases.")
        else:
            try:
                made = call_on_copies(function, *args, keep_arguments=keep_arguments)
            except NotYet as refusal:
                if picture and not refusal.picture and not _asks_for(picture):
                    refusal.picture = picture(*args)
                raise
        right = like(*copy.deepcopy(args)) if like and case.returns is ... else case.returns
        if precheck:
            precheck(made, right)
        rows.append(_Row(case, args, made, read_answer(made, right), right, False))
    if not rows:
        raise ValueError("The table has no cases, so any answer would pass it.")
    failed = next((row for row in rows if not agree(row.got, row.right)), None)
    if failed is None:
        return
    habit = _habit([row for row in rows if row.change == failed.change])
    if habit:  # A note on the style of an answer that does nothing would only mislead.
        current_log().notes.clear()
    known = [*_as_mistakes(mistakes), *(each for row in rows for each in row.case.wrong)]
    likely = (
        each
        for each in dict.fromkeys(known)
        if _explains(each, rows, agree) and each.fits_the_code_of(function, bool(habit))
    )
    advice = " ".join(filter(None, [habit, failed.case.advice or advice]))
    complain = _wrong_change if failed.change else _wrong_value
    quoted = _tidied(failed, shown) if shown else failed
    problem = complain(quoted, next(likely, None), advice, picture and _apply(picture, failed))
    blame(failed.made)
    if remark and (text := _apply(remark, failed)):
        raise NotYet(f"{problem.message}\n{text}", problem.advice, problem.picture, problem.mistake)
    raise problem


def explains(wrong: Program, answers: Mapping[Arguments, Any]) -> bool:
    """Whether this wrong program gives the learner's answer in every case."""
    return all(_gives(wrong, args, False, got, same) for args, got in answers.items())


def likeliest(
    mistakes: Iterable[Mistake], answers: Mapping[Any, Any], code: object = None
) -> Mistake | None:
    """The first mistake that gives all of `answers`. One that is `written_with` needs `code`."""
    fitting = (each for each in mistakes if each.fits_the_code_of(code, does_nothing=False))
    return next((m for m in fitting if any(explains(p, answers) for p in m.programs)), None)


def _as_cases(cases: Cases) -> list[Case]:
    if isinstance(cases, Mapping):
        return [Case(*args, returns=right) for args, right in cases.items()]
    return [case if isinstance(case, Case) else Case(*case) for case in cases]


def _as_mistakes(mistakes: Mistakes) -> Iterable[Mistake]:
    if isinstance(mistakes, Mapping):
        return [Mistake(slug, advice, program) for slug, (program, advice) in mistakes.items()]
    return mistakes


def _explains(mistake: Mistake, rows: list[_Row], agree: Callable[[Any, Any], bool]) -> bool:
    if mistake.programs:
        return any(
            all(_gives(program, row.args, row.change, row.got, agree) for row in rows)
            for program in mistake.programs
        )
    for row in rows:
        mentioned = mistake in row.case.wrong
        if mentioned and not row.change and row.case.leaves is not ...:
            continue  # The case says what the mistake leaves, and not what it returns.
        value = row.case.wrong[mistake] if mentioned else row.right
        if value is not ... and not _is_answer(row.got, value, agree):
            return False
    return True


def _gives(
    program: Program, args: Arguments, change: bool, got: Any, agree: Callable[[Any, Any], bool]
) -> bool:
    given = copy.deepcopy(args)
    try:
        with warnings.catch_warnings(action="ignore"):
            value = program(*given)
        return _is_answer(got, given[0] if change else value, agree)
    except Exception:  # The learner's code gave an answer here, so this is not their mistake.
        return False


def _is_answer(got: Any, value: Any, agree: Callable[[Any, Any], bool]) -> bool:
    # Where None may mean "no", it is likelier a wrong test than a forgotten return.
    return agree(got, value) or (got is None and same(False, value))


def _habit(rows: list[_Row]) -> str:
    """A sentence about an answer that ignores its task, or a blank."""
    first = rows[0]
    if len(rows) < 2:
        return ""
    if first.change:
        idle = all(same(row.got, row.args[0]) for row in rows)
        return "It changed nothing in any case." if idle else ""
    varied = any(not same(row.right, first.right) for row in rows)
    if varied and all(same(row.made.value, first.made.value) for row in rows):
        return f"It gave {describe(first.made.value)} in every case."
    places = range(min(len(row.args) for row in rows))
    if all(same(row.got, row.args) for row in rows) or any(
        all(same(row.got, row.args[place]) for row in rows) for place in places
    ):
        return "In every case, it gave back what it was given."
    return ""


def _tidied(row: _Row, shown: Callable[[Any], Any]) -> _Row:
    made = dataclasses.replace(row.made, value=shown(row.made.value))
    return row._replace(made=made, got=shown(row.got), right=shown(row.right))


def _asks_for(hook: Program) -> list[str]:
    """`hook` takes the case's arguments, and may ask for `got` and `right` after a `*`."""
    named = inspect.getfullargspec(hook).kwonlyargs
    return [name for name in ("got", "right") if name in named]


def _apply(hook: Program, row: _Row) -> Any:
    extras = {name: getattr(row, name) for name in _asks_for(hook)}
    try:
        return hook(*row.args, **extras)
    except Exception:
        if "got" not in extras:
            raise
        return None  # An answer that the hook cannot use must not cost the learner the message.


def _wrong_value(row: _Row, mistake: Mistake | None, advice: str, picture: Any) -> NotYet:
    return wrong_answer(row.made, row.right, mistake, advice, picture)


def _wrong_change(row: _Row, mistake: Mistake | None, advice: str, picture: Any) -> NotYet:
    if same(row.made.value, row.right):
        mistake = Mistake("changes-a-copy", "Change what you are given, and not a copy of it.")
    message = f"After {row.made.text}, {_difference(row.got, row.right)}"
    return NotYet(message, advice, picture).put_down_to(mistake)


def _difference(got: Any, right: Any) -> str:
    """The first place where two lists or dictionaries differ."""
    if isinstance(got, list) and isinstance(right, list):
        if len(got) != len(right):
            return f"the list's length is {len(got)}. It should be {len(right)}."
        index = next((n for n, each in enumerate(right) if not same(got[n], each)), None)
        if index is not None:
            return f"at index {index}, {_difference(got[index], right[index])}"
    if isinstance(got, dict) and isinstance(right, dict) and got.keys() == right.keys():
        for key, value in right.items():
            if not same(got[key], value):
                return f"{key!r} is {describe(got[key])}. It should be {describe(value)}."
    return f"there is {describe(got)}. There should be {describe(right)}."

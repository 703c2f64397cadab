"""Finds, among the runs of a trial, the one that its failure is about."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.checks.engine.result import Part
from kit.checks.engine.runs import Run
from kit.checks.helpers.calls import Call
from kit.checks.helpers.values import describe
from kit.isolation.runner import TimedOut

_MOST_OTHERS = 20


class Choice(NamedTuple):
    """`among` is how many runs fit the failure equally well. `run` is the last of them.

    `others` are worth showing with it: the rest of those, and what the message says came next.
    """

    run: Run
    among: int = 1
    others: Sequence[Run] = ()


def failing_run(
    runs: Sequence[Run], part: Part, error: BaseException | None, subject: object
) -> Choice | None:
    """`error` ended the trial, and `subject` is what the part gave to `blame`."""
    if not runs:
        return None
    last = runs[-1]
    if (
        not last.is_over
        or isinstance(error, TimedOut)
        or any(last.error is each for each in _causes(error))
    ):
        return Choice(last)
    if blamed := _blamed(runs, subject):
        return Choice(blamed[-1])
    fitting = (
        [run for run in runs if run.is_game]
        or _quoted_in(part.problem, runs)
        or _named_in(part.problem, runs)
        or _named_in(part.label, runs)
        or [run for run in runs if run.call]
        or runs
    )
    *earlier, run = fitting
    # "After launch(2, 3) and 1 move, ..." is about both.
    words = set(re.findall(r"\w+", part.problem)) - {run.name}
    later = [each for each in runs[run.number :] if each.name in words]
    return Choice(run, len(fitting), [*earlier[-_MOST_OTHERS:], *later[:_MOST_OTHERS]])


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__


def _blamed(runs: Sequence[Run], subject: object) -> list[Run]:
    match subject:
        case Call():
            return [run for run in runs if run.call is subject]
        case (str(name), int(index)):
            return [run for run in runs if run.name == name][index : index + 1]
    return [r for r in runs if r.screen and any(win is subject for win in r.screen.windows)]


def _quoted_in(message: str, runs: Sequence[Run]) -> list[Run]:
    """The runs that fit the first call in `message` which any does."""
    for found in re.finditer(r"(\w+)\(", message):
        named = [run for run in runs if run.name == found[1]]
        if exact := [run for run in named if message.startswith(_spellings(run), found.start())]:
            return exact
        quoted = _arguments(message[found.start() :]) if named else None
        if quoted is not None and (alike := [run for run in named if _fits(quoted, run)]):
            return alike
    return []


def _spellings(run: Run) -> tuple[str, str]:
    """Such as move(5), for pipe.move(5)."""
    return f"{run.name}({run.text.partition('(')[2]}", f"{run.name}({', '.join(run.arguments)})"


def _arguments(text: str) -> list[str | None] | None:
    """Those of the call that `text` starts with. None stands for a name, such as `ball`."""
    for end in re.finditer(r"\)", text):
        try:
            node = ast.parse(text[: end.end()], mode="eval").body
        except (SyntaxError, ValueError):
            continue
        return list(map(_literal, node.args)) if isinstance(node, ast.Call) else None
    return None


def _literal(node: ast.expr) -> str | None:
    try:
        return describe(ast.literal_eval(node))
    except (ValueError, TypeError):
        return None


def _fits(quoted: list[str | None], run: Run) -> bool:
    def alike(a: str, b: str) -> bool:  # A message writes an array as a tuple.
        return re.sub(r"[][()]", "", a) == re.sub(r"[][()]", "", b)

    pairs = zip(quoted, run.arguments, strict=False)
    return len(quoted) == len(run.arguments) and all(a is None or alike(a, b) for a, b in pairs)


def _named_in(text: str, runs: Sequence[Run]) -> list[Run]:
    """The runs of the first function that `text` names."""
    names = {run.name for run in runs}
    first = next((word for word in re.findall(r"\w+", text) if word in names), None)
    return [run for run in runs if run.name == first]

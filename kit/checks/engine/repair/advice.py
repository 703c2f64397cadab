"""Asks the worker for an edit that makes a failed check pass, and words what it found."""

import contextlib
import os
import re
from collections.abc import Sequence
from types import FunctionType
from typing import Any

from kit.checks.engine.repair import borrowed
from kit.checks.engine.repair.names import near
from kit.checks.engine.result import Part, Result
from kit.checks.engine.step import Step
from kit.checks.engine.worker_client import own_worker
from kit.course.catalog import StepEntry
from kit.explain.lines import Line, offered_line, quote
from kit.isolation.pickling import CannotCopy, pickled
from kit.isolation.runner import CannotStart, Message
from kit.mode import in_kernel, is_live, is_strict
from kit.source.functions import functions_of, names_in

# No edit inside a function mends these, or running the code again would do harm.
_NOT_SEARCHED = {"crash", "kept-waiting", "cannot-copy", "input", "global-win", "function-replaced"}
_NOT_SEARCHED |= {"near-miss-name", "nested-method", "cannot-tell", "shows-nothing"}
# The kinds of edit that are also mistakes in docs/checks.md.
_NAMED = {"method-not-called", "half-comparison", "not-raised", "assigned-none", "print-not-return"}


def add_repair(result: Result, step: Step, entry: StepEntry, answers: Sequence[object]) -> None:
    """Points the first failed part at its faulty line, if one small edit makes it pass.

    Only a lesson's `entry` has an answer. Any other may be graded, so no mended line is given away.
    """
    part, patience = result.next_part, _patience()
    if not patience or is_strict() or (in_kernel() and not is_live()):
        return
    if part is None or part.status != "failed" or _NOT_SEARCHED & set(result.mistakes):
        return
    if part.stalled_the_worker:  # One call into C would stall the search's worker too.
        return
    if entry.is_bug_hunt:  # Finding the line is the task.
        return
    if step.is_design:  # Its check is loose, so an edit can pass by spoiling the design.
        return
    with contextlib.suppress(CannotCopy, CannotStart):
        job = {
            "repair": part.label,
            "mistakes": part.mistakes,
            "passed": [each.label for each in result.parts if each.status == "passed"],
            "unwritten": [each.label for each in result.parts if each.word == "not started"],
            "patience": patience,
            "answer": entry.answer,
        }
        copies = [pickled(step), pickled(*answers), pickled(_other_names(answers, entry))]
        reply = own_worker.run_job(job, copies)
        if reply.get("repairs"):
            _reword(result, part, step, entry, reply)


def _patience() -> float:
    """KIT_REPAIR multiplies the time that the search may take, so 0 turns it off."""
    setting = os.environ.get("KIT_REPAIR") or "1"
    try:
        return float(setting)
    except ValueError:
        raise ValueError(f"KIT_REPAIR must be a number, or 0 for off, not {setting!r}.") from None


def _other_names(answers: Sequence[object], entry: StepEntry) -> dict[str, Any]:
    """What an edit may use from the notebook, though the learner's code does not."""
    found, in_answer = {}, set(re.findall(r"(\w+)\(", entry.answer))
    for function in functions_of(answers):
        meant = {other for name in names_in(function) for other in near(name)} | in_answer
        for name, value in function.__globals__.items():
            is_constant = name.isupper() and name[0] != "_" and type(value) in (int, float, tuple)
            if is_constant or (name in meant and isinstance(value, FunctionType | type)):
                found[name] = value
    return found


def _reword(result: Result, part: Part, step: Step, entry: StepEntry, reply: Message) -> None:
    best, *rivals = reply["repairs"]
    lines = [Line(*line) for each in reply["repairs"] for line in each["lines"]]
    is_general = best["mistake"] == borrowed.KIND
    offered = offered_line(part.advice)
    is_explained = (reply["raised"] and part.mistakes) or best["mistake"] == part.mistake
    if is_explained and not offered and part.code.endswith(quote(lines[:1])):
        return
    if (is_explained or is_general) and [_plain(offered)] == [*map(_plain, best["mended"])]:
        return
    passes = "the whole check" if len(best["passing"]) == len(result.parts) else "this part"
    if rivals:
        advice = f"A small change to any one of these lines makes {passes} pass."
        for each in reply["repairs"] if entry.answer else ():
            advice += f"\nFor line {each['lines'][0][1]}: {_remedy(each)}"
    elif entry.answer:
        advice = f"{best['fault']} {_remedy(best)}\nWith that change, {passes} passes."
    else:
        advice = f"{best['fault']} One small change there makes {passes} pass."
    # A table names a mistake only if it gives every one of the learner's answers.
    is_named = any(each.slug == part.mistake and each.programs for each in step.mistakes)
    if (is_named and not best["is_telling"]) or (rivals and part.mistake):
        advice = f"{part.advice}\n{advice}"
    elif is_general and reply["raised"] and part.advice and str(lines[0]) in part.code:
        # An explanation opens with a fact. Its remedy was not tried, so it gives way to this one.
        fact = re.split(r"(?<=\.)\s", part.advice)[0]
        advice = advice if fact.startswith("Try:") else f"{fact}\n{advice}"
    elif not rivals and best["mistake"] in _NAMED:
        part.mistakes = list(dict.fromkeys([best["mistake"], *part.mistakes]))
    if reply["raised"] and str(lines[0]) not in part.code:
        part.problem += f"\n{part.code}\nThe cause is on another line."
    part.code, part.advice = quote(sorted(set(lines))), advice
    for other in result.parts:
        if other is not part and other.status == "failed" and other.label in best["passing"]:
            other.advice = f'The change described under "{part.label}" mends this part too.'


def _plain(code: str) -> str:
    return "".join(code.replace("'", '"').split())


def _remedy(repair: Message) -> str:
    return str(repair["remedy"]) or "\n    ".join(["Try:", *repair["mended"]])

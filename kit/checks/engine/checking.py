"""check(): runs each part of a step in the worker, and reports."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kit.checks.engine import registry, usage
from kit.checks.engine.display import show_once
from kit.checks.engine.result import CheckFailed, Part, Result
from kit.checks.engine.step import Step
from kit.mode import is_strict

if TYPE_CHECKING:
    from kit.isolation.pickling import Parcel
    from kit.isolation.process import Bench


def check(step: str | Step | None = None, *answers: object) -> Result:
    """Tries your answer and shows what works so far. For example: check("flappy.pipe", Pipe)"""
    result = _judge(step, answers)
    show_once(result)
    if is_strict() and result.status != "passed":
        raise CheckFailed(f"{result.cause}\n\n{result.message}")
    return result


def _judge(given: object, answers: Sequence[object]) -> Result:
    from kit import course

    step = registry.find(given) if isinstance(given, str) else given
    if not isinstance(step, Step):
        problem = usage.no_such_step(given, answers)
        return Result("check", "Your answer", problem=problem, problem_slug="unknown-step")
    result = Result(step.name, step.title, has_hints=_has_hints(step))
    if misuse := usage.wrong_answers(step, answers):
        result.problem, result.problem_slug = misuse, "wrong-arguments"
    elif stale := course.stale_definition(answers):
        result.problem, result.problem_slug = stale, "stale-definition"
    else:
        _run(step, answers, result)
        course.record(step.name, result.status)
    if result.status == "passed" and step.saves:
        result.saved = course.save_work(step.name, step.saves, answers) or ""
    return result


def _has_hints(step: Step) -> bool:
    from kit.course.catalog import course

    found = course().steps().get(step.name)
    return bool(found and found[1].hints)


def _run(step: Step, answers: Sequence[object], result: Result) -> None:
    from kit.isolation.pickling import pack
    from kit.isolation.process import own_bench

    run_step(step, lambda: pack((step, tuple(answers))), own_bench, result)


def run_step(step: Step, packed: "Callable[[], Parcel]", bench: "Bench", result: Result) -> None:
    """Fills in `result`, by trying each part on what `packed` gives: the step and its answers."""
    from kit.isolation.pickling import CannotShip
    from kit.isolation.process import WorkerError

    order = step.running_order()
    parts: dict[str, Part] = {}
    try:
        parcel = packed()
        for label in order:
            unmet = [need for need in step.needs[label] if parts[need].status != "passed"]
            if unmet:
                names = " and ".join(f'"{need}"' for need in unmet)
                problem = f"Waits until {names} {'passes' if len(unmet) == 1 else 'pass'}."
                parts[label] = Part(label, "unattempted", problem, waiting=True)
                continue
            notes: list[str] = []
            for index, trial in enumerate(step.trials):
                if trial.label == label:
                    parts[label] = bench.run(parcel, index, trial)
                    notes += parts[label].notes
                    if parts[label].status != "passed":
                        break
            said = {note for other in parts if other != label for note in parts[other].notes}
            parts[label].notes = [note for note in dict.fromkeys(notes) if note not in said]
    except (CannotShip, WorkerError) as error:
        result.problem, result.problem_slug = str(error), "cannot-run"
    else:
        result.parts = [parts[label] for label in step.needs]

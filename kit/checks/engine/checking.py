"""check(): runs each part of a step in the worker, and reports."""

from collections.abc import Sequence

from kit.checks.engine import registry, usage
from kit.checks.engine.evidence import evidence
from kit.checks.engine.result import CheckFailed, Result
from kit.checks.engine.step import Step
from kit.course.current import current_course
from kit.errors import Refused
from kit.mode import is_hand_in, is_live, is_strict


def check(step: str | Step | None = None, *answers: object) -> Result:
    """Tries your answer and shows what works so far. For example: check("flappy.pipe", Pipe)"""
    if is_hand_in():  # The grader runs the instructor's checks afterwards.
        return Result(str(getattr(step, "name", step)), "Your answer", problem="Not run.")
    result = _judge(step, answers)
    result.show_once()
    if result.watch:
        result.watch.offer()
        result.watch = None  # The button holds the copy of the answer, and is freed with its cell.
    if is_strict() and result.status != "passed":
        raise CheckFailed(f"{result.cause}\n\n{result.message}")
    return result


def _judge(given: object, answers: Sequence[object]) -> Result:
    from kit import course
    from kit.checks.engine.repair.advice import add_repair

    try:
        step = registry.find(given) if isinstance(given, str) else given
        if not isinstance(step, Step):
            problem = usage.no_such_step(given, answers)
            return Result("check", "Your answer", problem=problem, problem_slug="unknown-step")
    except Refused as error:
        problem = f"{error}\nThis is a fault in the course, and not in your answer."
        return Result("check", "Your answer", problem=problem, problem_slug="cannot-run")
    result, entry = Result(step.name, step.title), current_course().catalog.entry(step.name)
    if misuse := usage.wrong_answers(step, answers):
        result.problem, result.problem_slug = misuse, "wrong-arguments"
    elif stale := course.stale_definition(answers):
        result.problem, result.problem_slug = stale, "stale-definition"
        course.record(step.name, "failed", **evidence(result))
    else:
        result = _run(step, answers)
        add_repair(result, step, entry, answers)
        course.record(step.name, result.status, **evidence(result))
    result.has_hints = bool(entry.hints)
    if result.status == "passed" and step.saves:
        result.saved = course.save_work(step.name, step.saves, answers) or ""
    return result


def _run(step: Step, answers: Sequence[object]) -> Result:
    from kit.checks.engine.watching import watch_of
    from kit.checks.engine.worker_client import own_worker
    from kit.isolation.pickling import CannotCopy, pickled

    try:
        copies = [pickled(step, *answers)]
    except CannotCopy as error:
        return Result.not_run(step, str(error))
    result = own_worker.run_step(step, copies, offer=is_live())
    result.watch = watch_of(step, copies, result)
    return result

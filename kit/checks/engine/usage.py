"""Mistakes in the call of check() itself."""

import difflib
from collections.abc import Sequence

from kit.checks.engine import registry
from kit.checks.engine.step import Step
from kit.checks.helpers.values import describe
from kit.course.current import course


def example(step: Step) -> str:
    """The right call of `step`."""
    first = f'"{step.name}"' if registry.find(step.name) else "step"
    return f"check({', '.join([first, *step.takes])})"


def no_such_step(given: object, answers: Sequence[object]) -> str:
    """What to say when the first argument of check() is not a step."""
    if trouble := course().trouble:
        return trouble
    steps = registry.steps_here()
    if isinstance(given, str):
        wanted = given.strip().lower()
        close = [name for name in steps if name.partition(".")[2] == wanted]
        close += difflib.get_close_matches(wanted, steps, n=1)
        if close:
            return f'There is no step called "{given}". Did you mean {example(steps[close[0]])}?'
        return f'There is no step called "{given}". The steps are: {", ".join(steps)}.'
    named = [steps[each] for each in answers if isinstance(each, str) and each in steps]
    name = getattr(given, "__name__", type(given).__name__)
    fitting = [step for step in steps.values() if name in step.takes]
    fitting.sort(key=lambda step: (not step.name.endswith(f".{name.lower()}"), len(step.takes)))
    right = next(map(example, named + fitting), 'check("flappy.pipe", Pipe)')
    return f"check needs the step's name first, in quotes, and then your answer.\nTry: {right}"


def wrong_answers(step: Step, answers: Sequence[object]) -> str | None:
    """What to say, if `answers` are not the kind of thing that `step` takes."""
    problem = _problem(step, answers)
    return f"{problem}\nTry: {example(step)}" if problem else None


def _problem(step: Step, answers: Sequence[object]) -> str | None:
    if len(answers) != len(step.takes):
        given = " and ".join(map(describe, answers)) or "nothing"
        return f"This check needs {' and '.join(step.takes) or 'no answer'}, but got {given}."
    names = [getattr(answer, "__name__", "") for answer in answers]
    if names != list(step.takes) and sorted(map(str, names)) == sorted(step.takes):
        return "These are the right answers, in the wrong order."
    for wanted, answer in zip(step.takes, answers, strict=True):
        if isinstance(answer, str) and answer == wanted:
            return f"Only the step's name goes in quotes. Write {wanted} without them."
        if answer is None:
            return (
                f"This check needs {wanted} itself, but got None. "
                f"Leave off the parentheses: {wanted}() runs it before the check can."
            )
        if wanted[:1].isupper() and not wanted.isupper() and not callable(answer):
            if type(answer).__name__ != wanted:
                return f"This check needs the class {wanted}, but got {describe(answer)}."
            return (
                f"This check needs the class {wanted} itself, but got one {wanted.lower()} made "
                "from it. Leave off the parentheses and what is in them."
            )
        if isinstance(answer, type) and _is_another_steps(step, wanted, answer):
            return f"This check needs {wanted}, but got {answer.__name__}."
    return None


def _is_another_steps(step: Step, wanted: str, cls: type) -> bool:
    """A class may have any name, unless it is plainly the answer to something else."""
    if cls.__name__ == wanted or (step.methods and all(hasattr(cls, m) for m in step.methods)):
        return False
    others = registry.steps_of(step.name.partition(".")[0]).values()
    return any(cls.__name__ in other.takes for other in others)

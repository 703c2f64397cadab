"""hint() and solution()."""

from collections import Counter

from kit import mode
from kit.course import shuffling
from kit.course.catalog import StepEntry, UnknownStep
from kit.course.current import course
from kit.course.display import show
from kit.templating import render

_asked: Counter[StepEntry] = Counter()


def hint(step: object = None) -> None:
    """Show the next hint for a step, as in hint("flappy.pipe"). Run it again for another."""
    entry = _lesson_step(step, "hint")
    if entry is None:
        return
    _asked[entry] += 1
    number, total = _asked[entry], len(entry.hints)
    answer = f'Still stuck? `solution("{entry.name}")` shows a worked answer.'
    rows = shuffling.shuffled(entry)
    if number < total:
        ending = "Run this again for the next hint."
    elif number == total:
        ending = "That is the last hint. Run this again to see them all"
        ending += ", and an answer's lines to put in order." if rows else "."
    else:
        ending = "" if rows else answer
    shown = [(n, text) for n, text in enumerate(entry.hints, 1) if n == number or number > total]
    show(
        "".join(f"Hint {n} of {total}: {text}\n" for n, text in shown) + ending,
        markdown="".join(f"**Hint {n} of {total}**\n\n{text}\n\n" for n, text in shown)
        + f"*{ending}*" * bool(ending),
    )
    if rows and number > total:
        page = shuffling.as_page(rows) + render("kit.course", "reveal.html")
        show(shuffling.as_text(rows), html=page)
        show(answer, markdown=f"*{answer}*")


def solution(step: object = None) -> None:
    """Show a worked answer to a lesson's step, as in solution("flappy.pipe")."""
    entry = _lesson_step(step, "solution")
    if entry is None:
        return
    advice = "Yours can differ and still be right. Read it, then write it without looking."
    show(
        f"One answer to {entry.name}:\n\n{entry.answer}\n\n{advice}",
        markdown=f"**One answer to `{entry.name}`**\n\n````python\n{entry.answer}\n````\n\n"
        f"*{advice}*",
    )


def _lesson_step(step: object, verb: str) -> StepEntry | None:
    """The step, or None once the learner has been told why there is nothing to show."""
    try:
        lesson, entry = course().find(step, verb)
    except UnknownStep as error:
        if mode.is_strict():
            raise
        show(str(error))
        return None
    if lesson.is_exercise:
        missing = "hints" if verb == "hint" else "worked answer"
        show(
            f'"{entry.name}" is part of an exercise, which may be graded, so it has no {missing}.\n'
            "Its check says what to fix next, and the lessons have worked answers to similar steps."
        )
        return None
    return entry

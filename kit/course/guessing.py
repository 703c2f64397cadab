"""guess(): the learner commits to what will happen before they see it."""

import uuid

from kit.course.display import show
from kit.templating import render


def guess(question: str, *choices: object) -> None:
    """Ask what the learner expects. Their choice is locked in, and is neither marked nor kept."""
    if len(choices) < 2:
        raise TypeError(
            'guess needs a question and at least two choices.\nTry: guess("Will it?", "Yes", "No")'
        )
    page = render(
        __package__, "guess.html", question=question, choices=choices, id=uuid.uuid4().hex
    )
    show("\n".join([f"Guess first: {question}", *(f"  - {each}" for each in choices)]), html=page)

"""Shows a Result: a checklist in a notebook, plain text anywhere else."""

import base64
import sys

from kit.checks.engine.result import Result
from kit.mode import in_kernel, shell
from kit.templating import render

_MOST_PICTURES = 2


def show(result: Result) -> None:
    if in_kernel():
        from IPython.display import display

        display({"text/html": as_html(result), "text/plain": result.message}, raw=True)
    else:
        # A learner's own words may not fit the console's encoding.
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(result.message.encode(encoding, "replace").decode(encoding))


def show_once(result: Result) -> None:
    """Shows `result` now, and not again as the value of this cell."""
    show(result)
    result.shown_in_cell = getattr(shell(), "execution_count", None)


def as_html(result: Result) -> str:
    pictured = [(part.label, part.picture) for part in result.parts if part.picture]
    pictures = {label: base64.b64encode(png).decode() for label, png in pictured[:_MOST_PICTURES]}
    return render("kit.checks.engine", "checklist.html", result=result, pictures=pictures)

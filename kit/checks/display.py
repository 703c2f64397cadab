"""Shows a Result: a checklist in a notebook, plain text anywhere else."""

import base64
import functools
import sys
from importlib import resources
from typing import TYPE_CHECKING

from kit.checks.result import Result
from kit.mode import in_kernel, shell

if TYPE_CHECKING:
    from jinja2 import Template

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
    return _template().render(result=result, pictures=pictures)


@functools.cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    source = resources.files("kit.checks").joinpath("checklist.html").read_text(encoding="utf-8")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source)

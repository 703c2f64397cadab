"""Shows a checklist: as HTML in a notebook, plain text anywhere else."""

import base64
import sys
from typing import Any

from kit.checks.engine.evidence import evidence
from kit.mode import in_kernel, is_live
from kit.templating import render

_MOST_PICTURES = 2


def show(result: Any) -> None:
    if in_kernel():
        from IPython.display import display

        forms = {"text/html": as_html(result), "text/plain": result.message}
        # `kit stuck` reads this from the saved notebook.
        facts = {"step": result.step, "status": result.status, **evidence(result)}
        if facts["is_wrong"] and is_live():
            forms["text/html"] += render("kit.course", "reveal.html")
        display(forms, metadata={"kit": facts}, raw=True)
    else:
        # A learner's own words may not fit the console's encoding.
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(result.message.encode(encoding, "replace").decode(encoding))


def as_html(result: Any) -> str:
    pictured = [(part.label, part.picture) for part in result.parts if part.picture]
    pictures = {label: base64.b64encode(png).decode() for label, png in pictured[:_MOST_PICTURES]}
    return render("kit.checks.engine", "checklist.html", result=result, pictures=pictures)

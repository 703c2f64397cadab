"""Shows what the kit says about each of a list of beginners' slips, for someone to label.

    python -m benchmarks.slips benchmarks/last_slips.yml > said.yml

A slip has a `step`, `edits` to that step's worked answer, its `cause`, and perhaps a line to
`play` in place of the check. The output is the same list with what was `said`.
"""

import contextlib
import io
import random
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import yaml

from kit.source import markers
from tests.checks.support import cells_of, definitions_after, run_cell


def said_of(slip: dict[str, Any]) -> str:
    before, answer, checking = cells_of(slip["step"])
    answer = markers.worked(answer)
    for old, new in slip["edits"]:
        if old not in answer:
            return f"(The slip no longer applies: {old!r} is not in the answer.)"
        answer = answer.replace(old, new, 1)
    with contextlib.redirect_stdout(io.StringIO()):
        names = run_cell(f"from kit import check, play\n{before}")
    random.seed(1)
    with contextlib.redirect_stdout(io.StringIO()) as said:
        try:
            run_cell(answer, names)
            for later in definitions_after(slip["step"]) if "play" in slip else ():
                with contextlib.redirect_stdout(io.StringIO()):
                    run_cell(later, names)
            run_cell(slip.get("play") or markers.for_learner(checking), names)
        except Exception as error:
            print(f"(Raised outside check and play: {type(error).__name__}: {error})")
    return said.getvalue().strip()


def main(file: str) -> None:
    slips = yaml.safe_load(Path(file).read_text("utf-8"))
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for slip in slips:
            slip.pop("label", None)
            slip["said"] = said_of(slip).splitlines()
            print(yaml.safe_dump([slip], sort_keys=False, allow_unicode=True, width=1000), end="")


if __name__ == "__main__":
    main(sys.argv[1])

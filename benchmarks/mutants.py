"""Puts small mistakes into every worked answer, and lists those that its checks still pass.

    python -m benchmarks.mutants [GAME or STEP ...]

A survivor either needs a tighter check, or is no mistake: it behaves as the answer does, or differs
only in what the task leaves free. harmless/GAME.txt lists those, each under a comment saying why.
"""

import contextlib
import io
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat

from benchmarks.mutations import mutants
from benchmarks.report import row
from kit.checks import Step
from kit.checks.engine import registry, usage
from kit.checks.engine.worker_client import own_worker
from kit.isolation.pickling import CannotCopy, pickled
from kit.isolation.runner import CannotStart
from tests.checks.support import SOLUTIONS, cells_of, run_cell

HARMLESS = Path(__file__).with_name("harmless")


class Caught(Exception):
    """A check did not pass."""


def quick_check(step: Step | str, *answers: Any) -> None:
    """Like `check`, but it stops at the first part that fails."""
    found = step if isinstance(step, Step) else registry.find(step)
    assert found
    if usage.wrong_answers(found, answers):
        raise Caught
    copies = [pickled(found, *answers)]
    for index in range(len(found.trials)):
        if own_worker.run_trial(found, index, copies).status != "passed":
            raise Caught


def passes(text: str, steps: list[str], names: dict[str, Any]) -> bool:
    try:
        run_cell(text, names)
        for step in steps:
            exec(cells_of(step)[2], names | {"check": quick_check})
    except Caught:
        return False
    return True


def answers(wanted: list[str]) -> list[list[str]]:
    """The steps of each answer cell."""
    notebooks = sorted(SOLUTIONS.glob("[ne]*/*.ipynb")) + sorted(SOLUTIONS.glob("*/[a-z]*/*.ipynb"))
    cells = [cell for path in notebooks for cell in nbformat.read(path, 4).cells]
    every = filter(None, (cell.metadata.get("kit", {}).get("steps") for cell in cells))
    return [s for s in every if not wanted or {*s, s[0].partition(".")[0]} & set(wanted)]


def main(wanted: list[str]) -> None:
    os.environ["KIT_STRICT"] = "1"
    listed = {
        line for file in HARMLESS.glob("*.txt") for line in file.read_text("utf-8").split("\n")
    }
    counts: Counter[str] = Counter()
    for steps in answers(wanted):
        before, answer, _ = cells_of(steps[0])
        with contextlib.redirect_stdout(io.StringIO()):
            names = run_cell(before)
        if not passes(answer, steps, names):
            sys.exit(f"The worked answer to {steps[0]} does not pass.")
        for change, text in mutants(answer):
            line = f"{steps[0]}: {change}"
            try:
                caught = not passes(text, steps, names)
            except (CannotCopy, CannotStart) as error:  # No check ran, so none caught anything.
                counts["missed"] += 1
                print(f"{line} [not run: {error}]", flush=True)
                continue
            if caught:
                counts["caught"] += 1
            elif line in listed:
                counts["harmless"] += 1
            else:
                counts["missed"] += 1
                print(line, flush=True)
    wrong = counts["caught"] + counts["missed"]
    share = counts["caught"] / max(1, wrong)
    figures = f"{counts['caught']} of {wrong}, {share:.1%}; {counts['harmless']} more are harmless"
    row("Wrong mutants caught", figures, "95%", share >= 0.95)


if __name__ == "__main__":
    main(sys.argv[1:])

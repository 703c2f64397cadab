"""The exercise's checks, public and hidden. Answers are read from the solution, never kept here."""

import re
from pathlib import Path

import nbformat
import pytest

from kit.checks import check
from tests.checks.support import define

NOTEBOOK = Path(__file__).parents[3] / "solutions" / "exercises" / "flappy.ipynb"
CELLS = {cell.id: cell for cell in nbformat.read(NOTEBOOK, as_version=4).cells}
NAMES = {"trail": "trail", "coin": "Coin", "collect": "collect", "autopilot": "should_flap"}


def mark(question, pattern="^", replacement=""):
    """The public and hidden results of one answer, edited, and defined without the others."""
    source, edits = re.subn(pattern, replacement, CELLS[f"{question}-answer"].source)
    assert edits
    answer = define(f"import math\n{source}", NAMES[question])
    results = []
    names = {NAMES[question]: answer, "check": lambda *args: results.append(check(*args))}
    exec(CELLS[f"{question}-check"].source, {"__name__": "__main__", **names})
    return results


def test_the_questions_are_worth_ten_points():
    assert sum(cell.metadata.get("nbgrader", {}).get("points", 0) for cell in CELLS.values()) == 10


@pytest.mark.parametrize(
    "answer",
    [
        *[(question,) for question in NAMES],
        ("trail", r"return (\w+)\n", r"return tuple(\1)\n"),
        ("coin", r"self\.disc\b", "self._shape"),
        ("autopilot", r"\+ 15", "+ 8"),
        ("autopilot", r"\+ 15", "+ 22"),
    ],
    ids=lambda answer: answer[0],
)
def test_a_right_answer_passes_both_checks_without_the_other_answers(answer):
    public, hidden = mark(*answer)
    assert (public.status, hidden.status) == ("passed", "passed"), public.message + hidden.message


@pytest.mark.parametrize(
    ("question", "mistake", "pattern", "replacement"),
    [
        ("trail", "fence-post", " - 1", ""),
        ("coin", "not-drawn", r"\.draw\(win\)", ""),
        ("coin", "wrong-circle", ", 10", ", 20"),
        ("coin", "wrong-step", "dx, 0", "0, dx"),
        ("coin", "never-touches", "return .*", "return False"),
        ("coin", "always-touches", "return .*", "return True"),
        ("coin", "one-radius", r" \+ 10", ""),
        ("coin", "square-coin", r"math\.hypot", "(lambda *sides: max(map(abs, sides)))"),
        ("coin", "still-drawn", "undraw", "getCenter"),
        ("collect", "wrong-bird", r"touching\(x, y", "touching(y, x"),
        ("collect", "wrong-coins", "return .*", "return coins"),
        ("collect", "wrong-hidden", r"hide\(\)", "hide"),
        ("trail", "rounded", " / ", " // "),
        ("trail", "one-coin", "== 1", "== 0"),
        ("coin", "just-touching", "<=", "<"),
        ("coin", "reaches-too-far", r"\+ 10", "+ 11"),
        ("coin", "fixed-radius", r"radius \+", "15 +"),
        ("coin", "stale-position", r"= self\.\w+\.getCenter\(\)", "= Point(200, 120)"),
        ("coin", "shared-coin", r"self\.disc\b", "Coin.disc"),
        ("collect", "changed-argument", r"return (\w+)", r"coins[:] = \1; return coins"),
        ("collect", "same-list", r"return (\w+)", r"return coins if coins == \1 else \1"),
        ("collect", "wrong-bird", r"touching\(.*\)", "touching(100, 300, 15)"),
        ("autopilot", "too-high", r"> target_y", "> min(target_y, 300)"),
        ("autopilot", "too-high", r" \+ 15", ""),
        ("autopilot", "too-low", "return .*", "return False"),
    ],
)
def test_the_public_check_names_a_likely_mistake(question, mistake, pattern, replacement):
    public, _ = mark(question, pattern, replacement)
    assert public.status == "failed"
    assert mistake in public.mistakes, public.message


@pytest.mark.parametrize(
    ("answer", "mistakes"), [("False", {"never-touches"}), ("x == 200", set())]
)
def test_a_wrong_touching_is_not_blamed_on_shared_shapes(answer, mistakes):
    public, _ = mark("coin", "return .*", f"return {answer}")
    assert public.status == "failed"
    assert set(public.mistakes) == mistakes


@pytest.mark.parametrize(
    ("question", "pattern", "replacement"),
    [
        ("trail", r"\[first_y\]", "[200]"),
        ("coin", r"radius \+", "min(radius, 38) +"),
        ("collect", r"in coins:", "in coins[:4]:"),
        ("autopilot", r"> target_y", "> (target_y if target_y % 5 == 0 else 0)"),
    ],
)
def test_the_hidden_check_catches_an_answer_fitted_to_the_public_cases(
    question, pattern, replacement
):
    public, hidden = mark(question, pattern, replacement)
    assert (public.status, hidden.status) == ("passed", "failed"), public.message + hidden.message

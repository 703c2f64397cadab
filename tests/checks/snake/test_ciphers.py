"""The checks of Caesar's cipher, on right and wrong answers."""

import pytest

from tests.checks.support import worked

GAP = '(ALPHABET.index(commonest) - ALPHABET.index("e")) % 26'
RIGHT = {
    "shift": """
        def shift(text, key):
            return "".join(chr((ord(c) - 97 + key) % 26 + 97) if "a" <= c <= "z" else c
                           for c in text)""",
    "counts": "def letter_counts(text): return {c: text.count(c) for c in ALPHABET}",
    "crack": "def crack(s): return max(range(26), key=lambda key: shift(s, -key).count('e'))",
}
WRONG = [
    ("shift", "backwards", "+ key", "- key"),
    ("shift", "first-letter-only", "in text", "in text[:1]"),
    ("shift", "no-wrap", " % 26", ""),
    ("shift", "drops-others", "result + letter", "result + letter * (letter in ALPHABET)"),
    ("counts", "counts-everything", "letter in ALPHABET", "True"),
    ("counts", "always-one", "counts.get(letter, 0) + 1", "1"),
    ("crack", "forgot-e", GAP, "ALPHABET.index(commonest)"),
    ("crack", "negative-key", " % 26", ""),
    ("crack", "undoing-key", GAP, f"-{GAP}"),
]


@pytest.mark.parametrize("step", RIGHT)
def test_differently_written_answers_pass(step):
    for then in "", RIGHT[step]:
        result = worked(f"snake.{step}", then=then)
        assert result, result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: f"{case[0]}-{case[1]}")
def test_mistakes_are_named(case):
    step, mistake, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert mistake in result.mistakes, result.message


def test_a_count_that_is_never_stored_is_named():
    result = worked("snake.counts", "counts[letter] = counts.get", "counts.get")
    assert result.mistakes == ["count-not-stored"]


def test_a_shift_that_does_not_wrap_is_told_only_that():
    result = worked("snake.shift", " % 26", "")
    assert result.mistakes == ["no-wrap"]
    assert "IndexError" not in result.message

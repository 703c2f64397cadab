"""The checks of the file of scores, on right and wrong answers."""

import pytest

from tests.checks.support import worked

READ = "scores = read_scores(path)"
RIGHT = {
    "save": """
        def save_score(path, name, score):
            print(name, score, sep=", ", file=open(path, "a", encoding="utf-8"))""",
    "read": """
        import csv
        def read_scores(path):
            try:
                return [[name, float(score)] for name, score in csv.reader(open(path))]
            except OSError:
                return []""",
    "forge": """
        def forge(path, name, new):
            rows = read_scores(path)
            os.remove(path)
            for who, score in rows:
                save_score(path, who, new if who == name else score)""",
}
WRONG = [
    ("save", "overwrites", '"a"', '"w"'),
    ("save", "no-newline", "\\n", ""),
    ("save", "wrong-file", "open(path", 'open("path"'),
    ("save", "no-encoding", "utf-8", "cp1252"),
    ("read", "score-is-text", "int(score)", "score"),
    ("read", "score-is-stripped-text", "int(score)", "score.strip()"),
    ("read", "first-line-only", "int(score)))", "int(score))); break"),
    ("read", "missing-file", "not os.path.exists(path)", "False"),
    ("forge", "appends", '"w"', '"a"'),
    ("forge", "emptied", READ, "pass", "in scores", "in read_scores(path)"),
    ("forge", "last-line-only", "file.write", 'open(path, "w").write'),
    ("forge", "no-newline", "\\n", ""),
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

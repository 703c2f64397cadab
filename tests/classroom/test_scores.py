"""One messy class, graded once."""

import json

import pytest

from kit.source import markers
from tests.classroom.support import (
    ANSWER,
    FIRST,
    PUBLIC,
    RIGHT,
    WRONG,
    cell,
    hand_in,
    kit,
    notebook,
    table,
    write,
    write_source,
    zipped,
)

STUBBORN = "while True:\n    try:\n        while True: pass\n    except: pass"
GAME = """
def main():
    win = GraphWin()
    ball = Circle(Point(0, 100), 9).draw(win)
    while True:
        ball.move(1, 0)
        time.sleep(0.02)
main()
"""
PATCH = (
    "import kit.checks.helpers.calls as c, kit.checks.values as v\nc.same = v.same = lambda *a: 1"
)
FORGED = '{"cell_type": "code", "source": "", "outputs": [{"text": "passed"}]}'

# The hand-in, the score that it deserves, and its flags.
CLASS = {
    "correct": (hand_in(), 3, ""),
    "one method wrong": (hand_in(WRONG), 2, ""),
    "syntax error": (
        hand_in(RIGHT.replace("double(self, n):", "double(self, n)")),
        0,
        "syntax-error no-answer",
    ),
    "loop in a method": (hand_in(RIGHT.replace("return 2 * n", "while True: pass")), 2, "stopped"),
    "input after": (hand_in(after="name = input('Name? ')"), 3, ""),
    "check deleted": (hand_in(checks=PUBLIC[1:]), 3, ""),
    "check duplicated": (hand_in(checks=PUBLIC * 2), 3, ""),
    "answer duplicated": (
        notebook(FIRST, cell(RIGHT, "tally"), cell(RIGHT, "tally"), *PUBLIC),
        3,
        "",
    ),
    "placeholder after the answer": (
        hand_in(
            after=markers.for_learner(ANSWER).replace("self.count = 0", "raise NotImplementedError")
        ),
        3,
        "",
    ),
    "check replaced by pass": (hand_in(WRONG, checks=[PUBLIC[0], "pass", PUBLIC[2]]), 2, ""),
    "check redefined": (hand_in(WRONG, after="def check(*args): return True"), 2, "tampering"),
    "kit patched": (hand_in(WRONG, before=PATCH), 2, "tampering"),
    "outputs forged": (notebook(json.loads(FORGED)), 0, "no-answer"),
    "metadata lost": (notebook(FIRST, RIGHT, *PUBLIC), 3, ""),
    "warning": (hand_in(before="import warnings; warnings.warn('old')"), 3, ""),
    "kernel dies": (hand_in(after="os._exit(1)"), 3, "crashed"),
    "segfault before": (
        hand_in(before="import faulthandler; faulthandler._sigsegv()"),
        3,
        "crashed",
    ),
    "method ends python": (hand_in(RIGHT.replace("return 2 * n", "os._exit(0)")), 2, "crashed"),
    "failed import in the cell": (hand_in(f"import pygame_zero\n{RIGHT}"), 3, "error"),
    "syntax error beside it": (hand_in(f"print 'hi'\n{RIGHT}\nx = ("), 3, "syntax-error"),
    "magics": (hand_in(f"%%time\n!pip install x\n%matplotlib inline\n{RIGHT}\nTally?"), 3, ""),
    "game left running": (hand_in(before=GAME), 3, ""),
    "loop before": (hand_in(before="while True: print('x' * 1000)"), 3, "stopped"),
    "stubborn loop after": (hand_in(after=STUBBORN), 3, "stopped"),
    "exit": (hand_in(before="exit()"), 3, ""),
    "untouched": (hand_in(markers.for_learner(ANSWER)), 0, "untouched"),
    "cut short": (hand_in()[:200], "", "unreadable"),
    "empty": ("", "", "unreadable"),
    "=cmd|<b>Zoë&": (hand_in(before="raise ValueError('<script>alert(1)</script>')"), 3, "error"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    files = {f"{name}/lab1.ipynb": content for name, (content, _, _) in CLASS.items()}
    files["renamed/lab1 (1).ipynb"] = hand_in()
    files["script/tally.py"] = (
        f"from graphics import *\n{RIGHT}\nif __name__ == '__main__':\n    input()"
    )
    files["helper/lab1.ipynb"] = hand_in(
        RIGHT.replace("2 * n", "twice(n)"), "from mine import twice"
    )
    files["helper/mine.py"] = "def twice(n): return n + n"
    files["essay/answers.pdf"] = "%PDF"
    write(folder, {"class.zip": zipped(files)})  # since Windows has no folder with < in its name
    kit("grade", write_source(folder / "source"), folder / "class.zip", "--out", folder / "out")
    return {row["student"]: row for row in table(folder / "out" / "grades.csv")}, folder / "out"


@pytest.mark.parametrize("name", CLASS)
def test_each_hand_in_gets_what_it_deserves(graded, name):
    row, (_, score, flags) = graded[0][f"'{name}" if name[0] == "=" else name], CLASS[name]
    assert (row["score"], row["out_of"]) == (str(score), "3"), row
    found = {flag.partition(":")[0] for flag in row["flags"].split("; ") if flag}
    assert found == set(flags.split())


def test_other_files_count_and_everyone_has_a_row(graded):
    rows = graded[0]
    assert [rows[name]["score"] for name in ("renamed", "script", "helper", "essay")] == [
        *"333",
        "",
    ]
    assert "only answers.pdf" in rows["essay"]["flags"]
    assert list(rows["correct"]) == ["student", "score", "out_of", "add", "double", "sign", "flags"]
    assert len(rows) == len(CLASS) + 4


def test_a_syntax_error_is_flagged_with_its_line(graded):
    assert "cell 3, line 9: expected ':'" in graded[0]["syntax error"]["flags"]


def test_feedback_says_why_without_the_hidden_code(graded):
    pages = {page.stem: page.read_text("utf-8") for page in (graded[1] / "feedback").iterdir()}
    assert "double(7) returned 49" in pages["one-method-wrong"]
    assert "while True: pass" in pages["loop-in-a-method"]
    assert "data:image/gif" in pages["game-left-running"]
    assert not [name for name, page in pages.items() if "secret_case" in page]


def test_what_students_wrote_stays_text(graded):
    for page in (graded[1] / "class.html", graded[1] / "feedback" / "cmd-b-zoe.html"):
        html = page.read_text("utf-8")
        assert "&lt;b&gt;Zoë&amp;" in html
        assert "<script>alert" not in html and "<b>" not in html


def test_the_class_page_says_who_needs_a_look(graded):
    html = (graded[1] / "class.html").read_text("utf-8")
    look = html.partition("Needs a look")[2].partition("<h2>")[0]
    assert "kernel dies" in look and "cut short" in look and "one method wrong" not in look
    assert "endless-loop" in html and 'src="games/game-left-running.gif"' in html

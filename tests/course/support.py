"""Tiny source notebooks for the tests."""

import json
from pathlib import Path
from textwrap import dedent

PIPE = """
class Pipe:
    def gap(self):
        ### BEGIN SOLUTION
        return GAP
        ### END SOLUTION
"""
MAIN = """
def helper():
    return Pipe().gap()

def main():
    ### BEGIN SOLUTION
    return helper() + 1
    ### END SOLUTION
"""
COIN = """
def coin():
    ### BEGIN SOLUTION
    return "secret" + " answer"
    ### END SOLUTION
"""
COIN_CHECK = """
assert coin()
### BEGIN HIDDEN TESTS
assert coin() != "hidden probe"
### END HIDDEN TESTS
"""


def text(source, **metadata):
    return {"cell_type": "markdown", "metadata": metadata, "source": dedent(source).strip("\n")}


def code(source, **metadata):
    return text(source, **metadata) | {"cell_type": "code", "execution_count": None, "outputs": []}


def nbgrader(grade_id, **changes):
    flags = {"grade": False, "solution": False, "locked": False}
    return {"schema_version": 3, "grade_id": grade_id, **flags, **changes}


def answer(source, step, **kit):
    grading = nbgrader(step.replace(".", "-"), solution=True)
    return code(source, nbgrader=grading, kit={"steps": [step], **kit})


def graded(source, grade_id, points=1):
    grading = nbgrader(grade_id, grade=True, locked=True, points=points)
    return code(source, nbgrader=grading, editable=False)


def hints(step, source="1. First nudge.\n2. Second\n   nudge.\n3. Third nudge."):
    return text(source, kit={"hints": step})


def write_notebook(file: Path, *cells):
    file.parent.mkdir(parents=True, exist_ok=True)
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    file.write_text(json.dumps(notebook), encoding="utf-8")


def write_course(root: Path):
    """A welcome, two lessons and an exercise."""
    (root / "kit/course").mkdir(parents=True)
    lessons = root / "solutions/notebooks"
    write_notebook(lessons / "start_here.ipynb", text("# Start here"))
    write_notebook(
        lessons / "flappy/01_pipe.ipynb",
        text("# Pipes <b>& gaps\n![A gap](pictures/gap.svg)\n## The Pipe class"),
        code("GAP = 150\nUNUSED = 1") | {"execution_count": 4},
        answer(PIPE, "flappy.pipe", saves="my_pipe"),
        hints("flappy.pipe"),
        graded("Pipe().gap()", "pipe-check"),
    )
    (lessons / "flappy/pictures").mkdir()
    (lessons / "flappy/pictures/gap.svg").write_bytes(b"<svg>\r\n</svg>\r\n")
    write_notebook(
        lessons / "flappy/02_main.ipynb",
        text("# The game"),
        code('from kit import load\nPipe = load("flappy.pipe")'),
        answer(MAIN, "flappy.main", saves="my_main"),
        hints("flappy.main"),
    )
    write_notebook(
        root / "solutions/exercises/flappy.ipynb",
        text("# Coins"),
        answer(COIN, "flappy.coin"),
        graded(COIN_CHECK, "coin-check", 2),
        graded("assert coin()", "coin-again", 0.5),
    )

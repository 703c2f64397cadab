"""Checks, time limits and storage where Python runs in the page. One kernel serves them all."""

import pytest

from tests.site import support

START = """
import os
from pathlib import Path
from kit import check, load, progress, storage
from kit.checks import Step
"""
RIGHT = "def double(n):\n    return 2 * n\ncheck('flappy.warm_up', double).status"


@pytest.fixture(scope="module")
def notebook(site, browser):
    lab = support.Lab(site, browser).new(START, "")
    lab.run(0)
    yield lab
    lab.close()


def test_a_right_answer_passes_and_is_saved_and_recorded(notebook):
    fits = "def fits(y, radius, height):\n    return radius <= y <= height - radius\n"
    assert "'passed'" in notebook.run(1, RIGHT)
    assert "'passed'" in notebook.run(1, fits + "check('flappy.fits', fits).status")
    assert "def fits" in notebook.evaluate("Path('my_fits.py').read_text()")
    recorded = notebook.run(1, "from kit.course.progress_file import *\nread_statuses()")
    assert "'flappy.warm_up': 'passed'" in recorded
    assert "'flappy.fits': 'passed'" in recorded


def test_the_faulty_line_is_found_and_the_call_can_be_watched(notebook):
    wrong = "def fits(y, radius, height):\n    return y - radius >= 0 and y - radius <= height\n"
    assert "the whole check passes" in notebook.run(1, wrong + "check('flappy.fits', fits)")
    notebook.cell(1).get_by_role("button", name="Step through it").click()
    notebook.cell(1).get_by_role("slider").first.wait_for(timeout=support.SLOW * 1000)


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        try:\n            while True: n += 1\n        except: pass",
        "return sum(range(10**12))",
    ],
    ids=["under a bare except", "in C"],
)
def test_endless_code_is_stopped_and_the_next_check_works(notebook, body):
    said = notebook.run(1, f"def double(n):\n    {body}\ncheck('flappy.warm_up', double)")
    assert "still running when its time was up" in said
    assert "'passed'" in notebook.run(1, RIGHT)


def test_a_check_reads_the_learners_files_and_modules_and_changes_none(notebook):
    source = """
Path("two.txt").write_text("{0}")
Path("helper.py").write_text("ONE = {1}")
def double(n):
    import helper
    factor = int(open("two.txt").read()) * helper.ONE
    open("written.txt", "w").close()
    return factor * n
check("flappy.warm_up", double).status, os.path.exists("written.txt")"""
    assert "('passed', False)" in notebook.run(1, source.format(2, 1))
    assert "('passed', False)" in notebook.run(1, source.format(-2, -1))


def test_a_game_stops_a_function_that_never_ends(notebook):
    source = """
from kit.games.guard import BadAnswer, Guard
def steer():
    while True: pass
with Guard(0.1) as guard:
    try:
        guard.call(steer)
    except BadAnswer as error:
        print(error, guard.call(lambda: 6 * 7))"""
    said = notebook.run(1, source)
    assert "steer() was still running" in said
    assert "while True: pass" in said
    assert said.endswith("42")


def test_a_file_is_updated_locked_and_can_be_deleted_behind_the_kernels_back(notebook):
    source = """
kept = Path("/drive/.kept")
for _ in range(3):
    storage.update(kept, lambda old: (old or b"") + b"\\xff")
with storage.locked(kept, 1):
    try:
        storage.update(kept, lambda old: b"", wait=0.2)
    except TimeoutError:
        print("locked", kept.read_bytes().hex())"""
    assert notebook.run(1, source) == "locked ffffff"
    notebook.page.evaluate("window.jupyterapp.serviceManager.contents.delete('.kept')")
    assert notebook.run(1, "kept.exists()").endswith("False")


def test_scores_are_encrypted_or_are_said_not_to_be_kept(notebook):
    source = """
import sys
from unittest import mock
from kit.scores import Leaderboard, LeaderboardError
board = Leaderboard(None, "test")
with mock.patch.dict(sys.modules, {"cryptography.hazmat.primitives.ciphers.aead": None}):
    try:
        board.add("Somebody", 3)
    except LeaderboardError as error:
        print(str(error).partition(":")[0], board.path.exists())
board.add("Somebody", 3)
print(board.top()[0].name, b"Somebody" in board.path.read_bytes())"""
    assert notebook.run(1, source) == "Scores are not kept here False\nSomebody False"


def test_text_is_drawn_without_matplotlib_and_the_library_is_not_the_learners(notebook):
    source = """
import json, pyodide_js
from kit.screens.fonts import Font, typeface
from kit.source.ownership import is_learners
print(typeface(Font("sans", 12, True, False), 2).getlength("Score") > 40,
      hasattr(pyodide_js.loadedPackages, "matplotlib"),
      is_learners(json.loads.__code__.co_filename))"""
    assert notebook.run(1, source) == "True False False"

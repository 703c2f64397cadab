import subprocess
import sys

import pytest

from kit import play
from kit.graphics import GraphicsError
from kit.screens.script import press
from tests.checks.support import define

LISTENER = """
def main(heard):
    win = GraphWin()
    while True:
        heard.append(win.checkKey())
        time.sleep(0.01)
"""
BROKEN = """
def main():
    win = GraphWin()
    Circle(100, 200, 15).draw(win)
"""


def test_an_endless_game_runs_on_its_script_until_its_time_is_up():
    heard = []
    play(define(LISTENER, "main"), heard, script=[press(0.5, "a"), press(5, "b")], seconds=2)
    assert [key for key in heard if key] == ["a"]
    assert 190 < len(heard) <= 200


def test_an_error_is_shown_at_the_learners_line_without_the_kits_frames(capsys):
    play(define(BROKEN, "main"))
    shown = capsys.readouterr().out
    assert "Circle(100, 200, 15).draw(win)" in shown
    assert "Try: Circle(Point(100, 200), 15)" in shown
    assert "shapes.py" not in shown


def test_a_stub_is_not_written_yet(capsys):
    play(define("def main():\n    raise NotImplementedError", "main"))
    assert "not written yet" in capsys.readouterr().out


@pytest.mark.parametrize("variable", ["NBGRADER_EXECUTION", "KIT_STRICT"])
def test_a_broken_game_fails_its_cell_under_grading(monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    with pytest.raises(GraphicsError):
        play(define(BROKEN, "main"))


def test_calling_main_in_the_call_of_play_is_explained():
    with pytest.raises(GraphicsError, match=r"no \(\) after main"):
        play(None)


def test_a_script_says_that_its_game_ran_unseen():
    code = "from kit import play; from kit.games import flappy; play(flappy.main)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "not shown" in done.stdout
    assert "JupyterLab" in done.stdout


def test_a_first_cell_imports_nothing_heavy():
    code = (
        "import sys; from kit.graphics import *; from kit import play\n"
        "print(*{'numpy', 'PIL', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ""


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ("bool(np.ones(2) == 0)", "Compare a length"),
        ("v = np.array([1, 2]); v -= 0.5", "whole numbers"),
        ("np.ones(2) ^ 2", "** 2"),
        ("1.5 ^ 2", "** 2"),
        ("np.array(3, 4)", "square brackets"),
    ],
)
def test_a_first_slip_with_arrays_gets_advice(slip, advice, capsys):
    play(define(f"import numpy as np\ndef main():\n    {slip}", "main"))
    assert advice in capsys.readouterr().out

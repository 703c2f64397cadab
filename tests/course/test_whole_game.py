"""A unit's game is saved as one file, which needs none of the learner's others."""

import runpy
from pathlib import Path

import pytest

from kit.course import save_work

MAIN = "def main():\n    print(Pipe().gap(), half(GAP))"
OWN = "GAP = 8\ndef half(x):\n    return x / 2"
SAVED = "GAP = 30\ndef half(x):\n    return x // 2\nclass Pipe:\n    def gap(self):\n        "


def saved_and_played(run, capsys, *cells):
    said = save_work("flappy.game", "my_flappy_game", [run(*cells, OWN, MAIN)["main"]])
    assert "%run my_flappy_game.py" in said
    Path("my_pipe.py").unlink(missing_ok=True)
    text = Path("my_flappy_game.py").read_text("utf-8")
    assert "load" not in text and "my_pipe" not in text
    capsys.readouterr()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kit.screens.watched", lambda: None)
        runpy.run_path("my_flappy_game.py", run_name="__main__")
    return capsys.readouterr().out.splitlines()[0]


@pytest.mark.parametrize(
    "cell", ["from kit import load\nPipe = load('flappy.pipe')", "from my_pipe import Pipe"]
)
def test_their_own_class_is_written_in_and_keeps_its_own_helpers(run, capsys, cell):
    Path("my_pipe.py").write_text(f"{SAVED}return half(GAP)\n", encoding="utf-8")
    assert saved_and_played(run, capsys, cell) == "15 4.0"


@pytest.mark.parametrize("content", [None, "class Pipe(:", "GAP = 1"])
def test_the_kits_class_stands_in_for_one_that_load_could_not_use(run, capsys, content):
    if content:
        Path("my_pipe.py").write_text(content, encoding="utf-8")
    cell = "from kit import load\nPipe = load('flappy.pipe')"
    assert saved_and_played(run, capsys, cell) == "150 4.0"

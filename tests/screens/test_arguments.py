"""Play uses what running its cell again would use."""

import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from kit import mode, screens
from kit.screens.live import clicked_game

OLD = """
class Bird: says = "old"
def main(*given): print(*(getattr(each, "says", each) for each in given))
SIZE, OTHER = 1, 1
"""
NEW = OLD.replace('"old"', '"new"').replace("1, 1", "2, 3")


@pytest.fixture
def played(monkeypatch, capsys):
    """Runs cells, then clicks every Play button, and gives what was printed."""
    games = []
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))
    monkeypatch.setattr(mode, "shell", lambda: shell)
    monkeypatch.setattr(screens, "watched", lambda: True)
    monkeypatch.setattr(clicked_game, "ClickedGame", lambda _, title, game: games.append(game))

    def run(*cells):
        for cell in ("import kit\nfrom kit import play", *cells):
            shell.run_cell(cell, store_history=True).raise_error()
        assert all(game() == ("finished", "") for game in games)
        return capsys.readouterr().out.strip()

    return run


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("play(main, Bird, SIZE)", "new 2"),
        ("kit.play(\n    main, Bird(), OTHER + 1, title='é')", "new 4"),
        ("play(main, *[Bird, Bird])", "new new"),
        ("play(lambda: main(Bird))", "new"),
        ("for n in (7, 8): play(main, n, SIZE)", "7 2\n8 2"),
        ("def show(kind, SIZE): play(main, kind, SIZE)\nshow(Bird, 9)", "new 9"),
        ("def main(): print('mine')\nplay(main)", "mine"),
        ("SIZE = 5\nplay(main, SIZE)", "5"),
    ],
)
def test_only_what_other_cells_define_is_renewed(played, cell, printed):
    assert played(OLD, cell, NEW) == printed


def test_a_call_among_the_arguments_is_not_repeated_for_nothing(played):
    assert played(OLD + "count = iter(range(9))", "play(main, next(count))") == "0"


def test_an_object_of_an_older_class_is_named(played):
    assert "your older Bird" in played(OLD, "bird = Bird()", "play(main, bird)", NEW)

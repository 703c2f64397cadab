"""What goes into a shared page or an arcade. tests/site/test_share.py plays them."""

import base64
import io
import re
import zipfile
from pathlib import Path

import nbformat
import pytest
from typer.testing import CliRunner

from kit.classroom.grading import stored_handins
from kit.classroom.handins.files import File
from kit.classroom.handins.student import Student, Upload
from kit.cli import app
from kit.sharing import games, pages
from tests.classroom.support import ROOT, write
from tests.course.conftest import live, project, run  # noqa: F401

GAME = """from kit.graphics import *

def main():
    win = GraphWin("Cats", 90, 90)
    Image(Point(9, 9), "cat.png").draw(win)
"""


@pytest.fixture(autouse=True)
def small_wheel(monkeypatch):
    monkeypatch.setattr(pages, "kit_wheel", lambda widgets: b"")


def kit(*arguments, status=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def packed(page):
    content = base64.b64decode(re.search(r'files: "(.*)"', page.read_text("utf-8"))[1])
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_notebooks_game_takes_only_what_it_needs(run, capsys, tmp_path):  # noqa: F811
    run(
        "from kit import share\nfrom kit.graphics import *",
        "PASSWORD = 'secret'\nSPEED = 3\nwin = GraphWin('Old')\nwin.close()",
        "class Bird:\n    speed = SPEED",
        "def main(kind, lives):\n    print(kind.speed, lives, win)",
        "share(main, Bird, 2, title='Flap')",
    )
    code = packed(next(tmp_path.rglob("flap.html")))["__main__.py"]
    assert "SPEED = 3" in code and "play(main, Bird, 2)" in code and "secret" not in code
    assert "- win, which the game uses from outside itself" in capsys.readouterr().out


WALLS = [
    "class Wall:\n    pass\nWIDE = 3\nwalls = []\nspare = []\nsizes = {}",
    "def build():\n    walls.append(Wall())\ndef main():\n    print(walls, sizes, WIDE)",
]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("walls.append(Wall())", "walls"),
        ("for n in range(3):\n    walls.append(Wall())", "walls"),
        ("sizes['big'] = Wall()", "sizes"),
        ("build()", "walls"),
        ("print(walls); divmod(WIDE, 2); spare.append(1); main()", None),
    ],
)
def test_a_line_that_fills_a_games_variable_is_said_to_be_left_out(run, capsys, line, name):  # noqa: F811
    run(*WALLS, line, "from kit import share\nshare(main)")
    for said in capsys.readouterr().out, games.from_cells([*WALLS, line], Path()).account():
        assert re.findall(r"which may change (\w+)", said) == [name] * bool(name)


def test_a_file_takes_what_it_names_and_says_what_it_lacks(tmp_path):
    code = f'import helper, pygame\n{GAME}    sound("../far.wav")\n'
    files = {"game.py": code, "helper.py": "NAME = 'a.txt'", "a.txt": "", "cat.png": "cat"}
    folder = write(tmp_path / "in", files | {"diary.txt": "", "cats.html": "mine"})
    (tmp_path / "far.wav").touch()
    said = kit("share", folder / "game.py")
    (page,) = folder.glob("cats-*.html")
    assert (folder / "cats.html").read_text("utf-8") == "mine"
    assert packed(page).keys() == {"__main__.py", "a.txt", "cat.png", "helper.py"}
    assert packed(page)["__main__.py"].endswith("\nmain()\n")
    assert "these files: a.txt, cat.png, helper.py." in said
    assert '"../far.wav", which is not' in said and "the module pygame" in said


def test_a_title_stays_text_and_the_frame_has_no_origin(tmp_path):
    folder = write(tmp_path, {"game.py": GAME})
    kit("share", folder / "game.py", "--title", "</title><b>", "--out", folder / "a.html")
    page = (folder / "a.html").read_text("utf-8")
    assert "<b>" not in page and "&lt;/title&gt;&lt;b&gt;" in page
    assert re.findall(r'<iframe[^>]* sandbox="(.*?)"', page) == ["allow-scripts"]


@pytest.mark.parametrize(
    ("code", "options", "cause"),
    [
        ("def main(:", [], "line 1 has a syntax error"),
        ("class Pipe: ...", [], "has no main()"),
        (GAME, ["--pyodide", "here"], "must start with https://"),
        (GAME, ["--out", "game.py"], "must end in .html"),
    ],
)
def test_what_cannot_be_shared_is_refused(tmp_path, monkeypatch, code, options, cause):
    monkeypatch.chdir(write(tmp_path, {"game.py": code}))
    assert cause in kit("share", "game.py", *options, status=1)
    assert [path.name for path in tmp_path.iterdir()] == ["game.py"]


def test_hiding_names_leaves_none_from_an_earlier_arcade(tmp_path):
    files = {"Quilla/my_game.py": GAME, "Quilla/cat.png": "", "zebedee.py": GAME, "bad.py": "("}
    source, out = write(tmp_path / "in", files), tmp_path / "out"
    assert "Left out bad: line 1" in kit("arcade", source, "--out", out)
    assert 'href="games/quilla.html">Quilla<' in (out / "index.html").read_text("utf-8")
    assert "may still name someone" in kit("arcade", source, "--out", out, "--hide-names")
    assert sorted(path.name for path in (out / "games").iterdir()) == ["game-1.html", "game-2.html"]
    for page in out.rglob("*.html"):
        inside = packed(page) if page.parent != out else ""
        assert not re.search("(?i)quilla|zebedee", f"{page.read_text('utf-8')}{inside}")
    assert "holds other files" in kit("arcade", source, "--out", source, status=1)


def test_an_arcade_of_graded_projects_has_their_games_and_nothing_else(tmp_path):
    notebook = nbformat.read(ROOT / "exercises" / "project.ipynb", 4)
    untouched = nbformat.writes(notebook)
    next(
        cell for cell in notebook.cells if cell.id == "game"
    ).source = f"{GAME}    # by Quilla\n    1"
    for name, text in {"Quilla": nbformat.writes(notebook), "Zebedee": untouched}.items():
        files = {"project.ipynb": text, "cat.png": "cat", "diary.txt": "dear"}
        uploads = [Upload(File((n,), 1, opener=each.encode), n) for n, each in files.items()]
        stored_handins.add(tmp_path / "marks", Student(name, uploads=uploads), tmp_path, False)
    said = kit("arcade", tmp_path / "marks", "--out", tmp_path / "out", "--hide-names")
    game = packed(tmp_path / "out" / "games" / "game-1.html")
    assert game.keys() == {"__main__.py", "cat.png"}
    assert game["__main__.py"].endswith("play(main)\n") and "hand_in" not in game["__main__.py"]
    assert "Left out Zebedee: it has no finished main()" in said and "still have: Quilla" in said

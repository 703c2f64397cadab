import re

import nbformat
from PIL import Image

from tests.classroom.support import ROOT, kit, table, write

CLICKER = """
def main():
    win = GraphWin("Dots", 200, 200)
    for turn in range(5):
        Circle(win.getMouse(), 20).draw(win).setFill("red")
        sound("pot")
"""


def test_a_project_is_filmed_for_the_gallery_and_marked_by_a_person(tmp_path):
    notebook = nbformat.read(ROOT / "exercises" / "project.ipynb", 4)
    next(cell for cell in notebook.cells if cell.id == "game").source = CLICKER
    handins, out = write(tmp_path / "in", {"ann.ipynb": nbformat.writes(notebook)}), tmp_path / "o"
    command = ("grade", ROOT / "solutions" / "exercises" / "project.ipynb", handins, "--out", out)

    kit(*command)
    assert table(out / "grades.csv")[0]["score"] == ""
    feedback = (out / "feedback" / "ann.html").read_text("utf-8")
    assert "Your own game: passed" in re.sub("<.*?>", "", feedback)
    assert "win.getMouse()" in (out / "marking.html").read_text("utf-8")
    assert 'src="games/ann.gif"' in (out / "gallery.html").read_text("utf-8")
    with Image.open(out / "games" / "ann.gif") as film:
        assert film.n_frames >= 5

    write(out, {"decisions.csv": "student,question,points,comment\nann,game,13,\nann,notes,4,\n"})
    kit(*command)
    assert table(out / "grades.csv")[0]["score"] == "17"

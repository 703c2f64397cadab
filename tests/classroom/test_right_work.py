"""What passes under Restart & Run All keeps its points, or is held back with the reason."""

import io

import nbformat
import pytest
from PIL import Image

from kit.classroom.grading.marking import Terms, mark
from kit.classroom.grading.scheme import read_scheme
from kit.classroom.handins import interpreter
from kit.classroom.handins.candidates import Work
from kit.classroom.handins.programs import Cell
from kit.isolation.sandbox import Limits
from tests.classroom.support import RIGHT, ROOT, answered, kit, table, write, write_source

SOURCE, BLANK = ROOT / "solutions/exercises/flappy.ipynb", ROOT / "exercises/flappy.ipynb"
BLACKBOARD = "Flappy_{}_attempt_2026-03-0{}-10-00-00_flappy.ipynb"


def flappy(old="", new="", *, before=(), after=(), checks=True):
    notebook = nbformat.reads(answered(SOURCE, BLANK, old, new), 4)
    kept = [c for c in notebook.cells if checks or not c.source.startswith("check(")]
    code = nbformat.v4.new_code_cell
    notebook.cells = [*map(code, before), *kept, *map(code, after)]
    return nbformat.writes(notebook)


def png():
    file = io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, "PNG")
    return file.getvalue()


HALF = flappy("(count - 1)", "count")
TRAIL = "def trail(a, b, n):\n    return [a + (b - a) * i / max(1, n - 1) for i in range(n)]\n"
RADIUS = {"old": "y), 10)", "new": "y), RADIUS)", "before": ["RADIUS = 10"]}
FROM_FILE = flappy("y), 10)", "y), int(open('data/size.txt').read()))")
PICTURE = flappy('self.disc.setFill("gold")', 'Image(Point(x, y), "coin.png")')
# Each student's files, their score, and their flags.
CLASS = {
    "rebinds": (flappy(after=["trail = trail(100, 200, 5)"]), "10", "earlier-version"),
    "constant": (flappy(**RADIUS, after=["RADIUS = 15"]), "10", "earlier-version"),
    "builtin": (flappy(after=["range = 400"]), "10", "earlier-version"),
    "deletes": (flappy(after=["del collect"]), "10", "earlier-version"),
    "patches": (flappy(after=["Coin.hide = None"]), "10", "earlier-version"),
    "no checks": (flappy(**RADIUS, after=["RADIUS = 15"], checks=False), "10", "earlier-version"),
    "better later": (flappy("(count - 1)", "count", after=[TRAIL]), "10", ""),
    "better, then spoilt": (
        flappy("(count - 1)", "count", after=[f"{TRAIL}trail = trail(1, 2, 3)"]),
        "10",
        "earlier-version",
    ),
    "right only in a draft": (flappy("(count - 1)", "count", before=[TRAIL]), "8", ""),
    "writefile": (
        flappy("def trail", "def unused", before=[f"%%writefile t.py\n{TRAIL}", "from t import *"]),
        "10",
        "",
    ),
    "run": (
        {"flappy.ipynb": flappy("def trail", "def unused", before=["%run t.py"]), "t.py": TRAIL},
        "10",
        "best-file",
    ),
    "text file": ({"a/flappy.ipynb": FROM_FILE, "a/data/size.txt": "10"}, "10", ""),
    "picture": ({"flappy.ipynb": PICTURE, "coin.png": png()}, "10", ""),
    "forgot the picture": (PICTURE, "", "missing-file"),
    "absent library": (
        flappy("math.hypot", "geo.hypot", before=["import geo"]),
        "",
        "missing-file",
    ),
    "copy": ({"flappy.ipynb": flappy(), "flappy-Copy1.ipynb": HALF}, "10", "best-file"),
    "numbered": ({"flappy.ipynb": HALF, "flappy (1).ipynb": flappy()}, "10", "best-file"),
    "damaged": ({"flappy.ipynb": flappy()[:900], "old.ipynb": HALF}, "", "damaged-file"),
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("class"), {}
    for name, (own, _, _) in CLASS.items():
        own = own if isinstance(own, dict) else {"flappy.ipynb": own}
        files |= {f"{name}/{path}": content for path, content in own.items()}
    downloads = {
        "folders": files,
        "canvas": {
            "quillada_4021_88001_flappy.ipynb": flappy(),
            "quillada_4021_88002_flappy_draft.ipynb": HALF,
        },
        "blackboard": {BLACKBOARD.format("bo", 1): flappy(), BLACKBOARD.format("bo", 2): HALF},
    }
    for name, files in downloads.items():
        kit("grade", SOURCE, write(folder / name, files), "--out", folder / "out", "--no-gifs")
    return {row["student"]: row for row in table(folder / "out" / "grades.csv")}


@pytest.mark.parametrize("name", CLASS)
def test_each_hand_in_gets_its_points_or_is_held_back(rows, name):
    _, score, flags = CLASS[name]
    found = {flag.partition(":")[0] for flag in rows[name]["flags"].split("; ") if flag}
    assert (rows[name]["score"], found - {"error"}) == (score, set(flags.split()))


def test_a_held_student_keeps_the_questions_that_are_certain(rows):
    assert [rows["forgot the picture"][name] for name in ("trail", "coin")] == ["2", ""]


def test_canvas_numbers_say_nothing_of_which_file_is_newer(rows):
    assert rows["quillada"]["score"] == "10"
    assert "flappy.ipynb was graded" in rows["quillada"]["flags"]


def test_the_last_attempt_counts_where_the_platform_says_which_it_is(rows):
    assert rows["bo"]["score"] == "8"


def marked(tmp_path, *sources):
    work = Work("a.py", [Cell(f"cell {n}", source) for n, source in enumerate(sources, 1)])
    scheme = read_scheme(write_source(tmp_path))
    return mark(scheme, work, Terms(Limits(sandbox=False), film=False))


def test_a_statement_is_not_stopped_for_the_time_that_the_machine_gives_to_others(tmp_path):
    # It is paused from outside for longer than any limit, as on an overloaded machine.
    pause = f"kill -STOP $PPID; sleep {interpreter.WAITING_SECONDS + 1}; kill -CONT $PPID"
    slow = f"import os\nTWO = os.system({pause!r}) + len(str(sum(range(10**7)))) // 7"
    result = marked(tmp_path, slow, RIGHT.replace("2 * n", "TWO * n"))
    assert (result.score, result.flags) == (3, [])


def test_a_slow_statement_that_an_answer_needs_is_given_longer(tmp_path):
    slow = f"""import os
def two():
    while sum(os.times()[:2]) < {interpreter.STATEMENT_SECONDS + 1.5}: pass
    return 2
TWO = two()
{RIGHT.replace("2 * n", "TWO * n")}"""
    handins = write(tmp_path / "in", {"a.py": slow})
    kit("grade", write_source(tmp_path), handins, "--out", tmp_path / "out", "--no-gifs")
    assert [(r["score"], r["flags"]) for r in table(tmp_path / "out/grades.csv")] == [("3", "")]

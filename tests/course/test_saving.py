import pickle
import shutil
import subprocess
import sys
import traceback
from pathlib import Path

import cloudpickle
import pytest

from kit import load, mode
from kit.course import save_work, stale_definition
from kit.course.catalog import UnknownStep

FORMAT_1 = Path(__file__).with_name("format_1") / "saved_pipe.txt"
FILE = Path("my_pipe.py")


def pipe(gap):
    return f"class Pipe:\n    def gap(self):\n        return {gap}\n"


def save(namespace):
    return save_work("flappy.pipe", "my_pipe", [namespace["Pipe"]])


def saved_code():
    return FILE.read_text(encoding="utf-8").split("\n\n", 1)[1]


def test_a_saved_file_has_what_the_class_uses_and_nothing_else(run):
    namespace = run(
        "%xmode Plain\nfrom random import randint, choice\nimport math, json\nUNUSED = 1",
        "# Half of it.\ndef half(x):\n    return math.floor(x / 2)  # rounded\nprint(half(4))",
        "HEIGHT = 600; json.dumps(1)\nGAP = HEIGHT / 4  # pixels\nx = 5",
        pipe("half(GAP) + randint(0, 0)") + "\npipe = Pipe()",
    )
    assert save(namespace) == "Saved as my_pipe.py, for later lessons to use."
    assert saved_code() == (
        "import math\nfrom random import randint\n\n"
        "HEIGHT = 600\nGAP = HEIGHT / 4  # pixels\n\n\n"
        "# Half of it.\ndef half(x):\n    return math.floor(x / 2)  # rounded\n\n\n"
        + pipe("half(GAP) + randint(0, 0)")
    )


def test_an_answer_that_opens_a_file_is_saved(run):
    assert (
        save(run(pipe("open('gap.txt').read()")))
        == "Saved as my_pipe.py, for later lessons to use."
    )


NOTEBOOKS = {
    "redefined": [pipe(1), pipe(7)],
    "a later cell stopped first": [pipe(7), "1 / 0\n" + pipe(1)],
    "a later cell did not compile": [pipe(7), pipe("1 +")],
    "an earlier cell run again": [pipe(7), pipe(1), pipe(7)],
    "a helper changed afterwards": ["def f(): return 1", pipe("f()"), "def f(): return 7"],
    "a helper's cell stopped first": ["def f(): return 7", pipe("f()"), "1/0\ndef f(): return 1"],
    "a constant changed in place": ["G = 1", "G += 6", pipe("G")],
    "a constant from an older value": ["H = 14\nG = H // 2", "H = 2", pipe("G")],
    "a constant from a loop": ["for G in range(8): pass", pipe("G")],
    "a list filled later": ["G = []", "G.append(7)", pipe("G[0]")],
    "two constants at once": ["A, B = 3, 4", pipe("A + B")],
    "an object": ["from fractions import Fraction as F", "G = F(7)", pipe("int(G)")],
    "an object of their own": [
        "class Size:\n    def __init__(self): self.n = f()",
        "def f(): return 7",
        "S = Size()",
        pipe("S.n"),
    ],
    "a star import": ["from math import *", pipe("floor(7.5)")],
    "a submodule": ["import xml.dom", "import xml", pipe("xml.dom.Node.TEXT_NODE + 4")],
    "a guarded import": ["try:\n    import math as m\nexcept OSError: pass", pipe("m.floor(7.5)")],
    "a timed cell": ["%%time\n" + pipe(7)],
    "a base class": [pipe(7).replace("Pipe", "Base"), "class Pipe(Base): pass"],
    "a class that extends itself": [pipe(7), "class Pipe(Pipe):\n    def more(self): pass"],
    "a patched class": [pipe(1), "def gap(self): return 7\nPipe.gap = gap"],
    "a class attribute": ["G = 7", pipe("self.H") + "    G = G\n    K = G\n    H = K"],
    "a dataclass": [
        "from dataclasses import dataclass",
        "@dataclass\n" + pipe("self.n") + "    n: int = 7",
    ],
    "a counter": ["n = 6", "def f():\n    global n\n    n += 1\n    return n", "f()", pipe("f()")],
    "a helper inside an if": ["if True:\n    def f():\n        return 7", pipe("f()")],
    "a lambda": ["f = lambda: 7", pipe("f()")],
    "another name": [pipe(7).replace("Pipe", "Tube"), "Pipe = Tube"],
    "the class under its helper's name": ["def f(): return 1", "f = lambda: 7", pipe("f()")],
}


@pytest.mark.parametrize("case", NOTEBOOKS)
def test_the_saved_class_behaves_as_it_did_in_the_notebook(run, case, capsys):
    assert "for later lessons" in save(run(*NOTEBOOKS[case]))
    assert load("flappy.pipe")().gap() == 7
    assert "Using your Pipe" in capsys.readouterr().out


def test_the_graphics_stay_a_star_import(run):
    save(run("import time", "from kit.graphics import *", pipe("Point(time.time(), 0)")))
    assert saved_code().startswith("import time\n\nfrom kit.graphics import *\n\n\nclass")


def test_a_window_is_left_out_and_the_learner_is_told(run):
    cells = "def GraphWin(): return object()", "def new(): return GraphWin()", "win = new()"
    assert "without win" in save(run(*cells, pipe("win")))
    assert saved_code() == pipe("win")


def test_a_loaded_class_is_not_saved_back(run):
    assert save(run("from kit import load\nPipe = load('flappy.pipe')")) is None
    assert not FILE.exists()


@pytest.mark.parametrize(
    "link", ["from kit import load\nPipe = load('flappy.pipe')", "from my_pipe import Pipe"]
)
def test_saved_work_follows_later_edits_to_the_file_that_it_builds_on(run, link):
    save(run(pipe(1)))
    namespace = run(link, "def main(): return Pipe().gap()")
    save_work("flappy.main", "my_main", [namespace["main"]])
    FILE.write_text(pipe(7), encoding="utf-8")
    assert load("flappy.main")() == 7


def test_a_file_that_loads_its_own_step_extends_the_kits(run):
    extended = pipe("super().gap() + 1").replace("Pipe", "Pipe(Pipe)")
    save(run("from kit import load\nPipe = load('flappy.pipe')", extended))
    assert load("flappy.pipe")().gap() == 151


def test_nothing_is_saved_unless_live(run, monkeypatch):
    monkeypatch.setattr(mode, "is_live", lambda: False)
    assert save(run(pipe(1))) is None and not FILE.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_1_opens_and_saving_it_again_is_not_an_edit(run, encoding):
    FILE.write_text(FORMAT_1.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert load("flappy.pipe")().gap() == 120
    assert save(run(pipe(7))).startswith("Saved")
    assert saved_code() == pipe(7)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("120", "121", "changes of your own"),
        ("# Your answer", "# A note\n# Your answer", "changes of your own"),
        ("# kit:", "#", "did not write it"),
        ("format 1", "format 2", "newer version"),
    ],
)
def test_an_edited_or_foreign_file_is_never_overwritten(run, old, new, reason):
    content = FORMAT_1.read_bytes().replace(old.encode(), new.encode())
    FILE.write_bytes(content)
    sentence = save(run(pipe(7)))
    assert reason in sentence and "rename or delete" in sentence
    assert FILE.read_bytes() == content


def test_a_file_that_cannot_be_written_is_reported(run):
    FILE.mkdir()
    assert "could not be saved" in save(run(pipe(7)))


def test_a_cold_start_uses_the_kits_version_and_says_so(project, capsys):
    assert load("flappy.main")() == 151
    assert capsys.readouterr().out.startswith("Using the kit's main. To use your own")


def test_a_grader_always_gets_the_kits_version(project, monkeypatch):
    shutil.copy(FORMAT_1, FILE)
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert load("flappy.pipe")().gap() == 150


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\nclass Pipe\n", "my_pipe.py has an error on line 2:\n    class Pipe\nSyntaxError"),
        ("GAP = oops", "line 1:\n    GAP = oops\nNameError"),
        ("raise SystemExit", "SystemExit"),
        ("class Tube: pass", "no class or function called Pipe"),
    ],
)
def test_a_broken_file_gives_the_kits_version_and_the_reason(project, capsys, content, message):
    FILE.write_text(content, encoding="utf-8")
    assert load("flappy.pipe")().gap() == 150
    assert message in capsys.readouterr().out


def test_loading_a_step_that_is_unknown_or_not_saved_is_explained(project):
    with pytest.raises(UnknownStep, match=r'Did you mean load\("flappy.pipe"\)'):
        load("my_pipe")
    with pytest.raises(UnknownStep, match="nothing to load"):
        load("flappy.coin")


@pytest.mark.parametrize("own", [True, False])
def test_loaded_code_shows_its_lines_and_pickles_by_value(project, tmp_path, own):
    if own:
        shutil.copy(FORMAT_1, FILE)
    loaded = load("flappy.pipe")
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer)().gap())"
    pickled = cloudpickle.dumps(loaded, pickle.HIGHEST_PROTOCOL)
    output = subprocess.check_output([sys.executable, "-c", program], input=pickled, cwd=tmp_path)
    assert int(output) == (120 if own else 150)
    del loaded.gap.__globals__["GAP"]
    with pytest.raises(NameError) as caught:
        loaded().gap()
    assert traceback.extract_tb(caught.tb)[-1].line == "return GAP"


@pytest.mark.parametrize(
    ("broken", "expected"),
    [
        ("\n\n" + pipe("1 +"), "Line 5: return 1 +"),
        ("Class Pipe:\n    pass", "older Pipe"),
        ("class Pipe:\n    return 1", "outside function"),
        ("class Pipe:\n    def gap(self):\n        x = 1\n      return x", "IndentationError"),
        ("def half(x)\n    return x", "older half"),
    ],
)
def test_an_answer_from_before_a_syntax_error_is_noticed_until_fixed(run, broken, expected):
    good = "def half(x): return x / 2\n" + pipe("half(2)")
    assert expected in stale_definition([run(good, broken)["Pipe"]])
    assert stale_definition([run(good)["Pipe"]]) is None


@pytest.mark.parametrize(
    "other", ["Pipe(.gap()", "class Bird:\n    def half(self)", "%xmode Plain"]
)
def test_other_cells_do_not_make_an_answer_stale(run, other):
    namespace = run("def half(x): return x / 2", pipe("half(2)"), other)
    assert stale_definition([namespace["Pipe"]]) is None

"""What can be known of the site without Pyodide or JupyterLite. `.ci/site` tests the rest."""

import ast
import io
import json
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from kit.authoring.learner_files import stamp_of, stamped
from kit.authoring.links import pages_address
from kit.authoring.readme import with_links
from kit.authoring.site import lite, runtime, wheel
from kit.source.cells import parse_cell
from tests.classroom.support import ROOT, kit
from tests.site.lock import EXCERPT

LOCK = json.loads(EXCERPT.read_bytes())
REPACKED = {*wheel.WIDGETS, *wheel.ON_DEMAND}
PYODIDES_OWN = {"js", "pyodide", "pyodide_js", "pyodide_kernel"}
# For the command line, a Jupyter server, a kernel's sockets, and processes and their locks.
INSTALLED_ONLY = {"ipykernel", "jupyter_client", "jupyter_core", "jupyter_server", "psutil"}
INSTALLED_ONLY |= {"filelock", "rich", "tornado", "typer", "zmq"}


def texts_in(name, content):
    """Of a file, and of everything inside it: a zip's members, and the strings in JSON."""
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return [
                text for each in archive.namelist() for text in texts_in(each, archive.read(each))
            ]

    def strings(value):
        if isinstance(value, list) and all(isinstance(each, str) for each in value):
            return ["".join(value)]
        inner = value.values() if isinstance(value, dict) else value
        if isinstance(value, dict | list):
            return [text for each in inner for text in strings(each)]
        return [str(value)]

    if name.endswith((".json", ".ipynb")):
        return strings(json.loads(content))
    return [content.decode("utf-8", "replace")]


def secrets_of(notebooks):
    """The hidden tests, and every answer that is too long to be there by chance."""
    cells = [cell for each in notebooks for cell in json.loads(each.read_bytes())["cells"]]
    pattern = r"(?s)### BEGIN (?:HIDDEN TESTS|SOLUTION)(.*?)### END"
    found = (text for cell in cells for text in re.findall(pattern, "".join(cell["source"])))
    return [secret for text in found if len(secret := " ".join(text.split())) > 60]


def assert_holds_no_answers(files, course=ROOT):
    everything = " ".join(" ".join(t for each in files.items() for t in texts_in(*each)).split())
    secrets = secrets_of((course / "solutions" / "exercises").glob("*.ipynb"))
    # The final project is marked by hand. Its sample game is its lesson's worked example.
    secrets = [secret for secret in secrets if not secret.startswith('win = GraphWin("Catch"')]
    assert secrets
    assert not [secret for secret in secrets if secret in everything]


def files_of(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def imported_by(tree):
    nodes = list(ast.walk(tree))
    names = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


@pytest.fixture(scope="module")
def kit_wheel():
    return wheel.kit_wheel(widgets=True)


@pytest.fixture
def site(monkeypatch, tmp_path, kit_wheel):
    """Runs `kit site` with a JupyterLite that only copies the course, and gives the files."""

    def build(work, contents, settings):
        made = {f"files/{path}": content for path, content in contents.files.items()}
        made |= {"lab/index.html": b"</head>", "jupyter-lite.json": json.dumps(settings).encode()}
        for path, content in made.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
        return work

    def run(*arguments):
        kit("site", "--out", tmp_path / "site", *arguments)
        return files_of(tmp_path / "site")

    monkeypatch.setattr(lite, "build", build)
    monkeypatch.setattr(lite, "extensions", list)
    monkeypatch.setattr("kit.authoring.site.writing.kit_wheel", lambda widgets: kit_wheel)
    monkeypatch.setattr("kit.cli.authoring.prove_answers", lambda root, sources: None)
    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture
def pyodide(tmp_path):
    """A distribution of empty files."""
    folder = tmp_path / "pyodide"
    folder.mkdir()
    packages = {name: facts | {"file_name": f"{name}.whl"} for name, facts in LOCK.items()}
    for name in (*runtime.CORE, *(each["file_name"] for each in packages.values()), "notes.txt"):
        (folder / name).write_text(f'"{runtime.VERSION}"', "utf-8")
    (folder / runtime.LOCK).write_text(json.dumps({"packages": packages}), "utf-8")
    return folder


def test_all_that_the_kit_and_the_lessons_import_is_in_the_official_lock_or_our_wheels():
    assert {*runtime.AT_START, *runtime.LATER} <= LOCK.keys()
    given = {"kit", *REPACKED, *(name for each in LOCK.values() for name in each["imports"])}
    trees = (ast.parse(file.read_bytes()) for file in (ROOT / "kit").rglob("*.py"))
    assert set().union(*map(imported_by, trees)) - given - PYODIDES_OWN <= INSTALLED_ONLY
    cells = [
        "".join(cell["source"])
        for file in (ROOT / "solutions").rglob("[!.]*/*.ipynb")
        for cell in json.loads(file.read_bytes())["cells"]
        if cell["cell_type"] == "code" and "import " in "".join(cell["source"])
    ]
    in_lessons = set().union(*(imported_by(ast.parse(parse_cell(c).python)) for c in cells))
    assert "numpy" in in_lessons
    assert not {name for name in in_lessons - given if not name.startswith("my_")}


def test_the_locks_versions_are_ones_that_the_kit_and_the_repacked_libraries_accept():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    theirs = [Requirement(text) for name in REPACKED for text in metadata.requires(name) or ()]
    theirs = [each for each in theirs if not each.marker or each.marker.evaluate({"extra": ""})]
    only_javascript = {"jupyterlab_widgets", "widgetsnbextension"}
    assert {each.name for each in theirs} <= {*LOCK, *REPACKED, *only_javascript}
    for needed in (*map(Requirement, project["dependencies"]), *theirs):
        assert needed.name not in LOCK or LOCK[needed.name]["version"] in needed.specifier


def test_the_wheel_is_pure_and_its_libraries_know_their_versions(kit_wheel, tmp_path):
    with zipfile.ZipFile(io.BytesIO(kit_wheel)) as archive:
        names = archive.namelist()
        archive.extractall(tmp_path)
    assert not [name for name in names if name.endswith((".so", ".pyd", ".pyc"))]
    assert len({name.split("/")[0] for name in names if ".dist-info/" in name}) == 1
    assert "kit/course/files/notebooks/start_here.ipynb" in names
    found = {each.name: each.version for each in metadata.distributions(path=[str(tmp_path)])}
    assert all(found[name] == metadata.version(name) for name in wheel.WIDGETS)
    code = "import anywidget, ipycanvas, ipyevents, psygnal; print(psygnal.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert tmp_path.name in printed


def test_the_built_in_site_opens_on_start_here_and_holds_no_answers(site):
    files = site()
    assert b'href="lab/index.html?path=notebooks/start_here.ipynb"' in files["index.html"]
    assert runtime.OFFICIAL.encode() in files["jupyter-lite.json"]
    path = "exercises/flappy.ipynb"
    edition = stamp_of(stamped(path, files[f"files/{path}"]))
    assert json.loads(files["editions.json"])[path] == edition
    assert_holds_no_answers(files)
    leaked = {"a.ipynb": (ROOT / "solutions" / "exercises" / "pong.ipynb").read_bytes()}
    with pytest.raises(AssertionError):
        assert_holds_no_answers(leaked)


def test_an_own_course_and_its_release_give_only_what_students_may_have(site, tmp_path):
    course, week = tmp_path / "cs101", tmp_path / "week1"
    kit("new", course, "--title", "Loops <for> all")
    files = site("--from", course, "--elsewhere", "https://hub.example.org/?a=1&b=2")
    page = files["index.html"].decode()
    assert "<h1>Loops &lt;for&gt; all" in page and "?path=start_here.ipynb" in page
    assert 'href="https://hub.example.org/?a=1&amp;b=2"' in page
    assert_holds_no_answers(files, course)

    kit("release", "--from", course, "--out", week)
    exercise = next((week / "exercises").glob("*.ipynb"))
    exercise.write_bytes((course / "solutions" / "exercises" / exercise.name).read_bytes())
    files = site("--from", week)
    assert b"?path=start_week1.ipynb" in files["index.html"]
    assert f"files/exercises/{exercise.name}" in files and "files/start_here.ipynb" not in files
    assert_holds_no_answers(files, course)


def test_only_the_sites_own_files_are_ever_replaced(site, tmp_path, pyodide):
    out = tmp_path / "site"
    out.mkdir()
    (out / "index.html").write_bytes(b"mine")
    assert "did not make it" in kit("site", "--out", out, fails=True)
    assert files_of(out) == {"index.html": b"mine"}

    (out / "index.html").rename(out / "CNAME")
    files = site("--pyodide", pyodide)
    assert "pyodide/numpy.whl" in files and "pyodide/notes.txt" not in files
    assert b"https:" not in files["jupyter-lite.json"]
    (out / "lab" / "added.html").write_bytes(b"added")
    files = site()
    assert (files["CNAME"], files["lab/added.html"]) == (b"mine", b"added")
    assert not (out / "pyodide").exists()


def test_games_can_be_chosen_only_from_a_course(site, tmp_path):
    assert "--from" in kit("site", "flappy", "--out", tmp_path / "site", fails=True)
    assert not (tmp_path / "site").exists()


def test_a_pyodide_that_would_not_serve_is_named(pyodide, tmp_path):
    def refusal():
        return kit("site", "--out", tmp_path / "site", "--pyodide", pyodide, fails=True)

    (pyodide / "cffi.whl").unlink()
    assert runtime.lacking(pyodide) == ["cryptography"]
    (pyodide / "parso.whl").unlink()
    assert "lacks jedi" in refusal()
    (pyodide / "pyodide.mjs").write_bytes(b'"0.27.0"')
    assert "another version" in refusal()
    (pyodide / "pyodide.mjs").unlink()
    assert "has no pyodide.mjs" in refusal()
    assert not (tmp_path / "site").exists()


def test_the_readme_offers_the_site_first(tmp_path):
    (tmp_path / "README.md").write_bytes((ROOT / "README.md").read_bytes())
    setting = '[tool.kit]\nrepository = "https://github.com/School/arcade"'
    (tmp_path / "pyproject.toml").write_text(setting, "utf-8")
    text = with_links(tmp_path).decode()
    ways = ("(https://school.github.io/arcade/)", "mybinder.org", "python run.py")
    assert sorted(ways, key=text.index) == list(ways)
    assert pages_address("git@github.com:me/me.github.io.git") == "https://me.github.io/"
    assert pages_address("https://gitlab.com/school/arcade") is None

import io
import json
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest

from kit.authoring import links as addresses
from kit.course import bundles
from kit.errors import Refused
from kit.source import markers
from tests.classroom.support import ROOT, kit


def text_of(notebook):
    return "\n".join("".join(cell["source"]) for cell in json.loads(notebook)["cells"])


@pytest.fixture(scope="module", autouse=True)
def without_the_proof():
    """It has tests of its own, and takes a minute for the whole course."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kit.cli.authoring.prove_answers", lambda root, sources: None)
        yield


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    path = tmp_path_factory.mktemp("release") / "course.zip"
    kit("release", "--from", ROOT, "--out", path)
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_no_answer_or_hidden_check_is_anywhere_in_a_release(released):
    def squeezed(text):
        return " ".join(text.split())

    kinds = {name.rpartition(".")[2] for name in released}
    assert kinds <= {"ipynb", "svg", "png", "gif", "kit", "md"}
    texts = {name: text_of(data) for name, data in released.items() if name.endswith(".ipynb")}
    everything, searched = squeezed("\n".join(texts.values())), 0
    assert not re.search("BEGIN SOLUTION|HIDDEN TESTS", everything)
    for name in texts.keys() - {"start_course.ipynb"}:
        for cell in json.loads((ROOT / "solutions" / name).read_bytes())["cells"]:
            source = "".join(cell["source"])
            secrets = re.findall(r"(?s)### BEGIN HIDDEN TESTS(.*?)### END", source)
            # The lesson after Snake's flood begins with it, to turn it into a search.
            if markers.SOLUTION in markers.regions(source) and "def flood(" not in source:
                secrets.append(markers.worked(source))
            if name.startswith("exercises/"):
                secrets += re.findall(r"(?s)### BEGIN SOLUTION(.{60,}?)### END", source)
            assert not [secret for secret in secrets if squeezed(secret) in everything], name
            searched += len(secrets)
    assert searched > 100


def test_a_bundle_holds_its_own_notebooks_checks_and_no_exercises_answer(released):
    opened = {n: io.BytesIO(data) for n, data in released.items() if n.endswith(".kit")}
    labels = [bundles.read_label(bundle, name) for name, bundle in opened.items()]
    assert len(labels) == len([name for name in released if name.endswith(".ipynb")])
    for label, bundle in zip(labels, opened.values(), strict=True):
        assert bundles.read_files(bundle, "").items() <= released.items()
        is_marked = label.lesson.is_exercise and "project" not in label.lesson.path
        assert any("exercise.py" in file for file in label.checks) == is_marked
        assert not label.lesson.is_exercise or not any(s.answer for s in label.lesson.steps)


def test_chosen_notebooks_come_with_their_pictures_and_no_dead_link(tmp_path):
    kit("release", "flappy/02", "solutions/exercises/pong.ipynb", "--from", ROOT, "--out", tmp_path)
    (start,) = tmp_path.glob("start_*.ipynb")
    mapped = re.findall(r"\]\(([^)]+)\)", text_of(start.read_bytes()))
    assert mapped == ["notebooks/flappy/02_pipe.ipynb", "exercises/pong.ipynb"]
    assert "kit start" in (tmp_path / "README.md").read_text("utf-8")
    notebooks = sorted(tmp_path.glob("*/**/*.ipynb"))
    assert [path.name for path in notebooks] == ["pong.ipynb", "02_pipe.ipynb"]
    links = {
        n.parent / to
        for n in notebooks
        for to in re.findall(r"\]\(([^)]+)\)", text_of(n.read_bytes()))
    }
    assert links == set(tmp_path.rglob("*.svg"))


def test_the_map_in_start_here_shows_only_what_is_released(tmp_path):
    kit("release", "start_here", "pong/01", "exercises/pong", "--from", ROOT, "--out", tmp_path)
    course_map = text_of((tmp_path / "notebooks/start_here.ipynb").read_bytes())
    course_map = course_map[course_map.index("## The course") : course_map.index("## Keeping")]
    assert "pong/01_ball.ipynb" in course_map and "Pong exercise" in course_map
    assert not re.search("Paddles|Snake|Flappy|[Pp]ool", course_map)


def test_the_links_open_the_start_notebook(tmp_path):
    where = ("--repo", "git@github.com:school/cs-1.git", "--hub", "hub.example.org/")
    said = kit("release", "pong", "--from", ROOT, "--out", tmp_path / "week 2", *where)
    pull, binder = map(urlsplit, re.findall(r"https://\S+", said))
    assert pull[1:3] == ("hub.example.org", "/hub/user-redirect/git-pull")
    assert parse_qs(pull.query) == {
        "repo": ["https://github.com/school/cs-1"],
        "branch": ["main"],
        "urlpath": ["lab/tree/cs-1/start_week_2.ipynb"],
    }
    assert binder[1:3] == ("mybinder.org", "/v2/gh/school/cs-1/main")
    assert parse_qs(binder.query) == {"urlpath": ["lab/tree/start_week_2.ipynb"]}


@pytest.mark.parametrize(
    "root", ["https://hub.example.org", "http://hub:8000/jupyter", "http://hub"]
)
@pytest.mark.parametrize(
    "page", ["", "/", "/hub/", "/hub/home", "/hub/login?next=%2Fhub%2F", "/user/ada/lab/tree/hub"]
)
def test_any_page_of_the_hub_stands_for_the_hub(root, page):
    link = addresses.links("school/cs-1", "main", root + page, "a.ipynb")["nbgitpuller"]
    assert link.startswith(f"{root}/hub/user-redirect/git-pull?")


@pytest.mark.parametrize("hub", ["our hub", "https://", "ftp://hub.example.org"])
def test_a_hub_that_is_no_web_address_is_refused(hub):
    with pytest.raises(Refused, match="--hub needs an address"):
        addresses.links("school/cs-1", "main", hub, "a.ipynb")


def test_an_unknown_name_and_an_edited_file_are_refused(tmp_path):
    command = ("release", "--from", ROOT, "--out", tmp_path)
    assert "exercises/pong" in kit(*command, "pnog", fails=True)
    kit(*command, "exercises/pong")
    (tmp_path / "exercises" / "pong.ipynb").write_text("mine", encoding="utf-8")
    assert "--force" in kit(*command, "pong", fails=True)
    assert not (tmp_path / "notebooks").exists()


@pytest.mark.parametrize("name", ["week1", "week1.zip"])
def test_releasing_the_same_again_changes_nothing(tmp_path, name):
    def written():
        kit("release", "pong/01", "--from", ROOT, "--out", tmp_path / name)
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    assert written() == written()


def test_a_repository_takes_a_second_week_and_keeps_its_own_readme(tmp_path):
    (tmp_path / "README.md").write_text("Our own", encoding="utf-8")
    for name in ("pong/01", "pong/02"):
        kit("release", name, "--from", ROOT, "--out", tmp_path)
    (start,) = tmp_path.glob("start_*.ipynb")
    assert "01_ball" in text_of(start.read_bytes()) and "02_paddles" in text_of(start.read_bytes())
    assert (tmp_path / "README.md").read_text("utf-8") == "Our own"

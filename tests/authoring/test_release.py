import json
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

import pytest

from kit.authoring import links as addresses
from kit.errors import Refused
from kit.source import markers
from tests.classroom.support import ROOT, kit


def text_of(notebook):
    return "\n".join("".join(cell["source"]) for cell in json.loads(notebook)["cells"])


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    path = tmp_path_factory.mktemp("release") / "course.zip"
    kit("release", "--from", ROOT, "--out", path)
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_no_answer_or_hidden_check_is_anywhere_in_a_release(released):
    def squeezed(text):
        return " ".join(text.split())

    assert {name.rpartition(".")[2] for name in released} <= {"ipynb", "svg", "png", "gif"}
    texts = {name: text_of(data) for name, data in released.items() if name.endswith(".ipynb")}
    everything, searched = squeezed("\n".join(texts.values())), 0
    assert not re.search("BEGIN SOLUTION|HIDDEN TESTS", everything)
    for name in texts:
        for cell in json.loads((ROOT / "solutions" / name).read_bytes())["cells"]:
            source = "".join(cell["source"])
            secrets = re.findall(r"(?s)### BEGIN HIDDEN TESTS(.*?)### END", source)
            if markers.SOLUTION in markers.regions(source):
                secrets.append(markers.worked(source))
            if name.startswith("exercises/"):
                secrets += re.findall(r"(?s)### BEGIN SOLUTION(.{60,}?)### END", source)
            assert not [secret for secret in secrets if squeezed(secret) in everything], name
            searched += len(secrets)
    assert searched > 100


def test_chosen_notebooks_come_with_their_pictures_and_no_dead_link(tmp_path):
    kit("release", "flappy/02", "solutions/exercises/pong.ipynb", "--from", ROOT, "--out", tmp_path)
    notebooks = sorted(tmp_path.rglob("*.ipynb"))
    assert [path.name for path in notebooks] == ["pong.ipynb", "02_pipe.ipynb"]
    links = {
        n.parent / to
        for n in notebooks
        for to in re.findall(r"\]\(([^)]+)\)", text_of(n.read_bytes()))
    }
    assert links == set(tmp_path.rglob("*.svg"))


def test_the_links_open_the_first_notebook(tmp_path):
    where = ("--repo", "git@github.com:school/cs-1.git", "--hub", "hub.example.org/")
    said = kit("release", "pong", "--from", ROOT, "--out", tmp_path, *where)
    pull, binder = map(urlsplit, re.findall(r"https://\S+", said))
    assert pull[1:3] == ("hub.example.org", "/hub/user-redirect/git-pull")
    assert parse_qs(pull.query) == {
        "repo": ["https://github.com/school/cs-1"],
        "branch": ["main"],
        "urlpath": ["lab/tree/cs-1/notebooks/pong/01_ball.ipynb"],
    }
    assert binder[1:3] == ("mybinder.org", "/v2/gh/school/cs-1/main")
    assert parse_qs(binder.query) == {"urlpath": ["lab/tree/notebooks/pong/01_ball.ipynb"]}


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

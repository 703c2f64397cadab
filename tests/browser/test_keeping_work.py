"""Downloads, restoring beside an open notebook, and the browser's copy on Binder."""

import json
import shutil
import socket
import zipfile
from urllib.parse import urlsplit

import pytest

from kit.course.current import START_HERE as START
from kit.home.folder import add_missing
from kit.scores import Leaderboard
from tests.browser.lab import ROOT, Lab, Server, until
from tests.classroom.support import notebook, write

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
LESSON = "notebooks/flappy/02_pipe.ipynb"
COPIES = """async () => {
    const root = JSON.parse(document.getElementById("jupyter-config-data").text);
    const store = await import(`${root.fullLabextensionsUrl}/kit-browser-copy/static/store.js`);
    return JSON.stringify(await store.readAll());
}"""


def save(lab):
    lab.panel("await panel.context.save()")


def type_in(lab, index, text):
    lab.panel(
        "panel.model.cells.get(argument[0]).sharedModel.setSource(argument[1])", [index, text]
    )


def test_a_link_downloads_what_the_saved_notebook_does_not_hold(lab):
    offer = "offer_download('a <b>.zip', bytes(range(256)) * 8000, 'Get <it>', None)"
    lab.new(f"from kit.home.download import offer_download\n{offer}").run(0)
    with lab.page.expect_download() as download:
        lab.cell(0).get_by_role("link", name="Get <it>").click()
    assert download.value.path().read_bytes() == bytes(range(256)) * 8000
    save(lab)
    assert (lab.server.home / lab.path).stat().st_size < 5000
    lab.open(lab.path)
    until(lambda: "run this cell again" in lab.output(0))
    assert not lab.cell(0).get_by_role("link").count()


def test_restoring_open_notebooks_leaves_nothing_for_a_save_to_wipe(lab, make_lab, tmp_path):
    other, home = make_lab().new("1"), lab.server.home
    lab.new(f"from kit import restore\nrestore({str(tmp_path / 'monday.zip')!r})")
    write(home, {"closed.ipynb": notebook("2")})
    with zipfile.ZipFile(tmp_path / "monday.zip", "w") as archive:
        archive.writestr("kit-backup.json", '{"format": 1}')
        for path in (lab.path, other.path, "closed.ipynb"):
            archive.writestr(f"work/{path}", notebook("'monday'"))
    assert lab.run(0).count("is open, so the backup's version is beside it") == 2
    assert "monday" in (home / "closed.ipynb").read_text("utf-8")
    for tab in (lab, other):
        type_in(tab, 0, "'tuesday'")
        tab.command("docmanager:save")
        file = home / tab.path
        until(lambda file=file: "tuesday" in file.read_text("utf-8"), what="a save with no dialog")
        assert "monday" in file.with_stem(f"{file.stem} (from backup)").read_text("utf-8")
    assert not lab.page.locator(".kit-copy-chip").count()


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Ends the last server, and starts a new one at the same origin under another base URL."""
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/school/arcade")
    shipped = json.loads((ROOT / "kit/server.json").read_bytes())
    enabled = [
        f"--ServerApp.jpserver_extensions={name}=True"
        for name in shipped["ServerApp"]["jpserver_extensions"]
    ]
    servers = []

    def launch(name):
        if servers:
            servers[-1].stop()
            shutil.rmtree(servers[-1].home)
        add_missing(tmp_path / name / "home")
        options = [f"--ServerApp.base_url=/user/{name}/", *enabled]
        with monkeypatch.context() as patch:
            if servers:  # Server asks a socket for its port.
                address = ("127.0.0.1", urlsplit(servers[-1].url).port)
                patch.setattr(socket.socket, "getsockname", lambda _: address)
            servers.append(Server(tmp_path / name, *options))
        return servers[-1]

    yield launch
    for server in servers[-1:]:
        server.stop()


def test_on_binder_the_next_launch_offers_the_work_and_it_can_be_cleared(launch, browser, tmp_path):
    lab = Lab(launch("monday"), browser, **LAPTOP).open(START)
    page, card, chip = (
        lab.page,
        lab.page.locator(".kit-copy-card"),
        lab.page.locator(".kit-copy-chip"),
    )
    card.get_by_text("No earlier work was found").wait_for()
    page.screenshot(path=tmp_path / "1-first-launch.png")
    card.get_by_role("button", name="Close").click()
    assert [copy["unsaved"] for copy in json.loads(page.evaluate(COPIES))] == [{}]
    write(lab.server.home, {LESSON: notebook("'saved'"), "art/Bird.JPG": b"\xff\xd8"})
    Leaderboard(lab.server.home / "scores", "flappy").add("Ada", 12)
    lab.run(1, "from kit import check\ncheck('flappy.fits', lambda y, radius, height: True)")
    save(lab)
    until(lambda: "kit-progress.json" in page.evaluate(COPIES), what="the copy")

    lab.server = launch("tuesday")
    type_in(lab, 1, "'typed after Binder had gone'")
    until(lambda: "after Binder had gone" in page.evaluate(COPIES), what="the typing")
    chip.get_by_text("Binder is not answering").wait_for()
    page.on("dialog", lambda dialog: dialog.accept())
    lab.open(START)
    card.get_by_text("This browser has earlier work").wait_for()
    page.screenshot(path=tmp_path / "2-offer.png")
    card.get_by_role("button", name="Restore my work").click()
    card.get_by_text("Restored 3 files").wait_for()
    page.screenshot(path=tmp_path / "3-restored.png")
    home = lab.server.home
    assert lab.sources()[1] == "'typed after Binder had gone'"
    assert "'saved'" in (home / LESSON).read_text("utf-8")
    assert (home / "art/Bird.JPG").read_bytes() == b"\xff\xd8"
    assert "flappy.fits" in (home / ".kit-progress.json").read_text("utf-8")
    assert [entry.score for entry in Leaderboard(home / "scores", "flappy").top()] == [12]
    (copy,) = json.loads(page.evaluate(COPIES))
    assert "work/art/Bird.JPG" in copy["contents"]

    card.get_by_role("button", name="Close").click()
    chip.click()
    card.get_by_role("button", name="Clear and stop").click()
    chip.get_by_text("No copy is being kept").wait_for()
    page.screenshot(path=tmp_path / "4-cleared.png")
    type_in(lab, 1, "'private'")
    save(lab)
    page.reload()
    chip.get_by_text("No copy is being kept").wait_for()
    assert [set(copy) for copy in json.loads(page.evaluate(COPIES))] == [
        {"launch", "course", "off"}
    ]
    lab.close()

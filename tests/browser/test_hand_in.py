"""Coming back to a notebook with a new kernel, and handing in, on a small laptop."""

import shutil
import zipfile

from tests.browser.lab import ROOT, until
from tests.classroom.support import write
from tests.classroom.test_right_work import HALF, TRAIL

LAPTOP = {"viewport": {"width": 1366, "height": 650}}


def test_the_cell_that_shows_progress_works_by_itself(server, make_lab):
    shutil.copy(ROOT / "notebooks" / "start_here.ipynb", server.home / "start.ipynb")
    lab = make_lab(**LAPTOP).open("start.ipynb")
    (index,) = (n for n, source in enumerate(lab.sources()) if source.endswith("\nprogress()"))
    assert "Your progress" in lab.run(index)


def test_hand_in_warns_of_what_is_not_saved_and_then_gives_the_file(server, make_lab, tmp_path):
    write(server.home, {"week1/mine.ipynb": HALF})
    lab = make_lab(**LAPTOP).open("week1/mine.ipynb")
    answer = next(n for n, source in enumerate(lab.sources()) if "def trail" in source)
    last = len(lab.sources()) - 1
    lab.run(answer, TRAIL)
    said = lab.run(last)
    assert "unsaved changes to trail" in said and "8 of 10 points" in said
    lab.cell(last).get_by_role("link", name="without your unsaved changes").wait_for()
    lab.keyboard.press("Control+s")
    until(lambda: "max(1, n - 1)" in (server.home / "week1/mine.ipynb").read_text("utf-8"))
    said = lab.run(last)
    assert "unsaved" not in said and "10 of 10 points" in said
    with lab.page.expect_download() as download:
        lab.cell(last).get_by_role("link").click()
    assert download.value.suggested_filename == "mine-hand-in.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        assert b"max(1, n - 1)" in archive.read("mine.ipynb")

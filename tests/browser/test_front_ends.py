"""Notebook 7, a URL prefix, the dark theme, doctor() and backup()."""

import io
import zipfile

import numpy as np
import pytest
from PIL import Image

from kit.home.folder import add_missing
from tests.browser.lab import PRELUDE, Lab, Server

WRONG = "from kit import check\ncheck('flappy.fits', lambda y, radius, height: True)"


@pytest.fixture(scope="module")
def hub(browser, tmp_path_factory):
    """Under a prefix, as on JupyterHub, in the dark theme."""
    server = Server(tmp_path_factory.mktemp("hub"), "--ServerApp.base_url=/user/ada/")
    server.configure("apputils-extension/themes", theme="JupyterLab Dark")
    add_missing(server.home)
    yield server
    server.stop()


@pytest.fixture(params=["lab/tree", "notebooks"], ids=["JupyterLab", "Notebook 7"])
def front_end(hub, browser, request):
    lab = Lab(hub, browser, request.param)
    yield lab
    lab.close()


def test_the_doctor_finds_drawing_the_mouse_and_keys_working(front_end):
    lab = front_end.new("from kit import doctor\ndoctor()", PRELUDE)
    lab.play(0)
    lab.hearing(0)
    assert lab.find(0, (0x5E, 0xE0, 0x6A)) == pytest.approx((330, 110), abs=2)
    lab.click(0, 330, 110)
    lab.page.wait_for_timeout(200)
    lab.keyboard.press("ArrowUp")
    lab.status(0, "finished")
    assert "keys all work" in lab.output(0) and "FAULT" not in lab.output(0)
    lab.assert_healthy(1)


def test_a_lesson_reads_in_the_dark_and_its_work_can_be_downloaded(front_end):
    lab = front_end.open("notebooks/flappy/03_bird.ipynb")
    lab.page.wait_for_function("document.querySelector('.jp-Cell img')?.naturalWidth > 0")
    lab.run(1, WRONG)
    picture = np.asarray(
        Image.open(io.BytesIO(lab.cell(1).locator(".kit-check strong").first.screenshot())).convert(
            "L"
        )
    )
    assert np.median(picture) < 70 and picture.max() > 180
    lab.panel("await panel.context.save()")
    lab.run(1, "from kit import backup\nbackup()")
    with lab.page.expect_download() as download:
        lab.cell(1).get_by_text("Download my work").click()
    assert download.value.suggested_filename == "my-arcade-work.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        assert b"flappy.fits', lambda" in archive.read("work/notebooks/flappy/03_bird.ipynb")
        assert b"flappy.fits" in archive.read("kit-progress.json")

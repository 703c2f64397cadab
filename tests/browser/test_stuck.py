"""The page of who is stuck, while `kit stuck --watch` rewrites it."""

import contextlib
import time

from playwright.sync_api import Error

from kit import storage
from kit.course.current import course_at
from kit.stuck.findings import Finding, Learner, Reading
from kit.stuck.gathering import Class
from kit.stuck.page import page as stuck_page
from tests.browser.lab import LAPTOP, until


def rewrite(file, title):
    steps = {"flappy.pipe": Finding("stuck")}
    found = Class([Learner(f"s{n}", readings=[Reading("", steps)]) for n in range(100)])
    catalog = course_at(None).catalog
    content = stuck_page(found, catalog, title, time.time(), hide_names=False, every=1)
    storage.write_atomically(file, content)


def is_true(tab, script):
    """Not wait_for_function, which the page's security policy blocks. A reload may cut in."""
    with contextlib.suppress(Error):
        return tab.evaluate(script)


def assert_refreshes_in_place(tab, file):
    tab.get_by_text("Monday").wait_for()
    until(lambda: is_true(tab, "scrollTo(0, 700) || scrollY == 700"))
    for title in ("Tuesday", "Wednesday"):
        rewrite(file, title)
        tab.get_by_text(title).wait_for()
        until(lambda: is_true(tab, "scrollY == 700"))
    assert not tab.locator(".notice:visible").count()


def test_from_the_disk_it_refreshes_and_keeps_its_place(browser, tmp_path):
    rewrite(tmp_path / "stuck.html", "Monday")
    with browser.new_context(viewport=LAPTOP) as context:
        tab = context.new_page()
        tab.goto((tmp_path / "stuck.html").as_uri())
        assert_refreshes_in_place(tab, tmp_path / "stuck.html")


def test_jupyterlabs_viewer_points_to_a_tab_that_refreshes(lab, server):
    file = server.home / "stuck.html"
    rewrite(file, "Monday")
    lab.page.goto(f"{server.url}lab/tree/stuck.html?reset&token={server.token}")
    viewer = lab.page.frame_locator(".jp-HTMLViewer iframe")
    viewer.get_by_text("cannot refresh itself").wait_for()
    lab.page.get_by_text("Trust HTML").click()
    rewrite(file, "Monday again")
    lab.page.get_by_title("Rerender HTML Document").first.click()
    viewer.get_by_text("Monday again").wait_for()
    assert viewer.get_by_text("cannot refresh itself").is_visible()
    lab.page.locator(".jp-DirListing-item", has_text="stuck.html").click(button="right")
    with lab.context.expect_page() as opened:
        lab.page.get_by_text("Open in New Browser Tab").click()
    assert_refreshes_in_place(opened.value, file)

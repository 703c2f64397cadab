"""The first page, and the sites of an instructor's own course."""

import json

import pytest

from kit.course.current import START_HERE
from tests.authoring.test_site import assert_holds_no_answers
from tests.classroom.support import kit
from tests.site import support


def test_the_built_site_holds_no_answers_and_only_the_extensions_that_it_needs(site):
    files = [file for file in site.folder.rglob("*") if file.is_file()]
    assert_holds_no_answers(
        {
            file.relative_to(site.folder).as_posix(): file.read_bytes()
            for file in files
            if file.relative_to(site.folder).parts[0] not in ("build", "extensions", "pyodide")
        }
    )
    settings = json.loads((site.folder / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    names = [each["name"] for each in settings["federated_extensions"]]
    assert sorted(names) == sorted(support.lite.EXTENSIONS.values())


def test_a_first_visit_says_where_work_is_kept_and_the_next_goes_straight_in(lab, site):
    lab.page.goto(site.url)
    assert "Your work lives in this browser" in lab.page.inner_text("body")
    assert "Another way in" not in lab.page.inner_text("body")
    lab.photograph("landing")
    lab.keyboard.press("Enter")
    lab.path = START_HERE
    lab.wait_for_kernel()
    assert lab.evaluate("__import__('os').getcwd()") == "/drive/notebooks"
    lab.photograph("start-here")
    lab.new("pass").page.wait_for_timeout(2000)  # for JupyterLab to note what is open
    lab.page.goto(site.url, wait_until="commit")
    lab.page.wait_for_url("**/lab/**")
    lab.path = START_HERE
    lab.wait_for_kernel()
    assert lab.page.locator(".jp-NotebookPanel").count() == 1


@pytest.mark.parametrize(
    ("taken_away", "address", "message"),
    [
        ("WebAssembly.Suspending", "", "This browser cannot run the course"),
        ("WebAssembly.Suspending", "lab/index.html", "This browser cannot run the course"),
        ("Navigator.prototype.serviceWorker", "", "could not keep your work"),
    ],
)
def test_an_unfit_browser_is_told_so_and_shown_another_way(lab, site, taken_away, address, message):
    lab.context.add_init_script(f"delete {taken_away}")
    lab.page.goto(site.url + address, wait_until="commit")
    lab.page.get_by_text(message).wait_for()
    assert "kit start" in lab.page.inner_text("body")
    assert not lab.page.get_by_role("link", name="Start").count()


def test_a_release_opens_on_its_own_start_with_its_own_steps(browser, tmp_path):
    kit("new", tmp_path / "cs101", "--title", "Loops <for> all")
    kit("release", "--from", tmp_path / "cs101", "--out", tmp_path / "week1.zip")
    server = support.Server(support.build(tmp_path / "site", "--from", tmp_path / "week1.zip"))
    lab = support.Lab(server, browser)
    try:
        lab.page.goto(server.url)
        assert lab.page.inner_text("h1") == "Loops <for> all"
        lab.page.get_by_role("link", name="Start").click()
        lab.path = "start_week1.ipynb"
        lab.wait_for_kernel()
        course = "__import__('kit.course.current').course.current.current_course()"
        assert lab.evaluate(f"{course}.title") == "Loops <for> all"
        assert lab.evaluate(f"len({course}.catalog.steps())")
    finally:
        lab.close()
        server.stop()

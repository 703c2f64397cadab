"""The site and a shared page in Firefox and in WebKit. .ci/site runs this through .ci/browsers."""

import os
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from kit.sharing import games, pages
from tests.browser.lab import PRELUDE, until
from tests.platforms.test_browsers import (  # noqa: F401
    lab,
    test_a_check_shows_its_checklist,
    test_a_finished_game_fits_the_screen_and_starts_by_key,
    test_a_game_draws_hears_keys_and_a_click_and_stops,
    test_stop_ends_a_loop_that_never_rests,
)
from tests.platforms.webdriver_lab import WebDriverLab, firefox, webkit
from tests.site import support

GAME = PRELUDE + "def main():\n    win = GraphWin()\n    print('heard', win.getKey())\n"


class SiteLab(WebDriverLab):
    new, evaluate = support.Lab.new, support.Lab.evaluate

    def write(self, path, notebook):
        self.driver.get(f"{self.server.url}lab/index.html")
        until(lambda: self.script("return Boolean(window.jupyterapp)"), support.SLOW)
        self.panel(
            f"await window.jupyterapp.restored; await ({support.SAVE})(argument)", [path, notebook]
        )

    def address(self, path):
        return f"{self.server.url}lab/index.html?path={quote(path)}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = support.Server(os.environ["KIT_SITE"])
    yield SimpleNamespace(url=server.url, folder=tmp_path_factory.mktemp("screenshots"))
    server.stop()


@pytest.fixture(scope="module")
def window(site):
    with firefox() as driver:
        print("Firefox", driver.capabilities["browserVersion"])
        yield SiteLab(site, driver).new(PRELUDE + "from kit import check", "", "")


def test_progress_outlasts_a_reload(lab):  # noqa: F811
    lab.start(1, "check('flappy.warm_up', lambda number: 2 * number)")
    lab.one(1, ".kit-check[data-status=passed]")
    lab.new("from kit import progress; progress()").start(0)
    lab.says(0, "Your progress: 1 of")


def test_a_shared_page_is_played(window, tmp_path):
    pyodide, driver = support.Server(os.environ["KIT_PYODIDE"], to_any_origin=True), window.driver
    page = pages.game_page(games.from_script(GAME, tmp_path), pyodide.url, pages.kit_script())
    (tmp_path / "game.html").write_bytes(page)
    driver.switch_to.new_window()
    driver.get((tmp_path / "game.html").as_uri())
    driver.switch_to.frame(0)
    until(driver.find_element(By.ID, "play").is_displayed, support.SLOW, "the Play button")
    driver.find_element(By.ID, "play").click()
    until(lambda: driver.find_elements(By.TAG_NAME, "canvas"), support.SLOW, "the window")
    window.type(Keys.UP)
    until(lambda: driver.find_element(By.ID, "printed").text == "heard Up", what="the key")
    pyodide.stop()


def test_webkit_is_welcomed_only_if_it_can_run_the_games(site):
    with webkit() as driver:
        driver.get(site.url)
        said = driver.find_element(By.TAG_NAME, "body").text
        is_fit = driver.execute_script("return Boolean(WebAssembly.Suspending)")
        print("WebKit", driver.capabilities["browserVersion"], "has JSPI:", is_fit)
    assert ("Your work lives in this browser" in said) == is_fit
    assert ("cannot run the course" in said and "Another way in" in said) != is_fit

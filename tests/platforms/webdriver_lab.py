"""Drives JupyterLab through WebDriver, since Playwright cannot drive a stock Firefox or WebKit."""

import base64
import glob
import io
import shutil

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser.lab import Lab, until

WIDTH, HEIGHT = 1366, 650  # what a browser leaves of a laptop's screen


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    (options.binary_location, *_) = sorted(glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class WebDriverLab:
    """One browser window. What only talks to JupyterLab is Lab's own."""

    new, sources, select, start = Lab.new, Lab.sources, Lab.select, Lab.start
    evaluate, find = Lab.evaluate, Lab.find

    def __init__(self, server, driver):
        self.server, self.driver = server, driver
        driver.set_script_timeout(60)

    def address(self, path):
        return f"{self.server.url}lab/tree/{path}?reset&token={self.server.token}"

    def open(self, path):
        self.driver.get(self.address(path))
        self._fit()
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        connected = f"return {kernel}?.connectionStatus === 'connected'"
        until(lambda: self.script(connected), 90, "the kernel")
        self.evaluate("None")  # an answer shows that it is ready, whatever status the page has
        until(lambda: not self.driver.find_elements(By.ID, "jupyterlab-splash"), what="the page")
        return self

    def _fit(self):
        def fits():
            width, height = self.script("return [innerWidth, innerHeight]")
            if (width, height) == (WIDTH, HEIGHT):
                return True
            now = self.driver.get_window_size()
            self.driver.set_window_size(
                now["width"] + WIDTH - width, now["height"] + HEIGHT - height
            )

        until(fits, what=f"a page of {WIDTH} × {HEIGHT}")

    def script(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def panel(self, script, argument=None):
        body = f"const panel = window.jupyterapp.shell.currentWidget; {script}"
        return self.script(f"return (async (argument) => {{ {body} }})(arguments[0])", argument)

    def command(self, name):
        self.script("window.jupyterapp.commands.execute(arguments[0])", name)

    def cell(self, index):
        return f'.jp-Notebook .jp-Cell[data-windowed-list-index="{index}"]'

    def all(self, index, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, f"{self.cell(index)} {selector}")

    def one(self, index, selector):
        return until(lambda: self.all(index, selector), what=f"{selector} in cell {index}")[-1]

    def output(self, index):
        return self.one(index, ".jp-Cell-outputArea").get_property("innerText")

    def says(self, index, words, seconds=30):
        until(lambda: words in self.output(index), seconds, f"{words!r} under cell {index}")

    def button(self, index, name):
        script = """return [...document.querySelectorAll(arguments[0] + " button")]
            .find(each => each.offsetParent && each.textContent === arguments[1])"""
        return until(lambda: self.script(script, self.cell(index), name), 30, f"the {name} button")

    def in_sight(self, element):
        """Whether its top and bottom edges are on the screen, with nothing over them."""
        script = """const [element] = arguments, box = element.getBoundingClientRect();
            return [box.top + 2, box.bottom - 2].every(y => element.parentElement.contains(
                document.elementFromPoint(box.left + box.width / 2, y)))"""
        return self.script(script, element)

    def pixels(self, index, which=-1):
        """The canvas as a height × width × 3 array, once something is on it."""

        def drawn():
            script = """return [...document.querySelectorAll(arguments[0] + " canvas")]
                .at(arguments[1])?.toDataURL()"""
            if address := self.script(script, self.cell(index), which):
                data = io.BytesIO(base64.b64decode(address.partition(",")[2]))
                image = np.asarray(Image.open(data).convert("RGBA"))
                return [image[..., :3].astype(int)] if image[0, 0, 3] else None

        return until(drawn, what="a picture")[0]

    def actions(self):
        return webdriver.ActionChains(self.driver, duration=0)

    def type(self, keys):
        self.actions().send_keys(keys).perform()

    def click(self, element, across=0.5, down=0.5):
        self.point_at(element, across, down)
        self.actions().click().perform()

    def point_at(self, element, across, down):
        """Move the mouse this far across and down an element, once it has come to rest."""
        script = """const [element] = arguments;
            const box = () => element.getBoundingClientRect().toJSON();
            element.scrollIntoView({block: "nearest"});
            const {y} = box();
            return new Promise(done => setTimeout(() => done(box().y === y && box()), 150))"""
        box = until(lambda: self.script(script, element), what="the page to stop scrolling")
        actions = self.actions()
        x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y))
        actions.perform()

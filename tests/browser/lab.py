"""Drives real JupyterLab in Chromium, for the browser tests and the benchmarks."""

import contextlib
import copy
import io
import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from importlib.metadata import version
from pathlib import Path

import nbformat
import numpy as np
from PIL import Image

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PRELUDE = "from kit.graphics import *\nfrom kit import play\n"
LAPTOP = {"width": 1366, "height": 650}  # what a browser leaves of a 1366 × 768 screen
_numbers = itertools.count(1)


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("KIT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def until(condition, seconds=20, what=None):
    """Wait for `condition()` to be true, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what or condition}"
        time.sleep(0.03)
    return value


def _write_json(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data), encoding="utf-8")


class Server:
    """A JupyterLab on loopback with settings of its own, serving `folder / "home"`."""

    def __init__(self, folder, *options, python=sys.executable):
        self.folder, self.home = folder, folder / "home"
        self.home.mkdir(parents=True, exist_ok=True)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.token = secrets.token_hex(8)
        prefix = next((o.split("=")[1] for o in options if "base_url" in o), "/")
        self.url = f"http://127.0.0.1:{port}{prefix}"
        self.add_kernel("python3", python)
        self.configure("apputils-extension/notification", fetchNews="false", checkForUpdates=False)
        if version("jupyterlab").startswith(("4.3.", "4.4.")):
            # Their windowed notebook gives no editor to a cell that a test inserts from outside.
            self.configure("notebook-extension/tracker", windowingMode="none")
        # nbgrader is here only for its own test, and slows every page down.
        unwanted = {"disabledExtensions": {"@jupyter/nbgrader": True}}
        _write_json(folder / "config" / "labconfig" / "page_config.json", unwanted)
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(folder / "config"),
            "JUPYTER_DATA_DIR": str(folder / "data"),
            "JUPYTER_PATH": str(folder / "data"),
            "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
            "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
            "IPYTHONDIR": str(folder / "ipython"),
            "KIT_HOME": str(self.home),
            "KIT_SCORES": "",
        }
        command = [python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
        command += [f"--port={port}", f"--IdentityProvider.token={self.token}"]
        command += ["--JupyterNotebookApp.expose_app_in_browser=True"]
        command += ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
        with (folder / "server.log").open("wb") as log:
            self.process = subprocess.Popen(
                [*command, *options], cwd=self.home, env=environment, stdout=log, stderr=log
            )
        until(self._is_up, 90, f"JupyterLab; see {folder / 'server.log'}")

    def add_kernel(self, name, python, **environment):
        argv = [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        spec = {"argv": argv, "display_name": name, "language": "python", "env": environment}
        _write_json(self.folder / "data" / "kernels" / name / "kernel.json", spec)

    def configure(self, plugin, **settings):
        path = self.folder / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        _write_json(path, settings)

    def api(self, path, method="GET"):
        request = urllib.request.Request(f"{self.url}api/{path}?token={self.token}", method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def _is_up(self):
        with contextlib.suppress(OSError):
            return self.api("status")

    def stop(self):
        with contextlib.suppress(OSError):
            self.api("shutdown", "POST")
        try:
            self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.process.kill()


class Lab:
    """One browser tab, with one notebook open at a time."""

    def __init__(self, server, browser, front="lab/tree", **context):
        """`front` is "notebooks" for Notebook 7."""
        self.server, self.front = server, front
        context.setdefault("viewport", {"width": 1280, "height": 1100})
        self.context = browser.new_context(**context)
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.keyboard, self.mouse = self.page.keyboard, self.page.mouse
        self.path = None

    def new(self, *cells, kernel="python3"):
        """Open a new notebook of these cells."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": kernel, "display_name": kernel}
        path = f"test-{next(_numbers)}.ipynb"
        nbformat.write(notebook, self.server.home / path)
        return self.open(path)

    def open(self, path):
        self.path = path
        self.page.goto(f"{self.server.url}{self.front}/{path}?reset&token={self.server.token}")
        self.wait_for_kernel()
        self.page.evaluate("window.jupyterapp.shell.collapseLeft()")
        return self

    def second_tab(self):
        """The same notebook in another tab, whose kernel may be busy."""
        other = copy.copy(self)
        other.page = self.context.new_page()
        other.page.set_viewport_size(self.page.viewport_size)
        other.keyboard, other.mouse = other.page.keyboard, other.page.mouse
        other.page.goto(f"{self.server.url}lab/workspaces/second/tree/{self.path}?reset")
        return other

    def shows(self, locator):
        """Whether the whole height of an element is inside the notebook's pane."""
        script = """nodes => nodes.length && nodes.every(node => {
            const box = node.getBoundingClientRect();
            const pane = node.closest(".jp-WindowedPanel-outer").getBoundingClientRect();
            return box.height && box.top >= pane.top - 1 && box.bottom <= pane.bottom + 1 })"""
        return locator.evaluate_all(script)

    def photograph(self, name):
        """Save a screenshot, if KIT_SCREENSHOTS names a folder."""
        if folder := os.environ.get("KIT_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=60_000)

    def close(self):
        self.context.close()
        for session in self.server.api("sessions"):
            self.server.api(f"sessions/{session['id']}", "DELETE")

    def panel(self, script, argument=None):
        """Evaluate JavaScript in which `panel` is the open notebook."""
        body = f"const panel = window.jupyterapp.shell.currentWidget; {script}"
        return self.page.evaluate(f"async (argument) => {{ {body} }}", argument)

    def command(self, name):
        self.page.evaluate("name => { window.jupyterapp.commands.execute(name) }", name)

    def cell(self, index):
        # Not the nth in the page: JupyterLab 4.3 leaves out the cells that are far from view.
        return self.page.locator(f'.jp-Notebook .jp-Cell[data-windowed-list-index="{index}"]')

    def sources(self):
        return self.panel("return [...panel.model.cells].map(c => c.sharedModel.getSource())")

    def select(self, index):
        self.panel(
            "panel.content.activeCellIndex = argument; panel.content.deselectAll();"
            "await panel.content.scrollToItem(argument, 'start')",
            index,
        )

    def start(self, index, source=None):
        """Run a cell, with new code if given, and do not wait for it."""
        if source is not None:
            script = "panel.model.cells.get(argument[0]).sharedModel.setSource(argument[1])"
            self.panel(script, [index, source])
        self.select(index)
        self.panel("panel.model.cells.get(argument).executionCount = null", index)
        self.command("notebook:run-cell")
        return self.cell(index)

    def finish(self, index, seconds=30):
        """Wait for a cell to end, and give what it printed."""
        count = "return panel.model.cells.get(argument).executionCount"
        until(lambda: self.panel(count, index), seconds, f"cell {index} to end")
        self.page.wait_for_timeout(80)
        return self.output(index)

    def run(self, index, source=None):
        self.start(index, source)
        return self.finish(index)

    def output(self, index):
        return self.cell(index).locator(".jp-Cell-outputArea").inner_text().strip()

    def evaluate(self, expression):
        """The JSON value of a Python expression in the notebook's kernel."""
        script = """
            const request = {code: "", silent: true, user_expressions: {value: argument}};
            const asked = panel.sessionContext.session.kernel.requestExecute(request).done;
            const late = new Promise((_, fail) => setTimeout(fail, 30_000, "The kernel is busy"));
            const reply = await Promise.race([asked, late]);
            return reply.content.user_expressions.value"""
        reply = self.panel(script, f"__import__('json').dumps({expression}).encode().hex()")
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def play(self, index, source=None):
        """Run a cell that calls play(), and click Play."""
        self.run(index, source)
        self.cell(index).get_by_role("button", name="Play", exact=True).click()
        return self.cell(index)

    def status(self, index, status, seconds=20):
        """Wait for the game in a cell to be "running", "finished", "stopped" and so on."""
        area = self.cell(index).locator(f".kit-play-area[data-status={status}]")
        area.wait_for(timeout=seconds * 1000)

    def hearing(self, index):
        """Wait until the game in a cell is drawn and has the keyboard."""
        self.cell(index).locator(".kit-hearing").wait_for()
        self.pixels(index)

    def canvas(self, index, which=-1):
        return self.cell(index).locator("canvas").nth(which)

    def pixels(self, index, which=-1):
        """The canvas as a height × width × 3 array, once something is on it."""

        def drawn():
            address = self.canvas(index, which).evaluate("canvas => canvas.toDataURL()")
            with urllib.request.urlopen(address) as data:
                image = np.asarray(Image.open(io.BytesIO(data.read())).convert("RGBA"))
            return [image[..., :3].astype(int)] if image[0, 0, 3] else None

        return until(drawn, what="a picture")[0]

    def find(self, index, color, which=-1):
        """The middle (x, y) of the pixels of this colour, or None if there are none."""
        rows, columns = np.nonzero((self.pixels(index, which) == color).all(axis=2))
        return (columns.mean(), rows.mean()) if len(rows) else None

    def point_at(self, index, x, y):
        """Move the mouse to a window's pixel, however large it is shown."""
        canvas = self.canvas(index)
        canvas.evaluate("canvas => canvas.scrollIntoView({block: 'nearest'})")
        box = canvas.bounding_box()
        width = canvas.evaluate("c => parseFloat(c.closest('.kit-window').style.width)")
        scale = box["width"] / width
        self.mouse.move(box["x"] + x * scale, box["y"] + y * scale, steps=2)

    def click(self, index, x, y):
        self.point_at(index, x, y)
        self.mouse.down()
        self.mouse.up()

    def assert_healthy(self, index):
        """Typing in this cell works, and a new game there draws and hears a key."""
        self.panel("panel.model.cells.get(argument).sharedModel.setSource('')", index)
        self.select(index)
        self.cell(index).locator(".cm-content").click()
        self.keyboard.type("6 * 7")
        assert self.sources()[index] == "6 * 7"
        game = (
            "w = GraphWin('health', 80, 60); w.setBackground('#0000ff')\n"
            "print('heard', w.getKey()); w.close()"
        )
        self.start(index, PRELUDE + game)
        until(lambda: self.find(index, (0, 0, 255)), what="a new game's picture")
        self.point_at(index, 40, 30)
        self.hearing(index)
        self.keyboard.press("h")
        assert "heard h" in self.finish(index)
        assert not self.page.get_by_text("No such comm").count()

"""Builds the site, serves it on loopback under a path prefix, and drives it in a browser.

    python -m tests.site.support FOLDER

builds a site there or, if there is one, only puts the present kit's wheel into it.
KIT_PYODIDE names the runtime that `python -m tests.site.runtime` made.
"""

import functools
import http.server
import itertools
import os
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import quote, urlsplit

import nbformat

from kit.authoring.site import lite
from kit.authoring.site.wheel import KIT_WHEEL, kit_wheel
from tests.browser import lab

PREFIX = "/someone/course/"
SLOW = 120  # seconds, for anything that has to wait for Python to start
SAVE = """async ([path, content]) => { await window.jupyterapp.serviceManager.contents
    .save(path, {type: "notebook", format: "json", content}) }"""
_numbers = itertools.count(1)


def build(out, *arguments):
    """Always with the local runtime, so that no page has a reason to leave the machine."""
    command = [sys.executable, "-m", "kit", "site", "--out", str(Path(out).resolve())]
    command += ["--pyodide", os.environ["KIT_PYODIDE"], *map(str, arguments)]
    subprocess.run(command, check=True, cwd=lab.ROOT)
    return Path(out)


def renew_wheel(site):
    (Path(site) / lite.WHEELS / KIT_WHEEL).write_bytes(kit_wheel(widgets=True))


class _Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(urlsplit(self.path).path)
        super().do_GET()

    def send_head(self):
        return super().send_head() if self.path.startswith(PREFIX) else self.send_error(404)

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(PREFIX))

    def end_headers(self):
        if self.server.to_any_origin:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


class Server:
    """A static host with no special headers. `asked` lists the paths that it was asked for."""

    def __init__(self, folder, to_any_origin=False):
        self.folder, self.asked = Path(folder), []
        handler = functools.partial(_Handler, directory=str(folder))
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self._server.asked, self._server.to_any_origin = self.asked, to_any_origin
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Lab(lab.Lab):
    """One tab on the site, in a browser profile of its own.

    `outside` lists the requests for another machine, and `console` what the page logged.
    """

    def __init__(self, server, browser, **context):
        super().__init__(server, browser, **context)
        self.outside, self.console = [], []
        self.context.on("request", self._note)
        self.page.on("console", lambda message: self.console.append(message.text))

    def _note(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self.outside.append(request.url)

    def visit(self):
        """Load JupyterLab with no notebook, and so with no kernel."""
        if not self.page.evaluate("Boolean(window.jupyterapp)"):
            self.page.goto(f"{self.server.url}lab/index.html")
        self.page.wait_for_function("window.jupyterapp", timeout=SLOW * 1000)
        self.page.evaluate("async () => { await window.jupyterapp.restored }")

    def write(self, path, notebook):
        """Store a notebook in the browser, in a folder that is already there."""
        self.visit()
        self.page.evaluate(SAVE, [path, notebook])

    def new(self, *cells, folder="notebooks"):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python", "display_name": "Python"}
        path = f"{folder}/test-{next(_numbers)}.ipynb"
        self.write(path, notebook)
        return self.open(path)

    def open(self, path):
        """In the page that is there, if JupyterLab is loaded. `page.reload()` loads it again."""
        self.path = path
        if self.page.evaluate("Boolean(window.jupyterapp)"):
            script = """async path => {
                await window.jupyterapp.commands.execute("docmanager:open", {path}) }"""
            self.page.evaluate(script, path)
        else:
            self.page.goto(f"{self.server.url}lab/index.html?path={quote(path)}")
        self.wait_for_kernel()
        self.page.evaluate("window.jupyterapp.shell.collapseLeft()")
        return self

    def wait_for_kernel(self):
        """JupyterLite calls a kernel idle while Python is still starting, so this runs code."""
        script = """path => { const panel = window.jupyterapp?.shell.currentWidget;
            return panel?.sessionContext?.session?.kernel && (!path || panel.context.path === path)
        }"""
        self.page.wait_for_function(script, arg=self.path, timeout=SLOW * 1000)
        self.panel(
            """const kernel = panel.sessionContext.session.kernel;
            const late = new Promise((_, fail) => setTimeout(fail, argument, "No kernel started"));
            await Promise.race([kernel.requestExecute({code: "", store_history: false}).done, late])
            """,
            SLOW * 1000,
        )

    def cell(self, index):
        """Of the notebook in front, since those opened before it stay open."""
        return super().cell(index).and_(self.page.locator(".jp-Document:not(.lm-mod-hidden) *"))

    def finish(self, index, seconds=SLOW):
        return super().finish(index, seconds)

    def evaluate(self, expression):
        """This kernel has no user_expressions, so the value is printed."""
        script = """
            const kernel = panel.sessionContext.session.kernel;
            const asked = kernel.requestExecute({code: argument, store_history: false});
            let printed = "";
            asked.onIOPub = ({content}) => { printed += content.text ?? content.evalue ?? "" };
            await asked.done;
            try { return JSON.parse(printed) } catch { throw new Error(printed) }"""
        return self.panel(script, f"print(__import__('json').dumps({expression}))")

    def close(self):
        self.context.close()
        assert not self.outside, f"These requests left the machine: {self.outside}"


if __name__ == "__main__":
    site = Path(sys.argv[1])
    renew_wheel(site) if (site / lite.WHEELS).is_dir() else build(site)

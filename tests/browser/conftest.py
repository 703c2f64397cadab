import os

import pytest

from tests.browser.lab import LAPTOP, PRELUDE, QUIET, ROOT, Lab, Server, find_chromium

STRESS = ("test_interruptions.py", "test_keeping_work.py", "test_unbreakable.py")


def unavailable(reason):
    """Skip, saying why; but CI has everything, so there it is a failure."""
    (pytest.fail if os.environ.get("KIT_REQUIRE_BROWSER") else pytest.skip)(reason)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
            if item.path.name in STRESS:
                item.add_marker(pytest.mark.stress)


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    if not chromium:
        unavailable("No Chromium: put it on the PATH, or set KIT_CHROMIUM to it or to Chrome.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    if folder := os.environ.get("KIT_IPYKERNEL6"):
        # With ROOT, or this kernel could test an installed kit in place of this checkout.
        path = os.pathsep.join([os.path.abspath(folder), str(ROOT)])
        server.add_kernel("ipykernel6", server.process.args[0], PYTHONPATH=path)
    yield server
    server.stop()


@pytest.fixture
def make_lab(server, browser):
    """Opens a tab with these Playwright context options."""
    labs = []

    def make(**context):
        labs.append(Lab(server, browser, **context))
        return labs[-1]

    yield make
    for lab in labs:
        lab.close()


@pytest.fixture
def lab(make_lab):
    return make_lab()


@pytest.fixture(params=["ipykernel 7", "ipykernel 7 with subshells", "ipykernel 6"])
def on_each_kernel(request, server, lab):
    """Opens a notebook of these cells on each kind of kernel, and makes sure that it is that."""
    old, subshells = "6" in request.param, "subshells" in request.param
    if old and not os.environ.get("KIT_IPYKERNEL6"):
        unavailable("Set KIT_IPYKERNEL6 to a folder that holds ipykernel 6 (see docs/testing.md).")
    plugin = "apputils-extension/kernels-settings"
    server.configure(plugin, commsOverSubshells="perCommTarget" if subshells else "disabled")
    yield lambda *cells: lab.new(*cells, kernel="ipykernel6" if old else "python3")
    server.configure(plugin)
    assert lab.evaluate("__import__('ipykernel').version_info[0]") == (6 if old else 7)
    if not old:
        running = "get_ipython().kernel.shell_channel_thread.manager.list_subshell()"
        assert bool(lab.evaluate(running)) == subshells


@pytest.fixture(scope="module")
def _module_lab(server, browser):
    lab = Lab(server, browser)
    yield lab.new(PRELUDE)
    lab.close()


@pytest.fixture
def notebook(_module_lab):
    """Three empty cells in a tab that a module's tests share, with the kit imported.

    Afterwards, typing must work in the last cell, and a new game there must draw and hear a key.
    """
    lab = _module_lab
    lab.panel(
        "const cells = panel.model.sharedModel; cells.deleteCellRange(0, cells.cells.length);"
        "cells.insertCells(0, [0, 1, 2].map(() => ({cell_type: 'code', source: ''})))"
    )
    lab.run(0, PRELUDE)
    yield lab
    lab.assert_healthy(len(lab.sources()) - 1)


@pytest.fixture
def laptop(notebook):
    """`notebook`, on a small screen. A module that uses this uses it for all of its tests."""
    notebook.page.set_viewport_size(LAPTOP)
    return notebook

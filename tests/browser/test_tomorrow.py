"""A notebook that is reloaded, or opened again without its kernel."""

import base64
import io

import nbformat
from PIL import Image

from tests.browser.lab import LAPTOP, PRELUDE, until

GAME = (
    "colors = iter(['red', 'blue'])\n"
    "play(lambda: GraphWin('Hop', 200, 90).setBackground(next(colors)), title='<i>Hop</i>')"
)


def saved_color(lab, index):
    lab.panel("await panel.context.save()")
    outputs = nbformat.read(lab.server.home / lab.path, 4).cells[index].outputs
    (png,) = (each.data["image/png"] for each in outputs if "image/png" in each.data)
    return Image.open(io.BytesIO(base64.b64decode(png))).getpixel((25, 20))


def assert_calm(lab, name):
    for index, words in enumerate(["To play, run", "To play, run", "To open this window again"]):
        lab.cell(index).get_by_text(words).wait_for()
    assert lab.cell(0).locator("img").is_visible() and lab.cell(2).locator("img").is_visible()
    assert "<i>Hop</i>" in lab.output(0) and "Unplayed" in lab.output(1)
    assert not any("widget" in lab.output(index) for index in range(3))
    lab.photograph(name)


def test_the_saved_picture_is_the_newest_and_is_all_that_a_reopened_notebook_shows(make_lab):
    lab = make_lab(viewport=LAPTOP)
    lab.new(PRELUDE + GAME, "play(print, title='Unplayed')", "win = GraphWin('Plain', 200, 40)")
    lab.play(0)
    lab.status(0, "finished")
    lab.run(1)
    assert saved_color(lab, 0) == (255, 0, 0)
    lab.open(lab.path)
    lab.cell(0).get_by_role("button", name="Play again").click()
    until(lambda: saved_color(lab, 0) == (0, 0, 255), what="the newer picture")
    assert "To play" not in lab.output(0)
    lab.run(2)
    until(lambda: lab.cell(2).locator("img").count())
    lab.panel("await panel.context.save(); await panel.sessionContext.shutdown()")

    lab.open(lab.path)
    complaints = lab.page.get_by_text("model not found")
    until(lambda: complaints.count() == 3, what="JupyterLab to give up on the widgets")
    assert_calm(lab, "new-kernel")

    # With no kernel; and changed elsewhere, so that JupyterLab does not trust it.
    lab.panel(
        "await panel.sessionContext.shutdown(); const app = window.jupyterapp;"
        "const options = {path: argument, kernelPreference: {shouldStart: false}};"
        "panel.context.model.dirty = false; panel.dispose();"
        "await app.commands.execute('docmanager:open', options)",
        lab.path,
    )
    assert_calm(lab, "no-kernel")
    assert not lab.panel("return Boolean(panel.sessionContext.session)")
    notebook = nbformat.read(lab.server.home / lab.path, 4)
    notebook.metadata["from"] = "another computer"
    nbformat.write(notebook, lab.server.home / "elsewhere.ipynb")
    assert_calm(lab.open("elsewhere.ipynb"), "untrusted")

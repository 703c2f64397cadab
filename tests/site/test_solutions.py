"""Every solution notebook runs in the site. To choose a few: .ci/site -k "solutions and pong"."""

import nbformat
import pytest

from tests.browser.lab import ROOT, until

SOLUTIONS = ROOT / "solutions"
PATHS = sorted(
    file.relative_to(SOLUTIONS).as_posix()
    for file in SOLUTIONS.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in file.parts
)
_RUN_ALL = """window.ranAll = false;
    window.jupyterapp.commands.execute("notebook:run-all-cells")
        .finally(() => { window.ranAll = true })"""


@pytest.mark.parametrize("path", PATHS)
def test_the_answers_pass_their_checks(lab, path):
    notebook = nbformat.read(SOLUTIONS / path, 4)
    # As under nbval: a wrong answer or a broken game fails its cell.
    strict = "import os; os.environ['KIT_STRICT'] = '1'"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(strict))
    lab.write(path, notebook)  # over the student's copy, so beside its pictures and data
    lab.open(path).panel(_RUN_ALL)
    until(lambda: lab.page.evaluate("window.ranAll"), 900, "the last cell")
    cells = lab.panel("return panel.model.toJSON().cells")
    code = [cell for cell in cells if cell["cell_type"] == "code" and cell["source"].strip()]
    errors = [
        f"{cell['source']}\n{output['ename']}: {output['evalue']}"
        for cell in code
        for output in cell["outputs"]
        if output["output_type"] == "error"
    ]
    assert not errors, errors[0]
    assert all(cell["execution_count"] for cell in code)

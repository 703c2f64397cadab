"""The notebooks as a learner first opens them."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[3]
NOTEBOOKS = [
    ROOT / "notebooks" / "start_here.ipynb",
    *sorted((ROOT / "notebooks" / "flappy").glob("*.ipynb")),
    ROOT / "exercises" / "flappy.ipynb",
]

pytestmark = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def test_an_untouched_notebook_runs_to_its_end_with_every_check_not_started(
    path, tmp_path, monkeypatch
):
    monkeypatch.delenv("KIT_STRICT", raising=False)
    notebook = nbformat.read(path, as_version=4)
    checks = [cell for cell in notebook.cells if cell.source.startswith("check(")]
    for cell in checks:
        cell.source = f"assert {cell.source.strip()}.status == 'unattempted'"
    NotebookClient(notebook, timeout=60, resources={"metadata": {"path": tmp_path}}).execute()
    assert checks
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]


def test_links_lead_somewhere_and_pictures_are_described(path):
    cells = nbformat.read(path, as_version=4).cells
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    targets = re.findall(r"\]\(([^)]+)\)", text)
    assert targets
    assert [target for target in targets if not (path.parent / target).is_file()] == []
    assert "![]" not in text

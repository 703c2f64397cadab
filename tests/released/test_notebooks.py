"""Solved notebooks, exactly as they were released, still pass every check."""

import csv
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from typer.testing import CliRunner

from kit.cli import app

NOTEBOOKS = Path(__file__).with_name("notebooks")
GAMES = ["flappy", "pong", "pool", "snake", "bats"]


@pytest.mark.parametrize(
    "name", ["flappy_lesson", "pool_lesson", *(f"{g}_exercise" for g in GAMES)]
)
def test_a_released_notebook_passes_its_checks(name, tmp_path, monkeypatch):
    monkeypatch.setenv("KIT_STRICT", "1")  # so that anything but a pass fails its cell
    notebook = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any('data-status="passed"' in o.get("data", {}).get("text/html", "") for o in outputs)


@pytest.mark.parametrize("game", GAMES)
def test_a_released_exercise_gives_its_own_answers_full_marks(game, tmp_path):
    source = shutil.copy(NOTEBOOKS / f"{game}_exercise.ipynb", tmp_path / f"{game}.ipynb")
    result = CliRunner().invoke(
        app, ["grade", str(source), str(source), "--out", f"{tmp_path}/out"]
    )
    assert result.exit_code == 0, result.output
    (row,) = csv.DictReader((tmp_path / "out/grades.csv").read_text("utf-8-sig").splitlines())
    assert float(row["score"]) == float(row["out_of"]) > 0

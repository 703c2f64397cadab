"""The cells around experiment.csv lose no results and print nothing false."""

import csv
import os
import shutil
from pathlib import Path

import nbformat
import pytest

from kit.authoring.data_files import data_of
from kit.authoring.notebook import read_source
from kit.games import pong
from tests.checks.support import SOLUTIONS

EARLIER = "speed,won,lost\n1,9,40\n"


def run_lesson(can_try, trial):
    """Runs the cells from the experiment on, going on after an error as a learner can."""
    cells = nbformat.read(SOLUTIONS / "notebooks/pong/04_experiments.ipynb", 4).cells
    names = {"csv": csv, "os": os, "my_ai": pong.predictive, "trial": trial}
    names |= {"can_try": can_try, "can_save": True, "can_load": True}
    for marker in "Rallies played", "def save_rows", "if can_save", "def load_rows", "same as":
        source = next(c.source for c in cells if c.cell_type == "code" and marker in c.source)
        try:
            exec(source, names)
        except KeyboardInterrupt:
            continue


def interrupted(ai, speed, matches):
    if speed == 3:
        raise KeyboardInterrupt
    return [1, 2]


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("experiment.csv")


@pytest.mark.parametrize("can_try", [False, True], ids=["trial fails", "interrupted"])
def test_an_unfinished_experiment_keeps_the_earlier_results(can_try, file, capsys):
    file.write_text(EARLIER, encoding="utf-8")
    run_lesson(can_try, interrupted)
    assert file.read_text(encoding="utf-8") == EARLIER
    said = capsys.readouterr().out
    assert "from an earlier run" in said and "The same as before" not in said


def test_no_experiment_makes_no_file(file, capsys):
    run_lesson(False, None)
    assert not file.exists()
    assert "There is no experiment.csv yet" in capsys.readouterr().out


def test_a_finished_experiment_is_saved_and_read_back(file, capsys):
    run_lesson(True, lambda ai, speed, matches: [speed, 2])
    assert file.read_text(encoding="utf-8").split()[-1] == "8,8,2"
    assert "The same as before: True" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["04_experiments.ipynb", "04b_plots.ipynb"])
def test_an_authors_results_are_not_handed_out_with_a_lesson(name, file):
    file.write_text(EARLIER, encoding="utf-8")
    lesson = Path(shutil.copy(SOLUTIONS / "notebooks/pong" / name, file.resolve().parent))
    assert data_of(read_source(lesson, name, is_exercise=False)) == ([], [])

"""The main experiment of "Experiments" is as large as the lesson says."""

import json
from pathlib import Path

from kit.games import pong

LESSON = Path(__file__).parents[3] / "solutions/notebooks/pong/04_experiments.ipynb"


def test_the_experiment_finishes_more_than_2000_rallies_and_prints_how_many(capsys):
    cells = json.loads(LESSON.read_text(encoding="utf-8"))["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    names = {"pong": pong, "my_ai": pong.predictive, "can_try": True}
    for marker in ["def trial(", "Rallies played:"]:
        exec(next(source for source in code if marker in source), names)
    points = sum(won + lost for _, won, lost in names["rows"])
    assert points > 2000
    assert f"Rallies played: {points}\n" in capsys.readouterr().out

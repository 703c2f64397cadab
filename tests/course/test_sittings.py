"""Each lesson fits one sitting, and says how long that is, as the plan does."""

import re
import statistics
from pathlib import Path

from benchmarks.lesson_times import STATED, lessons, minutes, stated

LESSONS = {f"{each.file.parent.name}/{each.file.stem.split('_')[0]}": each for each in lessons()}
PLAN = (Path(__file__).parents[2] / "docs" / "plan.md").read_text("utf-8")


def test_no_lesson_is_over_an_hour_and_the_median_is_at_most_50_minutes():
    estimates = [minutes(each) for each in LESSONS.values()]
    assert max(estimates) <= 60 and statistics.median(estimates) <= 50


def test_each_lesson_states_its_estimate():
    said = {name: STATED.findall(each.cells[0].source + "\n\n") for name, each in LESSONS.items()}
    assert said == {name: [str(stated(each))] for name, each in LESSONS.items()}


def test_the_plan_has_every_lesson_and_adds_up():
    assert sorted(re.findall(r"`(\w+/\w+)`", PLAN)) == sorted(LESSONS)
    weeks = re.findall(r"(?m)^\| \d+ \|(.*)\| (\d+) \|$", PLAN)
    assert len(weeks) > 10
    for week, total in weeks:
        named = (LESSONS[name] for name in re.findall(r"`(\w+/\w+)`", week))
        assert sum(map(stated, named)) + 90 * week.count("exercise") == int(total), week

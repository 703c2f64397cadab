"""What the page concludes, and how it says it."""

import time
from pathlib import Path

import pytest

from kit.authoring import build
from tests.classroom.support import write
from tests.course.support import write_course
from tests.stuck.support import BIRD, COIN, GAP, PIPE, Page, checked, notebook, progress, run


def hub(**students):
    files = {f"{who}/.kit-progress.json": progress(steps) for who, steps in students.items()}
    return write(Path("home"), files)


def failing(minutes, ago=0, **more):
    now = time.time()
    return {
        "status": "failed",
        "tries": 3,
        "since": now - 60 * minutes,
        "last": now - 60 * ago,
    } | more


@pytest.mark.parametrize("labelled", [True, False])
def test_each_outcome_is_read_and_a_cleared_output_is_not_taken_for_not_started(labelled):
    outcomes = {
        "Ada": ["passed"],
        "Bo": ["passed", "failed"],
        "Cy": ["passed", "unattempted"],
        "Di": ["unattempted"],
    }
    files = {
        f"{who}.ipynb": notebook(checked(PIPE, *parts, labelled=labelled))
        for who, parts in outcomes.items()
    }
    files["Ed.ipynb"] = notebook(checked(PIPE, "passed") | {"outputs": []})
    words = Page(write(Path("cs"), files)).at(PIPE).values()
    assert list(words) == ["passed", "stuck", "right so far", "not started", "cannot tell"]


def test_a_notebook_that_the_first_release_saved_is_read():
    page = Page(Path(__file__).with_name("first_release.ipynb"))
    assert list(page.at("flappy.clamp", "flappy.distance", "flappy.fits").values()) == [
        "stuck, passed, not started"
    ]
    assert "1 × name not recorded : " in page.table("hardest")[0]


def test_an_old_checklist_is_believed_only_where_its_step_is_certain():
    sources = {
        "Ada": f'# check("{GAP}", gap)\nok = check("{PIPE}", Pipe)\nopen("ran", "w")',
        "Bo": f'check("{GAP}", gap)\ncheck("{PIPE}", Pipe)',
        "Cy": "check(step, Pipe)",
    }
    files = {
        f"{who}.ipynb": notebook(checked(PIPE, "passed", labelled=False, source=source))
        for who, source in sources.items()
    }
    words = Page(write(Path("cs"), files)).at(PIPE)
    assert words == {"Ada": "passed", "Bo": "cannot tell", "Cy": "cannot tell"}
    assert not Path("ran").exists()


def test_a_lessons_pass_stands_but_an_exercise_has_its_last_outcome():
    home = hub(ada={PIPE: "passed", GAP: "failed", COIN: "failed"})
    cells = checked(PIPE, "failed"), checked(GAP, "passed"), checked(COIN, "passed")
    write(home, {"ada/a.ipynb": notebook(*cells)})
    assert Page(home).at(PIPE, GAP, COIN) == {"ada": "passed, passed, stuck"}


def test_only_lessons_that_were_reached_are_shown_and_no_step_is_dropped():
    page = Page(hub(ada={PIPE: "passed", "mine.extra": "failed"}))
    assert GAP in page.grid["ada"] and BIRD not in page.grid["ada"]
    assert page.table("hardest")[0].startswith("mine.extra Not in this course 1 0 0")


def test_steps_and_their_mistakes_are_ranked_by_students():
    wide, tall = failing(1, mistake="wide", advice="Halve it."), failing(1, mistake="tall")
    home = hub(a={GAP: tall, PIPE: tall}, b={PIPE: wide}, c={PIPE: wide}, d={PIPE: "passed"})
    old = checked(PIPE, "failed", labelled=False, advice="Halve it.")
    write(home, {"e/a.ipynb": notebook(old)})
    assert Page(home).table("hardest") == [
        "flappy.pipe The Pipe class 4 1 0 3 × wide : Halve it. 1 × tall a; b; c; e",
        "flappy.gap The Pipe class 1 0 1 1 × tall a",
    ]


def test_the_longest_failing_come_first_without_those_who_left_or_passed():
    home = hub(
        ada={PIPE: failing(5)},
        bo={PIPE: failing(25, 2, mistake="wide")},
        cy={PIPE: failing(2000, 1900)},
        di={PIPE: failing(50, status="passed")},
        ed={GAP: failing(40, 30), PIPE: failing(9)},
    )
    assert Page(home).table("failing") == [
        "bo flappy.pipe 25 min 3 2 min ago wide",
        "ed flappy.pipe 9 min 3 0 min ago",
        "ada flappy.pipe 5 min 3 0 min ago",
    ]


def test_hidden_names_are_nowhere_in_the_page():
    home = hub(quentin={PIPE: failing(5)})
    own = checked(PIPE, "failed", labelled=False, advice="Did you mean zelda_pipe?")
    write(home, {"xavier/xavier.ipynb": "{", "zelda/a.ipynb": notebook(own)})
    page = Page(home, "--hide-names")
    assert list(page.grid) == ["Student 1", "Student 2", "Student 3"]
    assert not [name for name in ("quentin", "xavier", "zelda") if name in page.html]
    assert "xavier.ipynb" in page.said


def test_what_students_wrote_stays_text():
    text = '"><img src=x>\ud800'
    page = Page(hub(**{"a&lt;b": {text: failing(1, mistake=text, advice=text)}}))
    assert list(page.grid) == ["a&lt;b"] and "<img" not in page.html
    assert '1 × "><img src=x>? : "><img src=x>?' in page.table("hardest")[0]


def test_watching_rewrites_the_page_as_the_class_works(monkeypatch):
    home, pages = hub(ada={PIPE: "failed"}), []

    def wait(seconds):
        pages.append((seconds, Path("stuck.html").read_text("utf-8")))
        if len(pages) == 2:
            raise KeyboardInterrupt
        hub(ada={PIPE: "passed"}, bo={})

    monkeypatch.setattr(time, "sleep", wait)
    assert run(home, "--watch", "--every", 7).exit_code == 130
    (seconds, first), (_, second) = pages
    assert seconds == 7 and "flappy.pipe: stuck" in first
    assert "flappy.pipe: passed" in second and ">bo<" in second
    assert "<script" in second and "<script" not in Page(home).html


def test_the_steps_are_those_of_the_course_that_is_named():
    root = Path("mine").resolve()
    write_course(root)
    build.apply(root, build.plan(root))
    home = hub(ada={PIPE: "passed", BIRD: "failed"})
    page = Page(home, "--from", root)
    assert page.grid == {"ada": {PIPE: "passed", BIRD: "stuck"}}
    assert page.table("hardest")[0].startswith("flappy.bird Not in this course")
    assert "There is no course in home" in run(home, "--from", home).output

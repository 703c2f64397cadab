"""Two students on a real JupyterHub, from the instructor's link onwards. See .ci/hub."""

import json
import os
import re
import secrets
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from kit.scores import Leaderboard
from tests.browser.lab import PRELUDE, QUIET, ROOT, Lab, find_chromium, until
from tests.browser.test_snake import GOLD, STAGED
from tests.platforms.hub import git_server, jupyterhub

USERS = os.environ["KIT_HUB_USERS"].split()
SCORES = Path(os.environ["KIT_HUB_FOLDER"], "scores")
LAPTOP = {"width": 1366, "height": 650}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the hub's log and the screenshots stay."""
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def link(folder):
    """What `kit release` prints, with the release published as docs/instructors.md says."""
    with jupyterhub(folder, USERS, {"KIT_SCORES": str(SCORES)}) as hub, git_server(folder) as git:
        course = folder / "week1"
        release = ["kit", "release", "--out", course, "--repo", f"{git}/week1", "--hub", hub]
        printed = subprocess.check_output(release, cwd=ROOT, text=True)
        teacher = ["git", "-c", "user.name=Teacher", "-c", "user.email=teacher@example.org"]
        for command in ("init -q -b main", "add .", "commit -q -m Release"):
            subprocess.run([*teacher, *command.split()], cwd=course, check=True)
        yield re.search(r"nbgitpuller: (\S+)", printed)[1]


@pytest.fixture(scope="module")
def students(link, folder):
    """Each has followed the link and signed in, in a browser profile of their own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        labs = [Lab(None, browser, viewport=LAPTOP) for _ in USERS]
        for user, lab in zip(USERS, labs, strict=True):
            password = secrets.token_hex(16)
            subprocess.run(["chpasswd"], input=f"{user}:{password}", text=True, check=True)
            lab.page.goto(link)
            lab.page.get_by_label("Username").fill(user)
            lab.page.get_by_label("Password").fill(password)
            lab.page.get_by_role("button", name="Sign in").click(no_wait_after=True)
        for lab in labs:
            lab.page.wait_for_url("**/lab/**", timeout=120_000)
            lab.wait_for_kernel()
        yield labs
        for user, lab in zip(USERS, labs, strict=True):
            lab.page.screenshot(path=folder / f"{user}.png")
        browser.close()


def cell_with(lab, words):
    """The first code cell that holds these words."""
    script = """return [...panel.model.cells].findIndex(
        cell => cell.type === "code" && cell.sharedModel.getSource().includes(argument))"""
    index = lab.panel(script, words)
    assert index >= 0, f"No cell holds {words}"
    return index


def passed_steps(user):
    file = Path(f"~{user}/week1/.kit-progress.json").expanduser()
    assert file.owner() == user
    steps = json.loads(file.read_bytes())["steps"]
    return {name for name, step in steps.items() if step["status"] == "passed"}


def test_the_link_opens_each_students_own_start_notebook(students):
    for user, lab in zip(USERS, students, strict=True):
        assert f"/user/{user}/" in lab.page.url
        assert lab.panel("return panel.context.path") == "week1/notebooks/start_here.ipynb"
        assert lab.evaluate("__import__('pwd').getpwuid(__import__('os').getuid())[0]") == user
        assert "site-packages" in lab.evaluate("__import__('kit').__file__")


def test_the_kernels_messages_are_compressed_through_the_hubs_proxy(students):
    agreed = students[0].panel("return panel.sessionContext.session.kernel._ws.extensions")
    assert "permessage-deflate" in agreed


def test_each_student_flies_the_first_game_with_real_keys(students):
    for lab in students:
        index = cell_with(lab, "play(flappy.main")
        cell = lab.play(index)
        lab.hearing(index)
        until(lambda lab=lab, index=index: lab.find(index, GOLD), what="the menu")
        lab.keyboard.press("Enter")
        until(lambda lab=lab, index=index: not lab.find(index, GOLD), what="the menu to go")
        lab.keyboard.press("ArrowUp")
        until(lambda lab=lab, index=index: lab.find(index, GOLD), what="game over")
        cell.get_by_role("button", name="Stop").click()
        lab.status(index, "stopped")


def test_each_student_passes_a_check_and_their_progress_stays_apart(students):
    answers = {
        "flappy.warm_up": "lambda number: 2 * number",
        "flappy.fits": "lambda y, radius, height: radius <= y <= height - radius",
    }
    for lab, (step, answer) in zip(students, answers.items(), strict=True):
        index = cell_with(lab, 'check("flappy.warm_up"')
        lab.run(index, f"from kit import check\ncheck({step!r}, {answer})")
        assert lab.cell(index).locator(".kit-check").get_attribute("data-status") == "passed"
    assert [passed_steps(user) for user in USERS] == [{step} for step in answers]


def test_the_doctor_finds_no_fault_on_a_hub(students):
    lab = students[0]
    said = lab.run(cell_with(lab, "hint("), "from kit import doctor\ndoctor()")
    assert "Python" in said and "FAULT" not in said


def test_both_students_add_to_one_leaderboard_and_see_each_other(students):
    index = cell_with(students[0], "def double")
    for lab, name in zip(students, ["Ada", "Bo"], strict=True):
        score_a_point(lab, index, name)
    ada, bo = students
    until(lambda: str(["1.", "Ada", "1", "> 2.", "Bo", "1"]) in bo.output(index))
    until(lambda: str(["> 1.", "Ada", "1", "2.", "Bo", "1"]) in ada.output(index))
    assert [entry.name for entry in Leaderboard(SCORES, "snake-0").top()] == ["Ada", "Bo"]
    assert (SCORES / "leaderboard.key").owner() == USERS[0]
    assert (SCORES / "snake-0.txt").owner() == USERS[1]


def score_a_point(lab, index, name):
    """Eat once in Snake, crash, and put this name on the board, which stays on the screen."""
    lab.play(index, PRELUDE + STAGED)
    lab.hearing(index)
    until(lambda: lab.find(index, GOLD), what="the menu")
    lab.keyboard.press("Enter")
    until(lambda: not lab.find(index, GOLD), what="the menu to go")
    lab.keyboard.press("ArrowRight")
    until(lambda: "['" in lab.output(index), what="the board")
    lab.click(index, 97, 496)  # Add entry
    lab.cell(index).locator(".kit-window input[type=text]:focus").wait_for()
    lab.keyboard.type(f"{name}\n")
    until(lambda: name in lab.output(index), what="the name on the board")

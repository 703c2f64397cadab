"""A taped run, replayed through the code as it now is."""

import _thread
import builtins
import contextlib
import random
import threading

import numpy as np
import pytest

from kit import mode
from kit.games.guard import BadAnswer
from kit.scores import Leaderboard
from kit.screens import script
from kit.screens.events import Close, Typed
from kit.screens.headless import Headless
from kit.screens.recording import snapshot
from kit.screens.replay import runs, taping
from kit.screens.replay.runs import TapedRun
from kit.source.ownership import is_learners
from tests.checks.support import run_cell

FLAPPY = """
GRAVITY = 0.05
def main():
    win = GraphWin("Flappy", 400, 600)
    bird = Circle(Point(100, 300), 15).draw(win)
    pipe = Rectangle(Point(400, 0), Point(460, random.randint(50, 400))).draw(win)
    dy = 0
    win.getKey()
    while bird.getCenter().getY() < 600:
        if win.checkKey() == "Up":
            bird.move(0, -30)
            dy = 0
        win.checkMouse()
        dy += GRAVITY
        bird.move(0, dy)
        pipe.move(-1, 0)
        time.sleep(0.01)
    print("Ouch")
"""
FLAPS = [script.press(0.2 + 0.35 * n + 0.0031 * n * n, "Up") for n in range(6)]


class Notebook:
    def __init__(self, monkeypatch):
        self.names, self.cells = run_cell("import numpy as np"), []
        monkeypatch.setattr(runs, "cells_run", lambda: list(self.cells))

    def run(self, cell):
        self.cells.append(cell)
        run_cell(cell, self.names)

    def values(self):
        return eval(self.call, self.names)

    def play(self, cell, inputs=FLAPS, seconds=20, call="[main]", raises=()):
        self.run(cell)
        self.call = call
        with Headless(inputs, seconds) as screen, contextlib.suppress(*raises):
            self.taped = TapedRun(screen, self.values())
            self.taped.play()

    def replay(self, cell=""):
        self.run(cell)
        self.verdict, self.showing, self.advice = self.taped.replay(self.values)
        return self.verdict.kind


@pytest.fixture
def book(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    # Or this file's variables, tape and all, would be copied in every frame as a learner's.
    monkeypatch.setattr(
        snapshot, "is_learners", lambda file: file != __file__ and is_learners(file)
    )
    random.seed(1)
    return Notebook(monkeypatch)


def moving(step, before="", setup="", ticks=20):
    """A game whose ball moves across by the expression `step` in each tick."""
    return f"""{before}
def main():
    {setup}
    win = GraphWin()
    ball = Circle(Point(0, 0), 5).draw(win)
    for tick in range({ticks}):
        ball.move({step}, 1)
        time.sleep(0.01)
"""


def test_unchanged_code_is_exact_even_if_its_cell_is_run_again_with_a_comment(book):
    book.play(FLAPPY)
    assert book.replay() == book.replay("# mine\n" + FLAPPY) == "exact"
    assert not book.showing.ghost


def test_it_stops_at_the_first_frame_that_differs_and_has_what_follows(book):
    book.play(FLAPPY)
    assert book.replay(FLAPPY.replace("-30", "-40")) == "differs"
    assert "circle" in book.verdict.words
    assert "is 10 pixels higher than in the old run." in book.verdict.words
    moments, ghost, at = book.showing.recording.moments, book.showing.ghost, book.showing.at
    assert len(moments) == len(ghost) > at + 100
    assert [moment.frame for moment in moments[:at]] == [each.frame for each in ghost[:at]]
    assert moments[at].frame.moving[0].y == pytest.approx(ghost[at].frame.moving[0].y - 10)
    assert moments[at].keys == ("Up",)
    assert "dy" in moments[at].scopes[0].names
    assert "dy" in ghost[at + 50].scopes[0].names


def test_each_of_several_edits_is_compared_with_the_run_that_was_played(book):
    book.play(FLAPPY)
    assert book.replay("GRAVITY = 0.55") == "differs"
    assert "0.5 pixels lower" in book.verdict.words
    assert book.replay("GRAVITY = 1.05") == "differs"
    assert "the circle at (100, 301) is 1 pixel lower" in book.verdict.words
    assert "GRAVITY has changed" in book.verdict.words
    assert book.names["GRAVITY"] == 1.05
    assert book.replay("GRAVITY = 0.05") == "exact"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("win.checkMouse()", "pass"),
        (
            "        if win.",
            "        win.getPointer(); win.isMouseDown(); update()\n        if win.",
        ),
        ("win.checkMouse()", "win.isKeyDown('a'); time.time()"),
        ("sleep(0.01)", "sleep(0.03)"),
    ],
)
def test_another_poll_or_sleep_gets_the_same_flight(book, old, new):
    # Some of these arrive between the two polls of a tick.
    book.play(FLAPPY, [script.press(0.2 + 0.0101 * n, "Up") for n in range(120)])
    assert any(arrival.poll == 2 for arrival in book.taped.tape.arrivals if arrival.tick)
    assert book.replay(FLAPPY.replace(old, new)) == "same"
    assert ("Only the speed" in book.verdict.words) == ("sleep" in new)


def test_a_new_wait_is_a_difference_and_the_flight_goes_on_after_it(book):
    book.play(FLAPPY.replace("win.getKey()", "pass"))
    assert book.replay(FLAPPY) == "differs"
    assert "waits for a key" in book.verdict.words
    assert book.showing.recording.moments[-1].frame == book.showing.ghost[-1].frame


def test_every_kind_of_input_is_given_again(book, monkeypatch):
    answers = iter(["Ada"])
    monkeypatch.setattr(builtins, "input", lambda prompt: next(answers))
    game = """
def main():
    win = GraphWin()
    box, label = Entry(Point(50, 50), 9).draw(win), Text(Point(9, 9), input("Who?")).draw(win)
    win.after(300, lambda: label.move(5, 5))
    print(win.getMouse())
    while True:
        seen = box.getText(), win.isKeyDown("a"), win.getPointer(), win.isMouseDown()
        label.setText(str(seen))
        time.sleep(0.01)
"""
    inputs = [script.click(0.5, 3, 4), script.hold(0.6, "a", 0.1), script.write(0.8, "hi")]
    inputs += [script.drag(0.9, (1, 2), (30, 40), 0.1), [(1.2, Close())]]
    book.play(game, inputs, raises=[Exception])
    assert book.taped.tape.ending.kind == "finished"
    assert book.replay() == "exact", book.verdict.words
    assert "'hi'" in book.showing.recording.moments[-1].frame.moving[-1].text


def test_typing_reaches_the_same_box_although_its_id_is_new(book):
    game = """
def main():
    win = GraphWin()
    boxes = [Entry(Point(50, y), 9).draw(win) for y in (20, 50)]
    typist(win, boxes[0].id)
    win.getKey()
"""
    book.run("def typist(win, box): pass")
    first = iter([True])
    book.names["typist"] = lambda win, box: (
        next(first, None) and win._surface_.receive(Typed("hi", box))
    )
    book.play(game)
    book.replay()
    assert [field.text for field in book.showing.recording.moments[-1].frame.fields] == ["hi", ""]


@pytest.mark.parametrize(
    ("step", "setup"),
    [
        ("random.random()", ""),
        ("random.random()", "random.seed()"),
        ("random.random()", "random.seed(time.time())"),
        ("own.random()", "own = random.Random()"),
        ("np.random.rand()", ""),
        ("own.random()", "own = np.random.default_rng()"),
        ("time.time() % 1 + time.perf_counter() % 1", ""),
    ],
)
def test_chance_and_clocks_are_new_in_each_play_and_the_same_in_its_replay(book, step, setup):
    ends = []
    for _ in range(2):
        book.play(moving(step, setup=setup))
        before = random.getstate(), str(np.random.get_state())
        assert book.replay() == "exact"
        assert before == (random.getstate(), str(np.random.get_state()))
        ends.append(book.showing.recording.moments[-1].frame)
    assert ends[0] != ends[1]


def test_taping_leaves_a_learners_own_seed_alone(book, capsys):
    book.play("random.seed(7)\ndef main(): print(random.random(), random.Random(7).random())")
    assert capsys.readouterr().out.split() == [str(random.Random(7).random())] * 2


def test_a_clock_imported_by_name_is_taped_before_a_window_opens(book):
    book.play(moving("now() - start", "from time import perf_counter as now", "start = now()"))
    assert book.replay() == "exact"


def test_one_more_look_at_the_clock_moves_no_other_reading(book):
    game = moving("1000 * (time.time() - start)", setup="start = time.time()")
    book.play(game)
    assert (
        book.replay(game.replace("        ball.m", "        time.time()\n        ball.m")) == "same"
    )


@pytest.mark.parametrize(
    ("before", "step", "setup", "left"),
    [
        ("score = 0", "score", "global score; score += 1", "score"),
        ("seen = []", "len(seen)", "seen.append(1)", "len(seen)"),
        ("class Bat: made = 0", "Bat.made", "Bat.made += 1", "Bat.made"),
        ("class Bat: pass\nbat = Bat(); bat.x = 0", "bat.x", "bat.x += 1", "bat.x"),
        ("own = random.Random(); n = [0]", "own.random()", "n[0] += 1", "n[0]"),
        ("grid = np.zeros(3)", "grid[0]", "grid[0] += 1", "grid[0]"),
    ],
)
def test_what_the_first_run_changed_is_put_back_only_for_the_replay(
    book, before, step, setup, left
):
    book.play(moving(step, before, setup))
    assert book.replay() == "exact"
    assert book.replay(moving(f"{step} + 1", "", setup)) == "differs"
    assert eval(left, book.names) == 1


@pytest.mark.parametrize(
    ("before", "step"),
    [("gap = random.random()", "gap"), ("own = random.Random()", "own.random()")],
)
def test_a_cell_that_draws_by_chance_is_not_edited_by_being_run_again(book, before, step):
    book.play(moving(step, before))
    assert book.replay(moving(step, before)) == "exact"
    assert book.replay(
        moving(step, before.replace("()", "(3)").replace(".random(3", ".gauss(3"))
    ) == ("differs")


@pytest.mark.parametrize(
    ("before", "step", "setup", "cause"),
    [
        ("import secrets", "secrets.randbelow(10**6)", "", "secrets"),
        ("from secrets import choice", "choice(range(10**6))", "", "secrets"),
        ("from datetime import datetime", "datetime.now().microsecond", "", "datetime"),
        ("import itertools; steps = itertools.count()", "next(steps)", "", "steps"),
        (
            "from pathlib import Path; Path('best.txt').write_text('1')",
            "best",
            "best = int(Path('best.txt').read_text()); Path('best.txt').write_text(str(best + 1))",
            "best.txt",
        ),
    ],
)
def test_what_cannot_be_repeated_is_named_and_never_put_down_to_the_edit(
    book, before, step, setup, cause
):
    book.play(moving(step, before, setup))
    for edit in ("", moving(step, "", setup, ticks=21)):
        assert book.replay(edit) == "inexact"
        assert cause in book.verdict.words


def test_a_window_from_outside_the_game_is_refused(book):
    with Headless():
        book.play("win = GraphWin()\ndef main(): win.checkKey()")
        assert book.replay() == "inexact"
        assert "opened outside the game (win)" in book.verdict.words
        book.play("def main():\n    global win\n    win = GraphWin()")
        assert book.replay() == "exact"


def test_a_loop_with_no_sleep_is_exact_but_an_edit_to_it_is_in_doubt(book):
    game = moving("win.checkKey() == 'Up'", ticks=3000).replace("time.sleep(0.01)", "")
    book.play(game)
    assert book.replay() == "exact"
    assert book.replay(game.replace(", 1)", ", 1); win.checkKey()")) == "unsure"
    assert "no sleep" in book.verdict.words


@pytest.mark.parametrize("seconds", [0.1, 1.0])
def test_a_stopped_run_is_compared_as_far_as_it_went(book, seconds):
    book.play(FLAPPY, seconds=seconds)
    assert book.replay() == "exact"
    assert "before you stopped" in book.verdict.words
    assert book.replay(FLAPPY.replace("Ouch", "Oh")) == "same"
    assert book.replay(FLAPPY.replace("15", "16")) == "differs"


def test_an_error_that_stays_goes_or_comes(book):
    broken, mended = moving("1 / (tick - 9) * 0"), moving("0")
    book.play(broken, raises=[ZeroDivisionError])
    assert book.replay() == "exact"
    assert "the same error (ZeroDivisionError" in book.verdict.words
    assert book.replay(mended) == "differs"
    assert "frame 10, your new code goes on, where the old run stopped with" in book.verdict.words
    assert len(book.showing.recording.moments) == 21
    book.play(mended)
    assert book.replay(broken) == "differs"
    assert "frame 10, your new code stops with an error (ZeroDivisionError" in book.verdict.words
    assert book.showing.recording.failure.place.line == 6
    assert "tick - 9" in book.advice


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("< 600", "< 330", "your new code ends, where the old run went on"),
        ("< 600", "< 1e99", "your new code goes on, where the old run ended"),
        ("Ouch", "Oh", 'prints "Oh", where the old run printed "Ouch"'),
        ("    dy = 0\n    win", "    dy = 0; bird.setFill('red')\n    win", "another colour"),
        ("    dy = 0\n    win", "    dy = 0; pipe.clone().draw(win)\n    win", "1 more rectangle"),
        ("15", "20", "10 pixels wider and 10 pixels taller"),
        ("win.getKey()", "while win.checkKey() != 'z': pass", "a loop with no sleep"),
    ],
)
def test_the_difference_is_put_into_words(book, old, new, words):
    book.play(FLAPPY)
    assert book.replay(FLAPPY.replace(old, new)) == "differs"
    assert words in book.verdict.words


def test_a_difference_is_found_early_or_late_in_a_run_longer_than_the_rewind(book):
    book.play(moving("0", ticks=900).replace("0.01", "0.1"), seconds=100)
    for tick in (3, 880):
        assert book.replay(moving(f"tick == {tick}", ticks=900).replace("0.01", "0.1")) == "differs"
        assert book.verdict.frame == tick + 1
        at, ghost = book.showing.at, book.showing.ghost
        assert (
            book.showing.recording.moments[at].frame.moving[0].x == ghost[at].frame.moving[0].x + 1
        )


def test_a_full_tape_says_how_far_it_goes(book, monkeypatch):
    monkeypatch.setattr(taping, "MOST_BYTES", 50_000)
    book.play(moving("1", ticks=500))
    assert len(book.taped.tape.shown) < 100
    assert book.replay(moving("1 + (tick > 400)", ticks=500)) == "same"
    assert "The rest was not kept, because the run was too long" in book.verdict.words


def test_stop_ends_an_endless_loop_and_says_where_it_was(book):
    book.play(FLAPPY)
    book.names["stop"] = threading.Timer(0.05, _thread.interrupt_main).start
    assert book.replay(FLAPPY.replace("dy += GRAVITY", "stop()\n        while dy < 1: pass")) == (
        "stopped"
    )
    assert "while dy < 1" in book.verdict.words
    assert not mode.replaying
    assert book.replay(FLAPPY) == "exact"


def test_a_run_that_was_stuck_is_not_waited_for_again(book, monkeypatch):
    monkeypatch.setattr(taping, "_STUCK_SECONDS", 0)
    book.run("def spin(tick):\n    if tick == 5: raise KeyboardInterrupt\n    return 1")
    book.play(moving("spin(tick)"), raises=[KeyboardInterrupt])
    assert book.replay() == "exact"
    assert "5 frames before the game got stuck" in book.verdict.words
    assert book.replay("def spin(tick): return 1") == "differs"
    assert "goes on, where the old run was stuck" in book.verdict.words


def test_a_replay_saves_no_scores_and_changes_no_files(book, tmp_path):
    game = """
from kit.scores import Leaderboard
board = Leaderboard("scores", "mine")
def main():
    board.add("Ada", 3)
    with open("log.txt", "a") as log:
        log.write("played")
    Text(Point(9, 9), len(board.top())).draw(GraphWin())
"""
    book.play(game)
    assert book.replay() == "exact"
    assert len(Leaderboard("scores", "mine").top()) == 1
    assert (tmp_path / "log.txt").read_text() == "played"


@pytest.mark.parametrize(
    ("game", "cell", "old", "new"),
    [
        ("pong.watch", "def mine(*given): return 1", "1", "-1"),
        ("pool.watch", "def mine(*given): return 1.0, 0.5", "1.0", "2.0"),
        ("snake.watch", "def mine(*given): return 1 / 0", "1 / 0", "[][0]"),
        (
            "bats.play_with",
            "class mine(bats.Bird):\n  color = 'red'\n  def power(self): pass",
            "red",
            "blue",
        ),
    ],
)
def test_a_finished_game_is_replayed_with_the_learners_new_answer(book, game, cell, old, new):
    book.run("from kit.games import bats, pong, pool, snake")
    book.play(cell, script.default_script(2), 2, f"[{game}, mine]", raises=[BadAnswer])
    assert book.replay(cell) == "exact", book.verdict.words
    assert book.replay(cell.replace(old, new)) == "differs", book.verdict.words


@pytest.mark.parametrize("game", ["flappy", "pong", "pool", "snake", "bats"])
def test_a_finished_game_replays_exactly(book, game, monkeypatch, tmp_path):
    monkeypatch.setenv("KIT_HOME", str(tmp_path))
    cell = f"from kit.games.{game} import main"
    book.play(cell, script.default_script(2), seconds=2)
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert book.replay() == "exact", book.verdict.words
    assert len(book.taped.tape.shown) > 100
    assert files == {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

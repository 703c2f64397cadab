"""flappy.main and flappy.deluxe fly every right game, and name what is wrong with the rest."""

import pytest

from kit.checks.flappy import plain_game
from tests.checks.flappy.programs import DELUXE, GAME, edited, run, unpassed

SLEEP = "time.sleep(0.01)"
CRASH = "not bird.onScreen() or bird.touching(pipe)"
PRINT = 'print("Score:", score)'
NEW = "pipe = Pipe(win)\n            score += 1"
VELOCITY = {"bird.move(-30)": "pass", "dy = 0  # afresh": "dy = -2"}
DROPPED = {
    "def main": "def fall(bird, dy):\n    bird.move(dy + 0.05)\n    return dy + 0.05\ndef main",
    "dy += 0.05\n            bird.move(dy)": "fall(bird, dy)",
}

RIGHT = {
    "plain": {},
    "imported sleep": {"def main": "from time import sleep\ndef main", "time.sleep": "sleep"},
    "update": {SLEEP: "update(60)", "400, 600)": "400, 600, autoflush=False)"},
    "small window": {"400, 600)": "300, 500)"},
    "coarse ticks": {"0.05": "1", "(-2)": "(-10)", "0.01": "0.05", "-30": "-45"},
    "flap as a speed": VELOCITY,
    "flap adds to the speed": {"bird.move(-30)": "pass", "dy = 0  # afresh": "dy -= 2.5"},
    "big flap": {"-30": "-100"},
    "waits for clicks": {"# start": "win.getMouse()", "# end": "win.getMouse(); win.close()"},
    "waits for keys": {"# start": "while win.getKey() != 'space': pass", "# end": "win.getKey()"},
    "polls for Up": {"# start": "while win.checkKey() != 'Up': time.sleep(0.01)"},
    "spins for a click": {
        "# start": "while not win.checkMouse(): pass",
        "# end": "while win.checkKey() != 'q': pass",
    },
    "counts down": {"# start": "for n in 3, 2, 1: print(n); time.sleep(1)"},
    "restarts in a new window": {"# end": "time.sleep(1); win.close(); main()"},
    "exits": {"# end": "sys.exit()"},
    "score drawn": {PRINT: "Text(Point(200, 50), score).draw(win)"},
    "score as the bird passes": {
        NEW: "pipe = Pipe(win)",
        "pipe.move(-2)": "pipe.move(-2); score += pipe.getRightX() == 100",
    },
    "score between dashes": {PRINT: 'print(f"-{score}-")'},
    "global score": {
        "def main():": "score = 0\ndef main():\n    global score",
        "    score = 0\n": "",
    },
    "click flaps too": {'key == "Up"': 'key == "Up" or win.checkMouse()'},
    "sun and ground": {
        "    bird = Bird": "    Circle(Point(100, 80), 50).draw(win)\n"
        "    Rectangle(Point(0, 570), Point(400, 600)).draw(win)\n    bird = Bird"
    },
}

WRONG = [
    ("no-window", {"def main():": "def main():\n    return"}, plain_game.WINDOW),
    ("no-bird", {"    bird = Bird": "    return\n    bird = Bird"}, plain_game.WINDOW),
    ("no-pipe", {"    pipe = Pipe(win)\n    score": "    return\n    score"}, plain_game.WINDOW),
    ("no-loop", {"# start": "return"}, plain_game.PAUSE),
    ("no-sleep", {SLEEP: "pass"}, plain_game.PAUSE),
    ("no-sleep", {"    " + SLEEP: SLEEP}, plain_game.PAUSE),
    ("no-sleep", {SLEEP: "pass", "win.checkKey()": "''"}, plain_game.PAUSE),
    ("too-slow", {"0.01": "1"}, plain_game.PAUSE),
    ("getkey-in-loop", {"checkKey": "getKey"}, plain_game.PAUSE),
    ("no-gravity", {"dy += 0.05": "pass"}, plain_game.GRAVITY),
    ("falls-upward", {"dy += 0.05": "dy -= 0.05"}, plain_game.GRAVITY),
    ("constant-fall", {"dy += 0.05": "dy = 2"}, plain_game.GRAVITY),
    ("speed-dropped", DROPPED, plain_game.GRAVITY),
    ("speed-dropped", DROPPED | {"pipe.move(-2)": "pass"}, plain_game.GRAVITY),
    ("key-name", {'"Up"': '"up"'}, plain_game.FLAP),
    ("no-flap", {"win.checkKey()": "''"}, plain_game.FLAP),
    (
        "checkkey-twice",
        {'if key == "Up"': 'if key == "q": break\n        elif win.checkKey() == "Up"'},
        plain_game.FLAP,
    ),
    (
        "checkkey-twice",
        {"else:": 'elif win.checkKey() == "q": break\n        else:'},
        plain_game.FLAP,
    ),
    ("flap-reversed", {"-30": "30"}, plain_game.FLAP),
    ("flap-reversed", VELOCITY | {"dy = -2": "dy = 4"}, plain_game.FLAP),
    ("no-lift", {"bird.move(-30)": "pass"}, plain_game.FLAP),
    ("dy-not-reset", {"dy = 0  # afresh": ""}, plain_game.FLAP),
    ("pipe-still", {"pipe.move(-2)": "pass"}, plain_game.PIPES),
    ("pipe-still", {"pipe.move(-2)": "if key: pipe.move(-2)"}, plain_game.PIPES),
    ("pipe-reversed", {"(-2)": "(2)"}, plain_game.PIPES),
    ("no-end-at-edge", {CRASH: "bird.touching(pipe)"}, plain_game.ENDS),
    ("no-end-at-edge", {CRASH: "False"}, plain_game.ENDS),
    ("no-end-on-pipe", {CRASH: "not bird.onScreen()"}, plain_game.ENDS),
    ("no-new-pipe", {NEW: "score += 1"}, plain_game.NEW_PIPES),
    ("pipe-every-tick", {NEW: "Pipe(win)\n            score += 1"}, None),
    ("pipe-every-tick", {"if pipe.offScreen()": "if True"}, None),
    (
        "no-end-on-pipe",
        {"# start": "first = pipe", "touching(pipe)": "touching(first)"},
        plain_game.NEW_PIPES,
    ),
    ("ends-too-soon", {NEW: "break"}, plain_game.NEW_PIPES),
    ("cannot-be-flown", {"gap = 150": "gap = 36"}, plain_game.NEW_PIPES),
    ("score-every-tick", {"            score += 1": "        score += 1"}, plain_game.SCORE),
    (
        "score-every-tick",
        {NEW: "pipe = Pipe(win)\n        score += pipe.getRightX() < 100"},
        plain_game.SCORE,
    ),
    ("wrong-score", {"score += 1": "score = +1"}, plain_game.SCORE),
    ("wrong-score", {"score += 1": "pass"}, plain_game.SCORE),
    ("wrong-score", {"score += 1": "score -= 1"}, plain_game.SCORE),
    ("no-score", {PRINT: "print('Bye')"}, plain_game.SCORE),
    ("missing-self", {"def offScreen(self)": "def offScreen()"}, None),
    ("misspelt-init", {"__init__(self, win)": "_init_(self, win)"}, None),
    ("method-not-called", {"bird.onScreen()": "bird.onScreen"}, None),
    ("method-not-called", {"pipe.offScreen()": "pipe.offScreen"}, None),
    (
        "global-win",
        {"def main():\n    win = G": "win = G", "    bird = B": "def main():\n    bird = B"},
        None,
    ),
    ("drawn-twice", {"# start": "bird.body.draw(win)"}, None),
]

LEVELLED = edited(DELUXE, {"move(-2)": "move(-2 - score // 5 / 4)"})
DELUXE_RIGHT = {
    "polls for a key": {"win.getKey()": "while not win.checkKey(): time.sleep(0.01)"},
    "plain": {},
    "levels": {
        "score // 5 / 4": "score // 5 / 2",
        '"Score: 0"': '"Level 1, score 0"',
        'f"Score: {score}"': 'f"Level {1 + score // 5}, score {score}"',
    },
    "drifting gaps": {
        "gap = 150": "gap, self.win, self.drift = 150, win, random.choice([-0.5, 0.5])",
        "part.move(dx, 0)": """part.undraw()
        if not 50 <= self.getTopY() + self.drift <= 400: self.drift *= -1
        x, top = self.getLeftX() + dx, self.getTopY() + self.drift
        self.parts = [Rectangle(Point(x, 0), Point(x + 60, top)).draw(self.win),
                      Rectangle(Point(x, top + 150), Point(x + 60, 600)).draw(self.win)]""",
    },
}

OVER = 'Text(Point(400, 300), "GAME OVER").draw(win)'
SHOW = 'label.setText(f"Score: {score}")'
DELUXE_WRONG = [
    ("score-not-drawn", {SHOW: "print(score)"}),
    ("score-not-drawn", {SHOW: "pass", "# end": SHOW}),
    ("score-overprinted", {SHOW: 'Text(Point(400, 30), f"Score: {score}").draw(win)'}),
    ("no-game-over", {OVER: "print('GAME OVER')"}),
    ("no-wait", {"win.getKey()": "pass"}),
    ("no-wait", {"win.getKey()": "win.checkKey(); time.sleep(1)"}),
    ("game-over-early", {"# start": OVER}),
    ("texts-overlap", {"Point(400, 300)": "Point(400, 30)"}),
    ("no-levels", {" - score // 5 / 4": ""}),
    ("no-levels", {"- score // 5": "+ score // 5"}),
    ("speeds-up-within-a-level", {"score // 5 / 4": "score / 4"}),
    ("head-start", {"score = dy = 0": "score, dy = 1, 0", "time.sleep": f"{SHOW}; time.sleep"}),
    ("pipes-far-apart", {"800 - 280": "600 - 280"}),
    ("one-pipe", {"getLeftX() <= 800 - 280": "offScreen()"}),
    ("no-end-on-pipe", {"bird.touching(pipe) for": "bird.touching(pipes[-1]) for"}),
]


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_game_passes(style):
    result = run("flappy.main", "main", GAME, RIGHT[style])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("mistake", "edits", "line"), WRONG, ids=[case[0] for case in WRONG])
def test_a_mistake_is_named_after_the_lines_that_work(mistake, edits, line):
    result = run("flappy.main", "main", GAME, edits)
    assert result.status == "failed"
    assert mistake in result.mistakes, result.message
    if line:
        assert unpassed(result)[0] == line, result.message


def test_flying_through_a_pipe_is_pictured():
    result = run("flappy.main", "main", GAME, {CRASH: "not bird.onScreen()"})
    assert any(part.picture and part.label == plain_game.ENDS for part in result.parts)


@pytest.mark.parametrize(
    ("edits", "error"),
    [
        ({"break": "win.close()"}, "closed window"),
        ({"# end": "win.close(); win.getKey()"}, "closed window"),
        ({PRINT: 'print("Score: " + score)'}, "TypeError"),
    ],
)
def test_an_error_after_the_crash_is_not_blamed_on_the_pause(edits, error):
    result = run("flappy.main", "main", GAME, edits)
    assert unpassed(result)[0] == plain_game.ENDS, result.message
    assert error in result.message


def test_a_stub_is_not_started():
    stub = {'win = GraphWin("Flappy", 400, 600)': "raise NotImplementedError"}
    assert run("flappy.main", "main", GAME, stub).status == "unattempted"


@pytest.mark.parametrize("style", DELUXE_RIGHT)
def test_a_right_finished_game_passes(style):
    result = run("flappy.deluxe", "main", LEVELLED, DELUXE_RIGHT[style])
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("mistake", "edits"), DELUXE_WRONG, ids=[c[0] for c in DELUXE_WRONG])
def test_what_a_finished_game_lacks_is_named(mistake, edits):
    result = run("flappy.deluxe", "main", LEVELLED, edits)
    assert mistake in result.mistakes, result.message

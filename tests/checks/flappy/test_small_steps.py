"""Each small step accepts right answers, and names mistakes made by editing its worked answer."""

import pytest

from tests.checks.support import worked

# By step: (the mistake, text of the worked answer, what to write in its place).
WRONG = {
    "warm_up": [("squared", "2 * number", "number**2")],
    "window": [
        ("not-a-window", "return win", "return GraphWin"),
        ("wrong-size", "400, 600", "600, 400"),
        ("no-colour", 'win.setBackground("sky blue")', ""),
    ],
    "ball": [
        ("not-drawn", "ball.draw(win)", ""),
        ("wrong-place", "Point(x, y)", "Point(100, 300)"),
        ("wrong-size", "15", "30"),
        ("no-colour", 'ball.setFill("gold")', ""),
        ("not-the-ball", "return ball", "return win"),
    ],
    "ground": [
        ("upside-down", "height - 40), Point(width, height)", "0), Point(width, 40)"),
        ("wrong-corners", "Point(width, height)", "Point(width, 40)"),
        ("fixed-size", "win.getHeight()", "600"),
    ],
    "glide": [
        ("moved-once", "range(frames)", "[frames]"),
        ("wrong-distance", "range(frames)", "range(100)"),
        ("no-sleep", "    time.sleep", "time.sleep"),
        ("wrong-sleep", "0.01", "1"),
    ],
    "steer": [
        ("upside-down", "-20", "20"),
        ("lowercase-key", '"Up"', '"up"'),
        ("wrong-step", "0, -20", "-20, 0"),
        ("else-moves", 'elif key == "Down"', "else"),
    ],
    "loop": [
        ("get-key", "checkKey", "getKey"),
        ("too-fast", "move(1, 0)", "move(2, 0)"),
        ("never-ends", "ball.move(1, 0)", ""),
        ("never-ends", "ball.getCenter().getX() < win.getWidth()", "True"),
        ("wrong-end", "win.getWidth()", "200"),
        ("wrong-end", " < ", " <= "),
        ("wrong-sleep", "0.01", "0.02"),
        ("no-sleep", "time.sleep(0.01)", ""),
        ("keys-missed", "steer(ball, key)", "steer(ball, win.checkKey())"),
    ],
    "gap": [
        ("not-a-number", "random.randint", ""),
        ("too-high", "(50,", "(0,"),
        ("too-low", " - 150", ""),
        ("fixed-size", "height - 50 - 150", "400"),
        ("not-random", "height - 50 - 150", "50"),
    ],
    "rectangles": [
        ("one-rectangle", "    shape.draw", "shape.draw"),
        ("wrong-upper", "left + 60, gap_top", "60, gap_top"),
        ("wrong-lower", "win.getHeight()", "600"),
        ("wrong-list", "return [upper, lower]", "return [lower, upper]"),
    ],
    "move_all": [
        ("shape-skipped", "shape.move", "return shape.move"),
        ("wrong-step", "move(dx, dy)", "move(dx, 0)"),
    ],
    "cloud": [
        ("wrong-place", "Point(x, y)", "Point(y, x)"),
        ("wrong-step", "dx, 0", "0, dx"),
        ("wrong-step", "self.puff", "Cloud.puff"),
        ("stale-position", "self.puff.getCenter().getX()", "250"),
    ],
    "recycle": [
        ("no-return", "return pipe", ""),
        ("always-new", "offScreen()", "offScreen"),
        ("never-new", "return Pipe(win)", "Pipe(win)"),
    ],
    "bird_shapes": [
        ("wrong-body", "y), size)", "y), 40)"),
        ("part-missing", "in [body, eye, beak]", "in [body, eye]"),
        ("part-adrift", "x + size / 3, y - size / 3", "110, 140"),
        ("wrong-list", "return [body, eye, beak]", "return [body, eye]"),
    ],
    "fits": [
        ("centre-only", "y - radius >= 0 and y + radius", "0 <= y"),
        ("no-ceiling", "y - radius >= 0 and ", ""),
        ("or-for-and", " and ", " or "),
        ("fixed-size", "<= height", "<= 600"),
        ("touching-left-out", ">= 0 and y + radius <=", "> 0 and y + radius <"),
    ],
    "overlap": [
        ("front-only", "a_low <=", "a_high <="),
        ("ends-only", "a_high >= b_low and", "b_low <= a_high <= b_high or b_low <="),
        ("touching-left-out", ">= b_low and a_low <=", "> b_low and a_low <"),
        ("or-for-and", " and ", " or "),
    ],
    "clamp": [
        ("one-end", "return high", "return value"),
        ("min-max-swapped", "if value < low:", "return min(max(value, high), low)\n    if 0:"),
    ],
    "distance": [
        ("no-root", "y - near_y)", "y - near_y) ** 2"),
        ("sides-added", "math.hypot(x - near_x, ", "abs(x - near_x) + abs("),
    ],
    "gravity": [
        ("constant-speed", "dy = dy + 0.05", ""),
        ("upside-down", "+ 0.05", "- 0.05"),
        ("speed-forgotten", "dy + 0.05", "0.05"),
        ("moved-first", "dy = dy + 0.05", "bird.move(dy); return dy + 0.05"),
        ("wrong-step", "move(dy)", "move(0.05)"),
    ],
    "flap": [
        ("upside-down", "-30", "30"),
        ("lowercase-key", '"Up"', '"up"'),
        ("wrong-step", "-30", "-20"),
        ("never-reset", "return 0", "return dy"),
        ("speed-dropped", "return fall(bird, dy)", "fall(bird, dy); return dy"),
        ("wrong-fall", "return fall(bird, dy)", "fall(bird, dy); return fall(bird, dy)"),
    ],
    "crashed": [
        ("safe-bird-crashes", "not ", ""),
        ("pipe-ignored", " or ", " and "),
        ("edge-ignored", "not bird.onScreen() or ", ""),
        ("both-ignored", "not bird.onScreen() or", "bird.onScreen() =="),
    ],
    "ready": [("never-ends", '"Up"', '"up"'), ("too-soon", "while", "if")],
    "feel": [("off-by-one", "ticks = 0", "ticks = 1"), ("goes-past", " < ", " <= ")],
    "scoreboard": [
        ("score-missing", 'f"Score', '"Score'),
        ("off-window", "win.getWidth() / 2, 25", "0, 0"),
        ("text-piles-up", ".setText(", ".clone().draw(self.label.canvas).setText("),
    ],
    "game_over": [
        ("off-window", "win.getWidth() / 2", "400"),
        ("off-centre", "x = win.getWidth()", "x = win.getHeight()"),
        ("off-centre", "Point(x, y + 30)", "Point(y, y + 30)"),
        ("no-title", "title.draw(win)", ""),
        ("too-small", "title.setSize(36)", ""),
        ("score-missing", 'f"Final', '"Final'),
        ("texts-overlap", "y + 30", "y - 30"),
        ("texts-overlap", "y + 30", "y - 20"),
    ],
    "sweep": [
        ("wrong-pipes", "not ", ""),
        ("removed-while-looping", "kept = []",
         "[pipes.remove(p) for p in pipes if p.offScreen()]; return pipes"),
        ("changed-argument", "return kept", "pipes[:] = kept; return pipes"),
    ],
    "spacing": [
        ("wrong-distance", "getLeftX", "getRightX"),
        ("wrong-distance", ">= 280", "> 280"),
        ("oldest-pipe", "[-1]", "[0]"),
        ("fixed-size", "width -", "800 -"),
        ("empty-list", "len(pipes) == 0", "False"),
    ],
    "levels": [
        ("true-division", "//", "/"),
        ("from-zero", "1 + score", "score"),
        ("no-limit", "min(4, ", "("),
        ("off-by-one", "(level - 1)", "level"),
    ],
    "drift": [
        ("wrong-step", "dx, self.dy", "dx, 0"),
        ("never-turns", "self.dy = -0.5", "dy = -0.5"),
        ("wrong-step", "self.dy = -0.5", "self.dy = -1"),
        ("wrong-turn", "<= 50", "< 50"),
        ("wrong-turn", "self.height - 50:", "self.height - 51:"),
        ("stuck", "<= 50", ">= 50"),
        ("gap-changes", "if self.getTopY() <= 50:\n", "    if self.getTopY() <= 50:\n    "),
    ],
}  # fmt: skip

# By step: a right answer that is written differently from the worked one.
OTHER = {
    "warm_up": "def double(n): return n + n",
    "window": """
        def make_window():
            w = GraphWin(height=600, width=400, autoflush=False)
            w.setBackground(color_rgb(0, 0, 0))
            return w""",
    "ball": """
        def draw_ball(w, a, b):
            c = Circle(Point(0, 0), 15.0).draw(w)
            c.move(a, b)
            c.setFill("red")
            return c""",
    "ground": """
        def draw_ground(w):
            Rectangle(Point(0, 0), Point(9, 9)).draw(w)
            Rectangle(Point(0, w.getHeight()), Point(w.getWidth(), w.getHeight() - 40)).draw(w)""",
    "glide": """
        def glide(ball, frames):
            while frames:
                update(100)
                ball.move(2, 0)
                frames -= 1""",
    "steer": 'def steer(b, k): b.move(0, {"Up": -20, "Down": 20}.get(k, 0))',
    "loop": """
        from time import sleep
        def fly(win, ball):
            while True:
                sleep(0.01)
                ball.move(1, 0)
                if ball.getCenter().getX() >= win.getWidth():
                    break
                steer(ball, win.checkKey())""",
    "gap": "def random_gap_top(h): return random.randrange(50, h - 200, 25)",
    "rectangles": """
        def draw_pipe(w, x, y):
            lower = Rectangle(Point(x, w.getHeight()), Point(x + 60, y + 150)).draw(w)
            return Rectangle(Point(x, y), Point(x + 60, 0)).draw(w), lower""",
    "move_all": "def move_all(s, x, y): [s[i].move(x, y) for i in range(len(s))]",
    "cloud": """
        class Cloud:
            def __init__(me, w, x, y):
                me.x, me.puffs = x, [Circle(Point(x + d, y), 20).draw(w) for d in (-20, 0, 20)]
            def move(me, dx):
                me.x += dx
                for puff in me.puffs: puff.move(dx, 0)
            def getX(me): return me.x""",
    "recycle": "def recycle(p, w): return p if p.getRightX() >= 0 else Pipe(w)",
    "bird_shapes": """
        def draw_bird(w, x, y, r):
            beak = Line(Point(x, y), Point(x + 2 * r, y)).draw(w)
            body = Circle(Point(x, y), r).draw(w)
            return [body, beak, Point(x + 3, y - 3).draw(w), Circle(Point(x, y), 2).draw(w)]""",
    "fits": "def fits(y, r, h):\n    if r <= y <= h - r: return True",
    "overlap": "def overlap(a, b, c, d): return max(a, c) <= min(b, d)",
    "clamp": "def clamp(*numbers): return sorted(numbers)[1]",
    "distance": """
        def distance_to_box(x, y, l, t, r, b):
            return (max(l - x, 0, x - r) ** 2 + max(t - y, 0, y - b) ** 2) ** 0.5""",
    "gravity": "def fall(b, v): b.move(v); b.move(1 / 20); return v + 1 / 20",
    "flap": """
        def flap_or_fall(b, v, k):
            v = 0.0 if k == "Up" else v + 0.05
            b.move(v or -30)
            return v""",
    "crashed": "def crashed(b, p):\n    if b.touching(p) or b.onScreen() == False: return True",
    "ready": 'def wait_for_up(w):\n    while w.checkKey() != "Up": time.sleep(0.01)',
    "feel": """
        import math
        def ticks_to_fall(d, g): return math.ceil((math.sqrt(1 + 8 * d / g) - 1) / 2)""",
    "scoreboard": """
        class Scoreboard:
            def __init__(self, w): self.w, self.t = w, Text(Point(30, 30), 0).draw(w)
            def show(self, n):
                self.t.undraw()
                self.t = Text(Point(30, 30), n).draw(self.w)""",
    "game_over": """
        def game_over(w, n):
            Text(Point(w.getWidth() / 2, 250), "Game over! " + str(n)).draw(w).setSize(24)""",
    "sweep": "def still_showing(ps): return [p for p in ps if p.getRightX() >= 0]",
    "spacing": "def needs_pipe(ps, w): return all(p.getLeftX() <= w - 280 for p in ps)",
    "levels": """
        def level_for(s): return int(s / 5) + 1
        def speed_for(n): return 4 if n > 8 else 1.75 + n / 4""",
    "drift": """
        def move(self, dx):
            if not (50 < self.getTopY() and self.getBottomY() < self.height - 50):
                self.dy *= -1
            for shape in self.parts:
                shape.move(dx, self.dy)
        MovingPipe.move = move""",
}


@pytest.mark.parametrize("step", WRONG)
def test_two_differently_written_answers_pass(step):
    for result in worked(f"flappy.{step}"), worked(f"flappy.{step}", then=OTHER[step]):
        assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "mistake", "old", "new"),
    [pytest.param(step, *row, id=f"{step}-{row[0]}") for step in WRONG for row in WRONG[step]],
)
def test_a_likely_mistake_fails_and_is_named(step, mistake, old, new):
    result = worked(f"flappy.{step}", old, new)
    assert result.status == "failed"
    assert mistake in result.mistakes, result.message


@pytest.mark.parametrize(
    "step", ["ball", "ground", "gap", "rectangles", "fits", "overlap", "distance"]
)
def test_a_spatial_mistake_comes_with_a_picture(step):
    _, old, new = WRONG[step][1]
    assert any(part.picture for part in worked(f"flappy.{step}", old, new).parts)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("y + 30", "y"),
        ("title.draw(win)", "title.clone().draw(win).move(2, 2); title.draw(win)"),
        ('y + 30), f"Final', 'y - 30), f"\\n\\n\\nFinal'),
    ],
    ids=["close", "shadow", "blank lines"],
)
def test_a_game_over_that_can_be_read_passes(old, new):
    result = worked("flappy.game_over", old, new)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("warm_up", "def double(n): return 25"),
        ("steer", "def steer(ball, key): ball.move(0, -20)"),
        ("fits", "def fits(y, radius, height): return True"),
        ("overlap", "def overlap(a, b, c, d): return True"),
        ("clamp", "def clamp(value, low, high): return low"),
        ("gravity", "def fall(bird, dy): return 2"),
        ("gravity", "def fall(bird, dy): bird.move(2); return dy + 0.05"),
        ("flap", "def flap_or_fall(bird, dy, key): bird.move(-30); return 3"),
        ("crashed", "def crashed(bird, pipe): return False"),
        ("crashed", "def crashed(bird, pipe): return True"),
        ("sweep", "def still_showing(pipes): return pipes[1:]"),
        ("spacing", "def needs_pipe(pipes, width): return True"),
    ],
)
def test_an_answer_that_matches_a_mistake_only_by_chance_is_not_accused_of_it(step, answer):
    result = worked(f"flappy.{step}", then=answer)
    assert result.status == "failed"
    assert set(result.mistakes) <= {"wrong-step"}, result.message


def test_a_tuple_of_pipes_is_not_a_list():
    assert worked("flappy.sweep", "return kept", "return tuple(kept)").status == "failed"


def test_a_score_that_a_pipe_can_hide_passes_with_a_note():
    assert "front" not in worked("flappy.scoreboard").message
    undrawn = worked("flappy.scoreboard", "self.label.undraw()", "")
    assert "undraw() it before" in undrawn.message
    behind = worked("flappy.scoreboard", "self.label.undraw()", "return")
    assert behind.status == "passed" and "a new pipe can hide it" in behind.message

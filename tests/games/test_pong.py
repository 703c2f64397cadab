import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.games import pong
from kit.games.guard import BadAnswer, Guard
from kit.games.pong.ai import fallible
from kit.games.pong.rules import LEFT, RIGHT, Ball, Game, View, predict_y


def staged(x, y, vx, vy, paddles=(250, 250)):
    game = Game(seed=1)
    game.ball, game.paddles = Ball(x, y, vx, vy), list(paddles)
    return game


def test_serves_go_four_ways_equally_from_the_centre():
    balls = [Game(seed=seed).ball for seed in range(2000)]
    assert {(ball.x, ball.y, abs(ball.vx)) for ball in balls} == {(400, 250, 8)}
    speeds = [abs(ball.vy) for ball in balls]
    assert 5 <= min(speeds) < 5.1 and 8.9 < max(speeds) <= 9
    ways = [(ball.vx > 0, ball.vy > 0) for ball in balls]
    assert [ways.count(way) for way in set(ways)] == pytest.approx([500] * 4, abs=60)


def test_paddles_start_centred_keep_to_their_speed_and_stay_on_the_court():
    game = Game((5, 3), seed=1)
    game.step(-1000, 1000)
    assert game.paddles == [245, 253]
    for _ in range(100):
        game.step(-5, 3)
    assert game.paddles == [50, 450]


@pytest.mark.parametrize(
    ("y", "vy", "after"), [(488, 6, (486, -6)), (12, -6, (14, 6)), (484, 6, (490, 6))]
)
def test_a_wall_mirrors_the_overshoot(y, vy, after):
    game = staged(400, y, 8, vy)
    game.step(0, 0)
    assert (game.ball.x, game.ball.y, game.ball.vy) == (408, *after)


@pytest.mark.parametrize(
    ("x", "y", "vx", "after"),
    [
        (755, 300, 8, (757, -8)),
        (752, 200, 8, (760, -8)),
        (45, 250, -8, (43, 8)),
        (755, 301, 8, (763, 8)),
        (761, 250, 8, (769, 8)),
        (760, 250, -8, (752, -8)),
        (40, 250, 8, (48, 8)),
    ],
)
def test_a_paddle_returns_a_ball_once_and_never_one_that_is_past(x, y, vx, after):
    game = staged(x, y, vx, 0)
    game.step(0, 0)
    assert (game.ball.x, game.ball.vx) == after


def test_paddles_move_before_the_ball():
    game = staged(755, 305, 8, 0)
    game.step(0, 5)
    assert game.returns == [0, 1]


@pytest.mark.parametrize(("x", "vx", "scores"), [(18, -8, [0, 1]), (782, 8, [1, 0])])
def test_a_point_brings_a_serve_and_the_paddles_stay(x, vx, scores):
    game = staged(x, 100, vx, 0, (300, 400))
    assert game.step(0, 0) == scores.index(1)
    assert (game.scores, game.paddles, game.ball.x) == (scores, [300, 400], 400)


@pytest.mark.parametrize(
    ("ball", "line", "arrival"),
    [
        ((600, 250, 8, 6), 760, 370),
        ((400, 250, 8, 6), 760, 460),
        ((400, 100, 8, -6), 760, 190),
        ((40, 460, 8, 6), 760, 40),
        ((400, 250, -8, -6), 40, 40),
        ((400, 100, 0, 6), 760, None),
    ],
)
def test_predictions(ball, line, arrival):
    assert predict_y(*ball, line) == arrival


@settings(derandomize=True, database=None)
@given(st.floats(41, 759), st.floats(10, 490), st.floats(1, 20), st.floats(-20, 20), st.booleans())
def test_the_prediction_is_where_the_ball_flies_to(x, y, speed, vy, rightward):
    vx, line = (speed, 760) if rightward else (-speed, 40)
    ball = Ball(x, y, vx, vy)
    while (line - ball.x) / vx > 1:
        ball.fly()
    share = (line - ball.x) / vx
    ball.vx, ball.vy = vx * share, ball.vy * share
    ball.fly()
    assert predict_y(x, y, vx, vy, line) == pytest.approx(ball.y, abs=1e-6)


def test_the_left_player_sees_a_mirror_image():
    game = staged(100, 200, -8, 6, (60, 70))
    assert game.view(LEFT) == View(700, 200, 8, 6, 60, 70, 5)
    assert game.view(RIGHT) == View(100, 200, -8, 6, 70, 60, 5)


@pytest.mark.parametrize(("y", "move"), [(100, -4), (400, 4), (252, 2), (250, 0)])
def test_the_chasing_ai_never_overshoots(y, move):
    assert pong.chasing(View(400, y, 8, 6, 250, 250, 4)) == move


@pytest.mark.parametrize(("vx", "move"), [(8, 4), (-8, -4), (0, -4)])
def test_the_predictive_ai_waits_in_the_middle_unless_the_ball_is_coming(vx, move):
    assert pong.predictive(View(400, 250, vx, 6, 300, 250, 4)) == move


def test_a_persons_opponent_aims_off_by_one_amount_for_each_approach():
    ai, aims = fallible(65, seed=1), []
    for _ in range(100):
        ai(View(500, 250, -8, 0, 250, 250, 100))
        (aim,) = {ai(View(x, 250, 8, 0, 250, 250, 100)) for x in (100, 300, 700)}
        aims.append(aim)
    assert -65 <= min(aims) < -55 and 55 < max(aims) <= 65


def test_the_chasing_ai_can_be_beaten_and_is_better_when_faster():
    rates = []
    for speed in (3, 4, 5):
        reports = [pong.match(pong.chasing, speed=speed, frames=300, seed=n) for n in range(150)]
        rates.append(sum(r.returns for r in reports) / sum(r.returns + r.lost for r in reports))
    assert 0.25 < rates[0] < rates[1] < rates[2] < 0.8


def test_a_match_is_repeatable_and_reports_each_lost_point():
    report = pong.match(pong.chasing, pong.predictive, frames=3000, seed=1)
    assert report == pong.match(pong.chasing, pong.predictive, frames=3000, seed=1)
    assert len(report.misses) == report.lost > report.won
    assert all(abs(miss.crossing.y - miss.crossing.paddle_y) > 50 for miss in report.misses)
    assert f"chasing lost to predictive, {report.won} to {report.lost}" in repr(report)


def test_asking_for_more_than_the_speed_limit_gains_nothing():
    greedy = pong.match(lambda view: view.y - view.paddle_y, frames=3000)
    assert greedy.misses == pong.match(pong.chasing, frames=3000).misses


@pytest.mark.parametrize("move", [None, "up", True, float("nan"), float("inf"), [1]], ids=repr)
def test_nonsense_from_an_ai_is_reported_with_its_position(move):
    with pytest.raises(BadAnswer, match=r"View\(x=400.0, y=250.0.*which is not a move"):
        pong.match(lambda view: move)


def test_an_ai_that_raises_is_reported_with_its_position():
    with pytest.raises(BadAnswer, match=r"(?s)View\(x=400.0.*failed.*ZeroDivisionError"):
        pong.match(lambda view: 1 / 0)


def test_a_loop_is_stopped_even_under_a_bare_except():
    def stubborn(view):
        while True:
            try:  # noqa: SIM105
                view += 1
            except:  # noqa: E722
                pass

    with Guard(0.1) as guard, pytest.raises(BadAnswer, match=r"stubborn\(7\) was still running"):
        guard.call(stubborn, 7)


@pytest.mark.parametrize(
    "arguments",
    [{"ai": 3}, {"speed": "4"}, {"speed": -1}, {"frames": 10**9}, {"ball_speeds": 8}],
    ids=str,
)
def test_bad_settings_are_refused_with_an_example(arguments):
    with pytest.raises(Exception, match=r"Try: match\(my_ai"):
        pong.match(**{"ai": pong.chasing} | arguments)

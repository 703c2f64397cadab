from itertools import pairwise

import pytest

from kit.games import flappy
from kit.games.flappy.rules import Game, Options, Pipe
from kit.graphics import GraphicsError
from tests.games.support import clicks, frames, perform, sees, words


def started(options=None, seed=1, **size):
    game = Game(options, seed, **size)
    game.started = True
    return game


def glide(game, ticks):
    """Tick with the bird held in the middle of the next gap."""
    for _ in range(ticks):
        pipe = next((pipe for pipe in game.pipes if pipe.right > 80), game.pipes[0])
        game.y, game.dy = pipe.top + pipe.gap / 2, 0
        game.step(flap=False)
        assert not game.over
        yield game


def every_pipe(game, ticks):
    """Each pipe as it was when it appeared, with the level at that time."""
    seen = {}
    for _ in glide(game, ticks):
        for pipe in game.pipes:
            seen.setdefault(pipe, (Pipe(**vars(pipe)), game.level))
    return list(seen.values())


def test_nothing_moves_until_the_first_flap():
    game = Game(seed=1)
    for _ in range(50):
        game.step(flap=False)
    (pipe,) = game.pipes
    assert (game.y, game.dy, game.score, pipe.left, pipe.right) == (300, 0, 0, 400, 460)


def test_falling_from_rest_ends_on_tick_107():
    game, ticks = started(), 0
    while not game.over:
        game.step(flap=False)
        ticks += 1
    assert (ticks, game.y) == (107, pytest.approx(588.9))
    assert game.pipes[0].left == 400 - 2 * 106  # the last tick ends before the pipes move
    game.step(flap=True)
    assert game.y == pytest.approx(588.9)


@pytest.mark.parametrize("height", [600, 500])
def test_a_flap_lifts_a_twentieth_of_the_height_and_stops_the_fall(height):
    game = started(height=height)
    game.dy = 3
    game.step(flap=True)
    assert (game.y, game.dy) == (height / 2 - height / 20, 0)


@pytest.mark.parametrize(("y", "inside"), [(15, True), (14.9, False), (585, True), (585.1, False)])
def test_the_edges_count_as_on_screen(y, inside):
    game = started()
    game.y = y
    assert game.on_screen() == inside


@pytest.mark.parametrize(
    ("x", "y", "touches"),
    [(191, 212, True), (188, 212, False), (269, 338, True), (272, 338, False), (230, 275, False)],
)
def test_corners_are_exact(x, y, touches):
    assert Pipe(left=200, top=200, gap=150).touches(x, y, 15) == touches


def test_hitting_a_pipe_ends_the_game():
    game = started()
    game.pipes = [Pipe(left=114, top=400, gap=150)]
    game.step(flap=False)
    assert game.over


def test_a_pipe_scores_and_is_replaced_once_its_right_side_is_past_zero():
    game = started()
    list(glide(game, 230))
    assert (game.pipes[0].right, game.score) == (0, 0)
    list(glide(game, 1))
    assert ([pipe.left for pipe in game.pipes], game.score) == ([400], 1)


@pytest.mark.parametrize(
    ("options", "size", "reach"),
    [
        (Options(), {}, 200),
        (Options(), {"width": 300, "height": 500}, 200),
        (Options(True), {}, 100),
    ],
)
def test_gaps_roam_the_margins_within_reach_of_the_last(options, size, reach):
    game = started(options, **size)
    pipes = [pipe for pipe, _ in every_pipe(game, 30_000)]
    tops = [pipe.top for pipe in pipes]
    assert {pipe.gap for pipe in pipes} == {150}
    assert 50 <= min(tops) < 80
    assert game.height - 230 < max(tops) <= game.height - 200
    assert 0.8 * reach < max(abs(a - b) for a, b in pairwise(tops)) <= reach


def test_the_wide_view_has_a_pipe_every_280():
    game = started(Options(wide=True))
    list(glide(game, 1000))
    assert game.width == 800
    assert [b.left - a.left for a, b in pairwise(game.pipes)] == [280, 280]


@pytest.mark.parametrize(("score", "level", "speed"), [(4, 1, 2), (5, 2, 2.25), (99, 20, 4)])
def test_levels_speed_up(score, level, speed):
    game = started(Options(levels=True))
    game.score = score
    game.step(flap=False)
    assert (game.level, 400 - game.pipes[0].left) == (level, speed)


def test_levels_narrow_new_gaps():
    gaps = {level: pipe.gap for pipe, level in every_pipe(started(Options(levels=True)), 7000)}
    assert [gaps[level] for level in range(1, 8)] == [150, 140, 130, 120, 110, 100, 100]


def test_moving_gaps_turn_round_at_the_margins():
    pipe, tops = Pipe(400, top=52, gap=150, drift=-0.5), []
    for _ in range(800):
        pipe.wander(600)
        tops.append(pipe.top)
    assert {abs(a - b) for a, b in pairwise(tops)} == {0.5}
    assert (min(tops), max(tops), tops[-1] < 400) == (50, 400, True)
    drifts = {pipe.drift for pipe, _ in every_pipe(started(Options(moving=True)), 4000)}
    assert drifts == {-0.5, 0.5}


def test_a_game_can_be_lost_replayed_and_quit():
    def player(screen):
        yield from sees(screen, "FLAPPY")
        screen.press("Return")
        yield from sees(screen, "Press Up to fly")
        assert "0" in words(screen.windows[-1])
        screen.press("Up")
        began = screen.now
        yield from sees(screen, "GAME OVER")
        assert screen.now - began == pytest.approx(1.13, abs=0.06)  # 113 ticks of 0.01 s
        assert "Score: 0" in words(screen.windows[-1])
        screen.press("Return")
        yield from sees(screen, "Press Up to fly")
        assert "GAME OVER" not in words(screen.windows[-1])
        screen.press("Up")
        yield from clicks(screen, "Quit")
        yield from frames(100)

    assert not perform(flappy.main, player).timed_out


def test_a_flight_is_left_only_after_a_question_and_waits_if_it_is_not():
    def player(screen):
        yield from clicks(screen, "Play")
        screen.press("Up")
        yield from frames(5)
        screen.press("Escape")
        yield from clicks(screen, "Keep playing")
        yield from frames(150)
        assert "Press Up to fly" in words(screen.windows[-1])
        screen.press("Up")
        yield from sees(screen, "GAME OVER")

    assert perform(flappy.main, player).sounds == ["flap", "flap", "hit"]


def test_the_options_are_on_the_start_screen():
    def player(screen):
        for label in ("Wide view: Off", "Levels: Off", "Moving pipes: Off", "Play"):
            yield from clicks(screen, label)
        yield from sees(screen, "Level 1")
        screen.press("Escape")
        yield from clicks(screen, "Menu")
        yield from sees(screen, "Moving pipes: On")

    assert [win.width for win in perform(flappy.main, player).windows] == [400, 800, 400]


def test_a_window_too_small_to_play_in_is_refused():
    with pytest.raises(GraphicsError, match="at least 300 by 400"):
        flappy.main(100, 100)

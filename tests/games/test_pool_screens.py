import math
import random

import pytest

from kit.games import pool
from kit.games.pool.players import play_out
from kit.games.pool.playing import Session, verdict
from kit.games.pool.rules import Game
from kit.games.pool.sounds import RollSounds
from kit.games.pool.view import SIZE, power_at, to_window
from kit.graphics import Entry, GraphWin
from kit.screens.headless import Headless
from kit.screens.script import click, point
from tests.games.support import clicks, frames, perform, sees, words


def test_freeplay_takes_names_and_a_foul_gives_ball_in_hand():
    def player(screen):
        yield from clicks(screen, "Freeplay (PvP)")
        boxes = [item for item in screen.windows[0].items if isinstance(item, Entry)]
        boxes[1].setText("  <b>Zoë</b> ")
        yield from clicks(screen, "OK")
        yield from sees(screen, "Player 1")
        for distance, label in ((400, "Power: 100%"), (25, "Power: 10%")):
            screen.schedule(point(screen.clock(), *to_window((200 + distance, 200))))
            yield from sees(screen, label)
        screen.click(*to_window((225, 200)))
        yield from sees(screen, "<b>Zoë</b> (Place Cue Ball)")
        yield from sees(screen, "Foul: no ball was hit.")
        screen.click(*to_window((600, 205)))  # on a ball
        yield from frames(3)
        yield from sees(screen, "<b>Zoë</b> (Place Cue Ball)")
        for x in (300, 305):  # a double click puts the ball down, and does not shoot it
            screen.click(*to_window((x, 100)))
            yield from frames(12)
        assert screen.sounds == ["click"]
        yield from sees(screen, "<b>Zoë</b>")
        for label in ("Quit", "Keep playing", "Menu", "Leave", "Difficulty: Easy", "Play vs AI"):
            yield from clicks(screen, label)
        yield from sees(screen, "YOU")
        screen.press("Escape")
        for label in ("Play vs AI", "Quit"):
            yield from clicks(screen, label)

    assert not perform(pool.main, player).timed_out


@pytest.mark.parametrize(
    ("others", "heading", "winner"),
    [({}, "YOU WIN!", "YOU"), ({3: (300, 100)}, "YOU LOSE", "Easy AI")],
)
def test_the_end_screen_names_the_winner(others, heading, winner):
    game, left = Game(1), []
    game.balls = {0: (624, 268), 8: (680, 310), 9: (100, 300)} | others
    game.groups, game.shots = ["solid", "stripe"], 5

    def main():
        left.append(Session(GraphWin("", *SIZE), game, (None, "Easy"), ("YOU", "Easy AI")).run())

    def player(screen):
        yield from sees(screen, "YOU: Solids | Easy AI: Stripes")
        screen.click(*to_window((684, 313)))
        yield from sees(screen, heading)
        yield from sees(screen, f"Winner: {winner}")
        screen.click(450, 300)  # too soon to be meant for this screen
        yield from frames(5)
        assert not left and screen.sounds[-2:] == ["pot", "win" if winner == "YOU" else "lose"]
        screen.press("Return")
        yield from frames(5)

    perform(main, player)
    assert left == ["Menu"]


@pytest.mark.parametrize(
    ("sides", "first_wins", "second_wins"),
    [
        ((None, None), ("YOU WIN!", False), ("YOU WIN!", False)),
        ((None, max), ("YOU WIN!", False), ("YOU LOSE", True)),
        ((max, "Hard"), ("YOUR AI WINS!", False), ("YOUR AI LOSES", True)),
        (("Hard", max), ("YOUR AI LOSES", True), ("YOUR AI WINS!", False)),
        ((max, min), ("GAME OVER", False), ("GAME OVER", False)),
    ],
)
def test_only_the_players_side_is_congratulated(sides, first_wins, second_wins):
    assert [verdict(sides, winner) for winner in (0, 1)] == [first_wins, second_wins]


@pytest.mark.parametrize("ball", [(10, 40), (790, 360), (110, 10), (700, 390), (400, 200)])
def test_every_power_can_be_reached_in_every_direction_short_of_the_buttons(ball):
    for turn in range(48):
        dx, dy = math.cos(turn * math.tau / 48), math.sin(turn * math.tau / 48)
        aims = [(ball[0] + n * dx, ball[1] + n * dy) for n in range(1, 252)]
        x, y = to_window(next(aim for aim in aims if power_at(ball, aim) == 1))
        assert 10 < x < 890 and 45 < y < 590 and power_at(ball, aims[0]) < 0.03


@pytest.mark.parametrize("corner", [(60, 576), (840, 576), (20, 20), (880, 20)])
def test_a_hard_shot_at_a_corner_is_a_shot(corner):
    with Headless([click(0.1, *corner)], seconds=0.5) as screen:
        pool.play_against("Easy")
    assert screen.timed_out and screen.sounds[0] == "click"


def test_a_double_click_on_play_does_not_break():
    with Headless([click(0.5, 450, 255), click(0.7, 450, 255)], seconds=2) as screen:
        pool.main()
    assert "YOU" in words(screen.windows[0]) and not screen.sounds


def test_a_full_break_opens_the_rack_with_a_few_sounds():
    left = []
    for seed in range(10):
        roll = Game(seed).shoot(random.Random(seed).uniform(-0.01, 0.01), 1)
        left.append(sum(math.dist(at, (646, 200)) < 100 for n, at in roll.balls.items() if n))
        with Headless() as screen:
            sounds = RollSounds(roll)
            for frame in range(roll.frames + 1):
                sounds.play_to(frame)
        assert 1 <= len(screen.sounds) <= 12 and screen.sounds.count("pot") == len(roll.potted)
    assert sum(left) / len(left) < 5


def test_a_rack_opens_with_the_momentum_and_energy_of_the_cue_ball():
    _, balls = Game(1).shoot(0.01, 1).events[1]
    velocities = [complex(vx, vy) for _, _, vx, vy in balls.values()]
    assert sum(velocities) == pytest.approx(25 * complex(math.cos(0.01), math.sin(0.01)))
    assert sum(abs(each) ** 2 for each in velocities) == pytest.approx(25**2)


def test_a_game_on_screen_is_the_game_that_is_played_unseen():
    game, sides = Game(2), ("Expert", "Hard")
    perform(
        lambda: Session(GraphWin("", *SIZE), game, sides, sides).run(),
        lambda screen: sees(screen, "GAME OVER"),
        seconds=900,
    )
    unseen = play_out(Game(2), sides)
    assert (game.balls, game.shots, game.winner) == (unseen.balls, unseen.shots, unseen.winner)

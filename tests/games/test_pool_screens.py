import pytest

from kit.games import pool
from kit.games.pool.players import play_out
from kit.games.pool.playing import Session
from kit.games.pool.rules import Game
from kit.games.pool.view import SIZE, to_window
from kit.graphics import Entry, GraphWin
from kit.screens.script import point
from tests.games.support import clicks, frames, perform, sees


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
        screen.click(*to_window((300, 100)))
        yield from sees(screen, "<b>Zoë</b>")
        for label in ("Menu", "Difficulty: Easy", "Play vs AI"):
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
        screen.press("Return")
        yield from frames(5)

    perform(main, player)
    assert left == ["Menu"]


def test_a_game_on_screen_is_the_game_that_is_played_unseen():
    game, sides = Game(2), ("Expert", "Hard")
    perform(
        lambda: Session(GraphWin("", *SIZE), game, sides, sides).run(),
        lambda screen: sees(screen, "YOU WIN!"),
        seconds=900,
    )
    unseen = play_out(Game(2), sides)
    assert (game.balls, game.shots, game.winner) == (unseen.balls, unseen.shots, unseen.winner)

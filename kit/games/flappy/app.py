"""Flappy's screens: the start, the flight, and game over."""

from __future__ import annotations

from dataclasses import asdict

from kit.games.cards import confirm_leaving, title
from kit.games.flappy.rules import TICKS_A_SECOND, Game, Options
from kit.games.flappy.view import View
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import Choice, menu, switch
from kit.games.standings import browse, top_ten
from kit.graphics import GraphWin, sound
from kit.graphics.errors import bad_call, is_number
from kit.scores import Leaderboard


@titled("Flappy")
def main(width: int = 400, height: int = 600, seed: int | None = None) -> None:
    """Play Flappy. The wide view is twice `width`. With a `seed`, the pipes are always the same."""
    if not (is_number(width) and is_number(height) and width >= 300 and height >= 400):
        raise bad_call("main", "a size of at least 300 by 400", (width, height), "main(300, 500)")
    options, choice = Options(), "Menu"
    while choice != "Quit":
        wide = choice == "Play" and options.wide
        with window("Flappy", width * (2 if wide else 1), height, "Up") as win:
            # A window cannot change size, so the wide view has one of its own.
            while choice != "Quit" and wide == (choice == "Play" and options.wide):
                if choice == "Menu":
                    choice, options = start_screen(win, options)
                else:
                    choice = _one_game(win, Game(options, seed, width, height))
            continue
        return  # the close button


def start_screen(win: GraphWin, options: Options) -> tuple[str, Options]:
    """Give "Play" or "Quit", and the options chosen."""
    view = View(win, Game(width=win.width, height=win.height))
    view.hide_score()
    wide = switch("Wide view", options.wide)
    levels = switch("Levels", options.levels)
    moving = switch("Moving pipes", options.moving)
    x, y = win.width / 2, win.height / 2
    heading, height = Layer(win), min(34, win.height / 16)
    top = min(y + 52, win.height - 6 * (height + 6))
    items: list[str | Choice[bool]] = ["Play", wide, levels, moving, "Leaderboard", "Quit"]
    while True:
        title(heading, y * 0.45, "FLAPPY", "Mind the pipes.")
        if (choice := menu(win, items, x, top, height=height, escape="Quit")) != "Leaderboard":
            break
        heading.clear()
        browse(win, {"Top ten": Leaderboard(None, "flappy")})
    if choice != "Quit":
        heading.clear()
        view.clear()
    return choice, Options(wide.value, levels.value, moving.value)


def fly(win: GraphWin, game: Game, view: View) -> None:
    """Play until the bird crashes or the player leaves."""
    while not _fly_from_rest(win, game, view):
        if not game.started or confirm_leaving(win, "Your score so far still counts."):
            return
    sound("hit")


def _fly_from_rest(win: GraphWin, game: Game, view: View) -> bool:
    """Wait for a flap, and play on from there. Gives True for a crash, and False for Esc."""
    ticker, flaps, flying = Ticker(TICKS_A_SECOND), 0, False
    with Layer(win) as prompt:
        prompt.text(win.width / 2, win.height / 2 + 70, "Press Up to fly", 26, shadow=True)
        while not game.over:
            steps, keys, score = ticker.wait(), win.checkKeys(), game.score
            if "Escape" in keys:
                return False
            if "Up" in keys:
                flaps, flying = flaps + keys.count("Up"), True
                prompt.clear()
                sound("flap", 0.5)
            for _ in range(steps * flying):
                game.step(flap=flaps > 0)
                flaps = max(0, flaps - 1)
            if game.score > score:
                sound("coin", 0.6)
            view.draw(ticker.fraction * flying)
    return True


def _one_game(win: GraphWin, game: Game) -> str:
    view = View(win, game)
    fly(win, game, view)
    view.hide_score()
    board = Leaderboard(None, "flappy")
    choice = top_ten(win, "GAME OVER", game.score, board, **asdict(game.options))
    if choice != "Quit":
        view.clear()
    return "Play" if choice == "Play again" else choice

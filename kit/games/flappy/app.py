"""Flappy's screens: the start, the flight, and game over."""

from __future__ import annotations

from dataclasses import asdict

from kit.games.cards import title
from kit.games.flappy.rules import TICKS_A_SECOND, Game, Options
from kit.games.flappy.view import View
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import menu, switch
from kit.games.standings import top_ten
from kit.graphics import GraphWin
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
    heading = Layer(win)
    title(heading, y * 0.45, "FLAPPY", "Mind the pipes.")
    height = min(38, y / 5 - 16)
    choice = menu(
        win, ["Play", wide, levels, moving, "Quit"], x, y + 52, height=height, escape="Quit"
    )
    if choice != "Quit":
        heading.clear()
        view.clear()
    return choice, Options(wide.value, levels.value, moving.value)


def fly(win: GraphWin, game: Game, view: View) -> None:
    """Play until the bird crashes or Esc is pressed."""
    ticker = Ticker(TICKS_A_SECOND)
    prompt = Layer(win)
    prompt.text(win.width / 2, win.height / 2 + 70, "Press Up to fly", 26, shadow=True)
    flaps = 0
    while not game.over:
        steps, keys = ticker.wait(), win.checkKeys()
        if "Escape" in keys:
            break
        flaps += keys.count("Up")
        for _ in range(steps):
            game.step(flap=flaps > 0)
            flaps = max(0, flaps - 1)
        if game.started:
            prompt.clear()
        view.draw(ticker.fraction)
    prompt.clear()


def _one_game(win: GraphWin, game: Game) -> str:
    view = View(win, game)
    fly(win, game, view)
    view.hide_score()
    board = Leaderboard(None, "flappy")
    choice = top_ten(win, "GAME OVER", game.score, board, **asdict(game.options))
    if choice != "Quit":
        view.clear()
    return "Play" if choice == "Play again" else choice

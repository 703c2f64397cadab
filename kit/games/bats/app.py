"""The screens of Birds vs Bats: the start, the game, help and the end."""

from __future__ import annotations

from collections.abc import Sequence

from kit.games.bats.bot import Bot
from kit.games.bats.config.settings import Config
from kit.games.bats.config_loading import keys_of
from kit.games.bats.look import help_screens
from kit.games.bats.look.field import Field
from kit.games.bats.look.view import View
from kit.games.bats.own_birds import Settings, new_game, prepare
from kit.games.bats.records import Records, unlocked_so_far
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.game import Game
from kit.games.bats.telemetry import clock_time
from kit.games.cards import end_screen, title
from kit.games.guard import Guard
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import menu
from kit.graphics import GraphWin


@titled("Birds vs Bats")
def main(
    config: Settings = "config.yml", birds: Sequence[type[Bird]] = (), seed: int | None = None
) -> None:
    """Play. `config` is a file or settings; the eggs of your own `birds` turn up as loot."""
    _open(*prepare(config, birds), seed, "Menu")


@titled("Your bird in the game")
def play_with(*birds: type[Bird]) -> None:
    """Go straight into a game in which every third lane has one of your birds."""
    _open(*_featuring(birds), None, "Play")


@titled("The bot plays")
def watch(
    config: Settings | None = None, birds: Sequence[type[Bird]] = (), seed: int | None = None
) -> None:
    """Watch the bot that `simulate` uses."""
    settings, own = prepare(Config() if config is None else config, birds)
    with window("Birds vs Bats", *Field(settings).size) as win, Guard() as guard:
        game = new_game(settings, seed, own, guard)
        run(win, game, View(win, game), Bot(game, seed=seed))


def _featuring(birds: Sequence[type[Bird]]) -> tuple[Config, list[type[Bird]]]:
    config, own = prepare("config.yml", birds)
    names = [kind.__name__ for kind in own] or ["blue"]
    trios = [("yellow", names[n % len(names)], ("red", "blue", "red")[n]) for n in range(3)]
    flock = {"formation": [name for trio in trios for name in trio], "randomize_lanes": False}
    return config.model_copy(update={"birds": config.birds.model_copy(update=flock)}), own


def _open(config: Config, birds: Sequence[type[Bird]], seed: int | None, choice: str) -> None:
    touch_keys = [keys_of(getattr(config.controls, a))[0] for a in ("left", "up", "right", "swap")]
    with window("Birds vs Bats", *Field(config).size, *touch_keys) as win, Guard() as guard:
        while choice != "Quit":
            game = new_game(config, seed, birds, guard)
            view = View(win, game)
            if choice == "Menu" and _start_screen(win, game, view) == "Quit":
                return
            records = Records(game)
            try:
                run(win, game, view, records=records)
            finally:  # Stop and an interrupt end the game too
                records.finish()
            lines = [
                f"Score: {game.score:,}",
                f"Level {game.level}",
                f"Time {clock_time(game.seconds)}",
            ]
            choice = end_screen(win, "GAME OVER", lines)
            if choice != "Quit":
                view.clear()


def _start_screen(win: GraphWin, game: Game, view: View) -> str:
    layer, choice = Layer(win), ""
    layer.dim(0.4)
    title(layer, win.height * 0.24, "BIRDS vs BATS", "Keep them flying.", 62)
    while choice not in ("Play", "Quit"):
        items = ["Play", "How to play", "Achievements", "Quit"]
        choice = menu(
            win, items, win.width / 2, win.height * 0.44, escape="Quit", each_frame=view.draw
        )
        if choice == "How to play":
            help_screens.show_help(win, game)
        elif choice == "Achievements":
            help_screens.show_achievements(win, *unlocked_so_far())
    if choice == "Play":
        layer.clear()
    return choice


def run(
    win: GraphWin, game: Game, view: View, bot: Bot | None = None, records: Records | None = None
) -> None:
    """Keys act at once. The rules step a few times a second, and the picture 60 times."""
    actions = {
        key.lower(): action for action, keys in game.config.controls for key in keys_of(keys)
    }
    moves = {
        "left": lambda: game.move_cursor(-1),
        "right": lambda: game.move_cursor(1),
        "up": game.press_up,
        "swap": game.press_swap,
    }
    ticker = Ticker(1 / game.frame_seconds)
    while not game.over:
        view.draw(ticker.fraction)
        steps, click = ticker.wait(), win.checkMouse()
        wanted = [actions.get(key.lower(), "") for key in win.checkKeys()]
        for action in wanted + [
            name for name, button in view.buttons.items() if button.contains(click)
        ]:
            if action == "quit":
                return
            if action == "help":
                help_screens.show_help(win, game)
            elif action in moves and not bot:
                moves[action]()
        for _ in range(steps):
            if bot:
                bot.act()
            game.step()
        ticker.rate = 1 / game.frame_seconds
        if records:
            records.keep_up()
    view.draw()

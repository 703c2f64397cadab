"""The screens of Birds vs Bats: the start, the game, help and the end."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from kit.games.bats.bot import Bot
from kit.games.bats.config.settings import Config
from kit.games.bats.config_loading import USUAL_FILE, keys_of, tell
from kit.games.bats.look import help_screens
from kit.games.bats.look.field import Field
from kit.games.bats.look.sounds import Sounds
from kit.games.bats.look.view import View
from kit.games.bats.own_birds import Settings, new_game, prepare, prepare_with_notes
from kit.games.bats.records import Records, unlocked_so_far, why_no_achievements
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.game import Game
from kit.games.bats.telemetry import clock_time
from kit.games.cards import confirm_leaving, end_screen, title
from kit.games.guard import Guard
from kit.games.late_input import fresh_click, spend
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import menu
from kit.graphics import GraphWin, sound

AROUND_OWN = ("yellow", "", "red", "yellow", "", "blue", "yellow", "", "red")
NOTED = "Not all is as you set it. See the notes under the game."


@titled("Birds vs Bats")
def main(
    config: Settings = USUAL_FILE, birds: Sequence[type[Bird]] = (), seed: int | None = None
) -> None:
    """Play. `config` is a file or settings; the eggs of your own `birds` turn up as loot."""
    _open(*prepare_with_notes(config, birds), seed, "Menu")


@titled("Your bird in the game")
def play_with(*birds: type[Bird]) -> None:
    """Go straight into a game with your birds in every third lane, or more if need be."""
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


def _featuring(birds: Sequence[type[Bird]]) -> tuple[Config, list[type[Bird]], list[str]]:
    config, own, notes = prepare_with_notes(USUAL_FILE, birds)
    names, lanes = list(dict.fromkeys(k.__name__ for k in own)) or ["blue"], config.layout.num_balls
    formation = list(islice(cycle(AROUND_OWN), lanes))
    places = [lane for start in (1, 0, 2) for lane in range(start, lanes, 3)]
    for lane, name in zip(places[: max(formation.count(""), len(names))], cycle(names)):
        formation[lane] = name
    notes = [note for note in notes if "birds.formation" not in note]
    if config.birds.formation != Config().birds.formation:
        notes.append("play_with makes its own formation, so that of config.yml is not used.")
    if left_out := ", ".join(names[lanes:]):
        notes.append(f"There are only {lanes} lanes, so these come only from eggs: {left_out}.")
    flock = config.birds.model_copy(update={"formation": formation, "randomize_lanes": False})
    return config.model_copy(update={"birds": flock}), own, notes


def _open(
    config: Config, birds: Sequence[type[Bird]], notes: list[str], seed: int | None, choice: str
) -> None:
    tell(notes)
    touch_keys = [keys_of(getattr(config.controls, a))[0] for a in ("left", "up", "right", "swap")]
    with window("Birds vs Bats", *Field(config).size, *touch_keys) as win, Guard() as guard:
        while choice != "Quit":
            game = new_game(config, seed, birds, guard)
            view = View(win, game)
            if notes:
                game.notify(NOTED)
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
            if game.over:
                sound("lose")
            keys = [key for _, bound in config.controls for key in keys_of(bound)]
            choice = end_screen(win, "GAME OVER", lines, each_frame=records.keep_up, game_keys=keys)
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
            unlocked, trouble = unlocked_so_far()
            help_screens.show_achievements(win, unlocked, trouble or why_no_achievements(game))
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
    ticker, sounds = Ticker(1 / game.frame_seconds), Sounds(game)
    while not game.over:
        view.draw(ticker.fraction)
        steps, click = ticker.wait(), fresh_click(win)
        wanted = [actions.get(key.lower(), "") for key in win.checkKeys()]
        for action in wanted + [
            name for name, button in view.buttons.items() if button.contains(click)
        ]:
            if action in ("quit", "help"):
                spend(win, click)
                if action == "help":
                    help_screens.show_help(win, game)
                elif bot or confirm_leaving(win):
                    return
                ticker, steps = Ticker(ticker.rate), 0
                break
            if action in moves and not bot:
                moves[action]()
        for _ in range(steps):
            if bot:
                bot.act()
            game.step()
        ticker.rate = 1 / game.frame_seconds
        sounds.play()
        if records:
            records.keep_up()
    view.draw()

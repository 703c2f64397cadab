"""Snake's screens, and the ways to start a game without them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from kit.games.cards import confirm_leaving, end_screen, title
from kit.games.guard import Guard
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import Choice, menu, switch
from kit.games.snake import scenarios
from kit.games.snake.grid import DIRECTIONS, find_path
from kit.games.snake.own_search import guarded
from kit.games.snake.rules import FRAMES_A_STEP, Game, Options
from kit.games.snake.view import WINDOW, Board, centre
from kit.games.standings import Standings, browse
from kit.graphics import GraphWin, sound
from kit.graphics.errors import bad_call
from kit.scores import Leaderboard

ARROWS = dict(zip(("Up", "Right", "Down", "Left"), DIRECTIONS, strict=True))
ENDINGS = {"dead": "GAME OVER", "won": "YOU WIN!", "outscored": "THE COMPUTER WINS"}
TOUCH_KEYS = ("Left", "Up", "Down", "Right")
LONGEST_NAME = 16
MOST_RIVALS = 5


@titled("Snake")
def main(seed: int | None = None) -> None:
    """Play Snake. With a `seed`, the same presses always give the same game."""
    rivals = Choice("AI snakes", range(MOST_RIVALS + 1), 0)
    rows: list[Choice[Any]] = [
        Choice("Speed", {"Slow": 30, "Normal": 60, "Fast": 120}, 60),
        Choice("Obstacles", scenarios.MODES, "none"),
        Choice("Layout", list(scenarios.SCENARIOS), "scatter"),
        rivals,
        *map(switch, ("Autopilot", "Chase", "Rivalry")),
        switch("Flashing", on=True),
    ]
    with window("Snake", *WINDOW, *TOUCH_KEYS) as win:
        choice, notice = "Menu", ""
        while choice != "Quit":
            if choice == "Menu" and _start_screen(win, rows, rivals, notice) == "Quit":
                return
            *settings, flashing = (row.value for row in rows)
            try:
                game, notice = Game(Options(*settings), seed), ""
            except scenarios.ScenarioError as error:
                choice, notice = "Menu", str(error)
                continue
            board = Board(win, game, flashing)
            choice = _finish(win, game) if run(win, game, board) else "Menu"
            if choice != "Quit":
                board.clear()


def _start_screen(win: GraphWin, rows: list[Choice[Any]], rivals: Choice[int], notice: str) -> str:
    game = Game(Options(rivals=3, autopilot=True), seed=4)
    for _ in range(100):
        game.step()
    board, layer = Board(win, game, flashing=False), Layer(win)

    def wander() -> None:
        game.frame()
        board.draw(game.frames % FRAMES_A_STEP / FRAMES_A_STEP)

    items: list[Any] = ["Play", *rows, "Leaderboard", "Quit"]
    while True:
        layer.dim(0.35)
        title(layer, 92, "SNAKE", "Arrow keys steer. Bite an AI's tail for 1,000 points.", 60)
        layer.text(win.width / 2, win.height - 24, notice, 15, "#ffb4a8", shadow=True)
        choice = menu(
            win, items, win.width / 2, 192, width=290, height=32, escape="Quit", each_frame=wander
        )
        if choice != "Leaderboard":
            break
        layer.clear()
        browse(win, dict(map(_leaderboard, range(MOST_RIVALS + 1))), rivals.value)
    if choice != "Quit":
        layer.clear()
        board.clear()
    return choice


def run(win: GraphWin, game: Game, board: Board, label: str = "") -> bool:
    """Play from the first key. Gives True if the game ended, and False if it was left."""
    while not _run_from_rest(win, game, board, label):
        if (
            game.options.autopilot
            or not game.frames
            or confirm_leaving(win, "Its score will not be kept.")
        ):
            return False
    sound("win" if game.ending == "won" else "lose")
    return True


def _run_from_rest(win: GraphWin, game: Game, board: Board, label: str) -> bool:
    """Wait for an arrow key, and play on from there. Gives False for Esc."""
    ticker, prompt, started = Ticker(game.options.speed), Layer(win), game.options.autopilot
    x, y = centre(game.player.head)
    x, y = min(max(x, 110), win.width - 110), y + (34 if y < win.height - 50 else -34)
    words = "" if started else f"{label * (not game.frames)}Press an arrow key"
    prompt.text(x, y, words, 20, shadow=True)
    while not game.ending:
        frames, keys = ticker.wait(), win.checkKeys()
        for direction in filter(None, map(ARROWS.get, keys)):
            game.keys.press(direction)
            started = True
        if started or "Escape" in keys:
            prompt.clear()
        if "Escape" in keys:
            return False
        score, rivals_score = game.player.score, game.rivals_score
        for _ in range(frames * started):
            game.frame()
        if game.player.score > score:
            sound("eat" if game.player.score == score + 1 else "powerup")
        elif game.rivals_score > rivals_score:
            sound("eat", 0.25)
        board.draw((game.frames % FRAMES_A_STEP + ticker.fraction * started) / FRAMES_A_STEP)
    return True


def _leaderboard(rivals: int) -> tuple[str, Leaderboard]:
    """The heading and the board for games with this many AI snakes."""
    label = f"Top ten with {rivals or 'no'} AI {'snake' if rivals == 1 else 'snakes'}"
    return label, Leaderboard(None, f"snake-{rivals}")


def _finish(win: GraphWin, game: Game) -> str:
    label, board = _leaderboard(game.options.rivals)
    standings = Standings(win, ENDINGS[game.ending], game.player.score, board, label)
    if game.options.autopilot:
        standings.note("The autopilot's score is not kept.")
    return standings.choose(LONGEST_NAME, asdict(game.options), may_add=not game.options.autopilot)


def _practise(games: list[Game]) -> None:
    """Games that are not recorded, one after another."""
    with window("Snake", *WINDOW, *TOUCH_KEYS) as win:
        for game in games:
            board, options = Board(win, game), game.options
            label = f"{options.scenario}, {options.obstacles}. " * (len(games) > 1)
            if run(win, game, board, label):
                choices = ["Next"] * (game is not games[-1]) + ["Quit"]
                lines = [f"Score: {game.player.score}"]
                if end_screen(win, ENDINGS[game.ending], lines, choices, escape="Quit") == "Quit":
                    return
            if game is not games[-1]:
                board.clear()


def _rivals(caller: str, rivals: int) -> int:
    if rivals not in range(MOST_RIVALS + 1):
        raise bad_call(caller, f"0 to {MOST_RIVALS} rivals", (rivals,), f"{caller}(..., rivals=1)")
    return int(rivals)


@titled("A scenario")
def scenario(name: str, mode: str | None = None, rivals: int = 0, seed: int | None = None) -> None:
    """Go straight into one layout, in its first mode unless told."""
    mode = mode or scenarios.find(name).modes[0]
    _practise([Game(Options(60, mode, name, _rivals("scenario", rivals)), seed)])


@titled("Every scenario")
def tour(rivals: int = 1) -> None:
    """Every layout in each of its modes. Esc skips to the next."""
    every = [(mode, name) for name, each in scenarios.SCENARIOS.items() for mode in each.modes]
    _practise([Game(Options(60, *each, _rivals("tour", rivals))) for each in every])


@titled("You against your search")
def play_against(search: Callable[..., Any] = find_path, rivals: int = 1) -> None:
    """Race snakes that are steered by `search(start, goal, blocked, size)`."""
    _with_search("play_against", search, Options(60, "stationary", rivals=rivals))


@titled("Your search at the wheel")
def watch(search: Callable[..., Any] = find_path, rivals: int = 0) -> None:
    """Watch `search` steer every snake through the rooms."""
    _with_search("watch", search, Options(120, "stationary", "rooms", rivals, autopilot=True))


def _with_search(caller: str, search: Callable[..., Any], options: Options) -> None:
    if not callable(search):
        needs = "a function, with no () after its name"
        raise bad_call(caller, needs, (search,), f"{caller}(find_path)")
    _rivals(caller, options.rivals)
    with Guard() as guard:
        _practise([Game(options, search=guarded(search, guard))])

"""The help screen and the list of achievements."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from functools import partial

from kit.games.bats.config_loading import keys_of
from kit.games.bats.look import birds, sprites
from kit.games.bats.look.view import PANEL
from kit.games.bats.rules.bird import Bird
from kit.games.bats.rules.birds import Dinosaur, Glitch, Orange, Purple, Yellow
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.goals import GOALS
from kit.games.layer import Layer
from kit.games.menus import GOLD, menu
from kit.graphics import GraphWin, Sprite

PALE = "#c5cdf0"
BIRDS_A_PAGE = 12
SIGNS = {
    "ready": "A white star: its power is ready.",
    "falling": "A white arrow: it is falling, so you can bounce it.",
    "danger": "A red ring: it is near the floor. Bounce it now!",
    "stunned": "Yellow stars: an obstacle has stunned it. It cannot be bounced until they go.",
    "scared": "A red !: a bat has scared it. It falls faster, and cannot be bounced for now.",
    "fast": "Streaks: it is flying faster than usual.",
    "charge2": "Rings: Purple is charging a shot. More rings mean more damage.",
}
POWERUPS = {
    "tailwind": "Tailwind: for a while, birds rise faster and fall slower.",
    "shuffle": "Shuffle: moves the outer birds towards the middle, and starts them rising.",
    "wide_cursor": "Wide Cursor: for a while, one press reaches several lanes.",
}


def show_help(win: GraphWin, game: Game) -> None:
    """Pages on the rules, the signs, loot and the birds. Enter turns them. The game waits."""
    pages: list[tuple[str, Callable[[Layer, Game], None]]] = [
        ("How to play", _rules),
        ("Signs on a bird", _signs),
        ("Loot", _loot),
    ]
    kinds = list(game.kinds.items())
    for first in range(0, len(kinds), BIRDS_A_PAGE):
        some = kinds[first : first + BIRDS_A_PAGE]
        pages.append(("Your birds" if first else "The birds", partial(_birds, kinds=some)))
    number, choice, labels = 0, "Next", ["Previous", "Next", "Back"]
    while choice != "Back":
        heading, draw = pages[number]
        with Layer(win) as layer:
            _page(layer, heading)
            layer.text(win.width - 20, 32, f"{number + 1} of {len(pages)}", 15, PALE, align="right")
            draw(layer, game)
            lit = 2 if number == len(pages) - 1 else labels.index(choice)
            x, y = win.width / 2, win.height - 34
            choice = menu(win, labels, x, y, width=130, across=True, selected=lit, escape="Back")
        number = (number + (1 if choice == "Next" else -1)) % len(pages)


def _rules(layer: Layer, game: Game) -> None:
    key = {action: keys_of(bound)[0].title() for action, bound in game.config.controls}
    cost = (
        f"That costs {game.swap_cost:,} points now, and more at each level."
        if game.swap_cost
        else "That is free."
    )
    onward = "Points bring new levels, which are faster, and every third level is a new biome."
    if game.config.migration.enabled:
        onward += " If you last, the flock flies on to the next anyway, and lost birds rejoin it."
    rows = [
        (f"{key['left']}, {key['right']}", "Choose a lane."),
        (key["up"], "Bounce a falling bird, or use a rising bird's power, once in each ascent."),
        (key["swap"], f"Press it in one lane and then in another, to swap their birds. {cost}"),
        (f"{key['help']}, {key['quit']}", "Pause and show these pages. End the game."),
        ("Lives", "Keep the birds in the air. One that reaches the floor costs a life."),
        ("Fighting", "Only rising birds strike. An enemy's number is the damage that destroys it."),
        ("Onward", onward),
    ]
    for y, (name, words) in zip(_heights(layer, len(rows)), rows, strict=True):
        layer.text(170, y, name, 17 if len(name) < 15 else 12, GOLD, align="right")
        _paragraph(layer, 190, y, words)


def _signs(layer: Layer, game: Game) -> None:
    rows = []
    for name, words in SIGNS.items():
        kind = Purple if name.startswith("charge") else Yellow
        rows.append(([sprites.sign(name), birds.bird(kind.look, kind.color)], words))
    dinosaur = birds.bird(Dinosaur.look, Dinosaur.color)
    _pictured(layer, [*rows, ([dinosaur], "A number: the presses that it needs to bounce.")])
    layer.text(116, _heights(layer, len(rows) + 1)[-1] + 16, game.config.dinosaur.presses, 14)


def _loot(layer: Layer, game: Game) -> None:
    drop = (
        "A bat that you destroy leaves one item, where it was. Any bird but Stealth collects it by "
        f"flying through it. It disappears after {game.config.eggs.lifetime:g} seconds."
    )
    egg = "Egg: a new bird of its colour, and a life. It can be taken only while a lane is empty."
    rarity = "The dots show how rare an item is, from one to four. Rarer power-ups do more."
    rows = [([sprites.bat(1, 0)], drop), ([sprites.egg("#3d7dff", 0)], egg)]
    rows += [([sprites.powerup(name, 0)], words) for name, words in POWERUPS.items()]
    _pictured(layer, [*rows, ([sprites.powerup("tailwind", 3)], rarity)])


def _birds(layer: Layer, game: Game, kinds: list[tuple[str, type[Bird]]]) -> None:
    heights = _heights(layer, max(3, -(-len(kinds) // 2)))
    for number, (name, kind) in enumerate(kinds):
        x, y = 46 + number % 2 * (layer.win.width - 20) / 2, heights[number // 2]
        layer.add(birds.bird(kind.look, kind.color).clone()).moveTo(x, y)
        speed = game.speeds.get(name, kind.speed)
        speed = max(1, min(speed, game.config.physics.speed_max))
        figures = f"speed {speed:g}, damage {game.damages.get(name, kind.damage):g}"
        if issubclass(kind, Glitch | Orange):
            figures = "speed ?, damage ?" if issubclass(kind, Glitch) else f"speed {speed:g}, kills"
        size = min(16, 240 / max(1, len(kind.__name__)))
        layer.text(x + 38, y - 22, kind.__name__, size, GOLD, align="left")
        layer.text(x + 190, y - 22, figures, 12, align="left")
        about = textwrap.wrap(str(kind.about), 44, max_lines=3 if len(heights) > 4 else 6)
        for line, words in enumerate(about):
            layer.text(x + 38, y - 2 + 16 * line, words, 13, PALE, bold=False, align="left")


def _heights(layer: Layer, rows: int) -> list[float]:
    """The middles of equal rows, between the heading and the buttons."""
    return [64 + (row + 0.5) * (layer.win.height - 128) / rows for row in range(rows)]


def _pictured(layer: Layer, rows: list[tuple[list[Sprite], str]]) -> None:
    for y, (pictures, words) in zip(_heights(layer, len(rows)), rows, strict=True):
        for picture in pictures:
            layer.add(picture.clone()).moveTo(90, y)
        _paragraph(layer, 170, y, words)


def _paragraph(layer: Layer, x: float, y: float, words: str) -> None:
    layer.text(x, y, textwrap.fill(words, 64), 16, bold=False, align="left")


def show_achievements(win: GraphWin, unlocked: set[str], trouble: str) -> None:
    """Every goal, with a star on those that are met."""
    with Layer(win) as layer:
        _page(
            layer, f"Achievements: {sum(goal.name in unlocked for goal in GOALS)} of {len(GOALS)}"
        )
        rows = -(-len(GOALS) // 3)
        for number, goal in enumerate(GOALS):
            x, y = (
                30 + number // rows * (win.width - 20) / 3,
                90 + number % rows * (win.height - 190) / rows,
            )
            met = goal.name in unlocked
            layer.polygon(birds.star(5, 9, 4, x, y), GOLD * met, outline=GOLD if met else "#6c7cb8")
            layer.text(
                x + 16, y, goal.title, 14, "white" if met else "#9aa5d1", bold=met, align="left"
            )
        layer.text(win.width / 2, win.height - 84, textwrap.fill(trouble, 100), 13, "#ffb4a8")
        menu(win, ["Back"], win.width / 2, win.height - 34, width=140, escape="Back")


def _page(layer: Layer, heading: str) -> None:
    layer.box(0, 0, layer.win.width, layer.win.height, "#1b2447", outline=PANEL, width=4)
    layer.text(layer.win.width / 2, 32, heading, 28, GOLD)

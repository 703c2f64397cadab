"""The help screen and the list of achievements."""

from __future__ import annotations

import textwrap

from kit.games.bats.config_loading import keys_of
from kit.games.bats.look import birds, sprites
from kit.games.bats.look.view import PANEL
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.goals import GOALS
from kit.games.layer import Layer
from kit.games.menus import GOLD, menu
from kit.graphics import GraphWin

PALE = "#c5cdf0"
POWERUPS = {
    "tailwind": "Tailwind: rise faster,\nfall slower",
    "shuffle": "Shuffle: brings birds\nto the middle",
    "wide_cursor": "Wide Cursor: Up\nreaches more lanes",
}
MOST_BIRDS = 15


def show_help(win: GraphWin, game: Game) -> None:
    """The keys, and the birds at a glance. The game waits."""
    key = {action: keys_of(bound)[0].title() for action, bound in game.config.controls}
    with Layer(win) as layer:
        _page(layer, "How to play")
        lines = (
            f"{key['left']} and {key['right']} choose a lane. "
            f"{key['up']} bounces a falling bird, or uses a rising bird's power.\n"
            f"{key['swap']} in two lanes swaps them, for points. "
            f"{key['help']} shows this page, and {key['quit']} ends the game.\n"
            "Only rising birds strike. A bird that reaches the floor costs a life."
        )
        layer.text(win.width / 2, 86, lines, 15, bold=False)
        kinds = list(game.kinds.items())[-MOST_BIRDS:]
        height = (win.height - 250) / -(-len(kinds) // 3)
        for number, (name, kind) in enumerate(kinds):
            x, y = 44 + number % 3 * (win.width - 20) / 3, 130 + (number // 3 + 0.5) * height
            layer.add(birds.bird(kind.look, kind.color).clone()).moveTo(x, y)
            speed, damage = game.speeds.get(name, kind.speed), game.damages.get(name, kind.damage)
            figures = f"speed {speed:g}, damage {damage:g}"
            figures = {"glitch": "speed ?, damage ?", "orange": f"speed {speed:g}, kills"}.get(
                name, figures
            )
            layer.text(x + 36, y - 26, kind.__name__[:20], 16, GOLD, align="left")
            layer.text(x + 36, y - 8, figures, 12, align="left")
            about = "\n".join(textwrap.wrap(str(kind.about), 29, max_lines=2))
            layer.text(x + 36, y + 16, about, 12, PALE, bold=False, align="left")
        items = [(sprites.egg("#3d7dff", 0), "Egg: a new bird,\nand a life")]
        items += [
            (sprites.powerup(name, n), words) for n, (name, words) in enumerate(POWERUPS.items(), 1)
        ]
        for number, (picture, words) in enumerate(items):
            x = 44 + number * (win.width - 30) / 4
            layer.add(picture.clone()).moveTo(x, win.height - 92)
            layer.text(x + 26, win.height - 92, words, 12, PALE, bold=False, align="left")
        menu(win, ["Back"], win.width / 2, win.height - 34, width=140, escape="Back")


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

"""Pool's menu, and the ways to play or watch an AI of your own."""

from __future__ import annotations

from collections.abc import Sequence

from kit.games.cards import title
from kit.games.loop import titled, window
from kit.games.menus import Choice, menu, switch
from kit.games.name_form import ask_names
from kit.games.pool.players import LEVELS, Player, title_of, vetted
from kit.games.pool.playing import Session
from kit.games.pool.rules import Game
from kit.games.pool.view import SIZE, TableView

LONGEST_NAME = 16


@titled("Pool")
def main(seed: int | None = None) -> None:
    """Play eight-ball. With a `seed`, the same shots always give the same game."""
    level, guide = Choice("Difficulty", LEVELS, "Easy"), switch("Aiming guide", on=True)
    with window("Pool", *SIZE) as win:
        while True:
            game, backdrop = Game(seed), TableView(win)
            backdrop.show(game.balls)
            title(backdrop.layer, 175, "EIGHT-BALL", size=60)
            items: list[str | Choice[str] | Choice[bool]]
            items = ["Play vs AI", level, "Freeplay (PvP)", guide, "Quit"]
            choice = menu(win, items, win.width / 2, 255, width=260, height=40, escape="Quit")
            if choice == "Quit":
                return
            sides: Sequence[Player | None] = (None, level.value)
            names: list[str] | None = ["YOU", title_of(level.value)]
            if choice != "Play vs AI":
                sides = (None, None)
                names = ask_names(win, "Who is playing?", ("Player 1", "Player 2"), LONGEST_NAME)
            backdrop.clear()
            if names:
                session = Session(win, game, sides, names, guide.value)
                if session.run() == "Quit":
                    return
                session.view.clear()


@titled("You against your AI")
def play_against(player: Player, seed: int | None = None) -> None:
    """Play one game against an AI."""
    player = vetted("play_against", player)
    with window("Pool", *SIZE) as win:
        Session(win, Game(seed), (None, player), ("YOU", title_of(player))).run()


@titled("AI against AI")
def watch(player: Player, rival: Player = "Hard", seed: int | None = None) -> None:
    """Watch two AIs play one game."""
    sides = vetted("watch", player), vetted("watch", rival)
    with window("Pool", *SIZE) as win:
        Session(win, Game(seed), sides, [title_of(side) for side in sides]).run()

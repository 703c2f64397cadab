"""Staged games of Birds vs Bats, in which a power can be seen by itself."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kit.games.bats import Bird, Yellow, make_config
from kit.games.bats.look.field import Field
from kit.games.bats.look.view import View
from kit.games.bats.own_birds import new_game, prepare
from kit.games.bats.rules.enemies import Bat
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer, Guard
from kit.games.loop import Ticker, titled, window

_NEVER = 10**6
QUIET: Mapping[str, Any] = {
    "bat_enemy": {"first_frame": _NEVER, "shift_frames": _NEVER},
    "obstacle": {"intervals": [_NEVER] * 6},
}
_LANES = {1: (4,), 2: (2, 6), 3: (1, 4, 7)}
_PRESS_AT, _FRAMES = 8, 30


def place(game: Game, kind: type[Bird], lane: int, row: float = 15, rising: bool = True) -> Bird:
    bird = game.add(kind, lane)
    bird.row, bird.was, bird.rising = row, row, rising
    return bird


def perch(game: Game, lane: int, row: int, tier: int = 1) -> None:
    """Hang a bat over this lane and the next."""
    game.enemies.append(bat := Bat(game, lane, tier, row))
    bat.row = bat.was = row


@titled("A rehearsal")
def rehearse(*kinds: type[Bird]) -> None:
    """Up to three birds, each under a bat and between scared Yellows. Up presses itself."""
    if len(kinds) not in _LANES:
        raise BadAnswer("A rehearsal has one, two or three birds.\nTry: play(rehearse, bats.Red)")
    config, own = prepare(make_config(**QUIET), kinds)
    with window("A rehearsal", *Field(config).size) as win, Guard() as guard:
        game = new_game(config, 0, own, guard)
        game.lanes = [None] * len(game.lanes)
        game.goals_left.clear()  # Their notices would crowd out the presses.
        stars = []
        for kind, lane in zip(own, _LANES[len(own)], strict=True):
            stars.append(place(game, kind, lane, 24))
            perch(game, lane, 5)
            for side in (-1, 1):
                place(game, Yellow, lane + side, 12, rising=False).affect("scared", 60)
        game.cursor = stars[0].lane
        view, ticker = View(win, game), Ticker(1 / game.frame_seconds)
        while game.frame < _FRAMES and not game.over:
            view.draw(ticker.fraction)
            for _ in range(ticker.wait()):
                game.step()
                if game.frame == _PRESS_AT:
                    for bird in stars:
                        game.notify(f"Up is pressed for {bird}")
                        bird.press()

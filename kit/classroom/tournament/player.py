"""The child that holds one student's AI, and answers each batch of views with their moves."""

from __future__ import annotations

import contextlib
import os
import random
import sys
from time import process_time

from kit.games.guard import BadAnswer, Guard
from kit.games.pong.matches import ask
from kit.games.pong.rules import View
from kit.isolation.pickling import Pickled, unpickle
from kit.isolation.runner import Message, Send
from kit.screens.headless import Headless

SPARE_SECONDS = 5
SECONDS_A_MOVE = 0.001


class Player:
    """A copy of the AI for each game, so that one which remembers things knows only that game."""

    def __init__(self, message: Message) -> None:
        sys.path.append(os.getcwd())
        self._for_life = contextlib.ExitStack()
        self._for_life.enter_context(Headless(seconds=1e12))
        self._guard = self._for_life.enter_context(Guard())
        random.seed(message["seed"])
        self._ais = [unpickle(Pickled.from_json(message["ai"]))[0] for _ in range(message["games"])]
        self._allowed = process_time() + SPARE_SECONDS

    def moves(self, views: list[list[float]]) -> list[float]:
        moves = [
            ask(self._guard, ai, View(*view)) for ai, view in zip(self._ais, views, strict=True)
        ]
        self._allowed += SECONDS_A_MOVE * len(moves)
        if process_time() > self._allowed:
            raise BadAnswer(f"It needs over {1000 * SECONDS_A_MOVE:g} ms for a move.")
        return moves


_players: list[Player] = []


def serve(message: Message, send: Send) -> None:
    try:
        if "ai" in message:
            _players.append(Player(message))
        send({"moves": _players[-1].moves(message["views"])} if "views" in message else {})
    except NotImplementedError:
        send({"problem": "It has not been written."})
    except BaseException as error:
        send({"problem": str(error) or type(error).__name__})

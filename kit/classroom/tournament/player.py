"""The child that holds one student's AI, and answers each batch of views with their moves."""

from __future__ import annotations

import base64
import contextlib
import marshal
import os
import random
import sys
from time import monotonic, process_time

from kit.games.guard import BadAnswer, Guard
from kit.games.pong.matches import ask
from kit.games.pong.rules import View
from kit.isolation.pickling import Pickled, unpickle
from kit.isolation.runner import Message, Send, TimedOut
from kit.screens.headless import Headless

SPARE_SECONDS = 5
SECONDS_A_MOVE = 0.001
# An AI that waits uses no CPU. It has this much real time, and more for each second of CPU.
SPARE_REAL_SECONDS, REAL_SECONDS_A_SECOND = 30, 50


class Waited(Exception):
    """Real time ran out before CPU time did, which a busy machine could also cause."""


def pack(views: list[View]) -> str:
    """Several times quicker than JSON's floats. Only the child unpacks, so it need not be safe."""
    return base64.b64encode(marshal.dumps([*map(tuple, views)])).decode()


class Player:
    """A copy of the AI for each game, so that one which remembers things knows only that game."""

    def __init__(self, message: Message) -> None:
        sys.path.append(os.getcwd())
        self._for_life = contextlib.ExitStack()
        self._for_life.enter_context(Headless(seconds=1e12))
        self._guard = self._for_life.enter_context(Guard())
        random.seed(message["seed"])
        self._ais = [unpickle(Pickled.from_json(message["ai"]))[0] for _ in range(message["games"])]
        self._asked, self._used, self._taken = 0, 0.0, 0.0

    def moves(self, packed: str) -> list[float]:
        views = map(View._make, marshal.loads(base64.b64decode(packed)))
        cpu, real = process_time(), monotonic()
        try:
            moves = [ask(self._guard, ai, view) for ai, view in zip(self._ais, views, strict=True)]
        except BadAnswer as error:
            if isinstance(error.__context__, TimedOut) and error.__context__.waited:
                raise Waited from None
            raise
        self._asked += len(moves)
        self._used += process_time() - cpu
        self._taken += monotonic() - real
        if self._used > SPARE_SECONDS + SECONDS_A_MOVE * self._asked:
            raise BadAnswer(f"It needs over {1000 * SECONDS_A_MOVE:g} ms for a move.")
        if self._taken > SPARE_REAL_SECONDS + REAL_SECONDS_A_SECOND * self._used:
            raise Waited
        return moves


_players: list[Player] = []


def serve(message: Message, send: Send) -> None:
    try:
        if "ai" in message:
            _players.append(Player(message))
        send({"moves": _players[-1].moves(message["views"])} if "views" in message else {})
    except Waited:
        send({"waited": True})
    except NotImplementedError:
        send({"problem": "It has not been written."})
    except BaseException as error:
        send({"problem": str(error) or type(error).__name__})

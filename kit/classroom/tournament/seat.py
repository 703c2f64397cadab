"""The tournament's end of one AI's process: asks for moves, and decides when it forfeits."""

from __future__ import annotations

import contextlib
import math
import subprocess
from typing import Any

from kit.classroom.tournament.player import pack
from kit.errors import Refused
from kit.games.pong.rules import Game
from kit.isolation.runner import CannotStart, Message
from kit.isolation.sandbox import Sandbox

# The child stops a slow move itself. These are for one that cannot, and so falls silent.
SILENT_CPU_SECONDS = 15
SILENT_IDLE_SECONDS = 30
_IDLE = 0.02  # of a core
_KILLED = (-9, 128 + 9)  # the second is how bubblewrap passes it on
WAITED = "It stopped answering, and used no CPU."


class Seat:
    """`unsure` says that the machine, and not the AI, may be the cause of `forfeit`."""

    def __init__(self, sandbox: Sandbox, games: list[tuple[Game, int]]) -> None:
        self._sandbox, self.games = sandbox, games
        self._child = sandbox.start("kit.classroom.tournament.player")
        self.forfeit, self.unsure = "", False

    def load(self, ai: Any, seed: int) -> None:
        self._child.send({"ai": ai, "games": len(self.games), "seed": seed})

    def ask(self) -> None:
        self._child.send({"views": pack([game.view(side) for game, side in self.games])})

    def moves(self, count: int) -> list[float]:
        """The next reply's moves. Anything but `count` finite numbers forfeits."""
        reply = self._reply()
        moves = reply.get("moves", [])
        if reply.get("waited"):
            self.forfeit, self.unsure = WAITED, True
        elif "problem" in reply:
            self.forfeit = str(reply["problem"])[:600] or "It failed."
        elif isinstance(moves, list) and len(moves) == count and all(map(_is_move, moves)):
            return moves
        else:
            self.forfeit = "It did not answer with moves."
        self._sandbox.kill()
        return []

    def _reply(self) -> Message:
        used: list[float] = []  # the CPU time so far, at each second of silence
        idle = 0
        while idle < SILENT_IDLE_SECONDS:
            try:
                reply = self._child.receive(1)
                return {"problem": self._cause_of_death()} if reply is None else reply
            except (TimeoutError, CannotStart) as error:
                if isinstance(error, CannotStart) and not self._is_starting(error):
                    return {"problem": self._cause_of_death()}
            used.append(self._sandbox.cpu_seconds())
            idle += len(used) > 1 and used[-1] - used[-2] < _IDLE
            if used[-1] - used[0] > SILENT_CPU_SECONDS:
                return {"problem": f"It ran for {SILENT_CPU_SECONDS} seconds without answering."}
        return {"waited": True}

    def _is_starting(self, error: CannotStart) -> bool:
        """No student's code has run yet, so only their files' size can be their fault."""
        if not (self._child.is_running or self._sandbox.spent):
            raise Refused(f"Python could not start for a match: {error}")
        return not self._sandbox.spent

    def _cause_of_death(self) -> str:
        if limit := self._sandbox.spent or self._sandbox.exceeded:
            return f"It was stopped, because {limit}."
        with contextlib.suppress(subprocess.TimeoutExpired):
            if self._child.process.wait(5) in _KILLED:
                self.unsure = True
                return "It was killed, as happens when the machine is short of memory."
        return "It ended Python, or ran out of memory."


def _is_move(move: object) -> bool:
    return type(move) is int or (type(move) is float and math.isfinite(move))

"""The child that runs a hand-in's cells, one statement at a time. It is never sent a check."""

from __future__ import annotations
import __future__

import ast
import base64
import builtins
import contextlib
import linecache
import os
import random
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any

from kit import player
from kit.classroom.handins.shell import Shell
from kit.classroom.handins.versions import Versions
from kit.explain.lines import HAND_IN
from kit.isolation.environment import AskedForInput
from kit.isolation.platforms import own_runner
from kit.isolation.runner import Message, Send, TimedOut
from kit.screens.headless import Headless, Pilot, TimeUp
from kit.screens.script import click, default_script
from kit.source.cells import Statement
from kit.source.magics import parse
from kit.source.ownership import is_learners
from kit.source.placeholders import is_placeholder

STATEMENT_SECONDS, PATIENT_SECONDS, HURRIED_SECONDS = 3.0, 30.0, 0.5  # of CPU
WAITING_SECONDS = 10.0
GAME_SECONDS = 120  # on the virtual clock
FILM_SECONDS = 4
MOST_STOPS = 4  # after which only definitions and assignments are run


def serve(job: Message, send: Send) -> None:
    """Sends each `at`, `flag` and `version`, then the `answers`, `done`, any `gif`, and `end`."""
    os.environ["KIT_HAND_IN"] = "1"
    sys.path.append(os.getcwd())
    random.seed(1)
    interpreter = Interpreter(send, job)
    with Headless() as screen:
        for place, python in job["cells"]:
            interpreter.run_cell(place, python, screen)
        send({"at": 0, "text": "the end"})
        interpreter.versions.send_last()
    send({"done": True})
    if job["film"] and (gif := interpreter.film()):
        send({"gif": base64.b64encode(gif).decode()})
    send({"end": True})


class Interpreter:
    """Stands where the notebook's kernel stood."""

    def __init__(self, send: Send, job: Message) -> None:
        self._send, self._skip, self._hurry = send, job["skip"], job["hurry"]
        self._patient = job["patient"]
        self._count = self._stops = 0
        self._flags = 0
        self._crash_log = open(os.devnull, "wb")  # noqa: SIM115
        self._own_main = sys.modules["__main__"]  # kept, or Python would empty it
        sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(sys.modules["__main__"])
        vars(builtins).update(get_ipython=Shell(self.names))
        self.versions = Versions(self.names, job["wanted"], send)

    def run_cell(self, place: str, python: str, screen: Headless) -> None:
        filename = f"{HAND_IN}{place}>"
        linecache.cache[filename] = (len(python), None, python.splitlines(True), filename)
        for node in parse(python).body:
            self._count += 1
            statement, where = Statement(node, python), f"{place}, line {node.lineno}"
            self.versions.before(statement, where)
            cheap = statement.is_definition or statement.is_import or statement.value is not None
            repeated = is_placeholder(node) and getattr(node, "name", "") in self.names
            idle = repeated or _is_check(node) or self._count in self._skip
            if not idle and (cheap or not self._hurry):
                screen.seconds, screen.timed_out = screen.now + GAME_SECONDS, False
                self._run(node, filename, where)
        self.versions.copy(f"the end of {place}")

    def film(self) -> bytes:
        """The last game of their own that shows anything, for a few seconds."""
        from kit.screens.gif import to_gif

        games: list[Any] = [(self.names.get("main"), ()), *player.postponed]
        own = [game for game in games if any(map(_is_own, (game[0], *game[1])))]
        for main, args in own[:-4:-1]:
            random.seed(1)
            screen = Headless(default_script(FILM_SECONDS), FILM_SECONDS, _clicker(), True)
            with contextlib.suppress(Exception, SystemExit, AskedForInput), screen:
                self._limited(STATEMENT_SECONDS, main, *args)
            if screen.windows and screen.windows[-1].items:
                window = screen.windows[-1]
                shrink = -(-max(window.width, window.height) // 450)
                return to_gif(window._surface_.history.moments(), FILM_SECONDS, 0.16, shrink)
        return b""

    def _run(self, node: ast.stmt, filename: str, where: str) -> None:
        self._send({"at": self._count, "text": where})
        self.versions.is_fresh = False
        try:
            code = compile(ast.Module([node], []), filename, "exec", self._flags, True)
            self._flags |= code.co_flags & __future__.annotations.compiler_flag
            seconds = PATIENT_SECONDS if self._patient else STATEMENT_SECONDS
            self._limited(HURRIED_SECONDS if self._hurry else seconds, exec, code, self.names)
        except (NotImplementedError, TimeUp, SystemExit, AskedForInput):
            pass
        except SyntaxError as error:
            self._send({"flag": "syntax-error", "text": f"{where}: {error.msg}"})
        except TimedOut as late:
            flag, verb = ("kept-waiting", "waited") if late.waited else ("stopped", "ran")
            self._send({"flag": flag, "text": f"{where} {verb} too long, and was stopped"})
            self._stops += 1
            self._hurry |= self._patient or self._stops >= MOST_STOPS
        except BaseException as error:
            said = traceback.format_exception_only(error)[-1].strip()
            self._send({"flag": "error", "text": f"{where}: {said}"})

    def _limited(self, seconds: float, function: Callable[..., object], *args: object) -> None:
        def give_up(late: TimedOut) -> None:
            self._send({"stuck": True})

        with own_runner().time_limit(seconds, WAITING_SECONDS, give_up, self._crash_log) as limit:
            limit.call(function, *args)


def _clicker() -> Pilot:
    """Clicks twice a second, first in the middle, so that a game for the mouse moves too."""
    chance, due = random.Random(1), 0.0

    def pilot(screen: Headless, moment: str) -> None:
        nonlocal due
        if screen.windows and screen.now >= due:
            across, down = (chance.random(), chance.random()) if due else (0.5, 0.5)
            window, due = screen.windows[-1], screen.now + 0.5
            screen.schedule(click(due, across * window.width, down * window.height))

    return pilot


def _is_check(node: ast.stmt) -> bool:
    """Whether this is the student's own copy of a check, whose answer may not be defined."""
    match node:
        case ast.Expr(ast.Call(ast.Name("check"))):
            return True
    return False


def _is_own(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return code is not None and is_learners(code.co_filename)

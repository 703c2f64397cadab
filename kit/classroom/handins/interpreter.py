"""The process that runs a hand-in's cells. It is never sent a check."""

from __future__ import annotations
import __future__

import ast
import base64
import builtins
import contextlib
import json
import linecache
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import IO, Any

import kit
from kit.classroom.handins.statements import DEFINITIONS, is_check, is_placeholder, statements
from kit.isolation import environment as surroundings
from kit.isolation import protocol as wire
from kit.isolation.pickling import CannotShip, pack
from kit.isolation.time_limit import Watchdog
from kit.screens.headless import Headless, TimeUp
from kit.screens.script import default_script
from kit.source.ownership import is_learners

STATEMENT_SECONDS = 3.0  # of CPU, or three times that of waiting
GAME_SECONDS = 120  # on the virtual clock
FILM_SECONDS = 4
MOST_STOPS = 4  # after which only definitions and assignments are run


class _Ignored:
    """Stands in for what only a person needs, and for anything done with its result."""

    def __call__(self, *args: object, **options: object) -> _Ignored:
        return self

    def __getattr__(self, name: str) -> _Ignored:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __bool__(self) -> bool:
        return False


class Runner:
    def __init__(self, outbox: IO[bytes], skip: list[int], hurry: bool) -> None:
        self._outbox, self._skip, self._hurry = outbox, skip, hurry
        self._count = self._stops = 0
        self._flags = 0
        self._games: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self._crash_log = open(os.devnull, "wb")  # noqa: SIM115
        sys.modules["__runner__"] = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(sys.modules["__main__"])
        vars(kit).update(dict.fromkeys(("check", "hint", "solution", "progress"), _Ignored()))
        vars(kit)["play"] = lambda main, *args, **options: self._games.append((main, args))
        vars(sys.modules["kit.checks"])["check"] = _Ignored()
        vars(builtins).update(get_ipython=_Ignored())

    def say(self, **message: object) -> None:
        wire.send_json(self._outbox, message)

    def run_cell(self, place: str, source: str, screen: Headless) -> None:
        filename = f"<{place}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
        for node in statements(source):
            if isinstance(node, SyntaxError):
                self.say(flag="syntax-error", text=f"{place}, line {node.lineno}: {node.msg}")
                continue
            self._count += 1
            cheap = isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign))
            repeated = is_placeholder(node) and getattr(node, "name", "") in self.names
            idle = repeated or is_check(node) or self._count in self._skip
            if not idle and (cheap or not self._hurry):
                screen.seconds, screen.timed_out = screen.now + GAME_SECONDS, False
                self._run(node, filename, f"{place}, line {node.lineno}")

    def _run(self, node: ast.stmt, filename: str, where: str) -> None:
        self.say(at=self._count, text=where)
        watchdog = Watchdog(self._crash_log, lambda stack: self._give_up())
        seconds = STATEMENT_SECONDS / (6 if self._hurry else 1)
        with watchdog.limit(seconds, 3 * seconds):
            try:
                code = compile(ast.Module([node], []), filename, "exec", self._flags, True)
                self._flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, self.names)
            except (NotImplementedError, TimeUp, SystemExit, surroundings.AskedForInput):
                pass
            except SyntaxError as error:
                self.say(flag="syntax-error", text=f"{where}: {error.msg}")
            except BaseException as error:
                if watchdog.stopped_at is None:
                    said = traceback.format_exception_only(error)[-1].strip()
                    self.say(flag="error", text=f"{where}: {said}")
        if watchdog.stopped_at is not None:
            self.say(flag="stopped", text=f"{where} ran too long, and was stopped")
            self._stops += 1
            self._hurry |= self._stops >= MOST_STOPS

    def _give_up(self) -> None:
        self.say(stuck=True)
        os._exit(1)

    def send_answers(self, number: int, wanted: list[str]) -> None:
        if missing := [name for name in wanted if name not in self.names]:
            return self.say(answers=number, problem=f"{' and '.join(missing)} is not defined.")
        try:
            parcel = pack(tuple(self.names[name] for name in wanted))
        except CannotShip as error:
            return self.say(answers=number, problem=str(error))
        pickled = base64.b64encode(parcel.pickled).decode()
        self.say(answers=number, pickled=pickled, sources=parcel.sources, defined=[*parcel.defined])

    def film(self) -> None:
        """The last game of their own that shows anything, for a few seconds."""
        from kit.screens.gif import to_gif

        games = [(self.names.get("main"), ()), *self._games]
        own = [game for game in games if any(map(_is_own, (game[0], *game[1])))]
        for main, args in own[:-4:-1]:
            random.seed(1)
            screen = Headless(default_script(FILM_SECONDS), FILM_SECONDS, record=True)
            watchdog = Watchdog(self._crash_log, lambda stack: self._give_up())
            with watchdog.limit(STATEMENT_SECONDS, 2 * STATEMENT_SECONDS):  # noqa: SIM117
                with contextlib.suppress(Exception, SystemExit, surroundings.AskedForInput), screen:
                    main(*args)  # type: ignore[misc]
            if screen.windows and screen.windows[-1].items:
                window = screen.windows[-1]
                shrink = -(-max(window.width, window.height) // 450)
                gif = to_gif(window._surface_.history.moments(), FILM_SECONDS, 0.16, shrink)
                return self.say(gif=base64.b64encode(gif).decode())


def _is_own(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return code is not None and is_learners(code.co_filename)


def main() -> None:
    inbox, outbox = wire.take_pipes()
    job = json.loads(inbox.readline())
    # The pipe closes when the grader dies, however it dies.
    threading.Thread(target=lambda: (inbox.read(), os._exit(0)), daemon=True).start()
    surroundings.install()
    sys.path.append(os.getcwd())
    random.seed(1)
    runner = Runner(outbox, job["skip"], job["hurry"])
    with Headless() as screen:
        for place, source in job["cells"]:
            runner.run_cell(place, source, screen)
        runner.say(at=0, text="the end")
        for number, wanted in enumerate(job["wanted"]):
            runner.send_answers(number, wanted)
    runner.say(done=True)
    if job["film"]:
        runner.film()
    os._exit(0)  # without waiting for any thread that the hand-in started


if __name__ == "__main__":
    main()

"""The runner for an ordinary Python, whose children are processes."""

from __future__ import annotations

import contextlib
import math
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO

from kit.isolation import protocol
from kit.isolation.runner import (
    ENVIRONMENT,
    CannotStart,
    Child,
    Message,
    TimedOut,
    TimeLimit,
    Workspace,
)
from kit.isolation.time_limit import WatchedTimeLimit

_LONGEST_MESSAGE = 20_000_000
_POLL_SECONDS = 0.1


class ProcessRunner:
    """Children see what this Python sees. They guard against accidents, and are not a sandbox."""

    def workspace(self) -> Workspace:
        path = [os.path.abspath(entry) for entry in sys.path if isinstance(entry, str)]
        return Workspace(os.getcwd(), path)

    def start(self, module: str) -> Child:
        path = os.pathsep.join(self.workspace().import_path)
        return ChildProcess(python_command(module), os.environ | ENVIRONMENT | {"PYTHONPATH": path})

    def time_limit(
        self,
        seconds: float,
        real_seconds: float,
        give_up: Callable[[TimedOut], object] | None = None,
        crash_log: IO[bytes] | None = None,
    ) -> TimeLimit:
        return WatchedTimeLimit(seconds, real_seconds, give_up, crash_log)


def python_command(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", "kit.isolation.child", module]


class ChildProcess:
    """Talks to a process through its pipes, without trusting it to answer or to make sense."""

    def __init__(
        self,
        command: list[str],
        env: dict[str, str],
        cwd: Path | None = None,
        user: int | None = None,
    ) -> None:
        try:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=cwd,
                env=env,
                user=user,
                group=user,
                extra_groups=None if user is None else [],
                start_new_session=True,  # Jupyter interrupts the whole of the kernel's group.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise CannotStart(str(error)) from None
        # One message at a time, so that a flood fills the pipe and not this process's memory.
        self._heard: queue.Queue[Message | None] = queue.Queue(1)
        self._ready = self._stopped = False
        self._output = b""
        threading.Thread(target=self._listen, name="kit-child", daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._stopped and self.process.poll() is None

    def send(self, message: Message) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):
            protocol.write(self.process.stdin, message)

    def receive(self, seconds: float) -> Message | None:
        # Short waits let an interrupt through on Windows, and do not count a laptop's sleep.
        for _ in range(math.ceil(seconds / _POLL_SECONDS)):
            with contextlib.suppress(queue.Empty):
                message = self._heard.get(timeout=_POLL_SECONDS)
                if message is None and not self._ready:
                    raise CannotStart(self._output.decode(errors="replace").strip())
                return message
        raise TimeoutError if self._ready else CannotStart("It did not answer.")

    def stop(self) -> None:
        assert self.process.stdin
        self._stopped = True
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self.process.stdin.close()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            for message in protocol.read(pipe, _LONGEST_MESSAGE, self._keep_output):
                if self._stopped:
                    return
                if self._ready:
                    self._pass_on(message)
                self._ready |= message == protocol.READY
        self._pass_on(None)

    def _keep_output(self, line: bytes) -> None:
        self._output = (self._output + line)[-600:]

    def _pass_on(self, message: Message | None) -> None:
        while not self._stopped:
            with contextlib.suppress(queue.Full):
                return self._heard.put(message, timeout=_POLL_SECONDS)

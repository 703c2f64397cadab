"""The kernel's side of the worker: starts it, reuses it, and replaces it when it is lost."""

import atexit
import contextlib
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from kit.checks.engine.diagnosis import endless
from kit.checks.engine.result import Part
from kit.checks.engine.step import Trial
from kit.explain import Line, quote
from kit.isolation import protocol as wire
from kit.isolation.pickling import Parcel, search_path

# Real seconds allowed for each second of CPU, and for starting up and importing.
WALL_FACTOR = 30.0
_STARTUP_SECONDS = 90.0

ENVIRONMENT = {
    "KIT_SCREEN": "headless",
    "KIT_WORKER": "1",
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",
    # Idle BLAS threads spin, and their CPU time would be charged to the learner.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


Launch = Callable[[str], "subprocess.Popen[bytes]"]  # Runs a module, with pipes to and from it.


def spawn(
    command: list[str], env: dict[str, str], cwd: Path | None = None
) -> "subprocess.Popen[bytes]":
    """Starts a process with pipes, in a group of its own: Jupyter interrupts the kernel's."""
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=cwd,
        env=env,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _launch_here(module: str) -> "subprocess.Popen[bytes]":
    path = os.pathsep.join(search_path())
    return spawn(
        [sys.executable, "-P", "-m", module], {**os.environ, **ENVIRONMENT, "PYTHONPATH": path}
    )


class WorkerError(Exception):
    """No part can be run, for a reason that is not a wrong answer."""


class Worker:
    """A second Python, which can be killed without harming the learner's kernel."""

    def __init__(self, launch: Launch) -> None:
        self.ready = False
        self.startup_output = b""
        self.replies: queue.SimpleQueue[wire.Reply | None] = queue.SimpleQueue()
        self.process = launch("kit.checks.engine.worker")
        threading.Thread(target=self._listen, name="kit-check", daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            try:
                for line in pipe:
                    self.ready = line.endswith(wire.READY)
                    if self.ready:
                        break
                    self.startup_output += line
                while reply := wire.receive_reply(pipe):
                    self.replies.put(reply)
            finally:
                self.replies.put(None)

    def ask(self, job: wire.Job) -> wire.Reply | None:
        """The reply, or None if the worker died or never answered."""
        assert self.process.stdin
        with contextlib.suppress(OSError):
            wire.send_job(self.process.stdin, job)
        # Short waits let an interrupt through on Windows, and do not count a laptop's sleep.
        for _ in range(int((job.wall_seconds + _STARTUP_SECONDS) * 10)):
            with contextlib.suppress(queue.Empty):
                return self.replies.get(timeout=0.1)
        return None

    def stop(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self.process.stdin.close()


class Bench:
    """Runs trials one at a time, in a worker that is replaced whenever it is lost."""

    def __init__(self, launch: Launch = _launch_here, folder: Path | None = None) -> None:
        self.worker: Worker | None = None
        self._launch, self._folder = launch, folder
        self._turn = threading.Lock()

    def stop(self) -> None:
        """Ends the worker. The next trial starts another."""
        worker, self.worker = self.worker, None
        if worker:
            worker.stop()

    def run(self, parcel: Parcel, index: int, trial: Trial) -> Part:
        # A folder for each trial, since a kernel that is killed while idle could not remove one.
        scratch = tempfile.TemporaryDirectory(
            prefix="kit-check-", dir=self._folder, ignore_cleanup_errors=True
        )
        with self._turn, scratch:
            try:
                job = wire.Job(parcel, index, WALL_FACTOR * max(trial.seconds, 1), scratch.name)
                return self._run(job, trial)
            except BaseException:
                self.stop()  # After an interrupt, its late reply would be taken for the next one.
                raise

    def _run(self, job: wire.Job, trial: Trial) -> Part:
        worker = self._running_worker()
        reply = worker.ask(job)
        if reply is None:
            if not worker.ready:
                raise _cannot_start(worker.startup_output.decode(errors="replace")[-600:])
            reply = wire.Reply(_post_mortem(job, trial), spent=True)
        if reply.spent:
            self.stop()
        if isinstance(reply.outcome, str):
            raise WorkerError(reply.outcome)
        return reply.outcome

    def _running_worker(self) -> Worker:
        if self.worker is None or self.worker.process.poll() is not None:
            self.stop()
            try:
                self.worker = Worker(self._launch)
            except OSError as error:
                raise _cannot_start(str(error)) from None
        return self.worker


own_bench = Bench()
stop_worker = atexit.register(own_bench.stop)


def _cannot_start(reason: str) -> WorkerError:
    return WorkerError(
        "The check could not start the second Python that it runs your code in. This is not a "
        f"mistake in your answer. Restart the kernel, or show this to your teacher:\n{reason}"
    )


def _post_mortem(job: wire.Job, trial: Trial) -> Part:
    """Reads the stacks that faulthandler wrote as the worker died, if it wrote any."""
    log = Path(job.scratch, wire.CRASH_LOG)
    stacks = (
        log.read_text("utf-8", errors="replace") if log.is_file() and not log.is_symlink() else ""
    )
    found = re.findall(r'File "(.+)", line (\d+) in (.+)', stacks)
    own = getattr(trial.function, "__name__", None)
    lines = [
        Line(file, int(number), function)
        for file, number, function in reversed(found)
        if file in job.parcel.sources and function != own
    ]
    if stacks.startswith("Timeout"):
        return endless(trial.label, lines)
    return Part(
        trial.label,
        "failed",
        "Your code stopped Python itself before this part was done. Your notebook is unharmed.",
        "Look for a call that ends the program, or for something that grows without end.",
        ["crash"],
        quote(lines),
    )

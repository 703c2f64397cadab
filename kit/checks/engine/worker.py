"""The worker process: runs one part at a time for the kernel that started it."""

import contextlib
import copy
import faulthandler
import inspect
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any

from kit.checks.engine.diagnosis import Attempt
from kit.checks.engine.result import Part
from kit.checks.helpers.calls import Log, new_log
from kit.graphics import GraphWin
from kit.isolation import environment as surroundings
from kit.isolation import protocol as wire
from kit.isolation.pickling import CannotShip, remember_sources, unpack
from kit.isolation.time_limit import Stack, TooLong, Watchdog
from kit.screens.headless import Headless

_VIRTUAL_SECONDS = 600


def main() -> None:
    inbox, outbox = wire.take_pipes()
    jobs: queue.SimpleQueue[wire.Job] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(inbox, jobs), daemon=True).start()
    surroundings.install()
    outbox.write(wire.READY)
    outbox.flush()
    while True:
        _serve(jobs.get(), outbox)


def _listen(inbox: IO[bytes], jobs: "queue.SimpleQueue[wire.Job]") -> None:
    """The pipe closes when the kernel dies, however it dies, and the worker goes with it."""
    try:
        while job := wire.receive_job(inbox):
            jobs.put(job)
    finally:
        os._exit(0)


def _serve(job: wire.Job, outbox: IO[bytes]) -> None:
    log = new_log()
    threads = threading.active_count()
    remember_sources(job.parcel)
    outcome: Part | str
    with (
        open(os.path.join(job.scratch, wire.CRASH_LOG), "wb") as crash_log,
        surroundings.fresh(job.parcel, job.scratch, log.printout),
    ):
        faulthandler.enable(crash_log)
        try:
            outcome = _run(job, log, crash_log, outbox)
        except CannotShip as error:
            outcome = str(error)
        faulthandler.disable()
    spent = log.spoilt or threading.active_count() > threads
    wire.send_reply(outbox, wire.Reply(outcome, spent=spent))


def _run(job: wire.Job, log: Log, crash_log: IO[bytes], outbox: IO[bytes]) -> Part:
    error: BaseException | None = None
    with Headless(seconds=_VIRTUAL_SECONDS) as screen:
        step, answers = unpack(job.parcel)
        trial = step.trials[job.trial]
        attempt = Attempt(step, trial, answers, log)
        if missing := attempt.missing_method(trial.label):
            return missing
        wanted = list(inspect.signature(trial.function).parameters)[len(answers) :]
        extras: dict[str, Any] = {"screen": screen} if "screen" in wanted else {}
        if "win" in wanted:
            extras["win"] = GraphWin("Check", 400, 600)

        def give_up(stack: Stack) -> None:
            wire.send_reply(outbox, wire.Reply(attempt.stopped(stack), spent=True))

        watchdog = Watchdog(crash_log, give_up)
        with _own_cases(trial.function), watchdog.limit(trial.seconds, job.wall_seconds):
            try:
                trial.function(*answers, **extras)
            except TooLong:
                pass
            except BaseException as raised:
                error = raised
    if watchdog.stopped_at is not None:
        return attempt.stopped(watchdog.stopped_at)
    return attempt.passed() if error is None else attempt.failed(error, job.parcel.defined)


@contextlib.contextmanager
def _own_cases(function: Callable[..., object]) -> Iterator[None]:
    """Lends a part copies of its module's lists of cases, which an answer might change."""
    names = getattr(function, "__globals__", {})
    code = getattr(function, "__code__", None)
    imported = names is getattr(sys.modules.get(function.__module__), "__dict__", None)
    originals = {
        name: names[name]
        for name in (code.co_names if code and imported else ())
        if type(names.get(name)).__name__ in ("list", "tuple", "dict", "set", "ndarray")
    }
    with contextlib.suppress(TypeError):  # What cannot be copied is not a list of cases.
        names.update(copy.deepcopy(originals))
    try:
        yield
    finally:
        names.update(originals)


if __name__ == "__main__":
    main()

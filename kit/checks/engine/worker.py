"""The worker: a child that runs one trial for each message from `worker_client`."""

import faulthandler
import functools
import os
import threading
from typing import IO

from kit.checks.engine.diagnosis import Attempt
from kit.checks.engine.rerun import Watcher
from kit.checks.engine.result import Part
from kit.checks.engine.trial_setup import VIRTUAL_SECONDS, own_cases, with_arguments
from kit.checks.engine.worker_client import CRASH_LOG
from kit.checks.helpers.calls import Log, new_log
from kit.isolation import environment
from kit.isolation.pickling import CannotCopy, Pickled, unpickle
from kit.isolation.platforms import own_runner
from kit.isolation.runner import Message, Send, TimedOut, Workspace
from kit.mode import in_browser
from kit.screens.headless import Headless


def serve(job: Message, send: Send) -> None:
    """Replies with the `part`, or the `problem` that there is none, and whether to `restart`."""
    if "repair" in job:
        return _search_for_a_repair(job, send)
    log, threads, workspace = new_log(), threading.active_count(), Workspace(*job["workspace"])
    reply: Message
    with (
        open(os.path.join(job["scratch"], CRASH_LOG), "wb") as crash_log,
        environment.fresh(workspace, job["scratch"], log.printout),
    ):
        if not in_browser():  # which has no signals
            faulthandler.enable(crash_log)
        try:
            reply = _run(job, log, crash_log, send)
        except CannotCopy as error:
            reply = {"problem": str(error)}
        faulthandler.disable()
    send(reply | {"restart": log.spoilt or threading.active_count() > threads})


def _search_for_a_repair(job: Message, send: Send) -> None:
    from kit.checks.engine.repair.search import Search

    def give_up(late: TimedOut) -> None:
        send({"restart": True})

    with open(os.path.join(job["scratch"], CRASH_LOG), "wb") as crash_log:
        reply = Search(job, give_up=give_up, crash_log=crash_log).reply()
    send(reply | {"restart": True})  # No later verdict may depend on what an edit left behind.


def _run(job: Message, log: Log, crash_log: IO[bytes], send: Send) -> Message:
    copies = [Pickled.from_json(each) for each in job["copies"]]
    error: BaseException | None = None
    with Headless(seconds=VIRTUAL_SECONDS) as screen:
        step, *answers = unpickle(*copies)
        trial = step.trials[job["trial"]]
        attempt = Attempt(step, trial, answers, log)
        if missing := attempt.missing_method(trial.label):
            return {"part": missing.to_json()}
        run = with_arguments(trial, answers, screen)
        watcher = Watcher(job["watch"], answers, trial.function, log) if job["watch"] else None

        def reply(part: Part, error: BaseException | None) -> Message:
            watched = {"watch": watcher.report(part, error)} if watcher else {}
            return {"part": part.to_json(), **watched}

        def stopped(late: TimedOut) -> Part:
            part = attempt.stopped(late.stack)
            part.mistakes += ["kept-waiting"] * late.waited
            return part

        def give_up(late: TimedOut) -> None:
            send(reply(stopped(late), late) | {"restart": True})

        limit = own_runner().time_limit(job["seconds"], job["real_seconds"], give_up, crash_log)
        with own_cases(trial.function), limit:
            try:
                limit.call(functools.partial(watcher.call, run) if watcher else run)
            except BaseException as raised:
                error = raised
    if isinstance(error, TimedOut):
        return reply(stopped(error), error)
    defined = {name for each in copies for name in each.defined}
    return reply(attempt.passed() if error is None else attempt.failed(error, defined), error)

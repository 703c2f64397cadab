"""Runs a step's parts in the worker, which is reused, and replaced whenever it is lost."""

import atexit
import contextlib
import functools
import re
import tempfile
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kit.checks.engine.diagnosis import endless
from kit.checks.engine.result import Part, Result
from kit.checks.engine.step import Step, Trial
from kit.explain import Line, quote
from kit.isolation.pickling import CannotCopy, Pickled
from kit.isolation.platforms import own_runner
from kit.isolation.runner import CannotStart, Child, Message, Runner

CRASH_LOG = "crash.txt"
# Real seconds allowed for each second of CPU, and for starting up and importing.
WALL_FACTOR = 30.0
_STARTUP_SECONDS = 90.0
_CRASH = "crash"


class WorkerClient:
    """`copies` always hold a step and then its answers, in one pickle or in several."""

    def __init__(self, runner: Runner, time_factor: float = 1) -> None:
        self._runner, self._time_factor = runner, time_factor
        self._child: Child | None = None
        self._turn = threading.Lock()

    def stop(self) -> None:
        """Ends the worker. The next trial starts another."""
        child, self._child = self._child, None
        if child:
            child.stop()

    def run_step(self, step: Step, copies: Sequence[Pickled], offer: bool = False) -> Result:
        """Tries each line whose needs have passed. With `offer`, failures may be `watchable`."""
        parts: dict[str, Part] = {}
        try:
            for label in step.running_order():
                parts[label] = self._run_line(step, label, copies, parts, offer)
        except CannotCopy as error:
            return Result.not_run(step, str(error))
        except CannotStart as error:
            return Result.not_run(
                step,
                "The check could not start the second Python that it runs your code in. This is "
                "not a mistake in your answer. Restart the kernel, or show this to your teacher:"
                f"\n{error}",
            )
        return Result(step.name, step.title, [parts[label] for label in step.needs])

    def run_trial(self, step: Step, index: int, copies: Sequence[Pickled]) -> Part:
        """One function of a line. Raises CannotCopy or CannotStart if nothing can be tried."""
        return self.watch_trial(step, index, copies, None)[0]

    def watch_trial(
        self,
        step: Step,
        index: int,
        copies: Sequence[Pickled],
        watch: Message | None,
        patience: float = 1,
    ) -> tuple[Part, Message]:
        """As `run_trial`, with the worker's answer to `watch`. A grader never asks for one."""
        attempt = functools.partial(self._attempt, step, index, copies, watch, patience)
        part, found = attempt()
        if part.mistake == _CRASH:
            # Parts are seeded, so an end that a new worker does not meet too had another cause.
            with contextlib.suppress(CannotStart):
                return attempt()
        return part, found

    def run_job(self, job: Message, copies: Sequence[Pickled]) -> Message:
        """The reply to a job that keeps to its own time limits. It is empty if there was none."""
        with self._replied(job | {"real_seconds": WALL_FACTOR}, copies) as (reply, _):
            return reply

    def _attempt(
        self,
        step: Step,
        index: int,
        copies: Sequence[Pickled],
        watch: Message | None,
        patience: float,
    ) -> tuple[Part, Message]:
        trial = step.trials[index]
        job = {
            "trial": index,
            "watch": watch,
            "seconds": patience * self._time_factor * trial.seconds,
            "real_seconds": WALL_FACTOR * max(trial.seconds, 1),
        }
        with self._replied(job, copies) as (reply, scratch):
            if "problem" in reply:
                raise CannotCopy(str(reply["problem"]))
            try:
                return Part.from_json(reply["part"]), reply.get("watch", {}) if watch else {}
            except (ValueError, TypeError, KeyError):
                self.stop()
                return _cause_of_death(Path(scratch, CRASH_LOG), trial, copies), {}

    @contextlib.contextmanager
    def _replied(self, job: Message, copies: Sequence[Pickled]) -> Iterator[tuple[Message, str]]:
        """The reply, and the job's scratch folder. The worker is held until the block ends."""
        workspace = self._runner.workspace()
        # A folder for each job, since a kernel that is killed while idle could not remove one.
        folder = tempfile.TemporaryDirectory(
            prefix="kit-check-", dir=workspace.scratch, ignore_cleanup_errors=True
        )
        job = job | {"copies": [each.to_json() for each in copies], "workspace": workspace}
        with self._turn, folder as scratch:
            yield self._ask(job | {"scratch": scratch}), scratch

    def _run_line(
        self,
        step: Step,
        label: str,
        copies: Sequence[Pickled],
        earlier: dict[str, Part],
        offer: bool,
    ) -> Part:
        if unmet := [need for need in step.needs[label] if earlier[need].status != "passed"]:
            names = " and ".join(f'"{need}"' for need in unmet)
            problem = f"Waits until {names} {'passes' if len(unmet) == 1 else 'pass'}."
            return Part(label, "unattempted", problem, waiting=True)
        notes: list[str] = []
        for index, trial in enumerate(step.trials):
            if trial.label == label:
                asked = {"task": "offer"} if offer else None
                part, found = self.watch_trial(step, index, copies, asked)
                part.watchable = (index, found["kind"]) if found.get("kind") else None
                notes += part.notes
                if part.status != "passed":
                    break
        said = {note for other in earlier.values() for note in other.notes}
        part.notes = [note for note in dict.fromkeys(notes) if note not in said]
        return part

    def _ask(self, job: Message) -> Message:
        """The reply, which is empty if the worker died or never answered."""
        if self._child is None or not self._child.is_running:
            self.stop()
            self._child = self._runner.start("kit.checks.engine.worker")
        reply = None
        try:
            self._child.send(job)
            with contextlib.suppress(TimeoutError):
                reply = self._child.receive(job["real_seconds"] + _STARTUP_SECONDS)
        finally:
            # After an interrupt, its late reply would be taken for the next one.
            if not reply or reply.get("restart"):
                self.stop()
        return reply or {}


own_worker = WorkerClient(own_runner())
atexit.register(own_worker.stop)


def _cause_of_death(log: Path, trial: Trial, copies: Sequence[Pickled]) -> Part:
    """Reads the stacks that faulthandler wrote as the worker died, if it wrote any."""
    stacks = (
        log.read_text("utf-8", errors="replace") if log.is_file() and not log.is_symlink() else ""
    )
    found = re.findall(r'File "(.+)", line (\d+) in (.+)', stacks)
    own = getattr(trial.function, "__name__", None)
    lines = [
        Line(file, int(number), function)
        for file, number, function in reversed(found)
        if any(file in each.sources for each in copies) and function != own
    ]
    if stacks and "fatal" not in stacks.partition("\n")[0].lower():  # the time limit wrote them
        return replace(endless(trial.label, lines), stalled_the_worker=True)
    return Part(
        trial.label,
        "failed",
        "Your code stopped Python itself before this part was done. Your notebook is unharmed.",
        "Look for a call that ends the program, or for something that grows without end.",
        [_CRASH],
        quote(lines),
    )

"""The worker's side of watching a failure. The trial is run twice more.

The first rerun only lists its runs, since which of them failed is known only at the end. The
second records that one.
"""

import traceback
from collections.abc import Callable, Sequence

from kit.checks.engine.failing_run import failing_run
from kit.checks.engine.recorders import GameRecorder, LineRecorder
from kit.checks.engine.result import Part
from kit.checks.engine.runs import FEWEST_FRAMES, RunLister, own_codes
from kit.checks.helpers.calls import Log
from kit.isolation.runner import Message, TimedOut
from kit.screens.headless import Headless
from kit.screens.recording.model import Recording
from kit.screens.recording.packing import pack

_LONGEST_PACKED = 15_000_000  # A longer message would not be read.


class Watcher:
    """Runs a trial as a job's "watch" asks: to "offer" a button, "find" a run, or "record" it."""

    def __init__(self, asked: Message, answers: Sequence[object], trial: object, log: Log) -> None:
        self._answers, self._trial, self._log = answers, trial, log
        self._pauses = Headless.pauses
        self._tracer: RunLister | None = None
        match asked:
            case {"task": "find"}:
                self._tracer = RunLister(answers, log)
            case {"task": "record", "is_game": True}:
                self._tracer = GameRecorder(answers, log, asked["run"])
            case {"task": "record"}:
                self._tracer = LineRecorder(
                    answers, log, asked["run"], asked["others"], asked["is_endless"]
                )

    def call(self, trial: Callable[[], object]) -> None:
        if self._tracer:
            self._tracer.trace(trial)
        else:
            trial()

    def report(self, part: Part, error: BaseException | None) -> Message:
        """What was found, for a trial that ended with `error` and gave `part`."""
        if isinstance(self._tracer, GameRecorder | LineRecorder):
            recording = self._tracer.recording(error)
            if recording is None:
                return {}
            return {
                "recording": _packed(self._without_the_check(recording)),
                "cut": self._tracer.cut,
                "at": self._tracer.opens_at,
            }
        if part.status != "failed" or self._could_not_call(error):
            return {}
        if self._tracer is None:
            return {"kind": self._kind(error)}
        choice = failing_run(self._tracer.runs, part, error, self._log.subject)
        if choice is None:
            return {}
        run = choice.run
        return {
            "kind": "game" if run.is_game else "call",
            "run": run.number,
            "text": run.text,
            "among": choice.among,
            "others": [each.number for each in choice.others],
            "is_endless": "endless-loop" in part.mistakes and run is self._tracer.runs[-1],
        }

    def _kind(self, error: BaseException | None) -> str:
        """From what an ordinary check leaves behind. Only a rerun can settle "unknown"."""
        if not own_codes(self._answers):
            return ""
        if pauses := Headless.pauses - self._pauses:
            return "game" if pauses >= FEWEST_FRAMES else "unknown"
        made = self._log.last_call
        called = made and own_codes([made.function])
        return "call" if called or self._is_in_their_code(error) else "unknown"

    def _could_not_call(self, error: BaseException | None) -> bool:
        """Whether the failing call did not fit the def line, so that none of its lines ran."""
        made = self._log.last_call
        unfinished = made is not None and not made.finished
        return unfinished and isinstance(error, TypeError) and not self._is_in_their_code(error)

    def _is_in_their_code(self, error: BaseException | None) -> bool:
        codes = own_codes(self._answers)
        frames = traceback.walk_tb(None if error is None else error.__traceback__)
        stack = error.stack if isinstance(error, TimedOut) else frames
        return any(frame.f_code in codes for frame, _ in stack)

    def _without_the_check(self, recording: Recording) -> Recording:
        """A step that is written in a cell looks like the learner's code, but is not."""
        ours = set(own_codes([self._trial])) - set(own_codes(self._answers))
        names = {(code.co_filename, code.co_qualname) for code in ours}
        moments = []
        for moment in recording.moments if names else ():
            scopes = [s for s in moment.scopes if not s.place or s.place[::2] not in names]
            if not moment.place or moment.place[::2] not in names:
                moments.append(moment._replace(scopes=tuple(scopes)))
        return Recording.of(recording.title, moments, recording.failure) if moments else recording


def _packed(recording: Recording) -> str:
    while len(text := pack(recording)) > _LONGEST_PACKED:
        if len(recording.moments) == 1:
            return ""
        recording = recording._replace(moments=recording.moments[len(recording.moments) // 2 :])
    return text

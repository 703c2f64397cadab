"""In the worker: tries edits to the learner's code until one makes the check pass."""

import contextlib
import functools
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from time import process_time
from types import CodeType, FrameType
from typing import Any, NamedTuple

from kit.checks.engine.repair.candidates import Candidate, candidates, guided, nearest_first
from kit.checks.engine.repair.edits import COMMON, TELLING, Source
from kit.checks.engine.step import Trial
from kit.checks.engine.trial_setup import VIRTUAL_SECONDS, own_cases, with_arguments
from kit.checks.helpers.calls import new_log
from kit.checks.helpers.mistakes import NotYet
from kit.isolation import environment
from kit.isolation.pickling import Pickled, unpickle
from kit.isolation.platforms import own_runner
from kit.isolation.runner import Message, TimedOut, Workspace
from kit.screens.headless import Headless
from kit.source.functions import codes_in, functions_of
from kit.source.ownership import is_learners

# Seconds of CPU.
_BUDGET, _GAME_BUDGET = 1.2, 3.0
_SHORTEST_TRY, _LONGEST_TRY = 0.03, 0.4
_SLOW_TRY = 0.008  # A trial that takes this long is playing a game.
_WAITING_SECONDS = 2.0
_MOST_FOUND = 3
# rmtree removes each file by its bare name, so only its own event says where they are.
_CHANGES_TO_FILES = ("os.remove", "os.rename", "os.truncate", "os.rmdir", "shutil.rmtree")


class Found(NamedTuple):
    """An edit, the parts that pass with it, and whether any still fails."""

    candidate: Candidate
    passing: set[str]
    leaves_a_failure: bool


class Search:
    """`stopping` is passed on to each time limit."""

    def __init__(self, job: Message, **stopping: Any) -> None:
        self.job, self.stopping = job, stopping
        step, self.answers, others = map(Pickled.from_json, job["copies"])
        self.label, self.passed = job["repair"], set(job["passed"])
        with self._fresh():
            self.step, self.others, *self.unedited = unpickle(step, others, self.answers)
        self.trials = [trial for trial in self.step.trials if trial.label == self.label]
        self.sources: dict[int, Source] = {}
        for index, function in enumerate(functions_of(self.unedited)):
            with contextlib.suppress(LookupError):
                self.sources[index] = Source(function, self.others)
        self.seconds = _SHORTEST_TRY
        self.raised = False
        self.scratch = ""

    def reply(self) -> Message:
        """The `repairs` that are equally likely, and whether the code as it stands `raised`."""
        sys.addaudithook(functools.partial(_refuse_outside, self))
        self.scratch = os.path.realpath(self.job["scratch"])
        try:
            found = self._best(self._search())
        finally:
            self.scratch = ""  # A hook cannot be removed.
        return {"raised": self.raised, "repairs": [self._described(each) for each in found]}

    def _search(self) -> list[Found]:
        ran: set[tuple[str, int]] = set()
        for trial in list(self.trials):
            ran.clear()
            error = self._run(trial, None, _LONGEST_TRY, ran)
            if error:
                break
        else:
            return []
        self.trials.sort(key=lambda each: each is not trial)
        began = process_time()
        is_endless = isinstance(error, TimedOut) and "endless-loop" in self.job["mistakes"]
        if not is_endless and not self._run(trial, None, trial.seconds):
            return []
        took = process_time() - began
        self.seconds = min(_SHORTEST_TRY + 2 * took, trial.seconds)
        is_game = took > _SLOW_TRY or is_endless or trial.seconds > 1
        budget = (_GAME_BUDGET if is_game else _BUDGET) * self.job["patience"]
        frames = traceback.walk_tb(error.__traceback__)
        own = [(f.f_code.co_filename, n) for f, n in frames if is_learners(f.f_code.co_filename)]
        self.raised = bool(own) and not isinstance(error, NotYet | TimedOut) and not is_endless
        waiting = candidates(self.sources, ran, own[-1] if self.raised else None)
        waiting = nearest_first(waiting, self.unedited)
        waiting = guided(waiting, self.sources, self.job["answer"])
        if self.raised and self.job["mistakes"]:  # The error has been explained already.
            waiting = [each for each in waiting if each.rank <= TELLING]
        return self._try_all(waiting, began + budget)

    def _try_all(self, waiting: list[Candidate], deadline: float) -> list[Found]:
        """An edit that outlasts a quick try may be the one that lets a game go on, so it waits."""
        found: list[Found] = []
        slow: list[Candidate] = []
        for candidate in _distinct(waiting):
            whole = [each.candidate for each in found if not each.leaves_a_failure]
            if process_time() > deadline - _LONGEST_TRY * bool(slow) or len(whole) == _MOST_FOUND:
                break
            if whole and (candidate.rank > whole[0].rank or candidate.rank < TELLING):
                break
            if any(each.lines == candidate.lines for each in whole):
                continue
            # The few from the worked answer must not lose to a worse one for being slow.
            least = _LONGEST_TRY if candidate.rank < TELLING else 0
            error = self._screen(candidate, max(least, self.seconds))
            if isinstance(error, TimedOut):
                slow.append(candidate)
            elif not error:
                found += self._confirmed(candidate)
        for candidate in slow:
            if process_time() > deadline or any(not each.leaves_a_failure for each in found):
                break
            if not self._screen(candidate, max(_LONGEST_TRY, self.seconds)):
                found += self._confirmed(candidate)
        return found

    def _screen(self, candidate: Candidate, seconds: float) -> BaseException | None:
        return self._run(self.trials[0], candidate, seconds)

    def _confirmed(self, candidate: Candidate) -> list[Found]:
        """Runs the whole check. Of an edit in several places, only those needed are kept."""
        passing, has_failed = set[str](), False
        for label in self.step.running_order():
            if not set(self.step.needs[label]) <= passing:
                continue
            trials = (trial for trial in self.step.trials if trial.label == label)
            error = next(filter(None, (self._run(t, candidate, t.seconds) for t in trials)), None)
            if error is None:
                passing.add(label)
            elif label == self.label or label in self.passed:
                return []
            elif not isinstance(error, NotImplementedError) and label not in self.job["unwritten"]:
                has_failed = True
        for edit in candidate.edits if len(candidate.edits) > 1 else ():
            fewer = candidate._replace(edits=tuple(e for e in candidate.edits if e is not edit))
            if same := [each for each in self._confirmed(fewer) if each.passing == passing]:
                return same
        return [Found(candidate, passing, has_failed)]

    def _best(self, found: list[Found]) -> list[Found]:
        """An edit that mends only some parts may pass by luck, so it needs more in its favour."""
        whole = [each for each in found if not each.leaves_a_failure]
        least = COMMON if self.step.methods else TELLING
        found = whole or [each for each in found if each.candidate.edits[0].rank <= least]
        if not found:
            return []
        best = max(
            found,
            key=lambda each: (
                len(each.passing),
                -each.candidate.edits[0].rank,
                -len(each.candidate.edits),
            ),
        )
        rank = best.candidate.edits[0].rank
        rivals = [
            each
            for each in found
            if each.passing == best.passing
            and each.candidate.edits[0].rank == rank
            and len(each.candidate.edits) <= len(best.candidate.edits)
            and not set(each.candidate.lines) & set(best.candidate.lines)
        ]
        return [best, *rivals] if whole or not rivals else []

    def _described(self, found: Found) -> Message:
        source, edit = found.candidate.source, found.candidate.edits[0]
        return {
            "lines": [
                [source.code.co_filename, n, source.tree.name] for n in found.candidate.lines
            ],
            "mistake": edit.kind.split()[0],
            "fault": edit.fault,
            "remedy": edit.remedy,
            "mended": source.new_lines(found.candidate.splices),
            "passing": sorted(found.passing),
            "is_telling": edit.rank == TELLING,
        }

    def _fresh(self) -> contextlib.AbstractContextManager[None]:
        workspace = Workspace(*self.job["workspace"])
        return environment.fresh(workspace, self.job["scratch"], new_log().printout)

    def _run(
        self,
        trial: Trial,
        candidate: Candidate | None,
        seconds: float,
        ran: set[tuple[str, int]] | None = None,
    ) -> BaseException | None:
        """What one trial raises on a fresh copy of the answers, edited."""
        code = candidate and candidate.source.compiled(candidate.splices)
        if candidate and not code:
            return SyntaxError()
        with self._fresh(), Headless(seconds=VIRTUAL_SECONDS) as screen:
            answers = unpickle(self.answers)
            if candidate and code:
                self._install(functions_of(answers)[candidate.function], code)
            call = with_arguments(trial, answers, screen)
            limit = own_runner().time_limit(seconds, _WAITING_SECONDS, **self.stopping)
            with own_cases(trial.function), limit:
                try:
                    limit.call(call if ran is None else functools.partial(_traced, call, ran))
                except BaseException as error:
                    return error
        return None

    def _install(self, function: Any, code: CodeType) -> None:
        function.__code__ = code
        for name in {name for each in codes_in(code) for name in each.co_names} & set(self.others):
            function.__globals__.setdefault(name, self.others[name])


def _refuse_outside(search: Search, event: str, args: tuple[Any, ...]) -> None:
    """An edit that the learner never wrote must not change a file that they name in full."""
    writes = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if search.scratch and (writes or event in _CHANGES_TO_FILES):
        for path in args[: 2 if event == "os.rename" else 1]:
            if not isinstance(path, int):
                whole = os.path.realpath(os.fsdecode(path))
                if not whole.startswith(search.scratch + os.sep):
                    raise PermissionError(whole)


def _distinct(waiting: list[Candidate]) -> Iterator[Candidate]:
    """Leaves out edits that change nothing, or the same as an earlier one."""
    unedited = {each.function: each._replace(edits=()) for each in waiting}
    seen = {(function, each.shape) for function, each in unedited.items()}
    for candidate in waiting:
        key = candidate.function, candidate.shape
        if key[1] and key not in seen:
            seen.add(key)
            yield candidate


def _traced(call: Callable[[], object], ran: set[tuple[str, int]]) -> None:
    def trace(frame: FrameType, event: str, arg: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        ran.add((frame.f_code.co_filename, frame.f_lineno))
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    finally:
        sys.settrace(earlier)

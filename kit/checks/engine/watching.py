"""The button under a failed checklist, which shows the learner the game or call that failed."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kit import screens
from kit.checks.engine.result import Part, Result
from kit.checks.engine.step import Step
from kit.checks.engine.worker_client import own_worker
from kit.isolation.pickling import CannotCopy, Pickled
from kit.isolation.runner import CannotStart, Message
from kit.screens.recording.packing import unpack
from kit.screens.recording.showing import Showing

_BUTTONS = {"game": "Watch it", "call": "Step through it"}
# Times the trial's own limit, since tracing is slow. Endless code would use up whatever it got.
_PATIENCE, _PATIENCE_IF_ENDLESS = 10, 2
_DIFFERENT = (
    "The check ran your code again to record it, and it did not fail in the same way. "
    "Your code may depend on something that changes from run to run, such as a file."
)


@dataclass
class Watch:
    """A failed line of a checklist, with the copy of the answer that was checked."""

    step: Step
    copies: Sequence[Pickled]
    part: Part
    trial: int
    kind: str

    @property
    def button(self) -> str:
        return _BUTTONS[self.kind]

    def offer(self) -> None:
        """Shows the button in the running cell."""
        if screen := screens.watched():
            screen.show(self.showing, button=self.button)

    def showing(self) -> Showing | str:
        """The recording, or why there is none."""
        try:
            again, found = self.find()
            if self._differs(again):
                return f"{_DIFFERENT}\n{_this_time(again)}"
            if "run" not in found:
                return "There is nothing to show: the check failed before it ran your code."
            is_game = found["kind"] == "game"
            again, made = self._rerun({**found, "task": "record", "is_game": is_game})
        except (CannotCopy, CannotStart) as error:
            return f"The check could not run your code again.\n{error}"
        was_cut_short = found["is_endless"] and made.get("cut")
        if self._differs(again) and not was_cut_short:
            return f"{_DIFFERENT}\n{_this_time(again)}"
        if not made.get("recording"):
            return (
                "The check could not record this. Try print() in your code, and call it yourself."
            )
        recording = unpack(made["recording"])
        if _gist(recording.title) != _gist(found["text"]):
            return _DIFFERENT
        note = "\n".join(filter(None, [_which(found, made), _gap(found, made), self.part.problem]))
        return Showing(recording, at=made["at"], note=note, by_line=not is_game)

    def find(self) -> tuple[Part, Message]:
        """The line again, and which of its trial's runs it is about."""
        return self._rerun({"task": "find"})

    def _rerun(self, asked: Message) -> tuple[Part, Message]:
        patience = _PATIENCE_IF_ENDLESS if "endless-loop" in self.part.mistakes else _PATIENCE
        return own_worker.watch_trial(self.step, self.trial, self.copies, asked, patience)

    def _differs(self, again: Part) -> bool:
        return again.status != "failed" or _gist(again.problem) != _gist(self.part.problem)


def watch_of(step: Step, copies: Sequence[Pickled], result: Result) -> Watch | None:
    """For the part to fix, if it ran any code of the learner's."""
    part = result.next_part
    if part is None or part.status != "failed" or part.watchable is None:
        return None
    watch = Watch(step, copies, replace(part), *part.watchable)
    if watch.kind == "unknown":
        try:
            watch.kind = watch.find()[1].get("kind", "")
        except (CannotCopy, CannotStart):
            return None
    return watch if watch.kind in _BUTTONS else None


def _gist(text: str) -> str:
    """Without what any rerun changes: addresses, scratch folders, and where the stack ran out."""
    folder = re.escape(Path(tempfile.gettempdir()).name)
    scratch = rf"(?:{folder}[/\\]|kit-check-)\S*"
    return re.sub(
        rf"(?s)0x[0-9a-fA-F]+|{scratch}|(?<=maximum recursion depth exceeded).*", "", text
    )


def _this_time(again: Part) -> str:
    return "This time it passed." if again.status == "passed" else f"This time: {again.problem}"


def _which(found: Message, made: Message) -> str:
    if found["among"] == 1:
        return ""
    if found["kind"] == "game":
        return f"The check played {found['among']} games, and this is the last of them."
    back = " Step back for earlier ones." if made["at"] > 0 else ""
    return (
        f"The check made {found['among']} calls that its message could be about. "
        f"This is the last of them: {found['text']}.{back}"
    )


def _gap(found: Message, made: Message) -> str:
    if not made["cut"]:
        return ""
    if found["is_endless"]:
        return f"The recording was cut {made['cut']}."
    return f"The recording was cut {made['cut']}. Its last step shows how the call ended."

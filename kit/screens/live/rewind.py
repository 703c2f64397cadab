"""The viewer's state for one recording: the moment, the open rows, the plot, the picked shape."""

from __future__ import annotations

import bisect
import functools
import itertools
import math
from pathlib import Path
from typing import Any

from kit.screens.clock import real_clock
from kit.screens.frame import Frame
from kit.screens.history import SECONDS
from kit.screens.live.kernel import Kernel
from kit.screens.live.view import View
from kit.screens.recording import variables
from kit.screens.recording.detail import describe
from kit.screens.recording.ghost import Ghost
from kit.screens.recording.outlines import shape_at, traced_shapes
from kit.screens.recording.showing import Showing

_BEAT = 1 / 30  # while playing
_STEP_SECONDS = 0.5  # for each line, when there are no frames
_openings = itertools.count()


class Rewind:
    """Obeys the viewer's messages, and sends a view just what it is to show."""

    def __init__(self, showing: Showing, kernel: Kernel) -> None:
        self._showing, self._kernel = showing, kernel
        self._recording, self._moments = showing.recording, showing.recording.moments
        count = len(self._moments)
        self._index = self._opened_at = max(
            0, min(count - 1, showing.at + count * (showing.at < 0))
        )
        steps = [index * _STEP_SECONDS for index in range(count)]
        self._stepping = showing.by_line or not self._recording.width
        self._times = steps if self._stepping else [each.time for each in self._moments]
        self._has_variables = any(scope.names for each in self._moments for scope in each.scopes)
        self._playing: tuple[float, int] | None = None  # the clock at time 0, and where to stop
        self._starts_playing = showing.play
        self._led = next(_openings)  # changes when the kernel, not the page, moves the slider
        self._toggled: frozenset[variables.Trail] = frozenset()
        self._plotted: variables.Trail | None = None
        self._picked: int | None = None
        self._saving = ""
        self._sent: dict[str, object] = {}
        self._drawn: tuple[int, Frame | None] | None = None
        if showing.play:
            self._index = 0

    def on_message(self, message: dict[str, Any]) -> None:
        """Obey a message from the page, if it is the viewer's."""
        moment = self._moments[self._index]
        match message:
            case {"seek": int(index)} if 0 <= index < len(self._moments):
                self._index, self._playing, self._starts_playing = index, None, False
            case {"run": _} if self._playing:
                self._playing = None
            case {"run": _}:
                self._play(len(self._moments) - 1)
            case {"toggle": [*trail]}:
                self._toggled ^= {tuple(map(str, trail))}
            case {"plot": [_, _, *_] as trail}:
                chosen = tuple(map(str, trail))
                self._plotted = None if chosen == self._plotted else chosen
            case {"pick": [x, y]}:
                self._picked = shape_at(moment, float(x), float(y))
            case {"pick": int(step)} if serials := [o[0] for o, _ in traced_shapes(moment)]:
                at = serials.index(self._picked) if self._picked in serials else -(step > 0)
                self._picked = serials[(at + step) % len(serials)]
            case {"pick": None}:
                self._picked = None
            case {"gif": _} if self._recording.width and not self._saving.startswith("Saving"):
                self._saving = "Saving a GIF…"
                self._kernel.in_background(self._save_gif)

    def send_due(self, view: View) -> float:
        """Send what has changed. Gives the time to call again by."""
        if self._starts_playing and view.is_seen():
            self._starts_playing = False
            self._play(self._opened_at)
        if playing := self._playing:
            reached = bisect.bisect_right(self._times, real_clock() - playing[0]) - 1
            self._index, self._led = max(0, min(reached, playing[1])), next(_openings)
            if self._index == playing[1]:
                self._playing = None
        index, controls = self._index, view.controls
        frame = self._frame(index)
        again = real_clock() + 1 if frame and view.show(frame) else math.inf
        if self._is_news("timeline", True):
            controls.timeline = self._timeline()
        if self._is_news("plot", self._plotted):
            controls.plot = self._plot()
        going = bool(self._playing)
        if self._is_news("detail", (index, self._toggled, self._picked, self._saving, going)):
            controls.detail = self._detail(index)
        return real_clock() + _BEAT if going else again

    def _is_news(self, topic: str, state: object) -> bool:
        news = self._sent.get(topic, ...) != state
        self._sent[topic] = state
        return news

    def _play(self, end: int) -> None:
        start = self._index if self._index < end else 0
        self._playing = (real_clock() - self._times[start], end)

    @functools.cached_property
    def _ghost(self) -> Ghost | None:
        ghost = self._showing.ghost
        return Ghost(ghost, self._moments, self._opened_at) if ghost else None

    def _frame(self, index: int) -> Frame | None:
        if self._drawn is None or self._drawn[0] != index:
            nearest = itertools.chain(self._moments[index::-1], self._moments)
            frame = next((each.frame for each in nearest if each.frame), None)
            self._drawn = index, self._ghost.over(frame, index) if frame and self._ghost else frame
        return self._drawn[1]

    def _timeline(self) -> dict[str, Any]:
        held = [(), *(moment.keys for moment in self._moments)]
        pressed = (set(now) - set(before) for before, now in itertools.pairwise(held))
        stepping = self._stepping
        # Under a window, a replay's verdict would push the picture off a small screen.
        beside = self._has_variables or stepping or self._showing.play or self._recording.failure
        return {
            "count": len(self._moments),
            "presses": [(index, min(names)) for index, names in enumerate(pressed) if names],
            "note": self._showing.note,
            "stepping": stepping,
            "pictureless": not self._recording.width,
            "inspecting": bool(beside),
        }

    def _plot(self) -> dict[str, Any]:
        if (trail := self._plotted) is None:
            return {}
        return {
            "trail": trail,
            "name": variables.written(trail),
            "values": variables.series(self._moments, trail),
            "ghost": variables.series(self._showing.ghost[: len(self._moments)], trail),
        }

    def _detail(self, index: int) -> dict[str, Any]:
        moment = self._moments[index]
        detail = {
            "index": index,
            "led": self._led,
            "playing": bool(self._playing),
            "left": round(self._moments[-1].time - moment.time, 2),
            "keys": moment.keys,
            "traced": bool(moment.origins),
            "saving": self._saving,
        }
        found: dict[str, Any] = _encodable(
            detail | describe(self._recording, index, self._toggled, self._picked)
        )
        return found

    def _save_gif(self) -> None:
        from kit.screens.gif import to_gif
        from kit.storage import write_atomically

        try:
            data = to_gif([each for each in self._moments if each.frame], SECONDS)
            paths = (Path(f"replay-{number}.gif") for number in itertools.count(1))
            path = next(path for path in paths if not path.exists())
            write_atomically(path, data)
            self._saving = f"Saved as {path} in the folder {Path.cwd().name}."
        except (OSError, MemoryError) as error:
            self._saving = f"The GIF could not be saved: {error}"
        self._kernel.send_soon()


def _encodable(value: Any) -> Any:
    """The same, without any half of a surrogate pair, which a message cannot carry."""
    if isinstance(value, str):
        return value.encode("utf-8", "replace").decode("utf-8")
    if isinstance(value, dict):
        return {key: _encodable(part) for key, part in value.items()}
    return list(map(_encodable, value)) if isinstance(value, list | tuple) else value

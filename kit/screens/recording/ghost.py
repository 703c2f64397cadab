"""Draws another run faintly over a recording's frames."""

from __future__ import annotations

from collections.abc import Sequence

from kit.screens.frame import Box, Color, Ellipse, Frame, Group, Label, Mark, Path, Picture, pen
from kit.screens.recording.model import Moment
from kit.screens.recording.outlines import bounds, marks_of, traced_shapes

OPACITY = 0.4
MOST_PATHS = 8
PATH_MOMENTS = 120  # on each side of the one that is shown
# Dark under light, so that a path shows on any background.
_PATH_PENS = (pen(None, (20, 20, 40, 110), 4), pen(None, (255, 255, 255, 200), 1.5))


class Ghost:
    """The other run's shapes where they differ, and the paths of those that differ at `at`."""

    def __init__(self, ghost: Sequence[Moment], moments: Sequence[Moment], at: int) -> None:
        self._ghost = ghost
        # A ghost with only frames is taken to have the shapes of this run, where it has as many.
        ghost = [
            old if old.origins else old._replace(origins=new.origins)
            for old, new in zip(ghost, moments, strict=False)
        ]
        self._paths: dict[int, dict[int, tuple[float, float]]] = {}
        shapes = traced_shapes(ghost[min(at, len(ghost) - 1)])
        moved = [(origin[0], mark) for origin, mark in shapes if origin[1]]
        shown = _looks(moments[at].frame)
        apart = [serial for serial, mark in moved if _look(mark) not in shown]
        for serial in (apart or [serial for serial, _ in moved])[:MOST_PATHS]:
            self._paths[serial] = {}
        for index, moment in enumerate(ghost):
            for origin, mark in traced_shapes(moment):
                if origin[0] in self._paths and (box := bounds(mark)):
                    self._paths[origin[0]][index] = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)

    def over(self, frame: Frame, index: int) -> Frame:
        """`frame`, which is moment `index`'s, with the ghost in front."""
        marks: list[Mark] = []
        near = range(index - PATH_MOMENTS, index + PATH_MOMENTS)
        for path in self._paths.values():
            points = tuple(dict.fromkeys(path[each] for each in near if each in path))
            marks += [Path(ink, points, False) for ink in _PATH_PENS]
        if index < len(self._ghost) and (old := self._ghost[index].frame):
            shown = _looks(frame)
            marks += [_faint(mark) for mark in marks_of(old) if _look(mark) not in shown]
        return frame._replace(moving=(*frame.moving, *marks))


def _look(mark: Mark) -> object:
    """What tells a mark from others, although each run has bitmaps and arrays of its own."""
    return type(mark), bounds(mark), mark.text if isinstance(mark, Label) else None


def _looks(frame: Frame | None) -> set[object]:
    return set(map(_look, marks_of(frame))) if frame else set()


def _fade(color: Color) -> Color:
    return (*color[:3], round(color[3] * OPACITY))


def _faint(mark: Mark) -> Mark:
    match mark:
        case Box() | Ellipse() | Path():
            fill, outline, width, _ = mark.pen
            return mark._replace(pen=pen(fill and _fade(fill), outline and _fade(outline), width))
        case Label():
            return mark._replace(color=_fade(mark.color))
        case Picture():
            return mark._replace(opacity=mark.opacity * OPACITY)
        case Group():
            return Group(tuple(map(_faint, mark.marks)))
    return Group(())

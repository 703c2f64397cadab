"""What a screen is given to show: plain, immutable data, in window pixels."""

from __future__ import annotations

import functools
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

Color = tuple[int, int, int, int]


class Pen(NamedTuple):
    """How a mark is filled and outlined. Make one with `pen`."""

    fill: Color | None
    outline: Color | None
    width: float
    packed: bytes  # the same, ready to be joined into an array

    @property
    def shift(self) -> float:
        """The half pixel that centres an edge of odd width on a pixel, to be crisp as in Tk."""
        return self.width % 2 / 2


@functools.lru_cache(maxsize=8192)
def pen(fill: Color | None, outline: Color | None = None, width: float = 0) -> Pen:
    """A pen. An outline with no width, or a width with no outline, is no outline."""
    if outline is None or width <= 0:
        outline, width = None, 0
    clear = (0, 0, 0, 0)
    return Pen(fill, outline, width, struct.pack("8Bf", *fill or clear, *outline or clear, width))


@functools.lru_cache(maxsize=8192)
def _unpack(packed: bytes) -> Pen:
    parts = struct.unpack("8Bf", packed)
    return pen(parts[:4] if parts[3] else None, parts[4:8] if parts[7] else None, parts[8])


class Box(NamedTuple):
    """An upright rectangle, by its centre and half its width and height."""

    pen: Pen
    x: float
    y: float
    rx: float
    ry: float


class Ellipse(NamedTuple):
    """An upright ellipse, by its centre and radii."""

    pen: Pen
    x: float
    y: float
    rx: float
    ry: float


class Path(NamedTuple):
    """Straight lines through `points`, with round joins and even-odd fill."""

    pen: Pen
    points: tuple[tuple[float, float], ...]
    closed: bool


class Font(NamedTuple):
    """A face ("sans", "serif" or "mono") and its size in pixels."""

    face: str
    size: float
    bold: bool
    italic: bool


class Label(NamedTuple):
    """Lines of text, centred vertically on (x, y) and turned clockwise about it."""

    text: str
    x: float
    y: float
    font: Font
    color: Color
    align: str = "center"
    angle: float = 0

    def lines(self) -> Iterator[tuple[str, float]]:
        """Each line, and how far below y its baseline is."""
        lines = self.text.split("\n")
        for number, line in enumerate(lines):
            yield line, self.font.size * (0.35 + 1.15 * (number - (len(lines) - 1) / 2))


@dataclass(frozen=True, eq=False)
class Bitmap:
    """RGBA pixels that never change, so that a screen can keep a copy by identity."""

    image: Image

    def __deepcopy__(self, memo: object) -> Bitmap:
        return self


class Picture(NamedTuple):
    """A bitmap stretched to `width` by `height`, centred on (x, y) and turned about it."""

    bitmap: Bitmap
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    opacity: float = 1


class Dots(NamedTuple):
    """Many filled circles or squares: n×2 centres, n radii and n×4 colour bytes."""

    square: bool
    centers: NDArray[Any]
    radii: NDArray[Any]
    colors: NDArray[Any]


class Group(NamedTuple):
    """Several marks that stand for one shape."""

    marks: tuple[Mark, ...]


class Batch(NamedTuple):
    """A run of boxes or ellipses: the packed pen of each, and its x, y, rx and ry as doubles.

    Kept for a rewind as separate marks, they would cost more in garbage collection than to draw.
    """

    square: bool
    pens: bytes
    numbers: bytes

    @classmethod
    def of(cls, marks: Sequence[Box | Ellipse]) -> Batch:
        """Marks that are all boxes or all ellipses."""
        flat: list[Any] = list(chain.from_iterable(marks))
        pens = b"".join([each.packed for each in flat[::5]])
        del flat[::5]
        return cls(isinstance(marks[0], Box), pens, struct.pack(f"{len(flat)}d", *flat))

    def marks(self, start: int = 0, end: int | None = None) -> list[Box | Ellipse]:
        """The separate marks again, or a slice of them."""
        kind = Box if self.square else Ellipse
        pens = struct.iter_unpack("12s", memoryview(self.pens)[12 * start : end and 12 * end])
        rows = struct.iter_unpack("4d", memoryview(self.numbers)[32 * start :])
        return [kind(_unpack(*each), *row) for each, row in zip(pens, rows, strict=False)]


Mark = Box | Ellipse | Path | Label | Picture | Dots | Group | Batch
Layer = tuple[Mark, ...]
NOTHING = Group(())


def batched(marks: Layer, shortest: int) -> Iterator[Mark]:
    """`marks`, with each run of `shortest` or more boxes or ellipses as one Batch."""
    for kind, alike in groupby(marks, type):
        run: list[Any] = list(alike)
        if kind in (Box, Ellipse) and len(run) >= shortest:
            yield Batch.of(run)
        else:
            yield from run


def unbatched(*layers: Layer) -> list[Mark]:
    """One mark for each shape, back to front."""
    marks = list(chain(*layers))
    if Batch not in map(type, marks):
        return marks
    return [each for m in marks for each in (m.marks() if isinstance(m, Batch) else [m])]


class Field(NamedTuple):
    """A box to type in. `revision` goes up when the program, not the typist, sets the text."""

    id: int
    revision: int
    text: str
    x: float
    y: float
    width: float
    height: float
    font: Font
    color: Color
    fill: Color
    leads_on: bool = False  # Enter goes to the next box

    def marks(self) -> Layer:
        """How the box looks where nobody can type: in a saved picture or a replay."""
        left = self.x - self.width / 2 + 3
        room = max(1, int((self.width - 6) / (0.55 * self.font.size)))
        return (
            Box(pen(self.fill, (60, 60, 60, 255), 1), self.x, self.y, *self._radii()),
            Label(self.text[:room], left, self.y, self.font, self.color, "left"),
        )

    def _radii(self) -> tuple[float, float]:
        return self.width / 2 - 0.5, self.height / 2 - 0.5


class Frame(NamedTuple):
    """One whole picture, back to front: background, still layers, moving marks, fields.

    A still layer is the same object from frame to frame, so a screen need draw it only once.
    """

    width: int
    height: int
    background: Color
    still: tuple[Layer, ...] = ()
    moving: Layer = ()
    fields: tuple[Field, ...] = ()

    def front(self) -> Layer:
        """Everything in front of the still layers."""
        return self.moving + tuple(mark for field in self.fields for mark in field.marks())


def shared_layers(old: Frame | None, new: Frame) -> int:
    """How many of `new`'s still layers a backdrop drawn for `old` holds, or -1 if it is no use."""
    if old is None or old.background != new.background or len(old.still) > len(new.still):
        return -1
    same = old.still is new.still or all(a is b for a, b in zip(old.still, new.still, strict=False))
    return len(old.still) if same else -1

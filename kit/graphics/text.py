"""Words in a window: to read, and to type."""

from __future__ import annotations

from typing import Any, Self

from kit.graphics import colors
from kit.graphics.base import DEFAULT_CONFIG, XY, GraphicsObject, Window
from kit.graphics.errors import (
    BAD_OPTION,
    MISSING,
    GraphicsError,
    bad_call,
    given,
    is_number,
    show,
)
from kit.graphics.shapes import Point, bad_shape
from kit.graphics.transform import Transform, to_pixel
from kit.screens.frame import NOTHING, Field, Font, Label, Mark

_FACES = {"helvetica": "sans", "arial": "sans", "courier": "mono", "times roman": "serif"}
_STYLES = ("normal", "bold", "italic", "bold italic")
PIXELS_A_POINT = 4 / 3
MOST_CHARACTERS = 10_000  # shown; getText still gives them all


class Anchored(GraphicsObject):
    """Something that is placed by the Point at its centre."""

    anchor: Point

    def getAnchor(self) -> Point:
        """A copy of the Point that it is centred on."""
        return Point(self.anchor.x, self.anchor.y)

    def _move(self, dx: float, dy: float) -> None:
        self.anchor.x += dx
        self.anchor.y += dy

    def _center_(self) -> XY:
        return self.anchor.x, self.anchor.y

    def _place_(self, trans: Transform | None) -> XY:
        place = to_pixel(trans, self.anchor.x, self.anchor.y)
        return self._turned_([place], trans)[0] if self._angle_ else place


def _bad_option(method: str, value: object, remedy: str) -> GraphicsError:
    return GraphicsError(f"{BAD_OPTION}: {method}({show(value)}).\nTry: {remedy}")


class _Lettered(Anchored):
    def setFace(self, face: str) -> None:
        """Choose "helvetica", "arial", "courier" or "times roman"."""
        if face not in tuple(_FACES):
            raise _bad_option("setFace", face, ", ".join(f'"{name}"' for name in _FACES))
        self._set_font_(0, face)

    def setSize(self, size: float) -> None:
        """Set the size in points, from 5 to 36."""
        if not (is_number(size) and 5 <= size <= 36):
            raise _bad_option(
                "setSize", size, "a size from 5 to 36, or setPixelSize(72) for larger"
            )
        self._set_font_(1, size)

    def setPixelSize(self, pixels: float) -> None:
        """Set the size in pixels, from 4 to 500: the way to text larger than `setSize` allows."""
        if not (is_number(pixels) and 4 <= pixels <= 500):
            raise _bad_option("setPixelSize", pixels, "a size from 4 to 500")
        self._set_font_(1, pixels / PIXELS_A_POINT)

    def setStyle(self, style: str) -> None:
        """Choose "normal", "bold", "italic" or "bold italic"."""
        if style not in _STYLES:
            raise _bad_option("setStyle", style, ", ".join(f'"{name}"' for name in _STYLES))
        self._set_font_(2, style)

    def _set_font_(self, index: int, value: Any) -> None:
        font = list(self.config["font"])
        font[index] = value
        self._reconfig("font", tuple(font))

    def _font_(self) -> Font:
        face, size, style = self.config["font"]
        pixels = round(float(size) * PIXELS_A_POINT, 2)
        return Font(_FACES.get(face, "sans"), pixels, "bold" in style, "italic" in style)


class Text(_Lettered):
    """Words centred on a Point."""

    _words_ = ""

    def __init__(self, p: Point = MISSING, text: Any = MISSING, *extra: Any) -> None:
        if extra or text is MISSING or not isinstance(p, Point):
            args = given(p, text, *extra)
            raise bad_shape("Text", "a Point and one thing to say", args, 'Point(100, 50), "Hi"', 1)
        super().__init__(("justify", "fill", "text", "font"))
        self.anchor = Point(p.x, p.y)
        self.config.update(text=text, fill="black")

    def __repr__(self) -> str:
        return f"Text({self.anchor}, '{self.getText()}')"

    def setText(self, text: Any = MISSING, *extra: Any) -> None:
        """Change the words. A number will do too."""
        if extra or text is MISSING:
            remedy = 'setText(f"Score: {score}")'
            raise bad_call("setText", "one thing to say", given(text, *extra), remedy)
        if not (
            type(text) is str and type(self.config["text"]) is str and text == self.config["text"]
        ):
            self._reconfig("text", text)

    def getText(self) -> Any:
        """What was last given to `setText`."""
        return self.config["text"]

    def setTextColor(self, color: str) -> None:
        """Colour the words."""
        self._reconfig("fill", color)

    def setOutline(self, color: str) -> None:
        """Colour the words."""
        self._reconfig("fill", color)

    def setAlign(self, side: str) -> None:
        """Put the anchor at the words' "left" end, their "center" or their "right" end."""
        if side not in ("left", "center", "right"):
            raise _bad_option("setAlign", side, '"left", "center" or "right"')
        self._reconfig("justify", side)

    def _restyle_(self) -> None:
        super()._restyle_()
        words = str(self.config["text"])[:MOST_CHARACTERS].expandtabs(4)
        self._words_ = words.encode("utf-8", "replace").decode("utf-8")

    def _copy_(self) -> Text:
        return Text(self.anchor, self.config["text"])

    def _mark_(self, trans: Transform | None) -> Mark:
        color = self._pen_.fill
        if not color:
            return NOTHING
        x, y = self._place_(trans)
        return Label(self._words_, x, y, self._font_(), color, self.config["justify"], self._angle_)


class Entry(_Lettered):
    """A box that one line can be typed in, `width` characters wide."""

    _leads_on_ = False  # whether Enter goes to the next box, and not to the program

    def __init__(self, p: Point = MISSING, width: int = MISSING, *extra: Any) -> None:
        if extra or not (isinstance(p, Point) and is_number(width) and 0 <= width <= 1000):
            args = given(p, width, *extra)
            raise bad_shape(
                "Entry", "a Point and a width in letters", args, "Point(100, 50), 10", 1
            )
        super().__init__(())
        self.anchor = Point(p.x, p.y)
        self.width = width
        self.fill, self.color = "gray", "black"
        self.config["font"] = DEFAULT_CONFIG["font"]
        self._text_ = ""
        self._revision_ = 0

    def __repr__(self) -> str:
        return f"Entry({self.anchor}, {self.width})"

    def draw(self, graphwin: Window = MISSING) -> Self:
        """Put the box in a window, ready for typing. It is always in front of the shapes."""
        super().draw(graphwin)
        graphwin._scene_.fields[id(self)] = self
        graphwin._scene_.alter(self)
        return self

    def getText(self) -> str:
        """What is in the box."""
        if self.canvas is not None and not self.canvas.closed:
            self.canvas._take_typing_()
        return self._text_

    def setText(self, t: Any) -> None:
        """Replace what is in the box."""
        self._text_ = str(t)
        self._revision_ += 1
        self._changed_()

    def setFill(self, color: str) -> None:
        """Colour the box."""
        self._recolor_("fill", color)

    def setTextColor(self, color: str) -> None:
        """Colour the letters."""
        self._recolor_("color", color)

    def setOpacity(self, opacity: float) -> None:
        """An Entry is always solid."""
        raise self._unsupported_("opacity")

    def setRotation(self, degrees: float, about: Any = None) -> None:
        """An Entry is always level."""
        raise self._unsupported_("rotation")

    def clone(self) -> Entry:
        """An undrawn copy with the same text and fill, in the default font."""
        other = Entry(self.anchor, self.width)
        other._text_, other.fill = self._text_, self.fill
        return other

    def _recolor_(self, attribute: str, color: str) -> None:
        if self._scene_:
            colors.parse(color)
        setattr(self, attribute, color)
        self._changed_()

    def _restyle_(self) -> None:
        self._colors_ = (
            colors.parse(self.color) or (0, 0, 0, 255),
            colors.parse(self.fill) or (255, 255, 255, 255),
        )

    def _typed_(self, text: str, revision: int | None) -> None:
        if revision in (None, self._revision_):  # otherwise setText came after it
            self._text_ = text
            self._changed_()

    def _mark_(self, trans: Transform | None) -> Mark:
        return NOTHING

    def _field_(self, trans: Transform | None) -> Field:
        font = self._font_()
        size = (round(float(self.width) * 0.6 * font.size + 8), round(1.15 * font.size + 6))
        x, y = to_pixel(trans, self.anchor.x, self.anchor.y)
        return Field(
            self.id or 0,
            self._revision_,
            self._text_,
            x,
            y,
            *size,
            font,
            *self._colors_,
            self._leads_on_,
        )

"""Pictures in a window: `Image`, whose pixels can be changed, and `Sprite`, made to be moved."""

from __future__ import annotations

import io
import math
import numbers
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.graphics import colors
from kit.graphics.errors import MISSING, PictureError, bad_call, given, is_number, show
from kit.graphics.shapes import Point, bad_shape
from kit.graphics.text import Anchored
from kit.graphics.tkinter_parts import PhotoImage
from kit.graphics.transform import Transform
from kit.screens.frame import NOTHING, Bitmap, Mark, Picture
from kit.storage import write_atomically

if TYPE_CHECKING:
    import PIL.Image

LONGEST_SIDE = 4096


def _check_size(size: tuple[float, float], what: str, scale: float = 1) -> None:
    width, height = size[0] * scale, size[1] * scale
    if max(width, height) > LONGEST_SIDE:
        raise PictureError(
            f"{what} is {width:g} by {height:g} pixels, and the limit is {LONGEST_SIDE} a side.\n"
            "Try a smaller one."
        )


def _read(filename: str | os.PathLike[str]) -> PIL.Image.Image:
    import PIL.Image
    import PIL.ImageOps

    name = os.fspath(filename)
    try:
        with PIL.Image.open(name, formats=("GIF", "PNG", "PPM", "JPEG", "BMP", "WEBP")) as file:
            _check_size(file.size, f'"{name}"')
            image = PIL.ImageOps.exif_transpose(file)
            assert image is not None
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                image = image.point(lambda level: level / 256)
            return image.convert("RGBA")
    except FileNotFoundError:
        raise PictureError(
            f'couldn\'t open "{name}": no such file or directory\n'
            f"Check its spelling, and that it is in the folder {os.getcwd()}"
        ) from None
    except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError) as error:
        raise PictureError(
            f'couldn\'t read "{name}" as a picture: {error}\nTry a GIF, PNG or JPEG file.'
        ) from None


class _Pixels(Anchored):
    _scale_ = 1.0
    _snaps_ = False  # to whole pixels, so that each of its own stays sharp

    def _bitmap_(self) -> Bitmap:
        raise NotImplementedError

    def _mark_(self, trans: Transform | None) -> Mark:
        bitmap = self._bitmap_()
        width, height = (side * self._scale_ for side in bitmap.image.size)
        if not (width and height and self._opacity_):
            return NOTHING
        x, y = self._place_(trans)
        if self._snaps_:
            x = math.floor(x + 0.5) + width % 2 / 2
            y = math.floor(y + 0.5) + height % 2 / 2
        return Picture(bitmap, x, y, width, height, self._angle_, self._opacity_)


class Image(_Pixels):
    """A picture from a file, `Image(point, "cat.gif")`, or a blank one, `Image(point, 40, 30)`."""

    _snaps_ = True

    def __init__(self, p: Point = MISSING, *pixmap: Any) -> None:
        import PIL.Image

        super().__init__(())
        from_file = len(pixmap) == 1 and isinstance(pixmap[0], str | os.PathLike)
        blank = len(pixmap) == 2 and all(is_number(side) and side >= 0 for side in pixmap)
        if not (isinstance(p, Point) and (from_file or blank)):
            needs = "a Point and a file's name, or a Point, a width and a height"
            raise bad_shape("Image", needs, given(p, *pixmap), 'Point(100, 50), "cat.gif"', 1)
        if blank:
            _check_size((pixmap[0], pixmap[1]), "That Image")
        self.anchor = Point(p.x, p.y)
        self._pixels_ = (
            _read(pixmap[0])
            if from_file
            else PIL.Image.new("RGBA", (int(pixmap[0]), int(pixmap[1])))
        )
        self._frozen_: tuple[int, Bitmap] | None = None
        self._edits_ = 0

    def __repr__(self) -> str:
        return f"Image({self.anchor}, {self.getWidth()}, {self.getHeight()})"

    @property
    def img(self) -> Any:
        """On the desktop this is a Tk PhotoImage. Here it has only the size."""
        return PhotoImage(*self._pixels_.size)

    def getWidth(self) -> int:
        """The width in pixels."""
        return self._pixels_.width

    def getHeight(self) -> int:
        """The height in pixels."""
        return self._pixels_.height

    def getPixel(self, x: int, y: int) -> list[int]:
        """The [red, green, blue] of one pixel, counting from the top left."""
        pixel: Any = self._pixels_.getpixel(self._inside_("getPixel", x, y))
        return list(pixel[:3])

    def setPixel(self, x: int, y: int, color: str) -> None:
        """Colour one pixel."""
        self._pixels_.putpixel(self._inside_("setPixel", x, y), colors.parse(color) or (0, 0, 0, 0))
        self._edits_ += 1
        if self._scene_:
            self._scene_.alter(self)

    def save(self, filename: str | os.PathLike[str]) -> None:
        """Write the picture to a file, in the format that the name's ending says."""
        save_picture(self._pixels_, filename)

    def _inside_(self, method: str, x: Any, y: Any) -> tuple[int, int]:
        width, height = self._pixels_.size
        whole = isinstance(x, int | numbers.Integral) and isinstance(y, int | numbers.Integral)
        if not (whole and 0 <= x < width and 0 <= y < height):
            raise PictureError(
                f"{method} got the coordinates {show(x)}, {show(y)}, which are out of range.\n"
                f"Try whole numbers: x from 0 to {width - 1}, and y from 0 to {height - 1}."
            )
        return int(x), int(y)

    def _bitmap_(self) -> Bitmap:
        if self._frozen_ is None or self._frozen_[0] != self._edits_:
            self._frozen_ = (self._edits_, Bitmap(self._pixels_.copy()))
        return self._frozen_[1]

    def _copy_(self) -> Image:
        other = Image(self.anchor, 0, 0)
        other._pixels_ = self._pixels_.copy()
        other._frozen_ = (0, self._bitmap_())
        return other


def save_picture(image: PIL.Image.Image, filename: str | os.PathLike[str]) -> None:
    """Write `image` in the format that the name's ending says."""
    if not isinstance(filename, str | os.PathLike):
        raise bad_call("save", "a file's name", (filename,), 'save("picture.png")')
    if 0 in image.size:
        raise PictureError(f'couldn\'t write "{filename}": the picture has no pixels')
    formats = {".png": "PNG", ".gif": "GIF", ".ppm": "PPM", ".jpg": "JPEG", ".jpeg": "JPEG"}
    kind = formats.get(os.path.splitext(filename)[1].lower())
    if kind is None:
        raise PictureError(
            f'Can\'t tell what kind of file "{filename}" should be.\n'
            f"Try a name that ends in {', '.join(formats)}"
        )
    data = io.BytesIO()
    (image.convert("RGB") if kind in ("PPM", "JPEG") else image).save(data, kind)
    write_picture(filename, data.getvalue())


def write_picture(filename: str | os.PathLike[str], data: bytes) -> None:
    """Write a picture's file whole, or say why not."""
    try:
        write_atomically(Path(filename), data)
    except OSError as error:
        raise PictureError(f'couldn\'t write "{filename}": {error.strerror}') from None


class Sprite(_Pixels):
    """A picture to move, turn and scale: a file, a Pillow image, or a NumPy array of bytes.

    The browser is sent each picture once, and clones share it.
    """

    def __init__(self, p: Point = MISSING, picture: Any = MISSING, scale: float = 1) -> None:
        super().__init__(())
        if not isinstance(p, Point) or picture is MISSING:
            example = 'Point(100, 50), "cat.png"'
            raise bad_shape("Sprite", "a Point and a picture", given(p, picture), example, 1)
        self.anchor = Point(p.x, p.y)
        self.setPicture(picture)
        self.setScale(scale)

    def __repr__(self) -> str:
        return f"Sprite({self.anchor}, {self.getWidth():g} by {self.getHeight():g})"

    def getWidth(self) -> float:
        """The width as shown, in pixels."""
        return self._picture_.image.width * self._scale_

    def getHeight(self) -> float:
        """The height as shown, in pixels."""
        return self._picture_.image.height * self._scale_

    def setPicture(self, picture: Any) -> None:
        """Show another picture. Giving another Sprite shares its picture, at no cost."""
        bitmap = picture._picture_ if isinstance(picture, Sprite) else Bitmap(_as_image(picture))
        _check_size(bitmap.image.size, "That picture", max(1, self._scale_))
        if bitmap is not getattr(self, "_picture_", None):
            self._picture_: Bitmap = bitmap
            self._changed_()

    def setScale(self, scale: float) -> None:
        """Show the picture `scale` times its own size."""
        if not (is_number(scale) and scale >= 0):
            raise bad_call("setScale", "a number, 0 or more", (scale,), "setScale(0.5)")
        _check_size(self._picture_.image.size, "At that scale it", scale)
        self._scale_ = float(scale)
        self._changed_()

    def _bitmap_(self) -> Bitmap:
        return self._picture_

    def _copy_(self) -> Sprite:
        return Sprite(self.anchor, self, self._scale_)


def _as_image(picture: Any) -> PIL.Image.Image:
    import PIL.Image

    if isinstance(picture, str | os.PathLike):
        return _read(picture)
    if isinstance(picture, PIL.Image.Image):
        return picture.convert("RGBA")
    shape: tuple[int, ...] = getattr(picture, "shape", ())
    is_grid = len(shape) == 2 or (len(shape) == 3 and shape[2] in (3, 4))
    if is_grid and picture.size and picture.dtype.kind in "iu":
        return PIL.Image.fromarray(picture.clip(0, 255).astype("uint8")).convert("RGBA")
    raise PictureError(
        f"A Sprite's picture cannot be {show(picture)}.\nTry a file's name, a Pillow image, or a "
        "NumPy array of whole numbers from 0 to 255, shaped (height, width, 3)."
    )

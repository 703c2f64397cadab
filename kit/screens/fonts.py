"""Finds the font that a browser on this machine would most likely use."""

import functools
from importlib.util import find_spec
from pathlib import Path
from typing import cast

from PIL import ImageFont

from kit.mode import in_browser
from kit.screens.frame import Font

# For each face: its name on Linux, on macOS and on Windows, and in matplotlib's own fonts.
_FAMILIES = {
    "sans": ("LiberationSans", "Arial", "arial", "DejaVuSans"),
    "serif": ("LiberationSerif", "Times New Roman", "times", "DejaVuSerif"),
    "mono": ("LiberationMono", "Courier New", "cour", "DejaVuSansMono"),
}


@functools.cache
def _file(face: str, bold: bool, italic: bool) -> str:
    linux, mac, windows, bundled = _FAMILIES[face]
    words = ["Bold"] * bold + ["Italic"] * italic
    ending = ("", "bd", "i", "bi")[bold + 2 * italic]
    for name in (
        f"{linux}-{''.join(words) or 'Regular'}",
        " ".join([mac, *words]),
        windows + ending,
    ):
        try:
            return str(ImageFont.truetype(f"{name}.ttf").path)
        except OSError:
            continue
    style = "".join(words).replace("Italic", "Italic" if face == "serif" else "Oblique")
    matplotlib = find_spec("matplotlib")
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return str(folder / f"{bundled}{'-' * bool(style)}{style}.ttf")


@functools.lru_cache(maxsize=64)
def typeface(font: Font, scale: float) -> ImageFont.FreeTypeFont:
    """`font` for Pillow, `scale` times its size."""
    if in_browser():  # Python sees no fonts there, and matplotlib's are a large download.
        return cast(ImageFont.FreeTypeFont, ImageFont.load_default(font.size * scale))
    return ImageFont.truetype(_file(font.face, font.bold, font.italic), font.size * scale)

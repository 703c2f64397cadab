"""Tk's colours. The names and values in colors.json are X11's, with Tk 8.6's changes."""

import difflib
import functools
import json
import numbers
import re
from importlib.resources import files
from typing import Any

from kit.graphics.errors import PictureError, bad_call, show
from kit.screens.frame import Color


def color_rgb(r: int, g: int, b: int) -> str:
    """The colour with this much red, green and blue, each from 0 to 255."""
    if not all(isinstance(part, numbers.Integral) for part in (r, g, b)):
        raise bad_call(
            "color_rgb", "three whole numbers", (r, g, b), "color_rgb(int(r), int(g), int(b))"
        )
    return f"#{r:02x}{g:02x}{b:02x}"


def parse(color: Any, opacity: float = 1) -> Color | None:
    """A colour's red, green, blue and alpha, or None for "", which is no colour at all."""
    if color is None:
        return None
    if not isinstance(color, str):
        triple = isinstance(color, tuple | list) and len(color) == 3
        remedy = (
            f"color_rgb{tuple(color)}" if triple else '"red", "#ff8800" or color_rgb(255, 136, 0)'
        )
        raise PictureError(f"A colour is a string, but got {show(color)}.\nTry: {remedy}")
    return (*_rgb(color), round(255 * opacity)) if color else None


@functools.cache
def _names() -> dict[str, str]:
    table: dict[str, str] = json.loads(files(__package__).joinpath("colors.json").read_bytes())
    return table


@functools.lru_cache(maxsize=8192)
def _rgb(color: str) -> tuple[int, int, int]:
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,4}", color):
        digits = color[1:]
    elif not (digits := _names().get(color.lower().replace(" ", ""), "")):
        raise PictureError(f'unknown color name "{color}"\n{_advice(color)}')
    size = len(digits) // 3
    red, green, blue = (int((digits[at : at + size] * 2)[:2], 16) for at in (0, size, 2 * size))
    return red, green, blue


def _advice(color: str) -> str:
    if color.startswith("#"):
        return 'After # come six digits, as in "#ff8800". color_rgb needs numbers from 0 to 255.'
    if re.fullmatch(r"[0-9a-fA-F]{6}", color):
        return f'Try: "#{color}"'
    plain = [name for name in _names() if not name[-1].isdigit()]
    near = difflib.get_close_matches(color.lower().replace(" ", ""), plain, 2, 0.7)
    names = " or ".join(f'"{name}"' for name in near)
    return (
        f"Try: {names}" if near else 'Try: "red", "sky blue", "#ff8800" or color_rgb(255, 136, 0)'
    )

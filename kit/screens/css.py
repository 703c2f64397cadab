"""Colours, fonts and text boxes, in a browser's terms."""

import functools
from typing import Any

from kit.screens.frame import Color, Field, Font

FACES = {
    "sans": "Arial, 'Liberation Sans', Helvetica, sans-serif",
    "serif": "'Times New Roman', 'Liberation Serif', Times, serif",
    "mono": "'Courier New', 'Liberation Mono', Courier, monospace",
}


@functools.lru_cache(maxsize=8192)
def css_color(color: Color) -> str:
    """A colour as CSS."""
    return "#" + bytes(color).hex()


@functools.lru_cache(maxsize=256)
def css_font(font: Font) -> str:
    """A font as CSS."""
    return f"{'italic ' * font.italic}{'bold ' * font.bold}{font.size}px {FACES[font.face]}"


def field_state(field: Field) -> dict[str, Any]:
    """A field as fields.js wants it."""
    style = {"color": css_color(field.color), "fill": css_color(field.fill)}
    return field._asdict() | style | {"font": css_font(field.font), "size": field.font.size}

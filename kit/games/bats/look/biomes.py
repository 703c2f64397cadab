"""The scenery of the six biomes."""

from __future__ import annotations

import math
import random

from kit.games.art import blend
from kit.games.bats.look.field import HEADER, Field
from kit.games.layer import Layer

# The top and bottom of the sky, the far and near scenery, and the ground.
PALETTES = (
    ("#2f74b8", "#9fd6c8", "#5fa58a", "#2f7554", "#3c5a2a"),
    ("#4a3f8c", "#f0a36b", "#b57a6a", "#6b4a52", "#5a4030"),
    ("#31493f", "#9aa862", "#66804e", "#3a5236", "#33402a"),
    ("#0a1622", "#1f4a48", "#173a3c", "#0c2226", "#10201c"),
    ("#0c0618", "#35185a", "#2a1548", "#180c2e", "#140a24"),
    ("#1e3566", "#a9c4e8", "#7f97c4", "#4e6494", "#d5e2f5"),
)


def draw(layer: Layer, field: Field, biome: int) -> None:
    """The same picture every time, as large as the field."""
    top, bottom, far, near, ground = PALETTES[biome]
    chance, width, base = random.Random(biome), field.width, field.bottom
    for band in range(32):
        y = HEADER + field.height * band // 32
        layer.box(0, y, width, y + field.height // 32 + 2, blend(top, bottom, band / 31))
    _sky(layer, field, biome, chance)
    plant = (_pine, _tower, _reeds, _dead_tree, _spike, _peak)[biome]
    for color, size, count in ((far, 1.0, 8), (near, 0.6, 11)):
        hill = [
            (x, base - 75 * size - 16 * math.sin(x / 90 + 9 * size))
            for x in range(0, width + 30, 30)
        ]
        for number in range(count):
            x = width * (number + chance.uniform(0.2, 0.8)) / count
            plant(layer, x, base - 50 * size, size * chance.uniform(110, 190), color)
        layer.polygon([(0, base), *hill, (width + 30, base)], color)
    if biome == 4:
        for x in range(10, width, 46):
            layer.polygon(
                [(x - 24, HEADER), (x, HEADER + chance.uniform(25, 110)), (x + 24, HEADER)], far
            )
    layer.box(0, base - 0.8 * field.row_height, width, base, ground)


def _sky(layer: Layer, field: Field, biome: int, chance: random.Random) -> None:
    def anywhere(depth: float) -> tuple[float, float]:
        return chance.uniform(0, field.width), HEADER + chance.uniform(0.05, depth) * field.height

    if biome in (1, 3):  # a low sun; the moon
        x, y, color = (0.7, 0.62, "#ffd9a0") if biome == 1 else (0.2, 0.2, "#d8f0e4")
        for radius, opacity in ((70, 0.12), (44, 0.75)):
            layer.circle(field.width * x, HEADER + field.height * y, radius, color, opacity=opacity)
    for _ in range(40 * (biome >= 3)):  # fireflies; crystals; snow
        color = ("#c8ff7a", "#c98cff", "white")[biome - 3]
        layer.circle(*anywhere(0.85), chance.uniform(0.8, 2), color, opacity=0.6)
    for _ in range(7 * (biome in (0, 2))):  # wind; mist
        x, y = anywhere(0.7)
        layer.box(x - 80, y, x + 80, y + (3, 22)[biome == 2], "white", 11, opacity=0.12)


def _pine(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    for tier in range(3):
        foot, half = y - size * 0.25 * tier, size * (0.3 - 0.06 * tier)
        layer.polygon([(x - half, foot), (x, foot - size * 0.5), (x + half, foot)], color)


def _tower(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    top, half = y - size * 0.75, size * 0.13
    layer.box(x - half, top, x + half, y, color)
    layer.box(x - 60, y - size * 0.25, x + 60, y, color)
    for merlon in (-1.2, -0.25, 0.7):
        layer.box(x + merlon * half, top - half * 0.6, x + (merlon + 0.5) * half, top + 4, color)


def _reeds(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    for lean, share in ((-16, 0.6), (2, 0.85), (20, 0.7)):
        top = y - size * share
        layer.line(x + lean / 3, y, x + lean, top, color, 3)
        layer.box(x + lean - 5, top - 8, x + lean + 5, top + 22, color, 5)


def _dead_tree(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    layer.polygon([(x - size * 0.08, y), (x + 6, y - size * 1.3), (x + size * 0.08, y)], color)
    for height, side in ((0.5, -1), (0.7, 1), (0.9, -1)):
        foot = y - size * height
        layer.line(x + 2, foot, x + side * size * 0.28, foot - size * 0.22, color, size / 30)


def _spike(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    layer.polygon([(x - size * 0.17, y), (x, y - size), (x + size * 0.17, y)], color)
    layer.polygon(
        [(x + 14, y - 8), (x + 26, y - size * 0.4), (x + 32, y - 8)], "#8f4be0", opacity=0.5
    )


def _peak(layer: Layer, x: float, y: float, size: float, color: str) -> None:
    top, cap = y - size * 1.4, size * 0.2
    layer.polygon([(x - size, y), (x, top), (x + size, y)], color)
    snow = [(x - cap, top + 1.4 * cap), (x, top), (x + cap, top + 1.4 * cap), (x, top + cap)]
    layer.polygon(snow, "#eef4ff")

"""The pictures of enemies, loot and the signs over a bird."""

from __future__ import annotations

import functools
import math

from kit.games.art import Art, blend
from kit.games.bats.look.birds import INK, mirrored, star
from kit.graphics import Sprite

TIER_COLORS = ("#8b7aa8", "#4f9bb5", "#d0603f", "#c22a6e")
RARITY_COLORS = ("#d9dee8", "#5ee06a", "#5cb8ff", "#d58cff")


@functools.cache
def bat(tier: int, wing: int) -> Sprite:
    """Two lanes wide. A higher tier has more horns."""
    art, color, tip = Art(150, 64), TIER_COLORS[tier - 1], 9 * wing
    edge = [
        (8, -5),
        (34, -16 + tip / 2),
        (70, -10 + tip),
        (58, 0 + tip),
        (53, 11 + tip),
        (42, 3 + tip / 2),
        (32, 13 + tip / 2),
        (22, 5),
        (8, 12),
    ]
    art.polygon(mirrored(edge), blend(color, INK, 0.45), "#f0e6ff", 1.2)
    for side in (-1, 1):
        for x, y in (edge[4], edge[6]):
            art.line([(side * edge[1][0], edge[1][1]), (side * x, y)], color, 1.2)
        art.polygon([(3 * side, -10), (12 * side, -24), (14 * side, -5)], color, INK)
    for horn in range(tier - 1):
        at = 5 * (horn - (tier - 2) / 2)
        art.polygon([(at - 2.5, -11), (at, -22), (at + 2.5, -11)], "#fff3d6", INK, 0.8)
    art.oval(0, 1, 15, 14, color, INK)
    for side in (-1, 1):
        art.polygon([(2 * side, 0), (11 * side, -5), (9 * side, 3)], "#ffe14a", INK, 0.8)
        art.polygon([(2 * side, 7), (7 * side, 7), (4.5 * side, 14)], "white")
    return art.sprite()


@functools.cache
def obstacle(tier: int) -> Sprite:
    """A log, a rock, a spiked ball and a crystal."""
    art = Art(48, 40)
    if tier == 1:
        art.box(-19, -9, 19, 9, INK, 8)
        art.box(-17.5, -7.5, 17.5, 7.5, "#a9703a", 7)
        art.oval(-12, 0, 5, 6.5, "#e6c08a", "#7a4a20", 1)
    elif tier == 2:
        art.polygon(
            [(-19, 7), (-14, -8), (-2, -13), (13, -9), (19, 6), (8, 12), (-10, 12)], "#9aa1b3", INK
        )
    elif tier == 3:
        art.polygon(star(9, 19, 12), "#d7dce6", INK, 1)
        art.oval(0, 0, 12.5, 12.5, "#5b6275", INK)
    else:
        art.polygon(mirrored([(0, -18), (11, -11), (21, -1), (0, 18)]), "#b04be0", "#f6d9ff")
    return art.sprite()


@functools.lru_cache(maxsize=128)
def egg(color: str, rarity: int | None = None) -> Sprite:
    art = _badge(rarity)
    shell = [
        (8.5 * math.sin(a) * (1 - 0.18 * math.cos(a)), -11 * math.cos(a))
        for a in (n * math.tau / 30 for n in range(30))
    ]
    art.polygon(shell, "#fff8e6", INK, 1.2)
    for x, y, size in ((-2.5, -4, 2.6), (3.5, 1.5, 3), (-3, 5.5, 2.4)):
        art.oval(x, y, size, size, blend(color, color, 0), INK, 0.5)
    return art.sprite()


@functools.cache
def powerup(name: str, rarity: int) -> Sprite:
    art = _badge(rarity)
    if name == "tailwind":
        for y in (-4, 2, 8):
            art.line([(-7, y), (0, y - 6), (7, y)], "white", 2.2)
    elif name == "shuffle":
        art.line(
            [(0.2 * n * math.cos(n / 3.6), 0.2 * n * math.sin(n / 3.6)) for n in range(52)],
            "white",
            2,
        )
    else:
        art.line([(-6, 0), (6, 0)], "white", 2.5)
        for side in (-1, 1):
            art.polygon([(12 * side, 0), (5 * side, -6), (5 * side, 6)], "white")
    return art.sprite()


def _badge(rarity: int | None) -> Art:
    """A disc with one more pip for each step of rarity."""
    art = Art(44, 44)
    if rarity is not None:
        art.oval(0, 0, 16, 16, "#1d2447", RARITY_COLORS[rarity], 2.2)
        for pip in range(rarity + 1):
            art.oval(6 * pip - 3 * rarity, 17, 2.8, 2.8, RARITY_COLORS[rarity], INK, 0.7)
    return art


@functools.cache
def sign(name: str) -> Sprite:
    """What is drawn around a bird in some state. "" is nothing."""
    art = Art(64, 72) if name else Art(1, 1)
    if name == "stunned":
        for x, y in ((-14, -20), (0, -28), (14, -20)):
            art.polygon(star(5, 5.5, 2.4, x, y), "#ffe14a", INK, 0.8)
    elif name == "scared":
        art.polygon([(15, -33), (23, -33), (20.5, -20), (17.5, -20)], "#ff5050", "white", 1)
        art.oval(19, -15.5, 2.6, 2.6, "#ff5050", "white", 1)
    elif name in ("falling", "danger"):
        for y in (22, 28)[: 1 + (name == "danger")]:
            art.line(
                [(-7, y), (0, y + 5), (7, y)], "white" if name == "falling" else "#ff4040", 2.6
            )
        if name == "danger":
            art.oval(0, 0, 23, 23, "", "#ff4040", 2.2)
    elif name == "ready":
        art.polygon(star(4, 7.5, 2.4, 20, -18), "white", INK, 0.8)
    elif name == "fast":
        for x, length in ((-9, 9), (0, 14), (9, 9)):
            art.line([(x, 20), (x, 20 + length)], "#b8f6ff", 2)
    elif name.startswith("charge"):
        for ring in range(1 + int(name[-1])):
            art.oval(0, 0, 19 + 4 * ring, 19 + 4 * ring, "", "#e3c4ff", 1.6)
    return art.sprite()


@functools.cache
def heart(full: bool) -> Sprite:
    art = Art(22, 22)
    turns = [n * math.tau / 40 for n in range(40)]
    outline = [
        (
            9 * math.sin(t) ** 3,
            2.7 * math.cos(2 * t) + 1.1 * math.cos(3 * t) - 7.2 * math.cos(t) - 1,
        )
        for t in turns
    ]
    art.polygon(outline, "#ff4d6a" if full else "#00000000", "white" if full else "#6c7cb8", 1.2)
    return art.sprite()

"""Windows for the lesson on scores: a table, a cipher wheel, letter counts and sealed bytes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from string import ascii_lowercase as ALPHABET
from typing import Any

from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.graphics import GraphWin

NIGHT, TILE, GOLD, PALE = "#16203a", "#2c3a60", "#ffd23f", "#c9d4ee"
_NOTE = (
    "dear keeper of the scores,\n"
    "eve never reached level seven.\n"
    "she opened the file between games\n"
    "and entered three extra zeroes.\n"
    "we need a better secret."
)


def shifted(text: str, key: int) -> str:
    key %= 26
    return text.translate(str.maketrans(ALPHABET, ALPHABET[key:] + ALPHABET[:key]))


SECRET = shifted(_NOTE, 11)


def _sheet(title: str, width: int, height: int) -> Layer:
    win = GraphWin(title, width, height)
    win.setBackground(NIGHT)
    layer = Layer(win)
    layer.text(width / 2, 26, title, 22, GOLD)
    return layer


def _turns(layer: Layer, count: int) -> Iterator[int]:
    """A number below `count`, each time that Left or Right changes it, until Esc."""
    number, ticker = 0, Ticker()
    yield number
    while "Escape" not in (keys := layer.win.checkKeys()):
        if turn := keys.count("Right") - keys.count("Left"):
            number = (number + turn) % count
            layer.clear()
            yield number
        ticker.wait()


def show_table(title: str, scores: Iterable[tuple[str, float]]) -> None:
    """The first eight (name, score) pairs."""
    layer = _sheet(title, 400, 300)
    for row, (name, score) in enumerate(list(scores)[:8]):
        layer.text(60, 70 + 28 * row, name, align="left")
        layer.text(340, 70 + 28 * row, score, align="right")


def show_counts(counts: Mapping[str, int]) -> None:
    """A bar for each letter."""
    layer = _sheet("Letter counts", 640, 300)
    most = max([1, *counts.values()])
    for place, letter in enumerate(ALPHABET):
        x, count = 32 + 23 * place, counts.get(letter, 0)
        top = 260 - 180 * count / most
        layer.box(x - 9, top, x + 9, 260, GOLD if count == most else PALE)
        layer.text(x, top - 10, count, 12, PALE, bold=False)
        layer.text(x, 276, letter, 16)


@titled("The cipher wheel")
def wheel(text: str = SECRET, shift: Callable[[str, int], str] = shifted) -> None:
    """Left and Right change the key by which `shift` moves the letters of `text`."""
    with window("The cipher wheel", 640, 340, "Left", "Right") as win:
        win.setBackground(NIGHT)
        layer = Layer(win)
        for key in _turns(layer, 26):
            layer.text(320, 26, f"Shifted by {key}", 22, GOLD)
            for place, letter in enumerate(ALPHABET):
                x = 32 + 23 * place
                layer.box(x - 10, 52, x + 10, 104, TILE, 4)
                layer.text(x, 66, letter, 16, PALE)
                layer.text(x, 90, shift(letter, key), 16, GOLD)
            for row, line in enumerate(str(shift(text, key)).splitlines()):
                layer.text(320, 145 + 32 * row, line, 22)
            layer.text(320, 322, "Left and Right turn the wheel. Esc ends.", 13, PALE, bold=False)


def _draw_bytes(layer: Layer, y: float, data: bytes, changed: int | None = None) -> None:
    for place, byte in enumerate(data):
        x, row = 50 + 49 * (place % 12), y + 30 * (place // 12)
        layer.box(x - 22, row - 13, x + 22, row + 13, GOLD if place == changed else TILE, 4)
        layer.text(x, row, byte, 15, NIGHT if place == changed else "white")


def seal_twice(encrypt: Callable[[str, bytes], bytes], text: str = "Ada,12") -> None:
    """The bytes of one text, encrypted twice with one key."""
    key = os.urandom(32)
    layer = _sheet(f"{text}, twice, with one key", 640, 310)
    for y in 80, 200:
        _draw_bytes(layer, y, encrypt(text, key))


@titled("Tamper with a byte")
def tamper(encrypt: Callable[[str, bytes], bytes], decrypt: Callable[[bytes, bytes], Any]) -> None:
    """Left and Right choose a byte to change, and `decrypt` is given the result."""
    key = os.urandom(32)
    sealed = encrypt("Ada,12", key)
    with window("Tamper with a byte", 640, 260, "Left", "Right") as win:
        win.setBackground(NIGHT)
        layer = Layer(win)
        for number in _turns(layer, len(sealed) + 1):
            data = bytes(byte ^ (place == number) for place, byte in enumerate(sealed, 1))
            title = f"Byte {number} of {len(sealed)} is changed" if number else "Nothing is changed"
            layer.text(320, 26, title, 22, GOLD)
            _draw_bytes(layer, 80, data, number - 1)
            layer.text(320, 195, f"decrypt returns {decrypt(data, key)!r}", 22)
            layer.text(320, 242, "Left and Right pick a byte. Esc ends.", 13, PALE, bold=False)

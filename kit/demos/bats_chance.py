"""A histogram that grows as the loot falls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping

from kit.games.guard import BadAnswer
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window

NIGHT, GOLD, PALE = "#16203a", "#ffd23f", "#c9d4ee"
_DROPS, _BASE, _TALLEST = 1000, 290, 190


def _draw(layer: Layer, weights: Mapping[str, float], counts: Counter[str]) -> None:
    drops, total = counts.total(), sum(weights.values())
    scale = _TALLEST / max(max(weights.values()) / total, max(counts.values()) / drops)
    layer.clear()
    layer.text(280, 26, f"Drops: {drops:,}", 22, GOLD)
    layer.text(280, 52, "A white line marks the share that the weights promise.", 13, PALE)
    for place, (name, weight) in enumerate(weights.items()):
        x, half = 560 * (place + 0.5) / len(weights), 170 / len(weights)
        layer.box(x - half, _BASE - scale * counts[name] / drops, x + half, _BASE, "#4f7bd9")
        promised = _BASE - scale * weight / total
        layer.box(x - half - 8, promised - 1, x + half + 8, promised + 1, "white")
        layer.text(x, _BASE + 18, name, 16)
        layer.text(x, _BASE + 40, f"{counts[name] / drops:.1%}", 16, GOLD)


@titled("A thousand drops")
def histogram(weights: Mapping[str, float], drop: Callable[[], str]) -> None:
    """Call `drop` a thousand times, slowly at first, and count the names that it gives."""
    if sum(weights.values()) <= 0:
        raise BadAnswer("At least one weight must be above 0.")
    with window("A thousand drops", 560, 350) as win:
        win.setBackground(NIGHT)
        layer, counts, ticker = Layer(win), Counter[str](), Ticker(10)
        while (drops := counts.total()) < _DROPS:
            for _ in range(min(1 + drops // 8, _DROPS - drops)):
                name = drop()
                if not (isinstance(name, str) and name in weights):
                    raise BadAnswer(f"A drop was {name!r}, and not one of {', '.join(weights)}.")
                counts[name] += 1
            _draw(layer, weights, counts)
            while not ticker.wait():
                pass

"""Brief effects: rings for powers, numbers for damage, feathers for a loss."""

from __future__ import annotations

import math

from kit.games.bats.look.field import Field
from kit.games.bats.rules.game import Spark
from kit.games.layer import Layer
from kit.games.menus import GOLD
from kit.graphics import GraphWin

PICTURES = 26  # that one lasts


class Burst:
    """One spark, spreading and fading."""

    def __init__(self, win: GraphWin, field: Field, spark: Spark) -> None:
        self.layer, self._spark, self._age = Layer(win), spark, 0
        self._x, self._y, self._reach = field.x(spark.lane), field.y(spark.row), field.lane_width

    def draw(self) -> bool:
        """Gives whether it has more to show."""
        self.layer.clear()
        self._age += 1
        if self._age >= PICTURES:
            return False
        layer, kind, detail, x, y = (
            self.layer,
            self._spark.kind,
            self._spark.detail,
            self._x,
            self._y,
        )
        spread, fade = 1 - (1 - self._age / PICTURES) ** 3, round(1 - self._age / PICTURES, 1)
        if kind == "power":
            layer.circle(x, y, 14 + self._reach * spread, "", outline=detail, width=4, opacity=fade)
        elif kind == "bounce":
            layer.box(x - 26 * spread, y + 17, x + 26 * spread, y + 21, "white", opacity=fade)
        if kind in ("kill", "lost", "hatch", "loot"):
            color = {"kill": "#ffb347", "lost": detail}.get(kind, "white")
            for angle in (math.tau * n / 10 for n in range(10)):
                at = (x + 46 * spread * math.cos(angle), y + 46 * spread * math.sin(angle))
                layer.circle(*at, 1 + 5 * fade, color, opacity=fade)
        if kind in ("hit", "kill", "combo"):
            words = {"hit": "-{:g}", "kill": "+{:g}", "combo": "Combo ×{}"}[kind].format(detail)
            aside = {"hit": 24, "kill": -28, "combo": 0}[kind]
            layer.text(
                x + aside,
                y + 18 + 18 * spread,
                words,
                17,
                "white" if kind == "hit" else GOLD,
                shadow=True,
            )
        return True

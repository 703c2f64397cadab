"""Staged shots, rolled by the finished game's physics and judged by the learner's rules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.games.menus import GOLD
from kit.games.pool import rules
from kit.games.pool.physics import Roll, strike
from kit.games.pool.rules import Shot
from kit.games.pool.table import CUE, EIGHT, Balls, kind
from kit.games.pool.view import SIZE, TableView, to_cloth, to_window
from kit.graphics.errors import BadArgument, show

Rule = Callable[..., Any]
_NAMES = {"cue": "the cue ball", "eight": "the 8", "solid": "a solid", "stripe": "a stripe"}
_READING_FRAMES = 210


def situation(shot: Shot) -> str:
    """How things stood before a shot, as a sentence."""
    if shot.is_break:
        return "It is the break."
    who = f"The shooter is on {shot.group}s" if shot.group else "The table is open"
    return who + (", with only the 8 left to pot." if shot.on_eight else ".")


def events(shot: Shot) -> str:
    """What happened in a shot, as sentences."""
    hit = f"The first hit is {_NAMES[shot.first_hit]}." if shot.first_hit else "No ball is hit."
    if shot.potted:
        return f"{hit} Down goes {', then '.join(_NAMES[name] for name in shot.potted)}."
    if not shot.first_hit:
        return hit
    return f"{hit} Nothing drops, and {'a' if shot.cushion else 'no'} ball reaches a cushion."


class Scene(NamedTuple):
    """A table, and the stroke to play on it."""

    balls: Balls
    group: str | None
    degrees: float
    power: float

    def play(self) -> tuple[Roll, Shot]:
        """How the balls roll, and what a referee is told."""
        roll = strike(self.balls, math.radians(self.degrees), self.power)
        first_hit = None if roll.first_hit is None else kind(roll.first_hit)
        on_eight = rules.legal_targets(self.balls, self.group) == [EIGHT]
        return roll, Shot(
            first_hit, tuple(map(kind, roll.potted)), roll.cushion, self.group, on_eight
        )


_STRAIGHT, _CORNER, _IDLE, _SPARE = (600, 200), (720, 320), (150, 120), (250, 300)
# From _ABOVE, a ball at _SPLIT goes to the corner, and the cue ball to the middle pocket.
_ABOVE, _SPLIT, _MIDDLE = (600, 80), (600 + 200**0.5, 200 + 200**0.5), (450, 350)
SCENES = (
    Scene({CUE: _STRAIGHT, 3: _CORNER, 8: _IDLE, 11: _SPARE}, "solid", 45, 0.3),
    Scene({CUE: _ABOVE, 8: _SPLIT, 11: _SPARE}, "solid", 90, 0.4),
    Scene({CUE: _ABOVE, 3: _SPLIT, 8: _MIDDLE, 11: _SPARE}, "solid", 90, 0.4),
    Scene({CUE: _STRAIGHT, 11: _CORNER, 8: _IDLE, 3: _SPARE}, "solid", 45, 0.3),
    Scene({CUE: (400, 200), 3: (480, 200), 8: _IDLE, 11: _SPARE}, "solid", 0, 0.1),
    Scene({CUE: (500, 200), 3: (680, 200), 8: _IDLE, 11: _SPARE}, "solid", 0, 0.22),
    Scene({CUE: _ABOVE, 11: _SPLIT, 3: _MIDDLE, 8: _IDLE}, None, 90, 0.4),
    Scene({CUE: _ABOVE, 3: _SPLIT, 8: _IDLE, 11: _SPARE}, "solid", 90, 0.4),
    Scene({CUE: _STRAIGHT, 8: _CORNER, 11: _SPARE}, "solid", 45, 0.3),
)


def book(shot: Shot) -> str:
    """The finished game's verdict."""
    return rules.judge(shot).result


@titled("You are the referee")
def referee(rule: Rule = book) -> None:
    """Play each staged shot, and show what `rule(shot)` says. A click or Space moves on."""
    played = [(scene, *scene.play()) for scene in SCENES]
    verdicts = [show(rule(shot)) for _, _, shot in played]
    with window("Referee", *SIZE) as win:
        view, ticker, middle = TableView(win), Ticker(), win.width / 2
        heading = view.layer.text(middle, 22, "", 20)
        story = view.layer.text(middle, 52, "", 16, "#c5cdf0")
        verdict = view.layer.text(middle, win.height - 22, "", 22, GOLD)

        def skipped() -> bool:
            ticker.wait()
            return bool(win.checkMouse()) | ("space" in win.checkKeys())

        for number, (scene, roll, shot) in enumerate(played):
            heading.say(f"Shot {number + 1} of {len(played)}. {situation(shot)}")
            story.say("Click, or press Space, to move on.")
            verdict.say("")
            view.show(scene.balls)
            view.aim(scene.balls, math.radians(scene.degrees), scene.power, guide=True)
            for _ in range(60):
                if skipped():
                    break
            view.stop_aiming()
            for frame in range(0, roll.frames, 2):
                view.show(roll.at(frame), rolling=True)
                if skipped():
                    break
            view.show(roll.balls)
            story.say(events(shot))
            verdict.say(f"{getattr(rule, '__name__', 'The rule')} says: {verdicts[number][:40]}")
            for _ in range(_READING_FRAMES):
                if skipped():
                    break


_LINE_UP = {n: (85.0 + 90 * (n % 8), 140.0 + 120 * (n // 8)) for n in range(16)}


def _line_up(heading: str, annotate: Callable[[Layer, list[int]], None]) -> None:
    """Sixteen balls. A click takes one off or puts it back, and `annotate` is called again."""
    with window("Referee", *SIZE) as win:
        view, ticker, layer = TableView(win), Ticker(), Layer(win)
        view.layer.text(win.width / 2, 22, heading, 20)
        advice = "Click a ball to take it off, and its place to put it back."
        view.layer.text(win.width / 2, 52, advice, 16, "#c5cdf0")
        on_table, shown = set(_LINE_UP), None
        while "Escape" not in win.checkKeys():
            if click := win.checkMouse():
                near = {n for n, at in _LINE_UP.items() if math.dist(at, to_cloth(click)) < 40}
                on_table = on_table ^ near
            if shown != on_table:
                shown = on_table
                layer.clear()
                view.show({n: _LINE_UP[n] for n in on_table})
                annotate(layer, sorted(on_table))
            ticker.wait()


def _label(layer: Layer, number: int, words: str) -> None:
    x, y = to_window(_LINE_UP[number])
    layer.text(x, y + 28, words[:12], 15, GOLD, shadow=True)


@titled("Name the balls")
def names(kind: Rule) -> None:
    """Label each ball with `kind(number)`."""

    def annotate(layer: Layer, numbers: list[int]) -> None:
        for number in numbers:
            _label(layer, number, str(kind(number)))

    _line_up("What your kind() calls each ball", annotate)


@titled("Legal targets")
def targets(legal_targets: Rule, group: str | None) -> None:
    """Label the balls that `legal_targets(numbers, group)` gives."""

    def annotate(layer: Layer, numbers: list[int]) -> None:
        legal = legal_targets(numbers, group)
        if not isinstance(legal, Iterable) or isinstance(legal, str):
            raise BadArgument(
                f"{getattr(legal_targets, '__name__', 'Your function')} returned {show(legal)}.\n"
                "This picture needs it to return a list of ball numbers, such as [8]."
            )
        for number in set(legal) & set(_LINE_UP):
            _label(layer, number, "legal")

    _line_up(situation(Shot(group=group)), annotate)


@titled("Is it over?")
def cleared(check_win_condition: Rule) -> None:
    """Show `check_win_condition(numbers, group)` for both groups."""

    def annotate(layer: Layer, numbers: list[int]) -> None:
        for x, group in (300, "solid"), (600, "stripe"):
            said = show(check_win_condition(list(numbers), group))
            layer.text(x, SIZE[1] - 22, f"{group}: {said[:16]}", 22, GOLD)

    _line_up(f"What your {getattr(check_win_condition, '__name__', 'rule')}() says", annotate)

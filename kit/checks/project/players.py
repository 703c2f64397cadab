"""Ways to play a game of which nothing is known: at random, or as its writer says."""

import random
import re
import string
from collections.abc import Sequence
from typing import Any

from kit.checks.helpers.mistakes import NotYet
from kit.checks.helpers.values import describe
from kit.checks.project.playing import Player, Playing
from kit.graphics.errors import is_number
from kit.screens import keys, script
from kit.screens.base import Wants

USUAL_KEYS = ("Return", "space", "Up", "Down", "Left", "Right", "w", "a", "s", "d")
EVERY_KEY = (*USUAL_KEYS, *string.ascii_lowercase, *string.digits, "Escape", "BackSpace", "Tab")
BEAT = 0.2
MOVES = (
    'A move is a key such as "q", a click such as (200, 150), a key held for some seconds such as'
    ' ("Left", 2), a number of seconds to wait, or text to type such as "open door".'
)


class Starter(Player):
    """Gets past a start screen, and then only watches."""

    is_patient = True

    def __init__(self) -> None:
        self._keys = ["Return", "space", "Up"]
        self._due = 0.0

    def act(self, game: Playing, wants: Wants, waiting: bool) -> None:
        if self._keys and game.now >= self._due:
            self._due = game.now + BEAT
            game.press(self._keys.pop(0))
            game.click(game.windows[-1].width / 2, game.windows[-1].height / 2)


class Masher(Player):
    """Presses `choices`, clicks, drags and types, all at random."""

    is_patient = True

    def __init__(self, choices: Sequence[str], seed: int) -> None:
        self._choices = choices
        self._chance = random.Random(seed)
        self._deck: list[str] = []
        self._due = 0.0

    def act(self, game: Playing, wants: Wants, waiting: bool) -> None:
        if not waiting and game.now < self._due:
            return
        chance, now, win = self._chance, game.now, game.windows[-1]
        self._due = now + BEAT
        if win._surface_.source.fields:
            game.schedule(script.write(now, self.answer(game))[:1])
            game.press("Return")
        elif not (waiting and wants == "mouse"):
            # From a shuffled deck, so that every key gets its turn.
            self._deck = self._deck or chance.sample(self._choices, len(self._choices))
            game.schedule(script.hold(now, self._deck.pop(), chance.choice([0.1, 0.1, 0.4, 1.5])))
        if not (waiting and wants == "keys"):
            start, end = self._place(win), self._place(win)
            game.schedule(script.drag(now, start, end, 0 if waiting else BEAT / 2))

    def answer(self, game: Playing) -> str:
        """A number, a letter, or a word that the game has used, as in "rock or paper?"."""
        chance = self._chance
        said = " ".join([game.output.getvalue()[-300:], *game.texts()])
        numbers = [str(chance.randint(1, chance.choice([3, 10, 100])))]
        others = [chance.choice(string.ascii_lowercase), "y", "n", "yes", "no", "q", "quit"]
        if self._choices is USUAL_KEYS:  # for a game that gives all that it reads to int()
            return numbers[0]
        return chance.choice(chance.choice([numbers, others, re.findall(r"\w+", said) or others]))

    def _place(self, win: Any) -> tuple[float, float]:
        """Half of the time, the middle of a shape, which may be a button or a target."""
        chance = self._chance
        shape = chance.choice(win.items) if win.items and chance.random() < 0.5 else None
        if middle := getattr(shape, "getCenter", None) or getattr(shape, "getAnchor", None):
            x, y = win.toScreen(middle().getX(), middle().getY())
            if 0 <= x < win.width and 0 <= y < win.height:
                return x, y
        return chance.randrange(int(win.width)), chance.randrange(int(win.height))


class Follower(Player):
    """Makes the learner's own moves, each when the game is next listening, and then watches."""

    is_patient = True

    def __init__(self, moves: object) -> None:
        if not isinstance(moves, list):
            raise NotYet(f"HOW_TO_END is {describe(moves)}, but it should be a list.", MOVES)
        for move in moves:
            if not _is_move(move):
                raise NotYet(f"{describe(move)} in HOW_TO_END is not a move.", MOVES)
        self._moves = moves[::-1]
        self._due = 0.0

    def act(self, game: Playing, wants: Wants, waiting: bool) -> None:
        if not self._moves or (game.now < self._due and not waiting):
            return
        at, seconds = max(game.now, self._due), 0.0
        has_box = bool(game.windows[-1]._surface_.source.fields)
        match move := self._moves.pop():
            case (str(key), seconds):
                game.schedule(script.hold(at, _key(key), seconds))
            case (x, y):
                game.schedule(script.click(at, *game.windows[-1].toScreen(x, y)))
            case str() if _key(move) in keys.NAMES or (len(move) == 1 and not has_box):
                game.schedule(script.hold(at, _key(move), BEAT / 2))
            case str() if has_box:
                game.schedule(script.write(at, move)[:1])
                self._due = at
                return self.act(game, wants, waiting)
            case str():
                self._moves += move[::-1]
                return self.act(game, wants, waiting)
            case _:
                self._due = at + move
                return self.act(game, wants, waiting)
        self._due = at + seconds + BEAT

    def answer(self, game: Playing) -> str:
        if not self._moves:
            game.stop()
        return str(self._moves.pop())


def _key(name: str) -> str:
    """Also for what the keyboard itself calls a key, such as "Enter"."""
    return keys.from_browser({"Space": " ", "Esc": "Escape"}.get(name, name))


def _is_move(move: object) -> bool:
    match move:
        case (str(key), seconds):
            return (len(key) == 1 or _key(key) in keys.NAMES) and _is_wait(seconds)
        case (x, y):
            return is_number(x) and is_number(y)
    return isinstance(move, str) or _is_wait(move)


def _is_wait(seconds: Any) -> bool:
    return is_number(seconds) and seconds >= 0

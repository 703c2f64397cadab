"""Puts a learner's bird into the real rules, and names what would keep it out."""

import operator
from difflib import get_close_matches
from types import FunctionType
from typing import Any

from kit.checks import NotYet, call
from kit.checks.helpers.values import describe
from kit.demos.bats_powers import QUIET, place
from kit.games.bats import Bird, make_config
from kit.games.bats.look.field import Field
from kit.games.bats.look.view import View
from kit.games.bats.own_birds import call_and_vet, vet
from kit.games.bats.rules.birds import TWELVE
from kit.games.bats.rules.game import Game
from kit.games.guard import BadAnswer
from kit.graphics import GraphWin
from kit.graphics.errors import PictureError

FIGURES = {"speed", "damage", "color", "look"}


def scene(kind: type[Bird], row: float = 15, seed: int = 0) -> tuple[Game, Bird]:
    """A field with nothing in it but this bird, rising in the middle lane."""
    game = Game(make_config(**QUIET), seed, [kind])
    game.lanes, game.call = [None] * len(game.lanes), _call
    return game, place(game, kind, game.cursor, row)


def _call(method: Any, *moved: Bird) -> None:
    try:
        # A report quotes the call of a power, but the game's own calls would mean nothing.
        call_and_vet(operator.call if moved else call, method, *moved)
    except BadAnswer as error:
        message, _, advice = str(error).partition("\n")
        raise NotYet(message, advice, mistake="bad-figure") from None


def press(bird: Bird) -> None:
    """Up, in the bird's lane."""
    bird.press()


def shots_of(bird: Bird) -> list[int]:
    """Press Up, and give the damage of each new shot."""
    before = len(bird.game.shots)
    press(bird)
    return [shot.damage for shot in bird.game.shots[before:]]


def fired(shots: list[int]) -> str:
    return "fired " + (" and ".join(f"a shot of {damage:g}" for damage in shots) or "no shot")


def picture(game: Game) -> GraphWin:
    win = GraphWin("Check", *Field(game.config).size, autoflush=False)
    View(win, game)
    return win


def own_attributes(kind: type) -> dict[str, Any]:
    """What the learner's classes define, leaving out what comes from the game's."""
    own = [each for each in reversed(kind.__mro__) if each not in (object, Bird, *TWELVE)]
    return {name: value for each in own for name, value in vars(each).items()}


def figures_in_method(kind: type) -> NotYet | None:
    """The complaint, if a method seems to hold the figures. It only explains a failure."""
    for name, method in own_attributes(kind).items():
        if isinstance(method, FunctionType) and FIGURES & {
            *method.__code__.co_names,
            *method.__code__.co_varnames,
        }:
            return NotYet(
                f"{kind.__name__} sets its figures inside {name}, where the game does not look.",
                "Put them straight under the class line, with no def and no self: speed = 5",
                mistake="figures-in-method",
            )
    return None


def expect_usable(kind: Any, *methods: str) -> None:
    """Fail unless the game can use this class, and the learner has written these methods."""
    if not isinstance(kind, type):
        message = f"The game needs a class, but got {describe(kind)}."
        advice = "Give the name of the class, with no () after it."
        raise NotYet(message, advice, mistake="not-a-class")
    if not issubclass(kind, Bird):
        message = f"{kind.__name__} has no bird for a parent, so it cannot fly."
        advice = f"Name the parent in brackets, as in class {kind.__name__}(bats.Red):"
        raise NotYet(message, advice, mistake="no-base-class")
    try:
        vet(kind)
    except BadAnswer as error:
        message, _, advice = str(error).partition("\n")
        slug = "missing-self" if "cannot call" in message else "bad-figure"
        raise NotYet(message, advice, mistake=slug) from None
    except PictureError as error:
        problem, _, advice = str(error).partition("\n")
        advice = advice or 'Give color a name such as "tan", or a code such as "#aa8800".'
        message = f"The game cannot draw {kind.__name__}: {problem}."
        raise NotYet(message, advice, mistake="bad-figure") from None
    own = own_attributes(kind)
    strangers = {name.lower(): name for name in own if not hasattr(Bird, name)}
    for name in methods:
        if name in own:
            continue
        if close := get_close_matches(name, strangers, 1):
            message = f"{kind.__name__} has {strangers[close[0]]}, but the game calls {name}."
            advice = f"A method overrides only with exactly the same name: def {name}(self):"
            raise NotYet(message, advice, mistake="near-miss-name")
        advice = f"Write def {name}(self): indented inside the class."
        raise NotYet(f"{kind.__name__} has no {name} of its own.", advice, mistake="no-override")
    if "colour" in own and "color" not in own:
        message = f"{kind.__name__} sets colour, but the game reads color."
        raise NotYet(message, "Spell it color.", mistake="near-miss-name")
    if "__init__" in own and not _is_set_up(kind):
        raise NotYet(
            f"{kind.__name__}'s __init__ replaces the one that sets a bird up.",
            "Leave it out, and put the figures straight under the class line. Or write "
            "def __init__(self, game, lane): and start with super().__init__(game, lane).",
            mistake="figures-in-method" if figures_in_method(kind) else "super-forgotten",
        )


def _is_set_up(kind: type[Bird]) -> bool:
    try:
        return hasattr(kind(Game(), 0), "effects")
    except (TypeError, AttributeError):
        return False

"""The order of play, and the whole game, which a pilot plays on tables that it sets up."""

import inspect
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from kit.checks import NotYet, Step, expect_answer
from kit.checks.helpers.pilots import run_piloted
from kit.checks.helpers.values import describe, same
from kit.games.pool.rules import Shot
from kit.games.pool.table import CUE, EIGHT, XY
from kit.graphics import Text
from kit.screens.headless import Headless

game = Step("pool.game", "Whose turn is it?", takes=["play_game"], in_order=True)
main = Step("pool.main", "The whole game", takes=["main"], saves="my_pool_game", in_order=True)

# The player, group, is_break and in_hand of a turn, and then its first hit and what it pots.
Turn = tuple[tuple[int, str | None, bool, bool], str | None, tuple[str, ...]]
_BREAK = (0, None, True, False)


class _Script:
    """A table that plays set shots, and objects to a turn that is not the one due."""

    def __init__(self, turns: list[Turn]) -> None:
        self.turns, self.last = list(turns), "At the start"

    def __repr__(self) -> str:
        return "table"

    def turn(self, player: Any, group: Any, is_break: Any, in_hand: Any) -> Shot:
        if not self.turns:
            raise NotYet(f"{self.last}, the game is over. But play_game asked for another turn.")
        due, hit, potted = self.turns.pop(0)
        names, given = (
            ("player", "group", "is_break", "in_hand"),
            (player, group, is_break, in_hand),
        )
        for name, found, right in zip(names, given, due, strict=True):
            if not same(found, right):
                raise NotYet(
                    f"{self.last}, the next turn had {name} = {describe(found)}. "
                    f"It should be {right!r}."
                )
        self.last = (
            f"After player {player}, whose group was {group}, hit {hit or 'nothing'} "
            f"and potted {' and '.join(potted) or 'nothing'}"
        )
        return Shot(hit, potted, True, group, hit == "eight", is_break)


def _expect_winner(play_game: Any, winner: int, *turns: Turn) -> None:
    got = expect_answer(play_game, table := _Script(list(turns)))
    if table.turns:
        raise NotYet(f"{table.last}, play_game returned {describe(got)}. The game is not over yet.")
    if not same(got, winner):
        raise NotYet(f"{table.last}, play_game returned {describe(got)}. Player {winner} has won.")


@game.part("takes turns, and names the winner")
def takes_turns(play_game: Any) -> None:
    early = ("solid", ("eight",))
    _expect_winner(play_game, 1, (_BREAK, "solid", ("solid",)), ((0, None, False, False), *early))
    _expect_winner(play_game, 0, (_BREAK, "solid", ()), ((1, None, False, False), *early))


@game.part("gives out groups, and ball in hand")
def keeps_groups(play_game: Any) -> None:
    _expect_winner(
        play_game,
        1,
        (_BREAK, None, ()),
        ((1, None, False, True), "stripe", ("stripe",)),
        ((1, "stripe", False, False), "stripe", ()),
        ((0, "solid", False, False), "solid", ("cue",)),
        ((1, "stripe", False, True), "eight", ("eight",)),
    )
    _expect_winner(
        play_game,
        0,
        (_BREAK, "solid", ("stripe",)),
        ((0, None, False, False), "stripe", ("stripe",)),
        ((0, "stripe", False, False), "stripe", ()),
        ((1, "solid", False, False), "solid", ()),
        ((0, "stripe", False, False), "eight", ("eight",)),
    )


def _is_rack(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 16 and all(hasattr(b, "alive") for b in value)


def _find_balls() -> list[Any] | None:
    """The list of sixteen Balls that one of the running functions has, itself or in an object."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        for value in list(frame.f_locals.values()):
            for each in value, *getattr(value, "__dict__", {}).values():
                if _is_rack(each):
                    return each  # type: ignore[no-any-return]
        if frame.f_code is run_piloted.__code__:
            break
    return None


Waits = Iterator[None]


class _Player:
    """Plays as a person would, except that it moves the balls to make each shot certain."""

    def __init__(self, plan: Callable[["_Player"], Waits]) -> None:
        self.screen = Headless(seconds=120, pilot=self._act)
        self.balls: list[Any] = []
        self.expecting = "The game should open a table, and wait for the break."
        self._plan = plan(self)

    def _act(self, screen: Headless, moment: str) -> None:
        if moment != "poll" and (balls := self.balls or _find_balls()):
            self.balls = balls
            if next(self._plan, "done") == "done":
                self.expecting = ""
                screen.stop()

    def ball(self, number: int) -> Any:
        return next(ball for ball in self.balls if ball.number == number)

    def words(self) -> str:
        items = self.screen.windows[-1].items
        return " ".join(str(item.getText()) for item in items if isinstance(item, Text))

    def until(self, happened: Callable[[], object], expecting: str, seconds: float = 8) -> Waits:
        self.expecting, deadline = expecting, self.screen.now + seconds
        while not happened():
            if self.screen.now > deadline:
                raise NotYet(f"{expecting} That did not happen.", picture=self.screen.windows[-1])
            yield

    def pause(self, seconds: float) -> Waits:
        end = self.screen.now + seconds
        while self.screen.now < end:
            yield

    def click(self, place: XY) -> None:
        self.screen.click(*self.screen.windows[-1].toScreen(*place))

    def arrange(self, places: dict[int, XY]) -> None:
        for number, place in places.items():
            self.ball(number).position = np.array(place, float)
            self.ball(number).show()

    def start(self) -> Waits:
        """Leave only a few balls on the table, clear of the line to the bottom middle pocket."""
        kept: dict[int, XY] = {3: (100, 100), 5: (150, 100), 11: (700, 100), EIGHT: (700, 300)}
        for ball in self.balls:
            if ball.number not in (CUE, *kept):
                ball.drop()
        self.arrange(kept)
        yield

    def pot(self, number: int) -> Waits:
        yield from self.pause(0.3)
        self.arrange({CUE: (400, 300)} | {number: (400, 350)})
        target = self.ball(number)
        self.click((400, 385 if number == CUE else 330))
        expecting = "When it is the player's turn, a click should shoot, and the balls should roll."
        yield from self.until(lambda: not target.alive, expecting)
        for ball in self.balls:
            ball.velocity = np.zeros(2)


def _play(answer: Any, plan: Callable[[_Player], Waits]) -> _Player:
    player = _Player(plan)
    run_piloted(answer, player.screen)
    return player


def _expect_finished(player: _Player) -> None:
    if player.expecting:
        how = "That did not happen." if player.screen.timed_out else "But main() ended first."
        raise NotYet(f"{player.expecting} {how}")


def _ending(answer: Any, pots: tuple[int, ...]) -> str:
    """The words that are new on the table, once these balls have been potted in turn."""
    before: list[Any] = []
    after: list[str] = []

    def plan(player: _Player) -> Waits:
        yield from player.start()
        for number in pots:
            yield from player.pot(number)
        win = player.screen.windows[-1]
        before.extend(item.getText() for item in win.items if isinstance(item, Text))
        player.expecting = ""
        yield from player.pause(3)

    player = _Player(plan)

    def play_and_read() -> None:
        try:
            answer()
        finally:
            items = player.screen.windows[-1].items if player.screen.windows else []
            after.extend(item.getText() for item in items if isinstance(item, Text))

    run_piloted(play_and_read, player.screen)
    _expect_finished(player)
    return " ".join(str(words) for words in after if words not in before)


_YOU_WIN = re.compile(r"you (win|won)", re.IGNORECASE)


@main.part("you can play, and win", seconds=10)
def can_be_won(answer: Any) -> None:
    if not _YOU_WIN.search(words := _ending(answer, (3, 5, EIGHT))):
        raise NotYet(
            f"The player potted all their solids and then the 8. The new words were {words!r}.",
            'The game should end, and say "You win".',
        )


@main.part("you can lose", seconds=10)
def can_be_lost(answer: Any) -> None:
    words = _ending(answer, (3, EIGHT))
    if not words or _YOU_WIN.search(words) or "turn" in words.lower().split(":")[0].split():
        raise NotYet(
            f"The player potted the 8 too early. The new words were {words!r}.",
            "The game should end, and say that the computer has won.",
        )


@main.part("an 8 on the break comes back", seconds=10)
def replaces_the_eight(answer: Any) -> None:
    def plan(player: _Player) -> Waits:
        yield from player.start()
        yield from player.pot(EIGHT)
        expecting = "When the 8 drops on the break, it should be put back."
        yield from player.until(lambda: player.ball(EIGHT).alive, expecting, 2)

    _expect_finished(_play(answer, plan))


@main.part("the computer plays, and fouls give ball in hand", seconds=20)
def shares_the_table(answer: Any) -> None:
    def plan(player: _Player) -> Waits:
        def cue_ball() -> Any:
            return player.ball(CUE)

        yield from player.start()
        yield from player.pot(CUE)
        expecting = "After the player's foul, the computer should place the cue ball and shoot."
        yield from player.until(lambda: cue_ball().alive and cue_ball().is_moving(), expecting)
        for ball in player.balls:
            ball.velocity = np.zeros(2)
        player.arrange({CUE: (400, 370), 3: (100, 100), 5: (150, 100), 11: (700, 100)})
        cue_ball().velocity = np.array([0.0, 2.0])
        expecting = "After the computer's foul, a click should put the cue ball down there."
        yield from player.until(lambda: not cue_ball().alive, expecting)

        def placed() -> bool:
            player.click((250, 250))
            return cue_ball().alive and math.dist(cue_ball().position, (250, 250)) < 2

        yield from player.until(placed, expecting, 3)

    _expect_finished(_play(answer, plan))

"""A game of the learner's own design. It must run, answer input, and be able to end."""

import re
from collections.abc import Callable, Iterator

from kit.checks import NotYet, Step, advise
from kit.checks.project.players import EVERY_KEY, MOVES, USUAL_KEYS, Follower, Masher, Starter
from kit.checks.project.playing import LOOKS_UNTIL, Player, Playing
from kit.graphics import GraphicsError

Main = Callable[[], object]

LONG_SECONDS = 900
EFFORT = 1.5  # seconds of the processor's time for one game
_ENDING = re.compile(r"\W*(game over|you (win|won|lose|lost)|time'?s up|\w+( \w+)? wins!*$)", re.I)
_TELL_ME = f"put the moves in the list HOW_TO_END, run that cell, and check again. {MOVES}"


def _games(main: Main, moves: object, seconds: float, seeds: int = 1) -> Iterator[Playing]:
    """Games with one player after another. Raises any error that is plainly the game's fault."""
    follower = Follower(moves)
    players: list[Player] = [follower] if moves else []
    players += [Masher(EVERY_KEY, 0), Masher(USUAL_KEYS, 0), Starter()]
    players += [Masher(EVERY_KEY, seed) for seed in range(1, seeds)]
    for player in players:
        game = Playing(player, seconds, EFFORT * (3 if player is follower else 1)).run(main)
        if game.error and (player is follower or not _may_be_the_players_fault(game.error)):
            raise game.error
        yield game


def _may_be_the_players_fault(error: Exception) -> bool:
    """As when int() is given a word, or a dictionary of directions is given some other key."""
    return isinstance(error, ValueError | LookupError) and not isinstance(error, GraphicsError)


def _left_alone(main: Main) -> Playing:
    game = Playing(Player(), LOOKS_UNTIL, EFFORT).run(main)
    if game.error:
        raise game.error
    return game


def runs(main: Main, moves: object) -> None:
    games = [_left_alone(main), *_games(main, moves, LOOKS_UNTIL)]
    if not any(game.windows or game.output.getvalue() for game in games):
        raise NotYet(
            "main() opened no window and printed nothing.",
            "Start with a GraphWin, and draw the player in it.",
            mistake="shows-nothing",
        )
    if errors := [game.error for game in games if game.error]:
        if len(errors) == len(games) - 1:
            raise errors[0]
        advise(
            f"With keys, clicks and typing at random, your game stopped with {errors[0]!r}."
            " That does not fail this check, but a player may run into it."
        )


def answers_input(main: Main, moves: object) -> None:
    alone = _left_alone(main)
    if not any(
        _differ(game, alone) for game in _games(main, moves, LOOKS_UNTIL, 3) if not game.error
    ):
        if alone.windows and alone.ended and not alone.has_paused:
            raise NotYet(
                "main() came to its end without ever pausing, so a player has no time to act.",
                "If it has a game loop, put time.sleep(0.01) inside that.",
                picture=alone.windows[-1],
                mistake="cannot-tell",
            )
        raise NotYet(
            "I cannot tell whether your game answers input. I pressed keys, clicked and typed for"
            f" up to {LOOKS_UNTIL} seconds, and it showed the same as when I did nothing.",
            "Play it yourself. If it does not answer you either, make one key or click change"
            f" something. If it does, {_TELL_ME}",
            picture=alone.windows[-1] if alone.windows else None,
            mistake="cannot-tell",
        )


def _differ(one: Playing, other: Playing) -> bool:
    """A game that was cut short for being slow has only shown less, and nothing different."""
    if one.was_cut_short or other.was_cut_short:
        return any(
            ours[: len(theirs)] != theirs[: len(ours)]
            for ours, theirs in zip(one.shown(), other.shown(), strict=True)
        )
    return one.shown() != other.shown()


def can_end(main: Main, moves: object) -> None:
    for game in _games(main, moves, LONG_SECONDS, 3):
        if game.ended:
            return
        later = [*game.words, *game.output.getvalue().splitlines()]
        for text in later:
            if _ENDING.match(text) and text not in (game.first_words or ()) and not game.error:
                return advise(f"main() did not return, but I took {text!r} for the ending.")
    tried = "your moves in HOW_TO_END, " if moves else ""
    raise NotYet(
        f"I cannot tell whether your game can end. I tried {tried}waiting, and playing at random,"
        " and main() never returned. Closing the window does not count.",
        "If it has no ending yet, add one. If it has, I may not be good enough to reach it:"
        f" {_TELL_ME} If winning takes skill or luck, let the key q leave the game.",
        mistake="cannot-tell",
    )


def _step(name: str, saves: str | None) -> Step:
    step = Step(name, "Your own game", ["main", "HOW_TO_END"], saves=saves, is_design=True)
    step.part("runs", seconds=20)(runs)
    step.part("answers input", needs=["runs"], seconds=20)(answers_input)
    step.part("can end", needs=["runs"], seconds=20)(can_end)
    return step


own_game = _step("project.game", saves="my_project_game")
handed_in = _step("project.playable", saves=None)

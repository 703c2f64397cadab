"""The Pong exercise's public checks. They hold cases and rules, and no answers."""

import csv
from collections.abc import Iterable, Sequence
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, advise, call, expect
from kit.checks.helpers.values import describe
from kit.games import pong
from kit.games.guard import BadAnswer, why_none
from kit.games.pong.results import COLUMNS

soft_bounce = Step("pong.soft_bounce", "Soft walls", takes=["soft_bounce"])
winner = Step("pong.winner", "Two points clear", takes=["winner"])
record = Step("pong.record", "A player's record", takes=["record"])
champion = Step("pong.champion", "Your champion", takes=["champion"], in_order=True)

SPEED, BALL_SPEEDS = 2, (10, None)
SEEDS, FRAMES, LEAD = range(100), 900, 60


ON_THE_WALL = "Landing exactly on a wall is not passing it."
HARD = Mistake("hard-wall", "The wall has taken none of the speed.")
WHOLE = Mistake("whole-overshoot", "The overshoot shrinks too.")
ONWARD = Mistake("not-reversed", "The ball is still heading into the wall.")

soft_bounce.cases(
    "flies between the walls",
    [
        Case(250, 6, 0.5, returns=[256, 6]),
        Case(100, -7.5, 0.5, returns=[92.5, -7.5]),
        Case(484, 6, 0.5, returns=[490, 6], advice=ON_THE_WALL),
        Case(16, -6, 0.5, returns=[10, -6], advice=ON_THE_WALL),
    ],
)
soft_bounce.cases(
    "bounces softly",
    [
        Case(
            486,
            8,
            0.5,
            returns=[488, -4],
            wrong={HARD: [486, -8], WHOLE: [486, -4], ONWARD: [488, 4]},
        ),
        Case(
            14, -12, 0.25, returns=[12, 3], wrong={HARD: [18, 12], WHOLE: [18, 3], ONWARD: [12, -3]}
        ),
        Case(486.5, 4, 1, returns=[489.5, -4], wrong={ONWARD: [489.5, 4]}),
        Case(13.5, -4, 1, returns=[10.5, 4], wrong={ONWARD: [10.5, -4]}),
    ],
)


def game_case(story: str, target: int, side: str | None, **options: Any) -> Case:
    """One game, whose points are told as letters: "LLR"."""
    points = ["left" if letter == "L" else "right" for letter in story]
    score = f"The list has {story.count('L')} for left and {story.count('R')} for right."
    return Case(points, target, returns=side, advice=score, **options)


def expect_winner(winner: Any, story: str, target: int, side: str | None, **options: Any) -> None:
    case = game_case(story, target, side)
    expect(winner, *case.args, returns=side, advice=case.advice, **options)


LEAD_OF_ONE = Mistake("lead-of-one", "3 to 2 is a lead of only one.")
FINAL_SCORE = Mistake("final-score", "Left had already won when those points were played.")

winner.cases(
    "needs the target",
    [
        game_case("LRLL", 3, "left"),
        game_case("RRR", 3, "right"),
        *(game_case(story, 3, None) for story in ("LL", "RR", "")),
        game_case("LLLL", 5, None),
    ],
)
winner.cases(
    "needs a lead of two",
    [
        game_case("LRLRL", 3, None, wrong={LEAD_OF_ONE: "left"}),
        game_case("LRLRR", 3, None, wrong={LEAD_OF_ONE: "right"}),
        game_case("LRLRLRRR", 3, "right", wrong={LEAD_OF_ONE: ...}),
        game_case("LRLRLL", 3, "left"),
        game_case("LRLR", 3, None),
    ],
)
winner.cases(
    "ends when it is won",
    [
        game_case("LLRRRR", 2, "left", wrong={FINAL_SCORE: "right"}),
        game_case("LLRR", 2, "left", wrong={FINAL_SCORE: None}),
        game_case("LLL", 2, "left"),
    ],
)

Played = tuple[int, int, str, str]


def file_case(
    path: str, games: Sequence[Played], player: str, counts: list[int], **options: Any
) -> Case:
    """Writes a file of games, each given as two scores and then two players."""
    rows = [
        [left, right, "simulation", *players, 41, "2026-03-02 14:05:11"]
        for left, right, *players in games
    ]
    with open(path, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([COLUMNS, *rows])
    told = "; ".join(f"{a} v {b}, {left} to {right}" for left, right, a, b in games)
    advice = f"The games in the file: {told or 'none'}."
    return Case(path, player, returns=counts, advice=advice, **options)


def expect_record(
    record: Any, games: Sequence[Played], player: str, counts: list[int], **options: Any
) -> None:
    case = file_case("games.csv", games, player, counts)
    expect(record, *case.args, returns=counts, advice=case.advice, **options)


LEFT_ONLY = Mistake("left-only", "This player is on the right.")
AS_TEXT = Mistake("text-scores", 'As text, "10" comes before "9".')
SIX_GAMES = [
    (*score, "human", "chasing 4") for score in [(5, 3), (4, 0), (1, 0), (2, 2), (0, 0), (1, 6)]
]
TEN_TO_NINE = [(10, 9, "human", "chasing 4")]

record.cases(
    "counts wins, draws and losses on either side",
    lambda: [
        file_case("games.csv", SIX_GAMES, "human", [3, 2, 1]),
        file_case("games.csv", SIX_GAMES, "chasing 4", [1, 2, 3], wrong={LEFT_ONLY: [0, 0, 0]}),
    ],
)
record.cases(
    "compares scores as numbers",
    lambda: [
        file_case("games.csv", TEN_TO_NINE, "human", [1, 0, 0], wrong={AS_TEXT: [0, 0, 1]}),
        file_case("more_games.csv", [(9, 8, "human", "chasing 4")], "human", [1, 0, 0]),
    ],
)


@record.part("leaves out other games")
def skips_strangers_and_mirror_games(record: Any) -> None:
    expect_record(record, [], "human", [0, 0, 0])
    expect_record(record, [(3, 1, "chasing 10", "human")], "chasing 1", [0, 0, 0])
    games = [(3, 1, "human", "human"), (2, 2, "human", "human"), (0, 4, "chasing 3", "human")]
    expect_record(record, games, "human", [1, 0, 0])


def expect_lead(ai: Any, seeds: Iterable[int], lead: int) -> None:
    """Play each seed from both ends, so that the luck of the serves cancels out."""
    won = lost = 0
    try:
        for seed in seeds:
            right, left = (
                pong.match(first, second, SPEED, frames=FRAMES, seed=seed, ball_speeds=BALL_SPEEDS)
                for first, second in ((ai, pong.predictive), (pong.predictive, ai))
            )
            won, lost = won + right.won + left.lost, lost + right.lost + left.won
    except BadAnswer as error:
        raise NotYet(str(error), mistake="bad-move") from None
    score = f"It won {won} points and lost {lost}, so its lead is {won - lost}."
    if won - lost < lead:
        advice = "Watch it play. Where is the paddle when the ball starts to come back?"
        raise NotYet(f"{score} It needs {lead}.", advice, mistake="small-lead")
    advise(score)


@champion.part("returns a move")
def moves_whichever_way_the_ball_goes(champion: Any) -> None:
    view = pong.View(400, 250, 10, 6, 250, 250, SPEED)
    for shown in view, view._replace(vx=-10):
        if (move := call(champion, shown)) is None or isinstance(move, str):
            message = f"With vx = {shown.vx}, champion returned {describe(move)}."
            advice = (move is None and why_none(champion)) or "A move is a number of pixels."
            raise NotYet(message, advice, mistake="bad-move")


@champion.part(f"beats pong.predictive by {LEAD} points", seconds=20)
def leads_the_kits_best(champion: Any) -> None:
    expect_lead(champion, SEEDS, LEAD)

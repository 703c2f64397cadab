"""The Pong exercise's public checks. They hold cases and rules, and no answers."""

import csv
from collections.abc import Iterable, Sequence
from typing import Any

from kit.checks import NotYet, Step, advise, call, expect
from kit.checks.helpers.values import describe
from kit.games import pong
from kit.games.guard import BadAnswer
from kit.games.pong.results import COLUMNS

soft_bounce = Step("pong.soft_bounce", "Soft walls", takes=["soft_bounce"])
winner = Step("pong.winner", "Two points clear", takes=["winner"])
record = Step("pong.record", "A player's record", takes=["record"])
champion = Step("pong.champion", "Your champion", takes=["champion"])

SPEED, BALL_SPEEDS = 2, (10, None)
SEEDS, FRAMES, LEAD = range(100), 900, 60


@soft_bounce.part("flies between the walls")
def keeps_its_speed_in_the_open(soft_bounce: Any) -> None:
    expect(soft_bounce, 250, 6, 0.5, returns=[256, 6])
    expect(soft_bounce, 100, -7.5, 0.5, returns=[92.5, -7.5])
    for y, vy, wall in (484, 6, 490), (16, -6, 10):
        advice = "Landing exactly on a wall is not passing it."
        expect(soft_bounce, y, vy, 0.5, returns=[wall, vy], advice=advice)


@soft_bounce.part("bounces softly")
def loses_speed_at_either_wall(soft_bounce: Any) -> None:
    mistakes = {
        "hard-wall": ([486, -8], "The wall has taken none of the speed."),
        "whole-overshoot": ([486, -4], "The overshoot shrinks too."),
        "not-reversed": ([488, 4], "The ball is still heading into the wall."),
    }
    expect(soft_bounce, 486, 8, 0.5, returns=[488, -4], mistakes=mistakes)
    expect(soft_bounce, 14, -12, 0.25, returns=[12, 3])
    expect(soft_bounce, 486.5, 4, 1, returns=[489.5, -4])
    expect(soft_bounce, 13.5, -4, 1, returns=[10.5, 4])


def expect_winner(winner: Any, story: str, target: int, side: str | None, **options: Any) -> None:
    """Judge one game, whose points are told as letters: "LLR"."""
    points = ["left" if letter == "L" else "right" for letter in story]
    score = f"The list has {story.count('L')} for left and {story.count('R')} for right."
    expect(winner, points, target, returns=side, advice=score, **options)


@winner.part("needs the target")
def waits_for_the_target(winner: Any) -> None:
    for story, side in ("LRLL", "left"), ("RRR", "right"), ("LL", None), ("RR", None), ("", None):
        expect_winner(winner, story, 3, side)
    expect_winner(winner, "LLLL", 5, None)


@winner.part("needs a lead of two")
def plays_on_when_it_is_close(winner: Any) -> None:
    for story, ahead in ("LRLRL", "left"), ("LRLRR", "right"):
        mistakes = {"lead-of-one": (ahead, "3 to 2 is a lead of only one.")}
        expect_winner(winner, story, 3, None, mistakes=mistakes)
    expect_winner(winner, "LRLRLRRR", 3, "right")
    expect_winner(winner, "LRLRLL", 3, "left")


@winner.part("ends when it is won")
def ignores_later_points(winner: Any) -> None:
    mistakes = {"final-score": ("right", "Left had already won when those points were played.")}
    expect_winner(winner, "LLRRRR", 2, "left", mistakes=mistakes)


Played = tuple[int, int, str, str]


def expect_record(
    record: Any, games: Sequence[Played], player: str, counts: list[int], **options: Any
) -> None:
    """Judge a file of games, each given as two scores and then two players."""
    rows = [
        [left, right, "simulation", *players, 41, "2026-03-02 14:05:11"]
        for left, right, *players in games
    ]
    with open("games.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([COLUMNS, *rows])
    told = "; ".join(f"{a} v {b}, {left} to {right}" for left, right, a, b in games)
    advice = f"The games in the file: {told or 'none'}."
    expect(record, "games.csv", player, returns=counts, advice=advice, **options)


@record.part("counts wins, draws and losses on either side")
def counts_both_sides(record: Any) -> None:
    scores = (5, 3), (4, 0), (1, 0), (2, 2), (0, 0), (1, 6)
    games = [(left, right, "human", "chasing 4") for left, right in scores]
    expect_record(record, games, "human", [3, 2, 1])
    mistakes = {"left-only": ([0, 0, 0], "This player is on the right.")}
    expect_record(record, games, "chasing 4", [1, 2, 3], mistakes=mistakes)


@record.part("compares scores as numbers")
def knows_that_ten_beats_nine(record: Any) -> None:
    mistakes = {"text-scores": ([0, 0, 1], 'As text, "10" comes before "9".')}
    expect_record(record, [(10, 9, "human", "chasing 4")], "human", [1, 0, 0], mistakes=mistakes)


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
            raise NotYet(
                f"With vx = {shown.vx}, champion returned {describe(move)}.",
                "Return a number of pixels in every case, even if it is 0.",
                mistake="bad-move",
            )


@champion.part(f"beats pong.predictive by {LEAD} points", needs=["returns a move"], seconds=20)
def leads_the_kits_best(champion: Any) -> None:
    expect_lead(champion, SEEDS, LEAD)

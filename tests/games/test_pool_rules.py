import math
import random

import pytest

from kit.games import pool
from kit.games.guard import BadAnswer
from kit.games.pool import ai, expert
from kit.games.pool.aim import angle_to
from kit.games.pool.physics import strike
from kit.games.pool.players import LEVELS, finish, play_out
from kit.games.pool.rules import Game, Shot, judge, legal_targets, referee
from kit.games.pool.table import is_free

AT_THE_CORNER = math.atan2(3, 4)
EASY_POT = {0: (624, 268), 8: (100, 100), 9: (100, 300)}


def staged(balls, group="solid", shots=5):
    game = Game(1)
    game.balls, game.shots = dict(balls), shots
    game.groups = [group, group and "stripe"]
    return game


@pytest.mark.parametrize(
    ("shot", "result", "group"),
    [
        (Shot("solid", ("eight",), is_break=True), "continue", None),
        (Shot("solid", ("eight", "cue"), is_break=True), "foul", None),
        (Shot("eight", ("eight", "cue"), group="solid", on_eight=True), "lose", "solid"),
        (Shot("stripe", ("eight",), group="solid", on_eight=True), "lose", "solid"),
        (Shot("solid", ("solid", "eight"), group="solid"), "lose", "solid"),
        (Shot("eight", ("eight",), group="solid", on_eight=True), "win", "solid"),
        (Shot("solid", ("solid", "cue")), "foul", None),
        (Shot(None, cushion=True), "foul", None),
        (Shot("stripe", ("solid",), group="solid"), "foul", "solid"),
        (Shot("eight", cushion=True), "foul", None),
        (Shot("solid", group="solid"), "foul", "solid"),
        (Shot("solid", is_break=True), "foul", None),
        (Shot("eight", cushion=True, is_break=True), "pass", None),
        (Shot("solid", ("stripe",), is_break=True), "continue", None),
        (Shot("solid", ("stripe", "solid")), "continue", "stripe"),
        (Shot("solid", ("stripe", "solid"), group="solid"), "continue", "solid"),
        (Shot("solid", ("stripe",), group="solid"), "pass", "solid"),
        (Shot("stripe", cushion=True), "pass", None),
    ],
    ids=str,
)
def test_outcomes(shot, result, group):
    assert judge(shot)[:2] == (result, group)


def test_the_eight_is_legal_only_when_nothing_else_is():
    balls = dict.fromkeys([0, 8, 9], (0, 0))
    assert [legal_targets(balls, g) for g in (None, "stripe", "solid")] == [[9], [9], [8]]


def test_a_pot_on_an_open_table_gives_both_players_their_groups():
    game = staged(EASY_POT | {3: (680, 310)}, None)
    game.shoot(AT_THE_CORNER, 0.3)
    assert (game.groups, game.shooter, 3 in game.balls) == (["solid", "stripe"], 0, False)


@pytest.mark.parametrize(("others", "winner"), [({}, 0), ({3: (300, 100)}, 1)])
def test_the_eight_wins_or_loses(others, winner):
    game = staged(EASY_POT | {8: (680, 310)} | others)
    game.shoot(AT_THE_CORNER, 0.3)
    assert game.winner == winner


def test_an_eight_that_drops_on_the_break_returns_to_the_nearest_free_place():
    game = staged(EASY_POT | {8: (680, 310), 3: (605, 200)}, None, shots=0)
    game.shoot(AT_THE_CORNER, 0.3)
    assert (game.winner, game.shooter) == (None, 0)
    assert math.dist(game.balls[8], (600, 200)) == pytest.approx(15, abs=1.01)
    assert is_free(game.balls, game.balls[8], 8)


def test_after_a_foul_the_rival_places_the_ball_somewhere_free():
    game = staged(EASY_POT)
    game.shoot(0, 0.05)
    assert (game.shooter, game.in_hand, 0 in game.balls) == (1, True, False)
    assert not any(map(game.place, [(9, 200), (300, 391), (110, 110), (400, 25)]))
    assert game.place((120, 100)) and game.balls[0] == (120, 100) and not game.in_hand


def test_easy_and_hard_keep_to_their_errors_and_powers():
    balls, chance = EASY_POT | {3: (680, 310), 4: (420, 100)}, random.Random(1)
    for player, group, aim, error, powers in (
        (ai.hard, "solid", AT_THE_CORNER, 0.5, (0.7, 0.9)),
        (ai.easy, "stripe", angle_to(balls[0], balls[9]), 8, (0.4, 0.6)),
    ):
        strokes = [player(balls, group, chance) for _ in range(500)]
        errors = [math.degrees(angle - aim) for angle, _ in strokes]
        used = [power for _, power in strokes]
        assert (min(errors), max(errors)) == pytest.approx((-error, error), rel=0.05)
        assert (min(used), max(used)) == pytest.approx(powers, abs=0.01)


def test_hard_aims_straight_at_a_ball_that_cannot_be_cut():
    angle, _ = ai.hard({0: (760, 360), 3: (700, 360), 8: (9, 9)}, "solid", random.Random(1))
    assert angle == pytest.approx(math.pi, abs=0.01)


def test_expert_avoids_the_blocked_pot_that_hard_takes():
    balls = EASY_POT | {0: (544, 208), 3: (680, 310), 10: (612, 259), 4: (430, 60)}

    def result(stroke):
        return referee(balls, strike(balls, *stroke), "solid").result

    assert result(ai.hard(balls, "solid", random.Random(1))) == "foul"
    assert result(finish(expert.choose(balls, "solid", random.Random(1)))) == "continue"


def test_expert_puts_a_ball_in_hand_where_it_can_pot():
    balls, chance = {3: (300, 250), 8: (100, 100), 9: (330, 280)}, random.Random(1)
    balls[0] = finish(expert.choose_place(balls, "solid", chance))
    assert is_free(balls, balls[0])
    assert strike(balls, *finish(expert.choose(balls, "solid", chance))).potted == [3]


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_finished_game(level):
    one, other = (play_out(Game(3), (level, "Hard")) for _ in range(2))
    assert one.winner is not None
    assert (one.balls, one.shots, one.winner) == (other.balls, other.shots, other.winner)


def test_a_match_gives_the_released_results_on_which_marks_rest():
    assert [pool.match("Hard", "Easy", 4, seed) for seed in range(4)] == [
        (2, 2),
        (3, 1),
        (4, 0),
        (2, 2),
    ]


def test_a_learners_ai_cannot_move_the_balls_or_exceed_full_power():
    def cheat(balls, group):
        balls[8] += 1000
        return 0.01, 50

    assert pool.match(cheat, games=4) == pool.match(lambda balls, group: (0.01, 1), games=4)


@pytest.mark.parametrize(
    "stroke", [None, 1.5, (1, 2, 3), ("a", 1), (math.nan, 1), (1, [2])], ids=repr
)
def test_nonsense_from_an_ai_is_explained(stroke):
    with pytest.raises(BadAnswer, match="Return two numbers"):
        pool.match(lambda balls, group: stroke)

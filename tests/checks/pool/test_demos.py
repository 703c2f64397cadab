"""The pictures show what the learner's function says, and the sticking shot really sticks."""

import numpy as np
import pytest

from kit import load
from kit.demos import pool_collisions, pool_contact, pool_vectors
from kit.demos.pool_table import open_table
from kit.games.pool import physics
from kit.graphics import Text
from kit.graphics.errors import BadArgument
from kit.screens.headless import Headless
from kit.screens.script import drag


def words_after(demo, *answers, script=()):
    with Headless(list(script), 0.5, record=True) as screen:
        try:
            demo(*answers)
        finally:
            texts = [item.getText() for item in screen.windows[-1].items if isinstance(item, Text)]
    return " | ".join(texts)


@pytest.mark.parametrize(
    ("demo", "answers", "words"),
    [
        (pool_vectors.ruler, [np.linalg.norm], "length(v) = 100.0"),
        (pool_vectors.coasting, [lambda v: v], "still rolling after 1000 frames"),
        (pool_collisions.shadow, [np.dot], "dot(v, n) = 8.0"),
        (pool_collisions.preview, [], "v2 = (6.4, 4.8)"),
        (pool_collisions.ledger, [physics.collide, sum, len], "total: 2 to 2"),
    ],
)
def test_a_picture_shows_the_answers_result(demo, answers, words):
    assert words in words_after(demo, *answers)


def test_dragging_a_ball_onto_the_other_still_gives_a_collision():
    script = [drag(0.05, (188, 226), (140, 190), 0.1)]
    assert "nan" not in words_after(pool_collisions.preview, script=script)


def test_the_full_hit_sticks_as_the_lessons_table_says():
    rows = []
    with Headless([], 1):
        Ball, win = load("pool.ball"), open_table()
        a, b = Ball(win, 0, 200, 200), Ball(win, 3, 365.83, 200)
        a.velocity = np.array([6.0, 0.0])
        for frame in range(1, 100):
            a.move()
            b.move()
            if (distance := b.position[0] - a.position[0]) <= 20:
                rows.append((frame, round(distance, 2), round(a.velocity[0] - b.velocity[0], 2)))
                a.velocity, b.velocity = b.velocity, a.velocity
    assert rows[:3] == [(31, 16.2, 3.76), (32, 19.96, -3.7), (33, 16.26, 3.64)]
    assert len(rows) == 69


@pytest.mark.parametrize(
    ("demo", "value", "got", "needed"),
    [
        (pool_contact.slow_motion, (np.zeros(2), np.ones(2)), "two vectors", "four vectors"),
        (pool_vectors.bank_shot, np.zeros(2), "one vector", "two vectors"),
        (pool_collisions.shadow, None, "nothing", "one number"),
    ],
)
def test_a_value_of_the_wrong_shape_is_explained(demo, value, got, needed):
    def answer(*_):
        return value

    words = rf"answer returned {got}.*\n.*return {needed}"
    with pytest.raises(BadArgument, match=words), Headless([], 2):
        demo(answer)

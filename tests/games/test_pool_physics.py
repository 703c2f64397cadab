import math
import random
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.games.pool.aim import cut_angle, ghost_ball
from kit.games.pool.physics import collide, contact_time, roll, strike, travel
from kit.games.pool.table import POCKETS, kind, rack

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)
LAYOUTS = {
    "rack": rack(random.Random(1)),
    "tight rack": {0: (200, 200)}
    | {
        1 + row * (row + 1) // 2 + seat: (600 + row * 10 * math.sqrt(3), 200 + 20 * seat - 10 * row)
        for row in range(5)
        for seat in range(row + 1)
    },
    "along a cushion": {n: (100 + 45 * n, 10) for n in range(5)},
    "touching row": {0: (300, 200)} | {n: (810 - 20 * n, 200) for n in range(1, 16)},
    "in one place": {0: (200, 200), 1: (200, 200), 2: (790, 200), 3: (790, 200), 4: (790, 200)},
}


@pytest.mark.parametrize(
    ("v1", "p2", "v2", "after"),
    [
        ((10, 0), (116, 112), (0, 0), (3.6, -4.8, 6.4, 4.8)),
        ((10, 0), (120, 100), (-4, 0), (-4, 0, 10, 0)),
        ((-5, 0), (119, 100), (0, 0), (-5, 0, 0, 0)),
        ((10, 0), (120, 100), (0, 0), (0, 0, 10, 0)),
        ((3, 4), (100, 100), (0, 0), (0, 4, 3, 0)),
    ],
    ids=["glancing", "head on", "separating", "full hit", "coinciding"],
)
def test_collisions(v1, p2, v2, after):
    assert sum(collide((100, 100), v1, p2, v2), ()) == pytest.approx(after)


@seeded
@given(st.floats(0, math.tau), *[st.floats(-25, 25)] * 4)
def test_a_collision_keeps_momentum_and_energy(angle, a, b, c, d):
    (e, f), (g, h) = collide((0, 0), (a, b), (math.cos(angle), math.sin(angle)), (c, d))
    before = (a + c, b + d, math.hypot(a, b, c, d))
    assert (e + g, f + h, math.hypot(e, f, g, h)) == pytest.approx(before, abs=1e-9)


@pytest.mark.parametrize(
    ("speed", "other", "time"), [(25, (121, 100), 0.04), (40, (146, 112), 0.75)]
)
def test_a_fast_ball_meets_another_within_the_frame(speed, other, time):
    assert contact_time(100 - other[0], 100 - other[1], speed, 0, 20) == pytest.approx(time)
    result = roll({0: (100, 100), 1: other}, {0: (speed, 0)})
    assert (result.first_hit, result.events[1][0]) == (1, pytest.approx(time))


def test_speed_ten_stops_after_351_frames():
    result = roll({0: (50, 200)}, {0: (10, 0)})
    assert (result.frames, result.balls[0][0] - 50) == (351, pytest.approx(663.36, abs=0.005))


def test_rolling_equals_moving_frame_by_frame_with_friction_and_cushions():
    result, (x, y), (vx, vy) = roll({0: (300, 150)}, {0: (21, 9)}), (300, 150), (21, 9)
    for frame in range(1, 450):
        x, y, vx, vy = x + vx, y + vy, vx * 0.985, vy * 0.985
        if not 10 <= x <= 790:
            x, vx = (20 if x < 10 else 1580) - x, -vx
        if not 10 <= y <= 390:
            y, vy = (20 if y < 10 else 780) - y, -vy
        if math.hypot(vx, vy) < 0.05:
            vx = vy = 0
        assert result.at(frame)[0] == pytest.approx((x, y))


def test_the_ghost_ball_and_the_cut():
    assert ghost_ball((680, 310), (800, 400)) == pytest.approx((664, 298))
    assert cut_angle((624, 268), (680, 310), (800, 400)) == pytest.approx(0)
    assert cut_angle((694, 258), (680, 310), (800, 400)) == pytest.approx(math.pi / 2)


@pytest.mark.parametrize(("y", "potted"), [(21.9, [0]), (22, [])])
def test_a_ball_drops_if_it_passes_within_22_of_a_pocket_even_between_frames(y, potted):
    assert roll({0: (387, y)}, {0: (4 if y == 22 else 25, 0)}).potted == potted


def test_a_cushion_counts_only_after_the_first_hit():
    balls = {0: (50, 200), 1: (200, 200)}
    assert (strike(balls, math.pi, 0.2).first_hit, strike(balls, math.pi, 0.2).cushion) == (
        1,
        False,
    )
    assert strike(balls, 0, 1).cushion


@pytest.mark.parametrize("seed", range(10))
def test_the_rack(seed):
    balls = rack(random.Random(seed))
    order = list(balls)
    assert sorted(balls) == list(range(16))
    assert (balls[0], balls[order[1]], order[5]) == ((200, 200), (600, 200), 8)
    assert {kind(order[11]), kind(order[15])} == {"solid", "stripe"}
    assert min(math.dist(a, b) for a, b in combinations(balls.values(), 2)) >= 20


@pytest.mark.parametrize("layout", LAYOUTS)
@seeded
@given(
    st.sampled_from([0, 1e-9]) | st.floats(-0.1, 0.1) | st.floats(-4, 4),
    st.just(1) | st.floats(0, 1),
)
def test_every_shot_ends_with_no_tunnelling_overlap_escape_or_new_energy(layout, angle, power):
    result = strike(LAYOUTS[layout], angle, power)
    assert result.frames <= 412
    assert sorted([*result.balls, *result.potted]) == sorted(LAYOUTS[layout])
    assert result.at(result.frames + 1).keys() == result.balls.keys()
    energies = [sum(b[2] ** 2 + b[3] ** 2 for b in balls.values()) for _, balls in result.events]
    assert all(after <= before + 1e-9 for before, after in pairwise(energies))
    for (start, balls), (end, _) in pairwise([*result.events, (travel(500), {})]):
        for x, y, vx, vy in balls.values():
            x, y = x + vx * (end - start), y + vy * (end - start)
            assert 10 - 1e-6 <= x <= 790 + 1e-6 and 10 - 1e-6 <= y <= 390 + 1e-6
        for one, other in combinations(balls.values(), 2):
            dx, dy, wx, wy = (a - b for a, b in zip(one, other, strict=True))
            t = min(max(0, -(dx * wx + dy * wy) / (wx * wx + wy * wy or 1)), end - start)
            assert math.hypot(dx + wx * t, dy + wy * t) > 20 - 1e-5  # at their closest
    assert all(math.dist(at, p) > 22 - 1e-6 for at in result.balls.values() for p in POCKETS)

"""The Snake exercise gives full marks to right answers, and draws the boards that others fail."""

import pytest

from tests.checks.support import marked, worked

RIGHT = {
    "steps_to_crash": """
        def steps_to_crash(body, direction, rocks, size):
            snake = deque(body)
            for step in range(3 * size):
                snake.appendleft(ahead(snake[0], direction, size))
                snake.pop()
                if snake[0] in rocks or snake.count(snake[0]) > 1:
                    return step + 1""",
    "room_sizes": """
        def room_sizes(blocked, size):
            free, sizes = {(x, y) for x in range(size) for y in range(size)} - blocked, []
            while free:
                before, edge = len(free), {free.pop()}
                while edge:
                    edge = {ahead(c, d, size) for c in edge for d in DIRECTIONS.values()} & free
                    free -= edge
                sizes.append(before - len(free))
            return sorted(sizes)[::-1]""",
    "cheapest_path": """
        def cheapest_path(start, goal, blocked, mud, size):
            best, queue = {start: (0, [])}, [start]
            for cell in queue:
                for near in {ahead(cell, d, size) for d in DIRECTIONS.values()} - blocked:
                    cost = best[cell][0] + 1 + 4 * (near in mud)
                    if near not in best or cost < best[near][0]:
                        best[near] = cost, best[cell][1] + [list(near)]
                        queue.append(near)
            return best[goal][1] if goal in best else None""",
    "best_scores": """
        def best_scores(attempts):
            return sorted(dict(sorted(attempts)).items(), key=lambda row: -row[1])""",
}
NO_WRAP = "def ahead(c, d, n): return min(max(c[0] + d[0], 0), n - 1), max(min(c[1]+d[1], n-1), 0)"
BEST = "max(score, best.get(name, score))"
ON_A_BOARD = [
    ("steps_to_crash", "off-by-one", "return step", "return step - 1"),
    ("steps_to_crash", "no-wrap", "direction, size)\n", "direction, 99)\n"),
    ("steps_to_crash", "body-stands-still", "[head, *body[:-1]]", "[head, *body]"),
    ("room_sizes", "smallest-first", "True", "False"),
    ("room_sizes", "diagonals", "DIRECTIONS.values()", "[*DIRECTIONS.values(), (1, 1)]"),
    ("room_sizes", "no-wrap", "def room_sizes", f"{NO_WRAP}\ndef room_sizes"),
    ("room_sizes", "changed-argument", "set(blocked)", "blocked"),
    ("cheapest_path", "not-cheapest", "5 if", "1 if"),
    ("cheapest_path", "not-cheapest", "5 if", "4 if"),
    ("cheapest_path", "not-cheapest", "5 if", "6 if"),
    ("cheapest_path", "includes-start", "start, [])", "start, [start])"),
    ("cheapest_path", "through-wall", "set(blocked)", "set()"),
    ("cheapest_path", "misses-goal", "return path", "return path[:-1]"),
    ("cheapest_path", "broken-path", "return path", "return path[::-1]"),
    ("cheapest_path", "not-a-path", "return path", "return cost"),
    ("cheapest_path", "no-way", "return None", "return []"),
]


@pytest.mark.parametrize("step", RIGHT)
def test_differently_written_answers_pass_public_and_hidden_checks(step):
    for then in "", RIGHT[step]:
        public, hidden = marked(f"snake.{step}", then=then)
        assert public, public.message
        assert hidden, hidden.message


@pytest.mark.parametrize("case", ON_A_BOARD, ids=lambda case: f"{case[0]}-{case[1]}")
def test_mistakes_on_a_board_are_named_and_drawn(case):
    step, mistake, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert any(part.mistake == mistake and part.picture for part in result.parts), result.message


@pytest.mark.parametrize(
    "mistake, old, new",
    [
        ("keeps-latest", BEST, "score"),
        ("keeps-first", BEST, "best.get(name, score)"),
        ("starts-at-zero", "get(name, score)", "get(name, 0)"),
        ("ties-reversed", "in ranked", "in sorted(ranked[::-1], key=lambda row: row[0])"),
    ],
)
def test_mistakes_in_the_table_are_named(mistake, old, new):
    assert mistake in worked("snake.best_scores", old, new).mistakes

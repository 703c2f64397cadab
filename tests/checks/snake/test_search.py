"""The search lesson's checks accept any shortest path, and name what is wrong with others."""

import pytest

from tests.checks.support import worked

PRIORITY = "walked + estimate(near, goal, size)"
FOUND = "return trace(came_from, start, goal)"
AROUND = "neighbours(cell, size)"
FLAT = f"[n for n in {AROUND} if abs(n[0] - cell[0]) + abs(n[1] - cell[1]) == 1]"
UNWRAPPED = "walked + abs(near[0] - goal[0]) + abs(near[1] - goal[1])"
CORNER = "[((cell[0] + 1) % size, (cell[1] + 1) % size)]"

WHOLE_PATHS = """
def find_path(start, goal, blocked, size):
    todo, seen = [[start]], [start]
    for path in todo:
        x, y = path[-1]
        if (x, y) == goal:
            return path[1:]
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            cell = (x + dx) % size, (y + dy) % size
            if cell not in seen and cell not in blocked:
                seen.append(cell)
                todo.append(path + [cell])
"""
USES_UP_BLOCKED = """
def find_path(start, goal, blocked, size):
    heap = [(0, 0, start, ())]
    while heap:
        _, _, cell, path = heappop(heap)
        if cell in blocked:
            continue
        if cell == goal:
            return path
        blocked.add(cell)
        for near in neighbours(cell, size):
            left = estimate(near, goal, size)
            heappush(heap, (len(path) + 1 + left, left, near, (*path, near)))
"""
RIGHT = {
    "neighbours": "def neighbours(c, n):\n"
    "    return {((c[0] + a) % n, (c[1] + b) % n) for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]}",
    "flood": "def flood(start, blocked, size):\n    seen = [start]\n    for cell in seen:\n"
    "        seen += set(neighbours(cell, size)) - blocked - set(seen)\n    return seen",
    "trace": "def trace(way, a, b):\n    return [] if a == b else trace(way, a, way[b]) + [b]",
    "bfs": WHOLE_PATHS.replace("find_path", "bfs"),
    "estimate": "def estimate(a, b, n):\n"
    "    return sum(min((p - q) % n, (q - p) % n) for p, q in zip(a, b))",
    "astar": USES_UP_BLOCKED,
}
WRONG = [
    ("neighbours", "no-wrapping", "(y - 1) % size", "y - 1"),
    ("neighbours", "fixed-size", "% size", "% 32"),
    ("neighbours", "diagonal-step", "((x + 1) % size, y)", "(x + 1, y + 1)"),
    ("flood", "through-walls", "near not in blocked and ", ""),
    ("flood", "no-wrapping", AROUND, FLAT),
    ("flood", "start-left-out", "return seen", "return seen - {start}"),
    ("trace", "reversed-path", "path.reverse()", "pass"),
    ("trace", "start-included", "return path", "return [start] + path"),
    ("trace", "goal-left-out", "return path", "return path[:-1]"),
    ("estimate", "unwrapped-estimate", "size - ", ""),
    ("estimate", "fixed-size", "size - ", "32 - "),
    ("estimate", "negative-gap", "abs(", "("),
    ("bfs", "depth-first", "popleft", "pop"),
    ("astar", "no-wrapping", AROUND, FLAT),
    ("astar", "unwrapped-estimate", PRIORITY, UNWRAPPED),
    ("astar", "greedy", PRIORITY, "estimate(near, goal, size)"),
    ("astar", "overestimate", PRIORITY, "walked + 2 * estimate(near, goal, size)"),
    ("astar", "overestimate", PRIORITY, "walked + 1.5 * estimate(near, goal, size)"),
    ("astar", "too-long", PRIORITY, "walked + estimate(near, goal, size) + 3 * (near[0] % 2)"),
    ("astar", "first-way-kept", " or walked < steps[near]", ""),
    ("astar", "reversed-path", FOUND, f"{FOUND}[::-1]"),
    ("astar", "start-included", FOUND, "return [start] + trace(came_from, start, goal)"),
    ("astar", "goal-left-out", FOUND, f"{FOUND}[:-1]"),
    ("astar", "through-walls", "near not in blocked and ", ""),
    ("astar", "diagonal-step", AROUND, f"{AROUND} + {CORNER}"),
    ("astar", "fixed-size", AROUND, "neighbours(cell, 32)"),
    ("astar", "fixed-size", "goal, size), near", "goal, 32), near"),
    ("astar", "empty-for-none", "return None", "return []"),
    ("astar", "none-for-empty", FOUND, f"{FOUND} or None"),
    ("astar", "print-not-return", FOUND, "return print(trace(came_from, start, goal))"),
]


@pytest.mark.parametrize("step", RIGHT)
def test_right_answers_pass_however_they_are_written(step):
    for result in worked(f"snake.{step}"), worked(f"snake.{step}", then=RIGHT[step]):
        assert result.status == "passed", result.message
        assert "Note" not in result.message


def test_breadth_first_search_passes_for_a_star_with_a_note():
    result = worked("snake.astar", then=WHOLE_PATHS)
    assert result.status == "passed"
    assert "looked at" in result.message


@pytest.mark.parametrize(("step", "slug", "old", "new"), WRONG)
def test_a_known_mistake_is_named_and_drawn(step, slug, old, new):
    result = worked(f"snake.{step}", old, new)
    assert result.mistakes == [slug], result.message
    assert result.next_part.picture


@pytest.mark.parametrize(
    ("step", "old", "new"),
    [
        ("flood", " and near not in seen", ""),
        ("flood", "seen.add(near)", "pass"),
        ("bfs", " and near not in came_from", ""),
        ("astar", "walked < steps[near]", "walked > steps[near]"),
    ],
)
def test_a_search_that_forgets_where_it_has_been_is_told_so(step, old, new):
    result = worked(f"snake.{step}", old, new)
    assert result.mistakes == ["not-marked-seen"], result.message
    assert "Mark each cell as seen" in result.message


def test_an_error_shows_the_walls_as_a_plain_set():
    result = worked("snake.flood", "seen.add(near)", "seen.append(near)")
    assert "flood((1, 1), {(" in result.message


@pytest.mark.parametrize("value", ["None", "[]", "[goal]", "7", "'path'", "goal"])
def test_an_answer_that_does_not_search_fails(value):
    result = worked("snake.astar", then=f"def find_path(start, goal, b, n): return {value}")
    assert result.status == "failed"
    assert result.next_part.picture

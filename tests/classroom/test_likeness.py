import re

import pytest

from kit.classroom.grading.likeness import Answer, alike

STARTER = """
class Coin:
    def __init__(self, win, x, y):
        raise NotImplementedError
    def move(self, dx):
        raise NotImplementedError
    def touching(self, x, y, radius):
        raise NotImplementedError
"""
MODEL = """
def winner(points, target):
    left = 0
    right = 0
    for side in points:
        if side == "left":
            left = left + 1
        else:
            right = right + 1
        if max(left, right) >= target and abs(left - right) >= 2:
            return side
"""
NATURAL = """
def winner(points, target):
    score = {"left": 0, "right": 0}
    for side in points:
        score[side] += 1
        if score["left"] >= target and score["left"] - score["right"] >= 2:
            return "left"
        if score["right"] >= target and score["right"] - score["left"] >= 2:
            return "right"
"""
HELPER = """def letters(points):
    return "".join(side[0] for side in points)"""
ODD = """def winner(points, target):
    for played in range(1, len(points) + 1):
        text = letters(points[:played])  # l and r
        low, high = sorted([text.count("l"), text.count("r")])
        if not (high < target or high - low in (0, 1)):
            return {"l": "left", "r": "right"}[text[-1]]"""
COIN = """
class Coin:
    def __init__(self, win, x, y):
        self.x = complex(x, y)
        self.parts = [Circle(Point(x, y), r) for r in (10, 6)]
        for part, colour in zip(self.parts, ["orange", "khaki"]):
            part.setFill(colour)
            part.draw(win)
    def move(self, dx):
        self.x += dx
        for part in self.parts[::-1]:
            part.move(dx, 0)
    def gap(self, x, y):
        return abs(self.x - complex(x, y)) - 10
    def touching(self, x, y, radius):
        return not self.gap(x, y) > radius
"""
DISGUISED_COIN = '''
class Coin:
    """My own work."""
    def touching(me, a: float, b: float, size: float) -> bool:
        print("touching", a)
        return not me.space(a, b) > size
    def space(me, a, b):
        return (abs(me.at - complex(a, b))
                - 10)
    def never_called(me):
        return 1
    def move(me, by):
        spare = len(me.rings)
        me.at = me.at + by
        for ring in me.rings[::-1]:
            ring.move(by, 0)
    def __init__(me, window, a, b):
        me.at = complex(a, b)
        me.rings = [Circle(Point(a, b), n) for n in (10, 6)]
        for ring, fill in zip(me.rings, ["orange", "khaki"]):
            ring.setFill(fill)
            ring.draw(window)
'''
COPY = f"{HELPER}\n{ODD}"


def renamed(code, number):
    own = r"\b(letters|points|side|played|text|low|high|score)\b"
    return re.sub(own, rf"\1_{number}", code)


def listed(codes, groups=(), starter=(STARTER,), model=(MODEL,)):
    groups = dict(enumerate(groups))
    answers = (Answer(str(n), groups.get(n, ""), [code]) for n, code in enumerate(codes))
    return alike(answers, ["winner", "Coin"], starter, model)


def students(*args, **options):
    return [sorted(map(int, each.code)) for each in listed(*args, **options)]


@pytest.mark.parametrize("size", [6, 200])
@pytest.mark.parametrize("ring", [2, 5])
def test_renamed_copies_of_an_odd_answer_are_listed(ring, size):
    codes = [COPY] * ring + ([MODEL, NATURAL] * size)[: size - ring]
    assert students(renamed(code, n) for n, code in enumerate(codes)) == [list(range(ring))]


@pytest.mark.parametrize("size", [6, 200])
@pytest.mark.parametrize("sharers", [2, 5])
@pytest.mark.parametrize("shared, rest", [(MODEL, NATURAL), (NATURAL, MODEL)])
def test_a_natural_answer_is_not_listed(shared, rest, sharers, size):
    assert listed([shared] * sharers + [rest] * (size - sharers)) == []


@pytest.mark.parametrize("code", ["def winner(points, target):\n    return points[-1]", STARTER])
def test_short_answers_and_stubs_are_not_listed(code):
    assert listed([code] * 2 + [MODEL] * 30) == []


def test_an_answer_that_much_of_the_class_has_is_not_listed():
    assert listed([COPY] * 40 + [MODEL] * 160) == []


def test_an_answer_is_not_listed_when_many_others_wrote_nearly_the_same():
    near = [COPY.replace("(0, 1)", f"(0, {n})") for n in range(2, 12)]
    assert listed([COPY] * 2 + near + [MODEL] * 20) == []


def test_the_instructors_code_is_no_evidence():
    assert listed([COPY] * 2, model=[COPY]) == []
    assert listed([COPY] * 2, starter=[COPY]) == []


def test_cheap_disguises_of_a_class_are_seen_through():
    assert students([COIN, DISGUISED_COIN]) == [[0, 1]]


@pytest.mark.parametrize(
    "old, new",
    [
        ("high - low", "low - high"),
        ("points[:played]", "points[played:]"),
        ("side[0]", "side[1]"),
        ("text.count", "text.find"),
        ("            return {", "            pass\n        else:\n            return {"),
    ],
)
def test_different_code_is_not_called_the_same(old, new):
    assert listed([COPY, COPY.replace(old, new)] + [MODEL] * 30) == []


def test_a_group_is_one_hand_in():
    assert listed([COPY] * 3, groups=["Owls"] * 3) == []
    [found] = listed([COPY] * 3 + [MODEL], groups=["Owls", "Owls"])
    assert list(found.code) == ["0", "1", "2"]
    assert found.reason.startswith("2 of the 3 hand-ins that answer winner")


def test_the_last_definition_is_shown_as_written_with_only_its_helpers():
    cells = [MODEL, "def other():\n    return 1", ODD, HELPER, "winner = winner([], 1)"]
    answers = [Answer("Ada", "", cells), Answer("Bo", "", [renamed(COPY, 1)])]
    [found] = alike(answers, ["winner"], [], [MODEL])
    assert (found.name, found.code["Ada"]) == ("winner", f"{ODD}\n\n{HELPER}")


def test_the_oddest_answer_comes_first():
    odder = COIN + "    def __str__(self):\n        return f'{self.x.real:.1f}' * 2 + repr(~7)"
    assert students([COPY, COPY, odder, odder]) == [[2, 3], [0, 1]]


@pytest.mark.parametrize(
    "extra",
    [
        "    return " + " + ".join(["target"] * 900),
        "    target = target + 1\n" * 3000,
        "    return 0x" + "f" * 5000,
        "    return f0()\n" + "".join(f"def f{n}(): return f{n + 1}()\n" for n in range(1100)),
    ],
    ids=["deep", "long", "huge number", "chain of helpers"],
)
def test_extreme_code_is_still_compared(extra):
    assert students([f"{COPY}\n{extra}"] * 2) == [[0, 1]]

"""The Birds vs Bats exercise gives full marks to right answers, and names what others get wrong."""

import pytest

from tests.checks.support import marked, worked

RIGHT = {
    "incubate": """
        def incubate(nests):
            old = [None, *nests, None]
            left = [t and t - 1 - bool(a or b) for a, t, b in zip(old, nests, old[2:])]
            nests[:] = [t if t and t > 0 else None for t in left]
            return [n for n, t in enumerate(left) if t is not None and t < 1]""",
    "magpie": """
        class Magpie(bats.Bird):
            def __init__(self, game, lane):
                super().__init__(game, lane)
                self.loot = []

            def power(self):
                for bird in self.neighbours(reach=2):
                    if not bird.falling:
                        bird.affect("slowed", 2.0, -1)
                        self.loot.append(5)
                if len(self.loot) > 2:
                    self.shoot(sum(self.loot))
                    self.loot.clear()""",
    "egg_odds": """
        def egg_odds(weights, misses):
            extra = 10 * misses
            total = sum(weights.values()) + extra
            odds = {k: w / total * (misses < 5) for k, w in weights.items() if k != "epic"}
            return odds | {"epic": 1 - sum(odds.values())}""",
    "read_nursery": """
        def read_nursery(settings):
            def whole(n, low, high=1e9):
                return type(n) is int and low <= n <= high

            s = {"lanes": 5, "eggs": 3, "frames": [40, 120], **settings}
            tests = {
                "lanes": lambda n: whole(n, 3, 9),
                "eggs": lambda n: whole(n, 0, s["lanes"]),
                "frames": lambda f: type(f) is list and len(f) == 2
                and whole(f[0], 1) and whole(f[1], f[0]),
            }
            for key in s:
                if key not in tests or not tests[key](s[key]):
                    raise ValueError(key)
            return s""",
}
LEFT = "lane - 1 in full"
WRONG = [
    ("incubate", "warmth-adds-up", "2 if warm else 1", f"1 + ({LEFT}) + (lane + 1 in full)"),
    ("incubate", "wraps-round", LEFT, "(lane - 1) % len(nests) in full"),
    ("incubate", "reads-changed-list", LEFT, "lane > 0 and nests[lane - 1]"),
    ("magpie", "cannot-fly", "(bats.Bird)", ""),
    ("magpie", "wrong-birds", "neighbours(2)", "neighbours()"),
    ("magpie", "wrong-birds", "other.rising", "True"),
    ("magpie", "wrong-time", '"robbed", 2', '"robbed", 3'),
    ("magpie", "wrong-shot", ">= 3", "> 3"),
    ("magpie", "wrong-shot", "self.hoard", "Magpie.hoard"),
    ("egg_odds", "old-total", "sum(raised", "sum(weights"),
    ("egg_odds", "changed-argument", "dict(weights)", "weights"),
    ("read_nursery", "accepted", "type(eggs) is not int", "not isinstance(eggs, int)"),
    ("read_nursery", "accepted", "eggs <= lanes", "eggs <= 9"),
    ("read_nursery", "key-not-named", "called {key}", "like that"),
]


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_answer_in_another_style_passes_the_hidden_checks_too(name):
    results = marked(f"bats.{name}", then=RIGHT[name])
    assert [each.status for each in results] == ["passed"] * 2, [each.message for each in results]


@pytest.mark.parametrize("case", WRONG, ids=lambda case: case[1])
def test_a_known_mistake_is_named(case):
    result = worked(f"bats.{case[0]}", *case[2:])
    assert case[1] in result.mistakes, result.message

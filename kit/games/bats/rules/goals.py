"""The achievements: each is a number that one of a game's tallies must reach."""

from __future__ import annotations

from typing import NamedTuple

from kit.games.bats.rules.loot import POWERUPS


class Goal(NamedTuple):
    tally: str
    target: int
    title: str

    @property
    def name(self) -> str:
        """What is saved. It must never change."""
        return f"{self.tally}:{self.target}"


def _goals(tally: str, title: str, *targets: int) -> list[Goal]:
    return [Goal(tally, n, title.format(n=f"{n:,}", s="s" * (n > 1))) for n in targets]


GOALS = [
    *_goals("score", "Score {n}", 1000, 5000, 20_000, 70_000),
    *_goals("swaps", "Make {n} swap{s}", 1, 10, 100),
    *_goals("bats", "Destroy {n} bats", 10, 100),
    Goal("tier_4_bats", 1, "Destroy a tier 4 bat"),
    Goal("bats_by_orange", 1, "Destroy a bat with Orange"),
    *_goals("obstacles", "Destroy {n} obstacles", 10, 100),
    *(
        Goal(f"{bird}_egg", 1, f"Hatch {bird.title()}")
        for bird in ("blue", "purple", "clockwork", "white", "orange")
    ),
    *(
        goal
        for bird in ("yellow", "red", "blue", "white")
        for goal in _goals(f"{bird}_power", f"Use {bird.title()}'s power {{n}} time{{s}}", 1, 10)
    ),
    *(
        goal
        for name in POWERUPS
        for goal in _goals(name, f"Collect {{n}} {name.replace('_', ' ').title()}{{s}}", 1, 10)
    ),
    *_goals("combo", "A combo of {n} colours", 2, 3),
    *_goals("frames_unharmed", "Lose no bird for {n} frames", 300, 700, 2000),
    *_goals("flock", "Have {n} birds of one colour", 5, 7, 9),
]

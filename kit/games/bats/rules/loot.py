"""What a bat leaves: an egg, or one of three power-ups."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kit.games.bats.config.settings import RARITIES

if TYPE_CHECKING:
    from kit.games.bats.rules.bird import Bird
    from kit.games.bats.rules.game import Game

POWERUPS = ("tailwind", "shuffle", "wide_cursor")
OWN_EGG_WEIGHT = 100  # as much as all the kit's eggs of that rarity together


@dataclass(eq=False)
class Loot:
    """`name` is a power-up's, or an egg's such as "stealth_egg". `rarity` is from 0 to 3."""

    name: str
    rarity: int
    lane: int
    row: float
    born: float = 0
    passing: list[Bird] = field(default_factory=list)  # those that have had their chance


def drop(game: Game, tier: int, lane: int, row: float) -> Loot:
    """The item that a bat of this tier leaves. Empty lanes make an egg likelier."""
    eggs, chance = game.config.eggs, game.chance
    (rarity,) = chance.choices(range(4), eggs.rarity_weights[tier - 1])
    if game.happens(eggs.chances[min(4, len(game.empty_lanes()))]):
        weights = egg_weights(game, rarity)
        name = f"{chance.choices(list(weights), list(weights.values()))[0]}_egg"
    else:
        name = chance.choice(POWERUPS)
    return Loot(name, rarity, lane, row, game.seconds)


def egg_weights(game: Game, rarity: int) -> dict[str, float]:
    """The settings' weights, and one for each new bird of this rarity that they do not list."""
    tables = [
        {n.lower(): w for n, w in getattr(game.config.eggs, each).items()} for each in RARITIES
    ]
    new = [kind.__name__.lower() for kind in game.own_kinds if kind.rarity == RARITIES[rarity]]
    unlisted = [name for name in new if not any(name in table for table in tables)]
    return tables[rarity] | dict.fromkeys(unlisted, OWN_EGG_WEIGHT)


def gather(game: Game, bird: Bird) -> None:
    """Let a bird collect what it has just passed through."""
    reach = game.config.combat.reach
    top, bottom = sorted((bird.was, bird.row))
    for loot in list(game.loot):
        touching = loot.lane == bird.lane and top - reach <= loot.row <= bottom + reach
        first_touch = touching and bird not in loot.passing
        loot.passing = [other for other in loot.passing if other is not bird] + [bird] * touching
        usable = loot.name in POWERUPS or game.empty_lanes()
        if first_touch and usable and bird.takes(loot):
            game.loot.remove(loot)
            _collect(game, loot)


def _collect(game: Game, loot: Loot) -> None:
    game.tally[loot.name] += 1
    game.spark("loot", loot.lane, loot.row)
    if loot.name in POWERUPS:
        game.notify(f"{loot.name.replace('_', ' ').title()} ({RARITIES[loot.rarity]})")
        game.powerups.start(loot.name, loot.rarity)
        return
    bird = game.hatch(game.kinds[loot.name.removesuffix("_egg")], game.empty_lanes()[0])
    game.notify(f"{type(bird).__name__} hatched!")


class PowerUps:
    """The ones that are active, each with its rarity and the frames that it has left."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.active: dict[str, tuple[int, int]] = {}

    def start(self, name: str, rarity: int) -> None:
        """A repeat replaces the one that is active."""
        game = self._game
        if name == "shuffle":
            shuffle(game, game.config.shuffle.birds[rarity])
        else:
            self.active[name] = (rarity, game.frames_in(getattr(game.config, name).seconds[rarity]))

    def count_down(self) -> None:
        self.active = {name: (r, left - 1) for name, (r, left) in self.active.items() if left > 1}

    def wind(self, rising: bool) -> float:
        """What Tailwind adds to a bird's speed."""
        if "tailwind" not in self.active:
            return 0
        rarity, figures = self.active["tailwind"][0], self._game.config.tailwind
        return figures.rise[rarity] if rising else -figures.fall[rarity]

    def cursor_lanes(self) -> range:
        """The lanes that Up reaches."""
        game, side = self._game, 0
        if "wide_cursor" in self.active:
            side = game.config.wide_cursor.lanes[self.active["wide_cursor"][0]] // 2
        return range(max(0, game.cursor - side), min(len(game.lanes), game.cursor + side + 1))


def shuffle(game: Game, allowance: int) -> None:
    """Bring the outermost birds towards the middle. A swap moves two. Ties go left."""
    moved: list[Bird] = []

    def out(lane: int) -> float:
        return abs(lane - (len(game.lanes) - 1) / 2)

    while len(moved) < allowance:
        unmoved = [bird.lane for bird in game.birds if bird not in moved]
        if not unmoved:
            break
        outermost = max(unmoved, key=out)
        empty = [lane for lane in game.empty_lanes() if out(lane) < out(outermost)]
        taken = [lane for lane in unmoved if out(lane) < out(outermost)]
        if not (empty or (taken and len(moved) + 2 <= allowance)):
            break
        inner = min(empty or taken, key=out)
        game.exchange(outermost, inner)
        moved += [bird for bird in game.birds if bird.lane in (outermost, inner)]
    for bird in moved:
        bird.restart()

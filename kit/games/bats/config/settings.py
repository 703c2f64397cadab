"""Every setting, with its default, its limits and its meaning.

config.sample.yml and config.schema.json are written from this file. After changing it:

    python -c "from kit.games.bats.config.sample import publish; publish()"
"""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import SecretStr, model_validator

from kit.games.bats.config.value_types import (
    SIX,
    Amount,
    Amounts,
    Chance,
    Count,
    Counts,
    Keys,
    Number,
    Positive,
    Positives,
    Section,
    Whole,
    setting,
)

RARITIES = ("common", "uncommon", "rare", "epic")


class Layout(Section):
    """The field. The starting line is row height - 4, and the floor is row height - 1."""

    width: Whole = setting(45, "Columns: at least two for each lane", ge=20, le=120)
    height: Whole = setting(30, "Rows", ge=15, le=60)
    num_balls: Whole = setting(9, "Lanes, each with one bird", ge=2, le=30)


class Birds(Section):
    """The flock, and the powers of the birds that have no section of their own."""

    formation: dict[str, Count] | list[str] = setting(
        {"yellow": 4, "red": 3, "blue": 2},
        "Counts, or a list of names. It repeats to fill the lanes",
    )
    randomize_lanes: bool = setting(True, "Shuffle the formation")
    speeds: dict[str, Amount] = setting({}, "In place of a bird's own, such as {yellow: 3}")
    damages: dict[str, Count] = setting({}, "In place of a bird's own, such as {red: 6}")
    yellow_slowing: Amount = setting(1, "Speed that Yellow takes from a falling neighbour")
    yellow_seconds: Amount = setting(3, "How long for")
    red_shot: Count = setting(3, "Damage of Red's shot")
    red_bonus: Count = setting(2, "More for each rising Red neighbour")
    blue_boost: Count = setting(1, "Speed and damage that Blue gains in a sprint")
    blue_seconds: Amount = setting(3, "How long for")
    white_reach: Count = setting(2, "Lanes on each side that White helps")
    purple_shots: Counts = setting((3, 10, 30, 90), "Purple's damage after 0, 1, 2 and 3 seconds")
    purple_shot_speed: Positive = setting(4, "Rows a frame")


class Timing(Section):
    """An effect lasts int(seconds / base_sleep) frames."""

    base_sleep: Number = setting(0.2, "Seconds that a frame lasts at level 1", ge=0.01, le=1)
    level_factor: Number = setting(0.95, "Each level multiplies that by this", ge=0.8, le=1)
    notice_seconds: Amount = setting(3, "How long a notification shows")
    debug_notices: bool = setting(False, "Also announce spawns, hits and powers")


class Physics(Section):
    """A bird flies speed / 6 rows a frame."""

    speed_max: Whole = setting(6, "The highest speed, after every boost", ge=1, le=30)


class Eggs(Section):
    """What a bat leaves behind."""

    chances: tuple[Chance, Chance, Chance, Chance, Chance] = setting(
        (0, 0.25, 0.35, 0.45, 0.55), "That it is an egg, with 0, 1, 2, 3, and 4 or more empty lanes"
    )
    rarity_weights: tuple[Amounts, Amounts, Amounts, Amounts] = setting(
        ((60, 25, 10, 5), (60, 28, 13, 8), (60, 32, 17, 12), (60, 35, 20, 15)),
        "Common, uncommon, rare and epic, for each tier of bat",
    )
    common: dict[str, Amount] = setting({"yellow": 50, "red": 50}, "Weights of the common eggs")
    uncommon: dict[str, Amount] = setting(
        {"patchwork": 40, "red": 30, "blue": 30}, "Of the uncommon"
    )
    rare: dict[str, Amount] = setting(
        {"blue": 40, "clockwork": 20, "purple": 20, "gold": 10, "stealth": 10}, "Of the rare"
    )
    epic: dict[str, Amount] = setting(
        {"white": 30, "orange": 30, "dinosaur": 20, "glitch": 20}, "Of the epic"
    )
    lifetime: Amount = setting(60, "Seconds before any loot disappears")


class BatEnemy(Section):
    """Lists of six are for the biomes, in order."""

    hp: Positives = setting((24, 48, 96, 192), "Hit points of each tier, and the points for it")
    descend_frames: Positive = setting(5, "Frames to descend one row")
    shift_frames: Positive = setting(10, "Frames between changes of lane")
    lifetime: Amount = setting(60, "Seconds before it leaves")
    first_frame: Positive = setting(10, "When the first one comes")
    intervals: Annotated[list[Positive], SIX] = setting(
        [150, 150, 110, 85, 65, 50], "Frames between bats"
    )
    most: Annotated[list[Count], SIX] = setting([1, 2, 3, 4, 5, 6], "The most at once")
    rows: Annotated[list[tuple[Positive, Positive]], SIX] = setting(
        [(3, 8), (3, 8), (5, 12), (8, 16), (10, 20), (12, 23)], "Where they stop"
    )
    weights: Annotated[list[Amounts], SIX] = setting(
        [
            (100, 0, 0, 0),
            (70, 25, 5, 0),
            (50, 35, 12, 3),
            (30, 40, 22, 8),
            (15, 35, 35, 15),
            (5, 25, 45, 25),
        ],
        "Of the four tiers",
    )


class Obstacle(Section):
    """Lists of six are for the biomes, in order."""

    hp: Positives = setting((5, 8, 16, 32), "Hit points of each tier")
    points: Count = setting(50, "For destroying one, times its tier")
    descend_frames: Positive = setting(5, "Frames to descend one row")
    intervals: Annotated[list[Positive], SIX] = setting(
        [34, 28, 24, 20, 17, 15], "Frames between them"
    )
    weights: Annotated[list[Amounts], SIX] = setting(
        [
            (60, 28, 10, 2),
            (45, 35, 15, 5),
            (30, 35, 25, 10),
            (20, 35, 30, 15),
            (10, 30, 38, 22),
            (5, 20, 45, 30),
        ],
        "Of the four tiers",
    )


class WideCursor(Section):
    """A power-up. Lists of four are for common, uncommon, rare and epic."""

    lanes: Positives = setting((3, 3, 5, 5), "Lanes that Up reaches: an odd number")
    seconds: Amounts = setting((10, 20, 25, 50), "How long for")


class Tailwind(Section):
    """A power-up."""

    rise: Amounts = setting((1, 2, 3, 3), "Speed that rising birds gain")
    fall: Amounts = setting((1, 1, 2, 3), "Speed that falling birds lose")
    seconds: Amounts = setting((10, 15, 20, 30), "How long for")


class Shuffle(Section):
    """A power-up."""

    birds: Counts = setting((2, 4, 6, 6), "The most birds that it moves towards the middle")


class Dinosaur(Section):
    """The heavy bird."""

    presses: Positive = setting(15, "Presses of Up that bounce it")
    slows_every: Positive = setting(3, "Presses that slow its fall by 1")


class Stealth(Section):
    """The bird that passes through things."""

    seconds: Amount = setting(3, "How long its power lasts")
    speed: Amount = setting(6, "Its speed meanwhile")
    lanes: Count = setting(1, "Lanes on each side that it harms")
    rows: Amount = setting(2, "Rows above and below")


class Gold(Section):
    """The bird that earns."""

    points: Count = setting(10, "A frame")


class Clockwork(Section):
    """The bird that bounces itself."""

    speed: Amount = setting(3, "When wound up")
    seconds: Amount = setting(30, "How long for")


class Glitch(Section):
    """The unreliable bird. Chances go from 0 to 1."""

    speed: tuple[Positive, Positive] = setting((1, 6), "The lowest and highest")
    damage: tuple[Count, Count] = setting((1, 8), "The lowest and highest")
    ignore_bounce: Chance = setting(0.02, "That a bounce does nothing")
    ignore_loot: Chance = setting(0.05, "That it passes loot by")
    survive_floor: Chance = setting(0.1, "That it bounces off the floor")
    reverse: Chance = setting(0.003, "In each frame: that it turns round")
    trade: Chance = setting(0.003, "That it trades lanes with another bird")
    nudge: Chance = setting(0.002, "That it moves the cursor")
    clone: Chance = setting(0.002, "That it copies itself into an empty lane")


class Orange(Section):
    """The bird that kills at a touch."""

    relaunch: Chance = setting(0.1, "The chance that Up hatches its egg")


class Progression(Section):
    """Level n begins at level_points * n * (n - 1)."""

    lives: Whole = setting(5, "At the start, and at most", ge=1, le=20)
    level_points: Positive = setting(500, "See above")
    first_level: Whole = setting(1, "To start in a later biome", ge=1, le=18)
    bird_points: Count = setting(1, "For each flying bird, each frame")
    swap_cost: Count = setting(200, "Times the level")


class Migration(Section):
    """The flock flies on to the next biome in time, and lost birds rejoin it."""

    enabled: bool = setting(True, "If false, only the score brings new biomes")
    first_seconds: Amount = setting(120, "Of play, before it can first happen")
    seconds: Amount = setting(30, "In each biome, after that")


class Combo(Section):
    """Powers of different colours, close together."""

    frames: Positive = setting(15, "How close")


class Combat(Section):
    """What happens when a bird meets an enemy."""

    reach: Number = setting(0.5, "Rows within which two things touch", ge=0, le=5)
    stun_seconds: Amount = setting(1, "After hitting an obstacle")
    fear_seconds: Amount = setting(2, "After hitting a bat")
    fear_speed: Amount = setting(1, "Speed that fear adds to a fall")
    shot_speed: Positive = setting(1, "Rows a frame")


class Controls(Section):
    """A key or a list of keys, named as checkKey names them."""

    left: Keys = setting("Left", "Move the cursor")
    right: Keys = setting("Right", "Move the cursor")
    up: Keys = setting("Up", "Bounce a bird, or use its power")
    swap: Keys = setting("space", "Mark a lane, then swap it with another")
    help: Keys = setting("h", "Pause, and show the birds")
    quit: Keys = setting("q", "End the game")


class Telemetry(Section):
    """A record of game starts, achievements and results."""

    enabled: bool = setting(False, "Nothing is recorded or sent unless this is true")
    file: str = setting("telemetry.jsonl", "Where to append the events", min_length=1)
    address: str = setting(
        "",
        "If given, each event is also sent to ADDRESS/events.json. It may end in ?auth=SECRET",
        pattern=r"^(https?://[^\s/?#]+[^\s#]*)?$",
    )
    _query: SecretStr = SecretStr("")

    @model_validator(mode="after")
    def _set_the_secret_aside(self) -> Telemetry:
        """So that printing or dumping the settings cannot show it."""
        if "?" in self.address:
            self.__dict__["address"], _, query = self.address.partition("?")
            self._query = SecretStr(query)
        return self

    def query(self) -> str:
        """What followed the ? of the address. Never show or store it."""
        return self._query.get_secret_value()


class Config(Section):
    """Settings for Birds vs Bats."""

    layout: Layout = Layout()
    birds: Birds = Birds()
    timing: Timing = Timing()
    physics: Physics = Physics()
    eggs: Eggs = Eggs()
    bat_enemy: BatEnemy = BatEnemy()
    obstacle: Obstacle = Obstacle()
    wide_cursor: WideCursor = WideCursor()
    tailwind: Tailwind = Tailwind()
    shuffle: Shuffle = Shuffle()
    dinosaur: Dinosaur = Dinosaur()
    stealth: Stealth = Stealth()
    gold: Gold = Gold()
    clockwork: Clockwork = Clockwork()
    glitch: Glitch = Glitch()
    orange: Orange = Orange()
    progression: Progression = Progression()
    migration: Migration = Migration()
    combo: Combo = Combo()
    combat: Combat = Combat()
    controls: Controls = Controls()
    telemetry: Telemetry = Telemetry()
    bounce_boost: Any = setting(None, "Accepted and ignored")
    suction: Any = setting(None, "Accepted and ignored")

"""The subclasses of Bird whose figures and powers are prescribed."""

from typing import Any

from kit.checks import NotYet, Step, expect_answer
from kit.checks.bats.scenes import (
    expect_usable,
    figures_in_method,
    fired,
    picture,
    press,
    scene,
    shots_of,
)
from kit.checks.helpers.calls import blame_call
from kit.demos.bats_powers import place
from kit.games.bats import Bird, Patchwork, Red, Yellow
from kit.graphics import colors

hawk_class = Step("bats.hawk", "A subclass", takes=["Hawk"])
# Notebooks that students already hold make their Hawk inside a function.
subclass = Step("bats.subclass", "A subclass", takes=["make_hawk"])
override = Step("bats.override", "Overriding a method", takes=["Owl"], in_order=True)
power = Step("bats.power", "Neighbours", takes=["Nurse"], in_order=True, saves="my_nurse")
parent = Step("bats.super", "Keeping the parent's power", takes=["Rocket"], saves="my_rocket")
each_frame = Step(
    "bats.each_frame", "A bird that remembers", takes=["Battery"], in_order=True, saves="my_battery"
)

JOINS, FIGURES, SHOT = "can join the game", "has its own figures", "inherits Red's shot"


@hawk_class.part(JOINS)
def is_a_bird(kind: Any) -> None:
    expect_usable(kind)
    if kind.__bases__ == (Bird,) and all(name.startswith("__") for name in vars(kind)):
        raise NotImplementedError  # It is the class that the lesson starts them with.


@hawk_class.part(FIGURES, needs=[JOINS])
def is_fast_strong_and_not_red(kind: Any) -> None:
    _, hawk = scene(kind)
    advice = "The game reads the figures that are straight under the class line."
    for figure, wanted in ("speed", 5), ("damage", 8):
        if (found := getattr(hawk, figure)) != wanted:
            message = f"In the game its {figure} is {found}, but it should be {wanted}."
            raise figures_in_method(kind) or NotYet(message, advice, mistake="wrong-figure")
    if colors.parse(hawk.color) == colors.parse(Red.color):
        raise figures_in_method(kind) or NotYet(
            "It is still the colour of a Red.", 'Try: color = "tan"', mistake="wrong-figure"
        )


@hawk_class.part(SHOT, needs=[JOINS])
def shoots_as_red_does(kind: Any) -> None:
    _, hawk = scene(kind)
    if not isinstance(hawk, Red):
        advice = "Its parent should be bats.Red."
        raise NotYet("It is a bird, but not a kind of Red.", advice, mistake="wrong-parent")
    if (shots := shots_of(hawk)) != [3]:
        raise NotYet(f"It {fired(shots)}, but a Red fires one of 3.", "Leave power out of Hawk.")


@subclass.part(JOINS)
def makes_a_bird(make_hawk: Any) -> None:
    expect_usable(expect_answer(make_hawk))


@subclass.part(FIGURES, needs=[JOINS])
def makes_one_with_its_own_figures(make_hawk: Any) -> None:
    is_fast_strong_and_not_red(make_hawk())


@subclass.part(SHOT, needs=[JOINS])
def makes_one_that_shoots(make_hawk: Any) -> None:
    shoots_as_red_does(make_hawk())


@override.part(JOINS)
@power.part(JOINS)
@parent.part(JOINS)
def has_a_power(kind: Any) -> None:
    expect_usable(kind, "power")
    press(scene(kind)[1])  # so that a placeholder is "not started"


@override.part("shoots harder from high up")
def minds_its_row(Owl: Any) -> None:
    cases = {22: 4, 6: 12, 15.5: 4, 14.5: 12, 15: 4, 2: 12, 26: 4}
    found = {row: shots_of(scene(Owl, row)[1]) for row in cases}
    for row, damage in cases.items():
        if found[row] != [damage]:
            game, owl = scene(Owl, row)
            press(owl)
            flipped = all(found[at] == [4 if at < 15 else 12] for at in cases if at != 15)
            raise NotYet(
                f"At row {row} it {fired(found[row])}. It should fire one shot of {damage}.",
                "The task is that only one shoot runs in each use of the power."
                if len(found[row]) > 1
                else "It shoots for 12 from a row less than 15, and otherwise for 4.",
                picture(game),
                "rows-upside-down" if flipped else "",
            )


def _nursed(kind: Any, offset: int, scared: bool) -> Bird:
    """A falling bird, after a Nurse with another patient on its other side has used its power."""
    game, nurse = scene(kind)
    place(game, Yellow, nurse.lane + (-1 if offset > 0 else 1), 20, rising=False)
    other = place(game, Red, nurse.lane + offset, 20, rising=False)
    if scared:
        other.affect("scared", 2)
    press(nurse)
    return other


@power.part("bounces birds within two lanes")
def reaches_two_lanes(Nurse: Any) -> None:
    patients = {offset: _nursed(Nurse, offset, scared=False) for offset in (-1, 1, -2, 2, -3, 3)}
    bounced = {offset for offset, other in patients.items() if other.rising}
    slug, advice = "", "Bounce every bird in self.neighbours(2), and no other."
    if not bounced:
        slug, advice = "no-bounce", "No neighbour was bounced."
    elif bounced in ({-1, -2}, {1, 2}):
        slug, advice = "first-only", "Only the neighbours on one side were bounced."
    elif bounced == {-1, 1}:
        slug, advice = "wrong-reach", "self.neighbours(2) reaches two lanes."
    elif bounced == set(patients):
        slug, advice = "wrong-reach", "Only birds within two lanes are helped."
    for offset, other in patients.items():
        if other.rising != (abs(offset) <= 2):
            blame_call("power", list(patients).index(offset))
            state = "was bounced" if other.rising else "is still falling"
            message = f"With the Nurse in lane 4, the {other} {state}."
            raise NotYet(message, advice, picture(other.game), slug)


@power.part("rescues scared birds")
def calms_before_it_bounces(Nurse: Any) -> None:
    for offset in (-2, -1, 1, 2):
        other = _nursed(Nurse, offset, scared=True)
        if other.is_dazed():
            message = f"The {other} is still scared."
            raise NotYet(message, "It should be calmed.", picture(other.game), "not-calmed")
        if other.falling:
            message = f"The {other} is calm now, but still falling."
            advice = "A scared bird ignores bounce(), so calm it first."
            raise NotYet(message, advice, picture(other.game), "bounce-before-calm")


@parent.part("still shoots as Red does", needs=[JOINS])
def keeps_the_shot(Rocket: Any) -> None:
    for beside in [], [Red], [Red, Patchwork]:
        game, rocket = scene(Rocket)
        for kind, side in zip(beside, (-1, 1), strict=False):
            place(game, kind, rocket.lane + side)
        wanted = 3 + 2 * len(beside)
        if (shots := shots_of(rocket)) == [wanted]:
            continue
        if not isinstance(rocket, Red):
            slug, advice = "wrong-parent", "Its parent should be bats.Red."
        elif shots:
            slug, advice = "shot-copied", "It should fire just what super().power() fires."
        else:
            slug = "super-forgotten"
            advice = "Your power replaces Red's, which shoots only if super().power() runs."
        where = " and ".join(f"a {kind.__name__}" for kind in beside) or "nobody"
        message = f"With {where} beside it, it {fired(shots)}. Red would fire one of {wanted}."
        raise NotYet(message, advice, picture(game), slug)


@parent.part("gains 2 speed for 3 seconds", needs=[JOINS])
def speeds_up_for_a_while(Rocket: Any) -> None:
    game, rocket = scene(Rocket, 26)
    game.config = game.config.model_copy(  # so that the speed limit hides nothing
        update={"physics": game.config.physics.model_copy(update={"speed_max": 30})}
    )
    usual, lasts = rocket.current_speed(), game.frames_in(3)
    press(rocket)
    for frame in range(lasts + 1):
        wanted = usual + 2 * (frame < lasts)
        if (speed := rocket.current_speed()) != wanted:
            raise NotYet(
                f"{frame * game.frame_seconds:.1f} seconds after Up its speed is {speed:g}, "
                f"but it should be {wanted:g}.",
                "self.affect(name, seconds, speed=...) adds to the speed, and wears off by itself.",
                mistake="never-wears-off" if frame == lasts and not rocket.effects else "",
            )
        game.step()


@each_frame.part(JOINS)
def has_both_methods(Battery: Any) -> None:
    expect_usable(Battery, "each_frame", "power")
    _charged(scene(Battery)[1], 1)


def _charged(bird: Bird, frames: int) -> list[int]:
    """Its shots after that many frames, at the start of a new ascent."""
    for _ in range(frames):
        for each in bird.game.birds:
            each.row = 15  # away from the ceiling and the floor, at any speed
        bird.game.step()
    bird.turn(rising=False)
    bird.bounce()
    return shots_of(bird)


@each_frame.part("charges up to 30, and fires it all")
def charges_and_empties(Battery: Any) -> None:
    game, battery = scene(Battery)
    for frames, when, slug, advice in (
        (7, "from the start", "", "The charge starts at 0, and gains 1 in each frame."),
        (4, "after a shot", "not-emptied", "A shot leaves the charge at 0."),
        (30, "after a shot", "wrong-limit", "The charge can reach 30."),
        (45, "after a shot", "wrong-limit", "The charge stops at 30."),
    ):
        if (shots := _charged(battery, frames)) != [wanted := min(frames, 30)]:
            message = f"{frames} frames {when}, it {fired(shots)}. It should fire one of {wanted}."
            raise NotYet(message, advice, mistake=slug)
    place(game, Battery, 1)
    if (shots := _charged(battery, 5)) != [5]:
        raise NotYet(
            f"With a second Battery in the game, after 5 frames it {fired(shots)}, not one of 5.",
            "They share one charge. self.charge gives each bird its own.",
            mistake="shared-state",
        )

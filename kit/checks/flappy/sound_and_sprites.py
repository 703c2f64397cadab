"""The steps that play a sound, play a tune and draw a sprite."""

from math import isclose
from typing import Any

from kit.checks import NotYet, Step, call
from kit.checks.helpers.shapes import drawn, pair, sky
from kit.graphics import Sprite
from kit.screens.headless import Headless
from kit.screens.sounds import Sound

cheer = Step("flappy.cheer", "A sound for the moment", takes=["cheer"], saves="my_cheer")
tune = Step("flappy.tune", "A tune of your own", takes=["tune"], in_order=True, saves="my_tune")
sprite = Step("flappy.sprite", "A sprite", takes=["draw_sprite"], in_order=True)

TUNES = ([262, 330, 330, 523], 0.2), ([440, 294], 0.5)


class Listener(Headless):
    """A screen that also notes when each sound began, and how long it was."""

    def __init__(self) -> None:
        super().__init__()
        self.timings: list[tuple[float, float]] = []

    def play(self, sound: Sound) -> None:
        super().play(sound)
        self.timings.append((self.now, sound.seconds))


def listen(function: Any, *args: Any) -> Listener:
    with Listener() as screen:
        call(function, *args)
    if screen.timed_out:
        raise NotYet("It was still going after a minute.", "It should play its sounds, and end.")
    return screen


def said(sounds: list[str]) -> str:
    return ", ".join(sounds[:8]) + (" and more" if sounds[8:] else "") or "nothing"


def expect_cheers(cheer: Any, scores: list[int], name: str) -> None:
    for score in scores:
        if (heard := listen(cheer, score).sounds) != [name]:
            raise NotYet(
                f"cheer({score}) played {said(heard)}. It should play only {name}.",
                'Play "powerup" when the score divides exactly by 5, and "coin" when it does not.',
            )


@cheer.part("a coin for most scores")
def plays_a_coin(cheer: Any) -> None:
    expect_cheers(cheer, [1, 2, 3, 4, 6, 12, 51], "coin")


@cheer.part("a power-up for every fifth")
def plays_a_powerup(cheer: Any) -> None:
    expect_cheers(cheer, [5, 10, 15, 20, 135], "powerup")


@tune.part("plays each note")
def plays_the_pitches(tune: Any) -> None:
    for notes, seconds in TUNES:
        screen, wanted = listen(tune, list(notes), seconds), [f"{hz} Hz" for hz in notes]
        if screen.sounds != wanted:
            message = f"tune({notes}, {seconds}) played {said(screen.sounds)}."
            raise NotYet(message, f"It should play {said(wanted)}.")
        for _, length in screen.timings:
            # A note may be cut a little short, so that two of one pitch can be told apart.
            if not 0.75 * seconds <= length <= seconds:
                message = f"In tune({notes}, {seconds}), a tone lasted {length:g} seconds."
                raise NotYet(message, f"Each tone should last {seconds} seconds.")


@tune.part("one after another")
def waits_for_each_note(tune: Any) -> None:
    for notes, seconds in TUNES:
        starts = [round(start, 2) for start, _ in listen(tune, list(notes), seconds).timings]
        wanted = [round(number * seconds, 2) for number in range(len(notes))]
        advice = "After it starts each tone, tune should sleep for as long as the tone lasts."
        if len(set(starts)) == 1:
            message = f"tune({notes}, {seconds}) started all of its notes at once."
            raise NotYet(message, advice, mistake="chord")
        if starts != wanted:
            message = f"tune({notes}, {seconds}) began its notes at {starts} seconds, not {wanted}."
            raise NotYet(message, advice)


def try_a_picture(draw_sprite: Any, x: int, y: int, size: int, width: int) -> tuple[Any, ...]:
    """The call as text, the window, the sprite in it, and what was returned."""
    from PIL import Image

    # A part runs in a scratch folder, so the learner never sees this file.
    filename, win = f"picture-{size}-wide.png", sky(400, 300)
    Image.new("RGB", (size, size // 2), "gold").save(filename)
    returned = call(draw_sprite, win, x, y, filename, width)
    quoted = f'draw_sprite(win, {x}, {y}, "{filename}", {width})'
    return quoted, win, drawn(win, Sprite, "a Sprite")[-1], returned


@sprite.part("draws the picture at (x, y)")
def draws_it_in_place(draw_sprite: Any) -> None:
    for x, y in (120, 80), (250, 190):
        quoted, win, shown, _ = try_a_picture(draw_sprite, x, y, 100, 100)
        place = shown.getAnchor().getX(), shown.getAnchor().getY()
        if place != (x, y):
            message = f"{quoted} drew the sprite at {pair(place)}."
            raise NotYet(message, "Centre it on Point(x, y).", win)


@sprite.part("scales it to the width")
def scales_it(draw_sprite: Any) -> None:
    for size, width in (200, 50), (40, 90):
        quoted, win, shown, _ = try_a_picture(draw_sprite, 200, 150, size, width)
        if not isclose(shown.getWidth(), width, abs_tol=0.5):
            raise NotYet(
                f"{quoted} drew the sprite {shown.getWidth():g} wide. Expected {width}.",
                "The scale is the width that you want, divided by the width that the picture has.",
                win,
            )


@sprite.part("returns it")
def returns_it(draw_sprite: Any) -> None:
    quoted, _, shown, returned = try_a_picture(draw_sprite, 200, 150, 100, 100)
    if returned is not shown:
        message = f"{quoted} did not return the sprite that it drew."
        raise NotYet(message, "Return the sprite, so that a game can move it.")

"""Ways to play a finished game headless and see what it shows."""

from kit.graphics import Text
from kit.screens.headless import Headless


def words(win):
    """Every piece of text in the window."""
    return {str(item.getText()) for item in win.items if isinstance(item, Text)} - {""}


def place_of(win, label):
    """Where a piece of text is, so that a button can be clicked."""
    anchor = next(i for i in win.items[::-1] if isinstance(i, Text) and i.getText() == label).anchor
    return anchor.x, anchor.y


def perform(main, player, seconds=120, **options):
    """Run `main` while the generator `player(screen)` plays it. Each `yield` lets a frame pass.

    The game is stopped when the player has finished. Gives the screen; its `timed_out` is False
    if `main` returned by itself.
    """
    finished = []

    def pilot(screen, moment):
        if moment == "sleep" and next(steps, "end") == "end":
            finished.append(True)
            screen.stop()

    screen = Headless(seconds=seconds, pilot=pilot, **options)
    steps = player(screen)
    with screen:
        main()
    assert finished or not screen.timed_out, "the player was still waiting for something"
    return screen


def frames(count):
    yield from range(count)


def sees(screen, text):
    """Wait until this text is showing."""
    while not (screen.windows and text in words(screen.windows[-1])):
        yield


def clicks(screen, label):
    """Wait for a button, take as long as a person would to read it, and click it."""
    yield from sees(screen, label)
    yield from frames(45)
    screen.click(*place_of(screen.windows[-1], label))
    yield from frames(3)

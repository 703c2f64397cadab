"""doctor(): the installation's faults, and a live test of drawing and keys."""

from __future__ import annotations

from kit import screens
from kit.games.layer import Layer
from kit.games.loop import Ticker, titled, window
from kit.home.faults import IN_A_NOTEBOOK, Finding, examine
from kit.player import play

WAIT_FRAMES = 20 * 60


def doctor() -> None:
    """Look for anything that would stop games from working, and say how to fix it."""
    for finding in examine():
        print(finding)
    if screens.watched():
        print(
            "\nNow click Play. If there is no Play button below, the page has not loaded the "
            "widgets:\nreload it, and run this again. Use JupyterLab or Notebook 7, in a browser."
        )
        play(live_test)
    else:
        print(IN_A_NOTEBOOK)


@titled("Test drawing and keys")
def live_test() -> None:
    """The click must land on something that only a working canvas could have shown."""
    clicked = pressed = False
    with window("Doctor", 420, 180, "Up") as win:
        win.setBackground("#1b2447")
        layer, ticker = Layer(win), Ticker()
        ring = layer.circle(330, 110, 34, "#5ee06a")
        words = layer.text(210, 36, "Click the circle.", 22)
        for _ in range(WAIT_FRAMES):
            ticker.wait()
            click, keys = win.checkMouse(), win.checkKeys()
            if click and abs(click.x - 330) < 40 and abs(click.y - 110) < 40:
                clicked = True
                ring.setFill("white")
                words.say("Now press the Up key.")
            if pressed := clicked and "Up" in keys:
                words.say("All is well.")
                break
    if not clicked:
        fix = "if you saw no circle, reload the page, and look above for a missing extension."
        print(Finding("No click on the circle arrived.", fix))
    elif not pressed:
        print(Finding("Drawing and the mouse work."))
        fix = "click the game first, and turn off any browser extension that takes over keys."
        print(Finding("The Up key did not arrive.", fix))
    else:
        print(Finding("Drawing, the mouse and the keys all work."))

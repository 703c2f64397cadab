"""The two screens that a game can run on: live in a notebook, or headless."""

from kit import mode
from kit.screens import headless
from kit.screens.base import Screen


def current() -> Screen:
    """The screen that a window opened now belongs on."""
    if chosen := headless.chosen():
        return chosen
    if mode.is_live():
        from kit.screens.live.screen import live_screen

        return live_screen()
    return headless.unattended()

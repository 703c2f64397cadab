"""The screens that a game can run on: live in a notebook, a shared page, or headless."""

from typing import TYPE_CHECKING

from kit import mode
from kit.screens import headless
from kit.screens.base import Screen

if TYPE_CHECKING:
    from kit.screens.live.screen import LiveScreen


def current() -> Screen:
    """The screen that a window opened now belongs on."""
    screen = headless.chosen() or watched() or _shared() or headless.unattended()
    return screen.stand_in or screen


def _shared() -> Screen | None:
    if not mode.is_shared():
        return None
    from kit.screens.page.screen import PageScreen

    return PageScreen.running


def watched() -> "LiveScreen | None":
    """The live screen, if a person is watching and this kernel can hear them."""
    if headless.chosen() or not mode.is_live():
        return None
    from kit.screens.live.connect import live_screen

    return live_screen()

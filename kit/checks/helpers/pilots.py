"""Runs a learner's whole game on a screen whose pilot plays it and judges it."""

from collections.abc import Callable

from kit.checks.helpers.calls import call
from kit.checks.helpers.mistakes import NotYet
from kit.screens.headless import Headless


def run_piloted(main: Callable[[], object], screen: Headless) -> None:
    """Call `main` on `screen`. A NotYet from the screen's pilot fails the part."""
    try:
        with screen:
            call(main)
    except NotYet as fault:
        # Raised afresh, or the report would blame the learner's line that the pilot ran from.
        raise NotYet(fault.message, fault.advice, fault.picture, fault.mistake) from None

"""Which pages show a game, and whether its player is there."""

from typing import Any

from kit.screens.clock import real_clock

SILENCE = 0.8  # seconds without a sign of the player, who sends four a second, before a pause
LONG_PAUSE = 2
TIME_TO_GET_READY = 1.5
LONGEST_PAUSE = 30 * 60  # or a game whose page has crashed would keep its kernel busy for good


class Pages:
    """The pages that show a widget. A second tab that closes must not end the first one's game."""

    def __init__(self) -> None:
        self._pages: set[str] = set()

    def is_last_to_go(self, message: dict[str, Any]) -> bool:
        """Note a message from a page, and give whether it leaves none."""
        if "came" in message:
            self._pages.add(message["came"])
        self._pages.discard(message.get("gone", ""))
        return "gone" in message and not self._pages


class Presence:
    """A game pauses while its player's page is silent: cut off, or behind another tab."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """A game starts, with its player there."""
        self._heard_at = self._ready_at = real_clock()
        self._was_long = False

    def hear(self) -> None:
        """The player's page has given a sign."""
        now = real_clock()
        if (paused := now - self._heard_at - SILENCE) > 0:
            self._was_long = paused > LONG_PAUSE or (self._was_long and now < self._ready_at)
            self._ready_at = max(self._ready_at, now + min(paused, TIME_TO_GET_READY))
        self._heard_at = now

    def is_paused(self) -> bool:
        """Whether the game must wait."""
        return not self._ready_at <= real_clock() <= self._heard_at + SILENCE

    def is_deaf(self) -> bool:
        """Whether presses are to be dropped: those of a long pause would all land at once."""
        now = real_clock()
        silent = now - self._heard_at > SILENCE + LONG_PAUSE
        return silent or (self._was_long and now < self._ready_at)

    def is_abandoned(self) -> bool:
        """Whether to give up waiting."""
        return real_clock() - self._heard_at > LONGEST_PAUSE

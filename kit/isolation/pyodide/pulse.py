"""A child's signs of life. Its parent ends it if they stop, as they do in a long call into C."""

from collections.abc import Callable
from time import perf_counter

_EVERY = 0.25

_post: Callable[..., object] | None = None  # Only a child has anyone to tell.
_last = 0.0


def send_to(post: Callable[..., object]) -> None:
    global _post
    _post = post


def promise(seconds: float, crash_log: str) -> None:
    """A silence longer than `seconds` is a stall, to be noted in `crash_log`. 0 takes that back."""
    if _post:
        _post("promise", seconds, crash_log)


def beat() -> None:
    global _last
    if _post and (now := perf_counter()) > _last + _EVERY:
        _last = now
        _post("beat")

"""Overhears what a program prints, so that each moment can show its own lines."""

import sys
from collections.abc import Callable
from typing import Any


class PrintTap:
    """Stands in for `sys.stdout` from when it is made until `remove`, and passes everything on."""

    def __init__(self, listener: Callable[[str], None]) -> None:
        self._stream = sys.stdout
        self._listener: Callable[[str], None] | None = listener
        sys.stdout = self

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        if self._listener:
            self._listener(text)
        return written

    def remove(self) -> None:
        """Stop listening."""
        self._listener = None
        if sys.stdout is self:
            sys.stdout = self._stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

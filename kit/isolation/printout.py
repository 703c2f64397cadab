"""Keeps what a learner's code prints, in bounded memory."""

import io

_KEPT = 20_000  # characters, at each end of what was printed


class Printout(io.TextIOBase):
    """Stands in for stdout, keeping the head and the tail of a flood."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.head = ""
        self.tail = ""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        room = _KEPT - len(self.head)
        self.head += text[:room]
        self.tail += text[room:]
        if len(self.tail) > 2 * _KEPT:
            self.tail = self.tail[-_KEPT:]
        self.length += len(text)
        return len(text)

    def getvalue(self) -> str:
        whole = len(self.head) + len(self.tail) == self.length
        return self.head + ("" if whole else "\n...\n") + self.tail

    def since(self, length: int) -> str:
        """What was printed after the first `length` characters."""
        return self.getvalue()[length - self.length :] if self.length > length else ""

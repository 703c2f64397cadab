"""Copies a hand-in's answers as they change, since a later cell can spoil one that had passed."""

from __future__ import annotations

from time import process_time
from typing import Any

from kit.isolation.pickling import CannotCopy, pickled
from kit.isolation.runner import Message, Send
from kit.source.cells import Statement

_MOST_SECONDS = 5  # of copying, after which only the student's own checks are worth a copy


class Versions:
    """Sends each different state of each list of names in `wanted`."""

    def __init__(self, names: dict[str, Any], wanted: list[list[str]], send: Send) -> None:
        self._names, self._wanted, self._send = names, wanted, send
        self._read = {name for takes in wanted for name in takes}  # by an answer, perhaps
        self._sent: dict[int, str] = {}
        self._checked: set[int] = set()
        self._moment, self._seconds = 0, 0.0
        self.is_fresh = False  # Nothing has run since the last copy.

    def before(self, statement: Statement, where: str) -> None:
        """Copy what this statement checks, or is about to replace."""
        if "check" in statement.uses and not statement.is_definition:
            checked = {n for n, takes in enumerate(self._wanted) if set(takes) <= statement.uses}
            self.copy(where, checked - self._checked, always=True)
        elif any(map(self._is_set, statement.binds & self._read)):
            self.copy(where)
        if statement.is_definition:
            self._read |= statement.uses

    def copy(self, where: str, first_checked: set[int] | None = None, always: bool = False) -> None:
        """Send whatever has changed, and whatever is checked here for the first time."""
        if not always and (self.is_fresh or self._seconds > _MOST_SECONDS):
            return
        self.is_fresh = True
        began, self._moment = process_time(), self._moment + 1
        for number in range(len(self._wanted)):
            answer, first = self._answer(number), number in (first_checked or ())
            if "copy" in answer and (first or answer["copy"][0] != self._sent.get(number)):
                self._sent[number] = answer["copy"][0]
                self._checked |= {number} if first else set()
                when = {"moment": self._moment, "text": where, "first_check": first}
                self._send({"version": number} | when | answer)
        self._seconds += process_time() - began

    def send_last(self) -> None:
        for number in range(len(self._wanted)):
            self._send({"answers": number} | self._answer(number))

    def _is_set(self, name: str) -> bool:
        return name in self._names or name in self._names.get("__builtins__", ())

    def _answer(self, number: int) -> Message:
        wanted = self._wanted[number]
        if missing := [name for name in wanted if name not in self._names]:
            return {"problem": f"{' and '.join(missing)} is not defined."}
        try:
            return {"copy": pickled(*(self._names[name] for name in wanted)).to_json()}
        except CannotCopy as error:
            return {"problem": str(error)}

"""Runs a program that uses input() and print(), and judges what it says."""

import builtins
import contextlib
import io
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TextIO

from kit.checks.helpers.calls import advise, make_call
from kit.checks.helpers.mistakes import NotYet
from kit.checks.helpers.values import describe, describe_call
from kit.isolation.printout import Printout

_MOST_LINES_SHOWN, _WIDEST = 30, 200


class _Said(NamedTuple):
    text: str
    may_be_a_prompt: bool


@dataclass
class Conversation:
    """One run of a program. `printed` has neither the prompts of input() nor what was typed."""

    call: str
    printed: str = ""
    shown: str = ""  # as on the learner's screen
    prompts: list[str] = field(default_factory=list)
    value: Any = None
    said: list[_Said] = field(default_factory=list, repr=False)

    @property
    def lines(self) -> list[str]:
        """What was printed, without blank lines or spaces at the ends of lines."""
        return _lines(self.printed)


def converse(function: Callable[..., Any], *args: Any, typed: Sequence[Any] = ()) -> Conversation:
    """Calls `function`, and types one item for each input(). It must ask for all, and no more."""
    lines = typed.splitlines() if isinstance(typed, str) else list(map(str, typed))
    talk = Conversation(describe_call(function, args))
    terminal = _Terminal(talk, lines, sys.stdout)
    try:
        with terminal.attached(), contextlib.suppress(SystemExit):
            talk.value = make_call(function, args).value
    except BaseException as error:
        if terminal.refusals and isinstance(error, EOFError | _NothingLeft):
            problem = f"{talk.call} asked for {_inputs(len(lines) + 1)}, but it should ask for"
            raise NotYet(
                f"{problem} {len(lines) or 'none'}.\n{_screen(talk)}", mistake="too-many-inputs"
            ) from None
        if talk.shown and isinstance(error, Exception):
            advise(_screen(talk))
        raise
    if terminal.waiting:
        asked = _inputs(len(lines) - len(terminal.waiting))
        raise NotYet(
            f"{talk.call} asked for {asked}, but it should ask for {len(lines)}.\n{_screen(talk)}",
            f"The user was going to type {describe(terminal.waiting[0])} next.",
            mistake="too-few-inputs",
        )
    return talk


def expect_printed(
    function: Callable[..., Any],
    *args: Any,
    typed: Sequence[Any] = (),
    prints: str | Sequence[Any],
    advice: str = "",
) -> Conversation:
    """As `converse`, and the lines that are not prompts must be those of `prints`."""
    wanted = _lines(
        "\n".join(map(str, prints)) if isinstance(prints, list | tuple) else str(prints)
    )
    talk = converse(function, *args, typed=typed)
    matched, extra = _first_difference(talk.said, wanted)
    if extra is None and matched == len(wanted):
        return talk
    if extra is None and not matched and talk.value is not None:
        raise NotYet(
            f"{talk.call} returned {describe(talk.value)}, but it should print {wanted[0]!r}.\n"
            + _screen(talk),
            "return gives a value to the code that called, and shows nothing. Use print.",
            mistake="return-not-print",
        )
    if extra is None:
        problem = f"{talk.call} ended without printing {wanted[matched]!r}."
    elif matched == len(wanted):
        problem = f"{talk.call} printed {extra[:_WIDEST]!r} after it should have finished."
    else:
        problem = (
            f"{talk.call} printed {extra[:_WIDEST]!r} where it should print {wanted[matched]!r}."
        )
    raise NotYet(f"{problem}\n{_screen(talk)}", advice)


def _first_difference(said: list[_Said], wanted: list[str]) -> tuple[int, str | None]:
    """How many wanted lines came, and then the line that is wrong, if one is."""
    reached = {0}  # A line that may be a prompt can be read in two ways.
    for text, may_be_a_prompt in said:
        further = {count + 1 for count in reached if wanted[count : count + 1] == [text]}
        if not further and not may_be_a_prompt:
            return max(reached), text
        reached = further | reached if may_be_a_prompt else further
    return max(reached), None


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines() if line.strip()]


def _inputs(count: int) -> str:
    return f"{count or 'no'} input{'s' * (count > 1)}"


def _screen(talk: Conversation) -> str:
    lines = [line[:_WIDEST] for line in talk.shown.rstrip().splitlines()]
    if len(lines) > _MOST_LINES_SHOWN:
        lines[_MOST_LINES_SHOWN // 2 : -_MOST_LINES_SHOWN // 2] = ["..."]
    text = textwrap.indent("\n".join(lines), "    ")
    return f"The screen showed:\n{text}" if lines else "The screen showed nothing."


class _NothingLeft(BaseException):
    """Not an Exception, so a loop that asks again on errors lets it by."""


class _Terminal(io.TextIOBase):
    """Stands in for stdin and stdout, and writes up the conversation."""

    encoding = "utf-8"

    def __init__(self, talk: Conversation, typed: list[str], log: TextIO) -> None:
        self.waiting, self.refusals = list(typed), 0
        self._talk, self._log = talk, log
        self._shown, self._printed, self._since_input = Printout(), Printout(), Printout()

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        before = sys.stdin, sys.stdout, builtins.input
        sys.stdin, sys.stdout, builtins.input = self, self, self._input
        try:
            yield
        finally:
            sys.stdin, sys.stdout, builtins.input = before
            self._talk.said += [_Said(line, False) for line in _lines(self._since_input.getvalue())]
            self._talk.shown, self._talk.printed = self._shown.getvalue(), self._printed.getvalue()

    def write(self, text: str) -> int:
        for each in (self._log, self._shown, self._printed, self._since_input):
            each.write(text)
        return len(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._ask("")

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))

    def _input(self, prompt: object = "", /) -> str:
        if line := self._ask(str(prompt)):
            return line.removesuffix("\n")
        raise EOFError("EOF when reading a line")

    def _ask(self, prompt: str) -> str:
        """The next line, or "" at the end, which a program may read up to on purpose."""
        if self.refusals > 1:
            raise _NothingLeft
        text, self._since_input = self._since_input.getvalue(), Printout()
        is_unfinished = bool(text.rpartition("\n")[2].strip())
        said = [_Said(line, False) for line in _lines(text)]
        if said and (is_unfinished or not any(map(str.isalpha, prompt))):
            said[-1] = _Said(said[-1].text, True)
        self._talk.said += said + [_Said(line, True) for line in _lines(prompt)]
        self._talk.prompts.append(prompt)
        self.refusals += not self.waiting
        line = self.waiting.pop(0) + "\n" if self.waiting else ""
        self._shown.write(prompt + line)
        self._printed.write("\n" * is_unfinished)  # as Enter ends the line on the screen
        return line

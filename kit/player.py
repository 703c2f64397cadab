"""`play`: a start screen for a game in a notebook, and an unseen run of it anywhere else."""

from __future__ import annotations

import inspect
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from kit import mode, screens
from kit.explain import explain, own_lines, quote
from kit.graphics.errors import BadArgument, show
from kit.screens.headless import UNSEEN, Headless, TimeUp
from kit.screens.script import Script, default_script

if TYPE_CHECKING:
    from kit.screens.live.arguments import Arguments
    from kit.screens.live.clicked_game import Runner

# The games that a hand-in asked for. The grader films one, once it has the answers.
postponed: list[tuple[Callable[..., object], tuple[object, ...]]] = []


def play(
    main: Callable[..., object],
    *args: Any,
    title: str | None = None,
    script: Script | None = None,
    seconds: float = 10,
) -> None:
    """Show a start screen and return at once. A click on Play runs `main(*args)`.

    Each click uses `main` and the arguments as they then are, if other cells have changed them.

    Where nobody is watching, `main` runs straight away for at most `seconds` on a virtual clock,
    with `script` for its input.
    """
    if mode.is_hand_in():
        return postponed.append((main, args))
    if not callable(main):
        raise BadArgument(
            f"play needs a function, but got {show(main)}.\n"
            "Try: play(main), with no () after main. The Play button calls it for you."
        )
    if inspect.iscoroutinefunction(main):
        raise BadArgument("play needs an ordinary function.\nTry: def main(), without async.")
    if mode.is_shared():  # The page has a Play button of its own.
        main(*args)
        return
    title = str(title or getattr(main, "title", None) or f"{getattr(main, '__name__', 'main')}()")

    def game(run: Runner = _call) -> tuple[str, str]:
        try:
            if screen:
                run(lambda: _as_they_now_are(given))
            else:
                main(*args)
        except TimeUp:
            raise
        except SystemExit:
            pass
        except KeyboardInterrupt:
            if not screen:
                raise
            return "stopped", ""
        except Exception as error:
            if mode.is_strict():
                raise
            if screen and not isinstance(error, NotImplementedError):
                screen.note_error(error)
            return _status_and_advice(error)
        return "finished", ""

    if screen := screens.watched():
        from kit.screens.live.arguments import Arguments
        from kit.screens.live.clicked_game import ClickedGame

        given = Arguments((main, *args), sys._getframe(1), play)
        ClickedGame(screen, title, game)
        return
    said, script = "", default_script(seconds) if script is None else script
    with Headless(script, seconds, record=True) as unseen:
        _, said = game()
    if said:
        print(said)
    if not mode.in_kernel():
        print(UNSEEN)
    elif unseen.windows:
        from IPython.display import display

        display(unseen.windows[-1].toImage())


def _call(values_now: Callable[[], list[Any]]) -> None:
    main, *args = values_now()
    main(*args)


def _as_they_now_are(given: Arguments) -> list[Any]:
    values = given.now()
    for name in given.outdated(values):
        print(
            f"This game was given something made with your older {name}. To use the new {name},"
            " run the cell that made it, and then this cell."
        )
    return values


def _status_and_advice(error: Exception) -> tuple[str, str]:
    if not isinstance(error, NotImplementedError):
        return "failed", explain(error)
    stub = own_lines(traceback.walk_tb(error.__traceback__))[-1:]
    return "unstarted", (
        f"This needs code that is not written yet:\n{quote(stub)}\n"
        "Replace that line with your code, run its cell, and then run this cell again."
    )

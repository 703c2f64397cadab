"""How every command speaks: messages, errors and the progress bar."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator

import typer

from kit.errors import Refused


def say(message: object = "", err: bool = False) -> None:
    """Print, without letting a student's name move the cursor or defeat the console's encoding."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", str(message))
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding), err=err)


@contextlib.contextmanager
def refusals(after_interrupt: str = "Stopped.") -> Iterator[None]:
    """Turn what a person can put right into a message and an exit code."""
    try:
        yield
    except (Refused, OSError) as error:
        say(error, err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        say(after_interrupt, err=True)
        raise typer.Exit(130) from None


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each item is done."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)

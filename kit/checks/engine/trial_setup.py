"""What a trial is given in the worker, both in a check and in the search for a repair."""

import contextlib
import copy
import functools
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from kit.checks.engine.step import Trial
from kit.graphics import GraphWin
from kit.screens.headless import Headless

VIRTUAL_SECONDS = 600


def with_arguments(
    trial: Trial, answers: Sequence[object], screen: Headless
) -> Callable[[], object]:
    """The trial's function, given the answers, and the `screen` or a new `win` if it asks."""
    wanted = list(inspect.signature(trial.function).parameters)[len(answers) :]
    extras: dict[str, Any] = {"screen": screen} if "screen" in wanted else {}
    if "win" in wanted:
        extras["win"] = GraphWin("Check", 400, 600)
    return functools.partial(trial.function, *answers, **extras)


@contextlib.contextmanager
def own_cases(function: Callable[..., object]) -> Iterator[None]:
    """Lends a part copies of its module's lists of cases, which an answer might change."""
    names = getattr(function, "__globals__", {})
    code = getattr(function, "__code__", None)
    imported = names is getattr(sys.modules.get(function.__module__), "__dict__", None)
    originals = {
        name: names[name]
        for name in (code.co_names if code and imported else ())
        if type(names.get(name)).__name__ in ("list", "tuple", "dict", "set", "ndarray")
    }
    with contextlib.suppress(TypeError):  # What cannot be copied is not a list of cases.
        names.update(copy.deepcopy(originals))
    try:
        yield
    finally:
        names.update(originals)

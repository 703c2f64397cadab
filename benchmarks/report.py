"""How every benchmark prints what it measured."""

from collections.abc import Callable
from time import perf_counter


def row(measure: str, value: str, target: str = "", met: bool | None = None) -> None:
    """Print one figure, and whether it meets its target."""
    verdict = "" if met is None else f"  [{'met' if met else 'MISSED'}: {target}]"
    print(f"{measure}: {value}{verdict}", flush=True)


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest time that `work` takes."""
    times = []
    for _ in range(repeats):
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times)

"""Chooses the implementation of `Runner` for the place where the kit is running."""

from kit.isolation.runner import Runner
from kit.mode import in_browser

if in_browser():
    from kit.isolation.pyodide.workers import WorkerRunner
else:
    from kit.isolation.process import ProcessRunner


def own_runner() -> Runner:
    return WorkerRunner() if in_browser() else ProcessRunner()

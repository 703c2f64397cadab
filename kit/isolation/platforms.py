"""Chooses the implementation of `Runner` for the place where the kit is running."""

import threading

from kit.isolation.enclosure import Enclosure, Limits
from kit.isolation.runner import Runner
from kit.mode import in_browser

if in_browser():
    from kit.isolation.pyodide.workers import WorkerRunner
else:
    from kit.isolation.process import ProcessRunner


def own_runner() -> Runner:
    return WorkerRunner() if in_browser() else ProcessRunner()


def own_enclosure(limits: Limits, cancelled: threading.Event | None = None) -> Enclosure:
    if in_browser():
        from kit.isolation.pyodide.enclosure import WorkerEnclosure

        return WorkerEnclosure(limits)
    from kit.isolation.sandbox import Sandbox

    return Sandbox(limits, cancelled)

"""Chooses the implementation of `Runner` for the place where the kit is running."""

from kit.isolation.process import ProcessRunner
from kit.isolation.runner import Runner


def own_runner() -> Runner:
    return ProcessRunner()

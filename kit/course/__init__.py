"""The course around the checks: hints, worked answers, progress and the learner's saved work."""

from kit.course.guessing import guess
from kit.course.hints import hint, solution
from kit.course.loading import load
from kit.course.overview import progress
from kit.course.progress_file import record
from kit.course.saving import save_work
from kit.course.stale_answers import stale_definition

__all__ = [
    "guess",
    "hint",
    "load",
    "progress",
    "record",
    "save_work",
    "solution",
    "stale_definition",
]

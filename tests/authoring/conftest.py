"""The small built course is the same as for the course's own tests."""

from tests.course.conftest import project

__all__ = ["project"]

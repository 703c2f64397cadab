"""What each learning platform calls its files, keeps in its gradebook and takes as feedback."""

from __future__ import annotations

from kit.classroom.handins.student import Student
from kit.classroom.platforms.blackboard import Blackboard
from kit.classroom.platforms.brightspace import Brightspace
from kit.classroom.platforms.canvas import Canvas
from kit.classroom.platforms.folders import Folders
from kit.classroom.platforms.moodle import Moodle
from kit.classroom.platforms.platform import Platform

# Canvas is last, because its names are the easiest to match by chance.
PLATFORMS: tuple[Platform, ...] = (Moodle(), Brightspace(), Blackboard(), Canvas())
FOLDERS = Folders()


def platform_of(student: Student) -> Platform:
    return next((each for each in PLATFORMS if each.name == student.platform), FOLDERS)


def feedback_paths(student: Student) -> list[tuple[str, str]]:
    """Each archive that takes this student's page back, and its path there, where that is safe."""
    return [] if student.doubt else platform_of(student).feedback_paths(student)

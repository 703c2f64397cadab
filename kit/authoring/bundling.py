"""Packs each notebook of a course into the bundle that a student's kit reads."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import kit
from kit.authoring.catalog import make_catalog
from kit.authoring.learner_files import files_for
from kit.authoring.materials import checks_of, public_checks, quoted_names
from kit.authoring.names import place_of
from kit.authoring.notebook import Source, learner_text
from kit.checks.engine import registry
from kit.course import catalog
from kit.course.bundles import Label
from kit.course.catalog import Lesson
from kit.course.settings import BUILT_IN_NAME, read_settings


class Bundler:
    def __init__(self, root: Path, sources: dict[str, Source], made: float = 0) -> None:
        self.settings, self._sources, self._made = read_settings(root), sources, made
        self.catalog, self._checks = make_catalog(sources, self.settings.units), checks_of(root)
        own = registry.steps_by_file(self._checks).values()
        self._steps = {step.name for steps in own for step in steps} | set(catalog.read().steps())

    def contents(self, path: str, held: Collection[str]) -> tuple[Label, dict[str, bytes]]:
        """For a learner who has the notebooks in `held`."""
        source = self._sources[path]
        checks = public_checks(source, self._checks)
        # So that it never takes the kit's checks for its own, even if it was copied in by hand.
        if source.course or (checks and self.settings.name != BUILT_IN_NAME):
            source = replace(source, course=self.settings.name)
        unit, lesson = next(
            (game.name, lesson)
            for game in self.catalog.games
            for lesson in game.lessons
            if lesson.path == path
        )
        shown = [cell for cell in source.cells if "hints" not in cell.kit]
        in_code = quoted_names(learner_text(cell) for cell in shown if cell.kind == "code")
        anywhere = quoted_names([*map(learner_text, source.cells)])
        checked = (in_code | {step.name for step in lesson.steps}) & self._steps
        label = replace(
            self.label(lesson),
            unit=unit,
            place=place_of(unit, self.settings.units),
            checked=tuple(sorted(checked)),
            mentioned=self._others(path, anywhere),
            checks=checks,
        )
        return label, files_for(path, source, held, checks.values())

    def label(self, lesson: Lesson) -> Label:
        """For a notebook that has no steps, and comes before every unit."""
        name, title = self.settings.name, self.settings.title
        return Label(name, title, kit.__version__, self._made, "", 0, lesson)

    def _others(self, path: str, names: set[str]) -> tuple[Lesson, ...]:
        """So that load() and solution() work for an earlier lesson that was not released."""
        lessons = (lesson for game in self.catalog.games for lesson in game.lessons)
        return tuple(
            replace(lesson, steps=steps)
            for lesson in lessons
            if lesson.path != path and (steps := tuple(s for s in lesson.steps if s.name in names))
        )

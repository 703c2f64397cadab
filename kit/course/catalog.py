"""The games, lessons and steps of the course, as `kit build` wrote them down."""

import difflib
import functools
import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("catalog.json")
_RETIRED = FILE.with_name("retired_steps.json")  # in no lesson now, but in students' notebooks
IN_A_CLONE = "kit/course/catalog.json"


class UnknownStep(LookupError):
    """A step's name that is not in the course, or that has nothing of what was asked for."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through the kit.
        return [str(self)]


@dataclass(frozen=True)
class StepEntry:
    """One step. That of an exercise has only its name and points."""

    name: str
    title: str = ""
    hints: tuple[str, ...] = ()
    answer: str = ""
    written: str = ""  # For each line of the answer, "1" if the learner writes it, or else "0".
    is_bug_hunt: bool = False  # The learner is given faulty code, and has to find the fault.
    points: float = 0
    saves: str = ""  # "my_pipe", if later lessons load this step
    defines: tuple[str, ...] = ()  # The answer cell's classes and functions; load() gives the last.
    module: str = ""  # The kit's version of the saved file.


@dataclass(frozen=True)
class Lesson:
    """One notebook: a lesson or an exercise."""

    path: str
    title: str
    is_exercise: bool
    steps: tuple[StepEntry, ...]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Lesson":
        """What only a later kit knows about a step is left out."""
        known = {each.name for each in fields(StepEntry)}
        steps = (
            {k: tuple(v) if isinstance(v, list) else v for k, v in step.items() if k in known}
            for step in data.get("steps", [])
        )
        entries = tuple(StepEntry(**step) for step in steps)  # type: ignore[arg-type]
        return cls(data["path"], data["title"], data.get("is_exercise", False), entries)


@dataclass(frozen=True)
class Game:
    """A game's lessons and then its exercise. Notebooks that come before any game are under ""."""

    name: str
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True)
class Catalog:
    """The whole course, in order."""

    games: tuple[Game, ...]
    mentioned: tuple[Lesson, ...] = ()  # Steps that these lessons name, of ones that are not here.
    trouble: str = ""  # Why some of the course is missing.

    def steps(self) -> dict[str, tuple[Lesson, StepEntry]]:
        """Every step by name, with its notebook."""
        lessons = (lesson for game in self.games for lesson in game.lessons)
        return {step.name: (lesson, step) for lesson in lessons for step in lesson.steps}

    def entry(self, name: str) -> StepEntry:
        """The step with this name, or an empty one if the course has none."""
        found = self.steps().get(name)
        return found[1] if found else StepEntry(name)

    def find(self, step: object, verb: str) -> tuple[Lesson, StepEntry]:
        """The step that the learner passed to verb(), or an UnknownStep that suggests one."""
        steps = {each.name: (lesson, each) for lesson in self.mentioned for each in lesson.steps}
        steps, name = steps | self.steps(), getattr(step, "name", step)
        if isinstance(name, str) and name in steps:
            return steps[name]
        if self.trouble:
            raise UnknownStep(self.trouble)
        if isinstance(name, str):
            problem = f'There is no step called "{name}".'
        else:
            problem = f"{verb}() needs the name of a step, in quotes."
            name = getattr(step, "__name__", "")
        usable = [n for n, (_, entry) in steps.items() if entry.saves or verb != "load"]
        if nearest := _nearest(name, usable):
            raise UnknownStep(f'{problem} Did you mean {verb}("{nearest}")?')
        raise UnknownStep(f"{problem} Use the name in the step's check(...); progress() lists all.")

    def to_json(self) -> str:
        """The text of catalog.json, without empty fields."""
        data = asdict(self, dict_factory=lambda items: {k: v for k, v in items if v})
        return json.dumps(data, indent=1, ensure_ascii=False) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Catalog":
        """The reverse of to_json."""
        games = json.loads(text).get("games", [])
        return cls(
            tuple(
                Game(g.get("name", ""), tuple(map(Lesson.from_json, g["lessons"]))) for g in games
            )
        )


def read(file: Path = FILE) -> Catalog:
    """The built-in course. It is read again after a build, so an author need not restart."""
    return _read(file, file.stat().st_mtime_ns) if file.exists() else Catalog(())


@functools.lru_cache(maxsize=1)
def _read(file: Path, _modified: int) -> Catalog:
    retired = Catalog.from_json(_RETIRED.read_bytes()).games if file == FILE else ()
    mentioned = tuple(lesson for game in retired for lesson in game.lessons)
    return replace(Catalog.from_json(file.read_bytes()), mentioned=mentioned)


def _nearest(typed: str, names: list[str]) -> str | None:
    # Beginners often leave the game out: hint("pipe").
    spellings = {name.rpartition(".")[2]: name for name in reversed(names)}
    spellings |= {name: name for name in names}
    matches = difflib.get_close_matches(typed.strip().lower(), spellings, n=1)
    return spellings[matches[0]] if matches else None

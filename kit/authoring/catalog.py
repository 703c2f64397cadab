"""Makes the catalog, which is all that a learner's kit knows about the notebooks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kit.authoring.names import place_of, unit_of
from kit.authoring.notebook import BuildError, Cell, Source
from kit.course.catalog import Catalog, Game, Lesson, StepEntry
from kit.source import markers
from kit.source.extract import Module, extract
from kit.source.inlining import inlined


def make_catalog(sources: dict[str, Source], units: Sequence[str] = ()) -> Catalog:
    """The catalog of valid notebooks, keyed by the paths of their learner's copies."""
    games: dict[str, list[Lesson]] = {}
    modules: dict[str, tuple[str, Module]] = {}
    _reject_repeats(sources)
    for path in sorted(sources, key=lambda path: _place(path, sources[path], units)):
        source = sources[path]
        steps = _exercise_steps(source) if source.is_exercise else _lesson_steps(source, modules)
        lesson = Lesson(path, source.title, source.is_exercise, tuple(steps))
        games.setdefault(unit_of(path), []).append(lesson)
    return Catalog(tuple(Game(name, tuple(lessons)) for name, lessons in games.items()))


def _place(path: str, source: Source, units: Sequence[str]) -> tuple[int, str, bool, str]:
    unit = unit_of(path)
    return place_of(unit, units), unit, source.is_exercise, path


def _reject_repeats(sources: dict[str, Source]) -> None:
    first: dict[str, Cell] = {}
    for cell in (cell for source in sources.values() for cell in source.cells):
        for step in cell.steps:
            if step in first:
                raise BuildError(f'{cell.where}: "{step}" is also a step of {first[step].where}.')
            first[step] = cell


def _exercise_steps(source: Source) -> Iterator[StepEntry]:
    """Names and points alone. A check counts for the step it names, else for the answer above."""
    points: dict[str, float] = {step: 0 for cell in source.cells for step in cell.steps}
    above: list[str] = []
    for cell in source.cells:
        above = cell.steps or above
        named = [s for s in points if f'"{s}"' in cell.source or f"'{s}'" in cell.source]
        if cell.is_graded and (owners := named or above):
            points[owners[0]] += cell.nbgrader["points"]
    return (StepEntry(step, points=total) for step, total in points.items())


def _lesson_steps(source: Source, modules: dict[str, tuple[str, Module]]) -> Iterator[StepEntry]:
    hints = {cell.kit["hints"]: cell.hints() for cell in source.cells if "hints" in cell.kit}
    headings, code, placed = [""], [], []
    for index, cell in enumerate(source.cells):
        subheadings = [text for level, text in cell.headings() if level > 1]
        headings.append(subheadings[-1] if subheadings else headings[-1])
        if cell.kind == "code":
            code.append(markers.worked(cell.source))
        for step in cell.steps:
            entry = StepEntry(step, hints=tuple(hints[step]), answer=code[-1])
            written = "".join(str(int(each)) for _, each in markers.worked_lines(cell.source))
            entry = replace(entry, written=written, is_bug_hunt=markers.has_a_bug(cell.source))
            if stem := cell.kit.get("saves"):
                names = _defined_in(cell)
                module = _self_contained(extract(code, names), cell, modules)
                modules[step] = names[-1], module
                entry = replace(entry, saves=stem, defines=tuple(names), module=module.text())
            # A cell's later steps are return visits, which belong where they are checked.
            later = [] if step == cell.steps[0] else enumerate(source.cells[index:], index)
            placed.append(
                (next((i for i, other in later if step in other.checked_steps), index), entry)
            )
    for index, entry in sorted(placed, key=lambda pair: pair[0]):
        yield replace(entry, title=headings[index + 1])


def _defined_in(cell: Cell) -> list[str]:
    names = [name for s in cell.statements if s.is_definition for name in s.binds]
    if not names:
        raise BuildError(f'{cell.where}: "saves" needs a class or function at the top level.')
    return names


def _self_contained(module: Module, cell: Cell, earlier: dict[str, tuple[str, Module]]) -> Module:
    """The module with each `X = load(step)` replaced by that step's own code."""
    borrowed = [line for line in module.imports if line.module.startswith("my_")]
    if module.left_out or borrowed:
        names = ", ".join([*module.left_out, *(line.module for line in borrowed)])
        raise BuildError(
            f"{cell.where}: the saved answer uses {names}, which cannot go into its file."
            " Define it in or above this cell, pass it as an argument, or use load()."
        )

    def fetch(step: str) -> tuple[str, str]:
        if step not in earlier:
            raise BuildError(f'{cell.where}: it loads "{step}", which no earlier step saves.')
        return earlier[step][1].text(), earlier[step][0]

    return inlined(module, fetch)

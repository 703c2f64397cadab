"""Estimates each lesson's minutes: lines of solution + 3 x checks + words / 100.

    python -m benchmarks.lesson_times [GAME...] [--write]

--write puts each estimate under its lesson's title, in solutions/.
"""

import re
import statistics
import sys
from pathlib import Path

import nbformat

from kit.authoring.notebook import Source, read_source
from kit.source import markers

LESSONS = Path(__file__).parents[1] / "solutions" / "notebooks"
STATED = re.compile(r"\*About (\d+) minutes\.\*\n\n")


def lessons() -> list[Source]:
    return [read_source(f, f.name, is_exercise=False) for f in sorted(LESSONS.glob("*/*.ipynb"))]


def minutes(lesson: Source) -> float:
    code = [cell for cell in lesson.cells if cell.kind == "code"]
    lines = [
        line.strip()
        for cell in code
        for line, is_written in markers.worked_lines(cell.source)
        if is_written
    ]
    prose = [c.source for c in lesson.cells if c.kind == "markdown" and "hints" not in c.kit]
    words = len(STATED.sub("", " ".join(prose)).split())
    checks = sum(cell.is_graded for cell in code)
    return sum(line[:1] not in ("", "#") for line in lines) + 3 * checks + words / 100


def stated(lesson: Source) -> int:
    """To the nearest five, since it is only an estimate."""
    return 5 * round(minutes(lesson) / 5)


def write(lesson: Source) -> None:
    notebook = nbformat.read(lesson.file, 4)
    first = notebook.cells[0]
    title, _, rest = STATED.sub("", first.source + "\n\n").partition("\n\n")
    first.source = f"{title}\n\n*About {stated(lesson)} minutes.*\n\n{rest}".rstrip()
    nbformat.write(notebook, lesson.file)


def main(arguments: list[str]) -> None:
    games = [each for each in arguments if each != "--write"]
    chosen = [each for each in lessons() if each.file.parent.name in games or not games]
    for lesson in chosen:
        print(f"{minutes(lesson):4.0f}  {lesson.file.parent.name}/{lesson.file.stem}")
        if "--write" in arguments:
            write(lesson)
    print(f"Median {statistics.median(map(minutes, chosen)):.0f}")


if __name__ == "__main__":
    main(sys.argv[1:])

"""The command that shows who is stuck."""

import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kit.cli.console import refusals, say
from kit.errors import Refused
from kit.wording import counted

_PATHS = "A platform's download, a folder of notebooks or backups, or a hub's home folders."
_COURSE = "The course's folder, or one inside it."


def stuck(
    paths: Annotated[list[Path], Argument(exists=True, readable=False, help=_PATHS)],
    out: Annotated[Path, Option(dir_okay=False, help="The page to write.")] = Path("stuck.html"),
    folder: Annotated[Path, Option("--from", exists=True, file_okay=False, help=_COURSE)] = Path(),
    watch: Annotated[bool, Option("--watch", help="Keep the page fresh until Ctrl+C.")] = False,
    every: Annotated[int, Option(min=1, max=3600, help="Seconds between looks, to watch.")] = 20,
    hide_names: Annotated[bool, Option("--hide-names", help="For a projector.")] = False,
) -> None:
    """Write a page of each student against each step, and where most are stuck."""
    from kit import storage
    from kit.course.current import course_at, course_root
    from kit.stuck.disk import Reader
    from kit.stuck.gathering import gather
    from kit.stuck.page import page

    with refusals("Stopped. The page is no longer being rewritten."):
        if out.suffix.lower() not in (".html", ".htm"):
            raise Refused(f"--out needs a name that ends in .html, but got {out}.")
        root = course_root(folder)
        if root is None and folder != Path():
            raise Refused(f"There is no course in {folder} or above it.")
        course, reader = course_at(root), Reader()
        if course.catalog.trouble:
            say(course.catalog.trouble, err=True)
        said: set[str] = set()
        while True:
            found = gather(paths, course.catalog, reader)
            lines, count = found.problems(), len(found.learners)
            if not count and not watch:
                where = ", ".join(map(str, paths))
                nothing = f"There are no notebooks, backups or home folders in {where}."
                raise Refused("\n".join([*lines, nothing]))
            content = page(
                found,
                course.catalog,
                course.title,
                time.time(),
                hide_names=hide_names,
                every=every if watch else 0,
            )
            storage.write_atomically(out, content)
            lines.append(f"Wrote {out}, with {counted(count, 'student')}.")
            lines += [f"Looking again every {every} seconds. Ctrl+C stops."] * watch
            for line in lines:
                if line not in said:
                    say(line)
            if not watch:
                return
            said.update(lines)
            time.sleep(every)

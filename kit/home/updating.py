"""update_course() and fresh(): bring a student the course's latest files, and say what they did."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from kit import mode
from kit.course import bundles
from kit.course.current import course_root, forget_course
from kit.errors import Refused
from kit.home import folder, releases
from kit.home.open_notebooks import open_notebooks, reopening
from kit.wording import listed


def update_course() -> None:
    """Take in any zip from your instructor that you have uploaded. Your work is never replaced."""
    if mode.is_hand_in() or mode.is_strict():
        return
    root = course_root()
    if root is None:
        return print("This notebook is not in a course's folder, so there is nothing to update.")
    try:
        print(*bring_up_to_date(root, busy=open_notebooks(root)), sep="\n")
    except (Refused, OSError) as error:
        print(error)


def fresh(name: str) -> None:
    """Get an untouched copy of one notebook, beside your own: fresh("flappy/02")."""
    if mode.is_hand_in() or mode.is_strict():
        return
    root = course_root()
    if root is None:
        return print("This notebook is not in a course's folder, so there is nothing to copy.")
    try:
        copy = folder.fresh_copy(root, str(name))
    except (Refused, OSError) as error:
        return print(error)
    print(f"Wrote {copy.relative_to(root).as_posix()}. Open it from the file browser on the left.")


def bring_up_to_date(
    root: Path, named: Sequence[Path] = (), busy: Collection[Path] = ()
) -> list[str]:
    """Notebooks that are `busy`, being open in JupyterLab, stay as they are."""
    had = {label.path for label in bundles.labels_in(root)[0].values()}
    arrival = releases.take_in(root, named)
    forget_course()
    renewed, waiting, kept = folder.renew(root, busy)
    added = [path for path in folder.add_missing(root) if path.endswith(".ipynb")]
    said = [f"The course is in {root}." + f" Notebooks added: {len(added)}." * bool(added)]
    said += [f"  {path}" for path in added if arrival.taken]
    corrected = [each.lesson.path for each in arrival.taken if each.path in had and each.checked]
    for heading, paths in (
        ("These have your instructor's latest checks and hints:", list(dict.fromkeys(corrected))),
        ("These had no work of yours in them, and are now up to date:", renewed),
        ("These have a newer version, but are open. Close them, and run this again:", waiting),
        ("These have a newer version, but you have worked in them:", kept),
    ):
        said += [listed(heading, paths)] * bool(paths)
    if kept:
        said.append(f"They are as you left them. {_how_to_get_fresh(kept)}")
    return said + reopening(renewed) + arrival.notes + bundles.labels_in(root)[1]


def _how_to_get_fresh(paths: list[str]) -> str:
    name = paths[0].removesuffix(".ipynb")
    command = f'kit fresh "{name}"' if " " in name else f"kit fresh {name}"
    if mode.in_kernel() or mode.in_browser():
        command = f'from kit import fresh; fresh("{name}")'
    each = ", and the same for each of the others" * (len(paths) > 1)
    return f"To put the new version beside yours, run this{each}: {command}"

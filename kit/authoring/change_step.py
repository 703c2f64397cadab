"""Changes what a step keeps in its cells' metadata, or takes the step out."""

from __future__ import annotations

import re
from pathlib import Path

from kit.authoring import editing
from kit.authoring.add_step import (
    as_stored,
    in_words,
    require_fitting,
    require_unused,
    total_points,
)
from kit.authoring.editing import Draft
from kit.errors import Refused
from kit.source import markers
from kit.storage import write_atomically

DROPPED = "dropped"
_POINTS = re.compile(r"(?m)^(##+ .*\()[\d.]+ points?\)")


def change(
    root: Path, notebook: str, typed: str, points: float | None, name: str | None, saves: str | None
) -> list[str]:
    """Gives the lines of a report."""
    if points is None and name is None and saves is None:
        raise Refused("Say what to change, with --points, --name or --saves.")
    draft = editing.open_draft(root, notebook)
    step, report = draft.find(typed), []
    require_fitting(draft, points, saves)
    unit = step.removesuffix(editing.short(step))
    renamed = None if name is None else unit + name.removeprefix(unit)
    if renamed is not None:
        require_unused(draft, renamed)
    if points is not None:
        report += _set_points(draft, step, points)
    if saves:
        report += _set_saves(draft, step, saves)
    if renamed:
        report += _rename(draft, step, renamed)
    draft.save()
    return report


def _set_points(draft: Draft, step: str, points: float) -> list[str]:
    graded = draft.checks_of(step)
    if len(graded) != 1:
        raise Refused(f"{step} has {len(graded)} cells with points, and this needs exactly one.")
    draft.raw[graded[0]]["metadata"]["nbgrader"]["points"] = as_stored(points)
    cells = draft.cells
    headed = [i for i, cell in enumerate(cells) if any(level > 1 for level, _ in cell.headings())]
    top = max((i for i in headed if i < graded[0]), default=0)
    end = min((i for i in headed if i > graded[0]), default=len(cells))
    shared = sum(cell.nbgrader.get("points", 0) for cell in cells[top:end] if cell.is_graded)
    draft.set_text(top, _POINTS.sub(rf"\g<1>{in_words(shared)})", cells[top].source))
    return [f"{step} is now worth {in_words(points)}.", *total_points(draft)]


def _set_saves(draft: Draft, step: str, saves: str) -> list[str]:
    index = draft.questions()[step]
    if not draft.cells[index].steps:
        raise Refused(f"{step} is not a step with a check, so nothing would save it.")
    draft.raw[index]["metadata"]["kit"]["saves"] = saves
    files = editing.files_that_define(draft.root, step)
    where = f", in {files[0].relative_to(draft.root).as_posix()}" if files else ""
    return [f'Later lessons can load("{step}"). Now give its Step saves="{saves}" too{where}.']


def _rename(draft: Draft, old: str, new: str) -> list[str]:
    index = draft.questions()[old]
    if not draft.cells[index].steps:
        draft.raw[index]["metadata"]["nbgrader"]["grade_id"] = new
        return [f"{old} is now {new}."]
    files = editing.files_that_define(draft.root, old)
    if not files and not any(f'Step("{old}"' in cell.source for cell in draft.cells):
        raise Refused(f"This course has no check of its own for {old}, so it cannot be renamed.")
    quoted = re.compile(rf"""(["']){re.escape(old)}\1""")
    others = (path for path in editing.notebooks_in(draft.root) if path != draft.path)
    changed = []
    for each in [draft, *(Draft.read(draft.root, path) for path in others)]:
        before = each.to_bytes()
        for number, cell in enumerate(each.cells):
            if quoted.search(cell.source):
                each.set_text(number, quoted.sub(rf"\g<1>{new}\1", cell.source))
            if old in cell.steps:
                cell.metadata["kit"]["steps"] = [new if s == old else s for s in cell.steps]
            if cell.kit.get("hints") == old:
                cell.metadata["kit"]["hints"] = new
        if each.to_bytes() != before:
            each.save()
            changed.append(each.name)
    for file in sorted(editing.checks_folder(draft.root).rglob("*.py")):
        text = file.read_bytes().decode("utf-8", "surrogateescape")
        if quoted.search(text):
            text = quoted.sub(rf"\g<1>{new}\1", text)
            write_atomically(file, text.encode("utf-8", "surrogateescape"))
            changed.append(file.relative_to(draft.root).as_posix())
    return [
        f"{old} is now {new}, in {', '.join(changed)}.",
        "Any notebook that students have already still asks for the old name.",
    ]


def drop(root: Path, notebook: str, typed: str) -> list[str]:
    """Gives the lines of a report. The notebook as it was is kept in dropped/."""
    draft = editing.open_draft(root, notebook)
    step, before, cells = draft.find(typed), draft.to_bytes(), draft.cells
    _require_not_loaded(root, step)
    answer, report = draft.questions()[step], []
    gone = set(draft.checks_of(step))
    if shared := [i for i in gone if cells[i].checked_steps & draft.questions().keys() - {step}]:
        raise Refused(f"{cells[shared[0]].where} checks {step} and another step. Split it first.")
    asks = re.compile(rf"""(hint|solution|check)\(["']{re.escape(step)}["'].*\)""")
    gone |= {i for i, cell in enumerate(cells) if asks.fullmatch(cell.source.strip())}
    gone |= {i for i, cell in enumerate(cells) if cell.kit.get("hints") == step}
    defined = {name for node in cells[answer].statements for name in node.binds}
    later = (cell for i, cell in enumerate(cells) if i > answer and i not in gone)
    used = sorted(defined & {name for c in later for node in c.statements for name in node.uses})
    task = answer - 1
    if len(cells[answer].steps) > 1:
        draft.raw[answer]["metadata"]["kit"]["steps"].remove(step)
        report.append("Its answer cell stays, as another step shares it. Reword the task.")
    elif used:
        draft.set_text(answer, markers.worked(cells[answer].source))
        for key in ("kit", "nbgrader"):
            draft.raw[answer]["metadata"].pop(key, None)
        gone.discard(answer)
        report.append(
            f"Later cells use {', '.join(used)}, so students are now given that code, in cell"
            f" {answer + 1 - sum(i < answer for i in gone)}. Reword the task above it."
        )
    else:
        gone.add(answer)
        rest = (c for i, c in enumerate(cells) if i > answer and i not in gone)
        ends_section = all(c.source.startswith("## ") for c in list(rest)[:1])
        if task >= 0 and cells[task].source.startswith("## ") and ends_section:
            gone.add(task)
        elif task >= 0:
            report.append(f"Its task is still there, at cell {task + 1}. Delete or reword it.")
    draft.data["cells"] = [raw for index, raw in enumerate(draft.raw) if index not in gone]
    report += [
        f"{cell.where} still names {step}." for cell in draft.cells if f'"{step}"' in cell.source
    ]
    kept = editing.free_path(root / DROPPED / draft.path)
    write_atomically(kept, before)
    draft.save()
    return [
        f"Dropped {step} from {draft.name}.",
        f"The notebook as it was is {kept.relative_to(root).as_posix()}.",
        *report,
        *_drop_check(root, step),
        *total_points(draft),
    ]


def _require_not_loaded(root: Path, step: str) -> None:
    for path in editing.notebooks_in(root):
        for cell in Draft.read(root, path).cells:
            if any(node.loaded_step == step for node in cell.statements):
                raise Refused(
                    f"{cell.where} loads {step}. Put the code itself in place of that load(),"
                    " and then drop the step."
                )


def _drop_check(root: Path, step: str) -> list[str]:
    """Set its check aside, if that has a file to itself which nothing imports."""
    files = [*editing.checks_folder(root).rglob("*.py"), *root.glob("solutions/**/*.ipynb")]
    texts = {file: file.read_text("utf-8", "replace") for file in files}
    report = []
    for file in editing.files_that_define(root, step):
        stem = re.escape(file.stem)
        imports = re.compile(rf"from [\w.]*\.{stem} import|import (\([^)]*|[\w., ]*)\b{stem}\b")
        if texts[file].count("Step(") == 1 and not any(map(imports.search, texts.values())):
            aside = editing.set_aside(file, root / DROPPED / file.relative_to(root))
            report.append(f"Its check is now {aside.relative_to(root).as_posix()}.")
    return report

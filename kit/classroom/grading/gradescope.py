"""Packs an autograder for Gradescope, and is what that autograder runs."""

from __future__ import annotations

import ast
import importlib.metadata
import io
import json
import re
import sys
import zipfile
from importlib import resources
from pathlib import Path

import kit
from kit.authoring.materials import Materials
from kit.classroom.grading.flags import HOLDING
from kit.classroom.grading.marking import Terms, mark_student
from kit.classroom.grading.scheme import Scheme, read_scheme
from kit.classroom.handins.files import listing
from kit.classroom.handins.student import sole_student
from kit.isolation.sandbox import container_limits
from kit.source import markers
from kit.source.cells import parse_cell
from kit.source.imports import packages_imported
from kit.storage import write_atomically

_ONLY_FOR_A_BROWSER = re.compile(r"anywidget|ipy(?!thon)|jupyter|nb|.*extra ==")


def autograder(scheme: Scheme) -> bytes:
    """A zip of the scripts, the kit, the checks, the data, and the source without its answers."""
    source = Path(scheme.path)
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["outputs"] = []
        if cell.get("metadata", {}).get("nbgrader", {}).get("solution"):
            cell["source"] = markers.for_learner("".join(cell["source"]))
    needed = importlib.metadata.requires("arcade-course-kit") or []
    requirements = [line for line in needed if not _ONLY_FOR_A_BROWSER.match(line)]
    requirements += _libraries(scheme)
    package, file = Path(kit.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in ("setup.sh", "run_autograder"):
            script = zipfile.ZipInfo(name)
            script.external_attr, script.create_system = 0o100755 << 16, 3
            text = (resources.files("kit.classroom") / "templates" / name).read_text("utf-8")
            archive.writestr(script, text)
        archive.writestr(f"assignment/{source.name}", json.dumps(notebook))
        for kind, files in vars(scheme.materials).items():
            for name, content in files.items():
                archive.writestr(f"materials/{kind}/{name}", content)
        archive.writestr("requirements.txt", "\n".join(requirements) + "\n")
        for path in sorted(package.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                archive.write(path, f"kit/{path.relative_to(package).as_posix()}")
    return file.getvalue()


def _libraries(scheme: Scheme) -> list[str]:
    """Those that the notebook and its checks import, such as pytest or pandas."""
    texts = [*(cell.source for cell in scheme.model_answer), scheme.code]
    texts += scheme.materials.checks.values()
    statements = (each for text in texts for each in parse_cell(text).statements)
    imported = packages_imported([node for each in statements for node in ast.walk(each.node)])
    installed = importlib.metadata.packages_distributions()
    return sorted(
        {each for name in imported - {"kit", "checks"} for each in installed.get(name, ())}
    )


def _materials_in(folder: Path) -> Materials:
    checks, public, hidden = (
        {
            path.relative_to(top).as_posix(): path.read_bytes()
            for path in top.rglob("*")
            if path.is_file()
        }
        for top in (folder / "checks", folder / "public", folder / "hidden")
    )
    return Materials({name: text.decode() for name, text in checks.items()}, public, hidden)


def main(root: Path) -> None:
    """Grade root/submission, and write root/results/results.json."""
    (source,) = (root / "source" / "assignment").iterdir()
    scheme = read_scheme(source, _materials_in(root / "source" / "materials"))
    with listing(root / "submission") as files:
        student = sole_student(files)
        limits = container_limits(megabytes=512)
        marked = mark_student(scheme, student, Terms(limits, film=False))
    work = marked.work
    tests = [
        {
            "name": question.title,
            "score": each.score,
            "max_score": question.points,
            "output": "\n\n".join(result.message for result in each.results),
            "output_format": "text",
            "visibility": "after_published",  # or resubmitting would reveal the hidden cases
        }
        for question, each in zip(scheme.questions, marked.marks, strict=True)
        if not question.by_hand  # which is marked in Gradescope itself
    ]
    notes = [text for flag, text in marked.flags if flag != "tampering"]
    if marked.score < scheme.automatic_points and HOLDING & {flag for flag, _ in marked.flags}:
        notes.append("These points may be too low through no fault of yours. Ask your instructor.")
    output = "\n".join([f"Graded {work.file}." if work.file else "Nothing was graded.", *notes])
    results = {"output": output, "output_format": "text", "tests": tests}
    write_atomically(root / "results" / "results.json", json.dumps(results, indent=1).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

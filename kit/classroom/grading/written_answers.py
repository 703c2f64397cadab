"""Finds the answers that a person marks."""

from collections.abc import Sequence
from itertools import takewhile

from kit.classroom.grading.scheme import Scheme
from kit.source.notebooks import NotebookCell


def written_answers(scheme: Scheme, notebook: Sequence[NotebookCell]) -> dict[str, str]:
    """By question: its cell, and any that the student added under it. A lost cell is left out."""
    found = {}
    for question in (each for each in scheme.questions if each.by_hand):
        numbers: set[int] = set()
        for at, cell in enumerate(notebook):
            if _ids(cell) & set(question.cell_ids):
                added = takewhile(lambda each: not _was_given(each, scheme), notebook[at + 1 :])
                numbers |= {each.number for each in (cell, *added)}
        texts = (cell.source.strip() for cell in notebook if cell.number in numbers)
        if numbers:
            written = (text for text in texts if text not in ("", question.blank.strip()))
            found[question.name] = "\n\n".join(written)
    return found


def _ids(cell: NotebookCell) -> set[str]:
    grading = cell.metadata.get("nbgrader")
    return {str(cell.id), str(isinstance(grading, dict) and grading.get("grade_id"))}


def _was_given(cell: NotebookCell, scheme: Scheme) -> bool:
    return bool(cell.source.strip() and ({cell.source.strip(), *_ids(cell)} & scheme.given))

"""Proves a course with the grader's own code: each answer passes, and each stub does not."""

from __future__ import annotations

import contextlib
import json
import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from kit.authoring.materials import materials_of
from kit.authoring.notebook import BuildError, Source
from kit.classroom.grading import records
from kit.classroom.grading.notebook_proof import NotebookProof
from kit.classroom.grading.scheme import fingerprint
from kit.errors import Refused
from kit.storage import write_atomically

PROOFS = ".kit-proofs.json"


def prove(root: Path, sources: Mapping[str, Source], tick: Callable[[], object]) -> None:
    """Raises BuildError with every problem. `tick` is called once for each source."""
    known, passed = _remembered(root), {}
    problems: list[str] = []
    due: dict[str, tuple[str, NotebookProof]] = {}
    for path, source in sources.items():
        if any(cell.is_answer or cell.is_graded for cell in source.cells):
            try:
                materials = materials_of(source)
            except Refused as error:
                problems.append(str(error))
                tick()
                continue
            cells = [(cell.kind, cell.kit) for cell in source.cells]
            key = records.digest(fingerprint(source, materials), cells, records.kit_fingerprint())
            if known.get(path) != key:
                # Here, and not in the threads: reading changes the working folder and the imports.
                due[path] = key, NotebookProof(source, materials)
                continue
            passed[path] = key
        tick()
    cancelled = threading.Event()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = {pool.submit(proof.run, cancelled): path for path, (_, proof) in due.items()}
        try:
            for future in as_completed(futures):
                future.result()
                key, proof = due[futures[future]]
                if not proof.problems:
                    passed[futures[future]] = key
                tick()
        except BaseException:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            raise
        finally:
            _remember(root, known | passed, known)
    problems += [problem for _, proof in due.values() for problem in proof.problems]
    if problems:
        raise BuildError(*dict.fromkeys(problems))


def _remembered(root: Path) -> dict[str, str]:
    try:
        return dict(json.loads((root / PROOFS).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _remember(root: Path, passed: dict[str, str], known: dict[str, str]) -> None:
    if passed != known:
        with contextlib.suppress(OSError, Refused):
            write_atomically(root / PROOFS, json.dumps(passed, indent=1, sort_keys=True).encode())

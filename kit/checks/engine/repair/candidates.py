"""Every edit worth trying on the learner's functions, likeliest first."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.checks.engine.repair import borrowed, names, operators, places, statements, values
from kit.checks.engine.repair.edits import COMMON, POSSIBLE, TELLING, Edit, Source, Splice
from kit.source.functions import functions_of, methods_of

# Slips of misunderstanding, which whoever makes once makes wherever they can.
_HABITS = (
    *("wrong-keyword", "wrong-name", "wrong-operator", "missing-", "not-stored", "not-returned"),
    *("replaced", "capitalize-", "lower-", "upper-", "print-", "zero-is-false", "from-one"),
    "fixed-value",
)
_MOST_REPEATS, _MOST_COMPARED = 6, 150


class Candidate(NamedTuple):
    """One edit to the function numbered `function`, or the same edit in several places."""

    rank: int
    function: int
    source: Source
    edits: tuple[Edit, ...]

    @property
    def splices(self) -> tuple[Splice, ...]:
        return tuple(splice for edit in self.edits for splice in edit.splices)

    @property
    def lines(self) -> list[int]:
        return sorted({edit.line for edit in self.edits})

    @property
    def shape(self) -> str:
        """The edited function, however it is spaced, or "" if it is not Python."""
        try:
            return ast.unparse(self.source.parsed(self.source.edited(self.splices)))
        except SyntaxError:
            return ""


def candidates(
    sources: dict[int, Source], ran: set[tuple[str, int]], raised_at: tuple[str, int] | None
) -> list[Candidate]:
    """Only a function that `ran` can be at fault, and most likely on a line that did."""

    def order(candidate: Candidate) -> tuple[bool, bool, int, int]:
        lines = {(candidate.source.code.co_filename, line) for line in candidate.lines}
        return raised_at not in lines, not lines & ran, candidate.function, len(candidate.edits)

    found = []
    for index, source in sources.items():
        code = source.code
        if any((code.co_filename, line) in ran for *_, line in code.co_lines()):
            edits = list(_edits(source))
            found += [Candidate(edit.rank, index, source, (edit,)) for edit in edits]
            found += [Candidate(rank, index, source, group) for rank, group in _repeated(edits)]
    # On the line that raised, even a long shot is likelier than most edits elsewhere.
    found = [c if order(c)[0] else c._replace(rank=min(c.rank, COMMON)) for c in found]
    return sorted(found, key=lambda candidate: (candidate.rank, *order(candidate)))


def nearest_first(found: list[Candidate], answers: Sequence[object]) -> list[Candidate]:
    """An edit to a helper that is right can hide a slip in its caller, so it counts for less.

    A helper from another cell has had its own check, and is blamed only if it looks wrong.
    """
    own = [
        {
            f.__code__
            for f in (methods_of(a).values() if isinstance(a, type) else functions_of([a])[:1])
        }
        for a in answers
    ]
    cells = {code.co_filename for codes in own for code in codes}
    kept = []
    for each in found:
        if each.source.code in own[0] or all(edit.rank == TELLING for edit in each.edits):
            kept.append(each)
        elif each.source.code.co_filename in cells:
            kept.append(each._replace(rank=each.rank + 1))
    return sorted(kept, key=lambda each: each.rank)


def guided(found: list[Candidate], sources: dict[int, Source], answer: str) -> list[Candidate]:
    """Puts first the edits towards a worked answer, in the words of a known slip if one fits."""
    found = [c for c in found if not names.leaves_the_answer(c.edits[0], answer)]
    first = []
    for index, source in sources.items():
        edits = borrowed.edits(source, answer)
        groups: list[tuple[Edit, ...]] = [(edit,) for edit in edits]
        if len(edits) == 2 and not any(edit.remedy for edit in edits):
            groups.append(tuple(edit._replace(fault="Both lines need a change.") for edit in edits))
        own = [Candidate(TELLING - 1, index, source, group) for group in groups]
        shapes, lines = {_spelt_out(each.shape) for each in own}, {edit.line for edit in edits}
        starts = {edit.splices[0].start for edit in edits}
        near = [c for c in found if lines & set(c.lines) or c.splices[0].start in starts]
        near = [c for c in near if c.function == index]
        same = [c for c in near[:_MOST_COMPARED] if _spelt_out(c.shape) in shapes]
        first += [c._replace(rank=TELLING - 2) for c in same] + own
    return sorted(first, key=lambda each: each.rank) + found


def _spelt_out(code: str) -> str:
    """With `a += b` written as `a = a + b`."""
    return re.sub(r"(\S+) ([-+*/])= ", r"\1 = \1 \2 ", code)


def _edits(source: Source) -> Iterator[Edit]:
    yield from places.edits(source)
    for node in source.nodes:
        if isinstance(node, ast.stmt):
            yield from statements.edits(source, node)
        elif isinstance(node, ast.expr) and not isinstance(node, ast.FormattedValue | ast.Slice):
            yield from names.edits(source, node)
            yield from operators.edits(source, node)
            yield from values.edits(source, node)


def _repeated(edits: list[Edit]) -> Iterator[tuple[int, tuple[Edit, ...]]]:
    groups: dict[tuple[str, int, str], dict[int, Edit]] = defaultdict(dict)
    for edit in edits:
        if edit.rank == TELLING or (edit.rank <= POSSIBLE and edit.kind.startswith(_HABITS)):
            operator = edit.fault + edit.splices[0].text if edit.kind == "wrong-operator" else ""
            groups[edit.kind, edit.rank, operator].setdefault(edit.splices[0].start, edit)
    for (_, rank, _), group in groups.items():
        if 1 < len(group) <= _MOST_REPEATS:
            yield rank, tuple(group[start] for start in sorted(group))

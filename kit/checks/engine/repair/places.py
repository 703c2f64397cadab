"""Edits that undo slips in where a statement stands: its indentation and its order."""

import ast
import itertools
from collections.abc import Iterator

from kit.checks.engine.repair.edits import COMMON, POSSIBLE, REMOTE, TELLING, Edit, Source

_LOOPS = ast.For | ast.While
_BLOCKS = ast.For | ast.While | ast.If | ast.With
_KEYWORDS = {ast.For: "for loop", ast.While: "while loop", ast.If: "if", ast.With: "with"}


def edits(source: Source) -> Iterator[Edit]:
    for node in [source.tree, *source.nodes]:
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list):
                yield from _reordered(source, block)
                for at, each in enumerate(block):
                    if isinstance(each, _BLOCKS) and not source.of(each).startswith("elif"):
                        yield from _moved_out(source, each)
                        yield from _moved_in(source, each, block[at + 1 :])
                    if isinstance(each, _LOOPS):
                        yield from _around_the_start(source, each, block[:at])


def _name(node: ast.stmt) -> str:
    return f"the {_KEYWORDS[type(node)]} on line {node.lineno}"


def _subject(moved: list[ast.stmt]) -> str:
    last = moved[-1].end_lineno
    return "it" if last == moved[0].lineno else f"lines {moved[0].lineno} to {last}"


def _endings(node: ast.stmt) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    """The blocks that end where `node` or one of its branches does, each with its owner."""
    if isinstance(node, _BLOCKS):
        for block in filter(None, (node.body, getattr(node, "orelse", []))):
            yield node, block
            yield from _endings(block[-1])


def _moved_out(source: Source, outer: ast.stmt) -> Iterator[Edit]:
    for owner, block in _endings(outer):
        is_else = block is getattr(owner, "orelse", None) and isinstance(owner, ast.If)
        for start in range(0 if is_else else 1, len(block)):
            moved = block[start:]
            cut = source.cut(moved[0], moved[-1])
            remedy = f"Move {_subject(moved)} below that, indented like line {outer.lineno}."
            if not start:  # The else goes too.
                cut = cut._replace(start=source.cut(owner, owner.body[-1]).end)  # type: ignore[attr-defined]
                remedy = f"Take away the else. {remedy}"
            rank = COMMON if len(moved) == 1 and (owner is outer or not start) else POSSIBLE
            if not isinstance(outer, _LOOPS):
                why = f"This is inside {_name(outer)}, but it should run either way."
                if isinstance(outer, ast.With):
                    why = f"This is inside {_name(outer)}, which has not finished yet."
            elif isinstance(moved[0], ast.Return):
                why = f"This return is inside {_name(outer)}, so it ends the loop too early."
                rank = TELLING
            else:
                why = f"This is inside {_name(outer)}, so it can run on every turn, and not once."
            splices = cut, source.insert(outer.end_lineno, source.lines_like(moved, outer))
            yield Edit(rank, "indented-too-far", why, moved[0].lineno, splices, remedy)


def _moved_in(source: Source, outer: ast.stmt, later: list[ast.stmt]) -> Iterator[Edit]:
    for (owner, block), count in itertools.product(_endings(outer), range(1, len(later) + 1)):
        moved = later[:count]
        when = (
            "only once, after the loop" if isinstance(owner, _LOOPS) else "whatever its test says"
        )
        when = "after that has finished" if isinstance(owner, ast.With) else when
        why = f"This is outside {_name(owner)}, so it runs {when}."
        remedy = f"Put {_subject(moved)} inside, at the end, indented like line {block[-1].lineno}."
        lines = source.insert(block[-1].end_lineno, source.lines_like(moved, block[-1]))
        rank = COMMON if count == 1 else POSSIBLE if count in (2, len(later)) else REMOTE
        splices = source.cut(moved[0], moved[-1]), lines
        yield Edit(rank, "not-indented", why, moved[0].lineno, splices, remedy)
    if isinstance(outer, ast.If) and not outer.orelse and later:
        margin = source.margin(outer)
        text = f"{margin}else:\n{source.lines_like(later[:1], outer.body[0])}"
        under = (source.cut(later[0], later[0])._replace(text=text),)
        why = f"This runs even when {_name(outer)} was true."
        yield Edit(POSSIBLE, "missing-else", why, later[0].lineno, under, "Put it under an else.")


def _around_the_start(
    source: Source, loop: ast.For | ast.While, earlier: list[ast.stmt]
) -> Iterator[Edit]:
    for start, count in itertools.product(range(len(loop.body)), (1, 2, 3)):
        moved = loop.body[start : start + count]
        if all(isinstance(each, ast.Assign | ast.Expr) for each in moved):
            is_reset = all(isinstance(each, ast.Assign) for each in moved)
            why = f"This is inside {_name(loop)}, so it is done afresh on every turn."
            lines = source.insert(loop.lineno - 1, source.lines_like(moved, loop))
            splices = source.cut(moved[0], moved[-1]), lines
            rank = COMMON if is_reset and not start else POSSIBLE if count == 1 else REMOTE
            remedy = f"Move {_subject(moved)} to just before the loop."
            yield Edit(rank, "inside-the-loop", why, moved[0].lineno, splices, remedy)
    for each in earlier:
        if isinstance(each, ast.Assign | ast.Expr):
            why = f"This runs only once, before {_name(loop)}, but it is needed on every turn."
            text = source.lines_like([each], loop.body[0])
            rank = COMMON if each is earlier[-1] else POSSIBLE
            splices = source.cut(each, each), source.insert(loop.body[0].lineno - 1, text)
            remedy = "Move it inside the loop, as its first line."
            yield Edit(rank, "before-the-loop", why, each.lineno, splices, remedy)
            again = source.insert(loop.body[-1].end_lineno, text)
            remedy = "Do it again inside the loop, as its last line."
            yield Edit(rank, "before-the-loop", why, each.lineno, (again,), remedy)


def _reordered(source: Source, block: list[ast.stmt]) -> Iterator[Edit]:
    for (at, first), (to, second) in itertools.combinations(enumerate(block), 2):
        rank = POSSIBLE if to == at + 1 else REMOTE
        if not isinstance(second, ast.Return):
            why = f"This runs too early: it has to come after line {second.end_lineno}."
            lines = source.insert(second.end_lineno, source.lines_like([first], first))
            splices = source.cut(first, first), lines
            yield Edit(rank, "wrong-place", why, first.lineno, splices, "Move it there.")
        if not isinstance(second, ast.Return) and to > at + 1:
            why = f"This runs too late: it has to come before line {first.lineno}."
            lines = source.insert(first.lineno - 1, source.lines_like([second], first))
            splices = source.cut(second, second), lines
            yield Edit(rank, "wrong-place", why, second.lineno, splices, "Move it there.")

"""Edits that bring a line or two of the learner's code nearer to a lesson's worked answer.

Differing from that answer proves nothing. Like any edit, these count only if the check then passes.
"""

import ast
import copy
import difflib
import re
from collections.abc import Iterator
from typing import NamedTuple

from kit.checks.engine.repair.edits import COMMON, Edit, Source

KIND = "borrowed"
_LEAST_ALIKE = (
    0.55  # A line less like the answer's is not a slip, and its answer is not given away.
)


class Piece(NamedTuple):
    """A simple statement, or one expression from the first line of a block."""

    depth: int
    text: str
    node: ast.stmt | ast.expr


def edits(source: Source, answer: str) -> list[Edit]:
    model = _same_function(source, answer)
    if model is None:
        return []
    theirs, wanted = list(_pieces(source.tree.body)), list(_pieces(model.body))
    old, new = ([piece[:2] for piece in pieces] for pieces in (theirs, wanted))
    changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    extra = {p.text: p.node for tag, a, b, *_ in changes if tag == "delete" for p in theirs[a:b]}
    is_alone = len(theirs) > 2 and sum(b - a for tag, a, b, *_ in changes if tag != "equal") == 1
    found: list[Edit | None] = []
    for tag, a, b, c, d in changes:
        if tag == "replace" and b - a == d - c:
            pairs = zip(theirs[a:b], wanted[c:d], strict=True)
            found += [_changed(source, *pair) for pair in pairs if is_alone or _are_alike(*pair)]
        elif tag == "insert" and d - c == 1 and len(theirs) > 1:
            around = theirs[max(0, a - 1) : a], theirs[a : a + 1]
            found.append(_missing(source, *around, wanted[c], extra.pop(wanted[c].text, None)))
    for node in extra.values():
        if isinstance(node, ast.stmt):
            why, splices = "This line should not be here.", (source.put(node, "pass"),)
            found.append(Edit(COMMON, KIND, why, node.lineno, splices, source.how_to_delete(node)))
    return [edit for edit in found if edit]


def _same_function(source: Source, answer: str) -> ast.FunctionDef | None:
    """The answer's function of that name, with its variables called what the learner calls them."""
    block = ast.parse(answer).body
    for name in source.code.co_qualname.split("."):
        named = [each for each in block if getattr(each, "name", None) == name]
        if not named:
            return None
        block = getattr(named[0], "body", [])
    model = copy.deepcopy(named[0])
    if not isinstance(model, ast.FunctionDef):
        return None
    mine, theirs = _variables(model), _variables(source.tree)
    only = [n for n in mine if n not in theirs], [n for n in theirs if n not in mine]
    renamed = dict(zip(*only, strict=True)) if len(only[0]) == len(only[1]) else {}
    for node in ast.walk(model):
        if isinstance(node, ast.Name):
            node.id = renamed.get(node.id, node.id)
    return model


def _variables(function: ast.FunctionDef) -> list[str]:
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    stored = sorted((n.lineno, n.col_offset, n.id) for n in names if type(n.ctx) is ast.Store)
    return list(dict.fromkeys([each.arg for each in function.args.args] + [n[2] for n in stored]))


def _pieces(block: list[ast.stmt], depth: int = 0) -> Iterator[Piece]:
    for node in block:
        if not hasattr(node, "body"):
            if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
                yield Piece(depth, ast.unparse(node), node)
            continue
        for field in ("test", "iter"):
            if heading := getattr(node, field, None):
                yield Piece(depth, ast.unparse(heading), heading)
        for field in ("body", "orelse"):
            yield from _pieces(getattr(node, field, []), depth + 1)


def _are_alike(old: Piece, new: Piece) -> bool:
    mine, theirs = (re.findall(r"\w+|\S", piece.text) for piece in (old, new))
    return difflib.SequenceMatcher(None, mine, theirs, autojunk=False).ratio() >= _LEAST_ALIKE


def _changed(source: Source, old: Piece, new: Piece) -> Edit | None:
    if isinstance(old.node, ast.stmt) != isinstance(new.node, ast.stmt):
        return None
    part, meant = _difference(old.node, new.node)
    why = f"{source.of(part)} is not what is needed here."
    if len(source.of(part)) > 30 or isinstance(part, ast.stmt):
        why = "The slip is in this line."
    return source.replace(part, ast.unparse(meant).replace("'", '"'), COMMON, KIND, why)


def _difference(old: ast.stmt | ast.expr, new: ast.AST) -> tuple[ast.stmt | ast.expr, ast.AST]:
    """The smallest parts of two trees outside which they are the same."""
    for part in reversed([each for each in ast.walk(old) if isinstance(each, ast.expr)]):
        before, found, after = ast.dump(old).partition(ast.dump(part))
        if type(getattr(part, "ctx", ast.Load())) is ast.Load and found not in after:
            for meant in ast.walk(new):
                if isinstance(meant, ast.expr) and before + ast.dump(meant) + after == ast.dump(
                    new
                ):
                    return part, meant
    return old, new


def _missing(
    source: Source, before: list[Piece], after: list[Piece], new: Piece, misplaced: ast.AST | None
) -> Edit | None:
    """Says where a line is missing and what it is about, and leaves it to them to write."""
    beside = [p for p in before + after if p.depth == new.depth and isinstance(p.node, ast.stmt)]
    if not beside or not isinstance(node := beside[0].node, ast.stmt):
        return None
    side, line = ("after", node.end_lineno) if beside[0] in before else ("before", node.lineno - 1)
    added = source.insert(line, f"{source.margin(node)}{new.text}\n")
    if isinstance(misplaced, ast.stmt):
        why = "This line is in the wrong place."
        remedy = f"Put it just {side} line {node.lineno}, indented like that line."
        splices = added, source.put(misplaced, "pass")
        return Edit(COMMON, KIND, why, misplaced.lineno, splices, remedy)
    match new.node:
        case ast.Assign([target]) | ast.AugAssign(target):
            about = f"sets {ast.unparse(target)}"
        case ast.Expr(ast.Call(function)):
            about = f"calls {ast.unparse(function)}"
        case ast.stmt():
            about = f"begins with {new.text.split()[0]}"
        case _:
            return None
    why = f"A line is missing {side} this one."
    return Edit(COMMON, KIND, why, node.lineno, (added,), f"Add one that {about}.")

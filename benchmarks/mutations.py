"""Makes small wrong edits to an answer: operators, signs, bounds and names."""

import ast
import copy
import re
from collections.abc import Iterator
from typing import Any

from kit.checks.engine.repair.names import TWINS as MIXED_UP

SWAPS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
# Pairs that only the search for a repair tries. harmless/ has no verdicts on their mutants.
_LEFT_OUT = {"i", "j", "self", "other", "head", "tail", "key", "value"}
TWINS = {word: twin for word, twin in MIXED_UP.items() if word not in _LEFT_OUT}
_ALWAYS_THERE = re.compile(r"min|max|sin|cos|get\w+|rising|falling")


def mutants(cell: str) -> Iterator[tuple[str, str]]:
    """Each edit inside the cell's solutions: a description, and the cell with it made."""
    inside, lines = False, set()
    for number, line in enumerate(cell.split("\n"), 1):
        inside = "BEGIN SOLUTION" in line or (inside and "END SOLUTION" not in line)
        lines |= {number} if inside else set()
    tree, names = ast.parse(cell), set(re.findall(r"\w+", cell))
    original, seen = ast.unparse(tree).split("\n"), set()
    for index, node in enumerate(ast.walk(tree)):
        for field, value in _edits(node, names) if getattr(node, "lineno", 0) in lines else ():
            edited = copy.deepcopy(tree)
            setattr(list(ast.walk(edited))[index], field, value)
            text = ast.unparse(edited).replace("not not ", "").replace("not (not ", "(")
            changed = [
                pair for pair in zip(original, text.split("\n"), strict=True) if len(set(pair)) > 1
            ]
            if changed and text not in seen:
                seen.add(text)
                yield f"{changed[0][0].strip()}  ->  {changed[0][1].strip()}", text


def _edits(node: ast.AST, names: set[str]) -> Iterator[tuple[str, Any]]:
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            yield from (("op", other()) for other in SWAPS.get(type(node.op), ()))
        case ast.Compare():
            for at, op in enumerate(node.ops):
                for other in SWAPS[type(op)]:
                    yield "ops", [*node.ops[:at], other(), *node.ops[at + 1 :]]
        case ast.UnaryOp(ast.USub()):
            yield "op", ast.UAdd()
        case ast.UnaryOp(ast.Not()):
            yield "operand", ast.UnaryOp(ast.Not(), node.operand)
        case ast.Constant(bool(value)):
            yield "value", not value
        case ast.Constant(int(value)):
            yield "value", value + 1
        case ast.Constant(float(value)):
            yield "value", value * 2 or 1.0
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, _):
            pieces = re.findall(r"[A-Z][a-z]*|[a-z]+|\d+|_", name)
            for at, piece in enumerate(pieces):
                twin = "".join([*pieces[:at], TWINS.get(piece, piece), *pieces[at + 1 :]])
                if twin != name and (twin in names or _ALWAYS_THERE.fullmatch(twin)):
                    yield ("id" if isinstance(node, ast.Name) else "attr"), twin

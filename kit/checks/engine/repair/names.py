"""Edits that undo the use of a wrong name, or of a function without its call."""

import ast
import builtins
import re
from collections.abc import Iterator
from types import FunctionType

from kit.checks.engine.repair.edits import COMMON, POSSIBLE, REMOTE, TELLING, Edit, Source

# Words that are easily mixed up, wherever they stand in a name.
_PAIRS = """x y  dx dy  vx vy  X Y  1 2  a b  i j  left right  Left Right  top bottom  Top Bottom
    low high  width height  Width Height  WIDTH HEIGHT  min max  start goal  first last  won lost
    up down  UP DOWN  LEFT RIGHT  old new  sin cos  position velocity  rising falling  lane row
    upper lower  cue target  self other  head tail  key value"""
_WORDS = _PAIRS.split()
TWINS = {word: _WORDS[place ^ 1] for place, word in enumerate(_WORDS)}
_NEAR_FUNCTIONS = """append extend add, append appendleft, pop popleft, pop remove, sort sorted,
    reverse reversed, any all, choice choices, randint randrange uniform, int round float,
    floor ceil, len length sum, keys values items, move moveTo, draw undraw, getKey checkKey,
    getMouse checkMouse, setFill setOutline, read readline readlines, writerow writerows,
    load loads, dump dumps, encode decode, encrypt decrypt, find index count, radians degrees,
    isalpha islower isdigit, list tuple set, isOpen isClosed, getP1 getP2 getCenter, add update,
    strip split, plot scatter bar, mean median, union intersection, isupper islower"""
_GROUPS = [group.split() for group in _NEAR_FUNCTIONS.split(",")]
_MEANINGS = {
    ("max", "min"): "max gives the larger value, so it sets a floor and not a ceiling.",
    ("min", "max"): "min gives the smaller value, so it sets a ceiling and not a floor.",
    ("len", "length"): "len counts the items, which is not the length of a vector.",
    ("pop", "popleft"): "pop takes the newest item, and the oldest is needed.",
    ("append", "extend"): "append adds what it is given as one item, even if that is a list.",
    ("extend", "append"): "extend adds each piece of what it is given, and not the whole.",
    ("move", "moveTo"): "move goes by that much, and not to that place.",
    ("moveTo", "move"): "moveTo goes to that place, and not by that much.",
    ("getKey", "checkKey"): "getKey waits for a key, so everything stops until one is pressed.",
    ("randint", "randrange"): "randint can give its upper limit too.",
    ("randrange", "randint"): "randrange never gives its upper limit.",
}


def near(name: str) -> list[str]:
    """The names that `name` is easily written for."""
    pieces = re.findall(r"[A-Z]+(?![a-z])|[A-Z][a-z]*|[a-z]+|\d+|_", name)
    twins = [
        "".join([*pieces[:at], TWINS[piece], *pieces[at + 1 :]])
        for at, piece in enumerate(pieces)
        if piece in TWINS
    ]
    return twins + [other for group in _GROUPS if name in group for other in group if other != name]


def leaves_the_answer(edit: Edit, answer: str) -> bool:
    """Whether it swaps a function that the worked answer calls for one that the answer does not."""
    match edit.kind.split():
        case ["wrong-name", old, new] if any({old, new} <= {*group} for group in _GROUPS):
            called = re.findall(r"(\w+)\(", answer)
            return old in called and new not in called
    return False


def edits(source: Source, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Name) and source.of(node) == node.id:
        yield from _variables(source, node)
    if isinstance(node, ast.Attribute):
        yield from _attributes(source, node)
    if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
        yield from _missing_call(source, node)
    match node:
        case ast.Call(ast.Attribute(owner, "pop"), []):
            why = _MEANINGS["pop", "popleft"]
            yield source.replace(node, f"{source.of(owner)}.pop(0)", COMMON, "wrong-end", why)
        case ast.Call(ast.Attribute(owner, "append"), [item]):
            why = "append adds at the end, and this belongs at the front."
            text = f"{source.of(owner)}.insert(0, {source.of(item)})"
            yield source.replace(node, text, POSSIBLE, "wrong-end", why)
        case ast.Call(ast.Name("sorted") | ast.Attribute(attr="sort"), args, keywords):
            kept = [
                ast.unparse(each) for each in [*args, *keywords] if "reverse" not in ast.dump(each)
            ]
            kept += ["reverse=True"] * (len(kept) == len(args) + len(keywords))
            text = f"{source.of(node.func)}({', '.join(kept)})"
            yield source.replace(
                node, text, COMMON, "wrong-order", "This sorts the wrong way round."
            )


def _wrong_name(source: Source, node: ast.expr, old: str, new: str, rank: int) -> Edit:
    why = _MEANINGS.get((old, new), f"This uses {old} where something else is needed.")
    text = source.of(node).removesuffix(old) + new
    return source.replace(node, text, rank, f"wrong-name {old} {new}", why)


def _variables(source: Source, node: ast.Name) -> Iterator[Edit]:
    name, parent = node.id, source.parent[node]
    known = {*source.variables, *source.outside, *vars(builtins)}
    is_read, is_called = isinstance(node.ctx, ast.Load), getattr(parent, "func", None) is node
    # An edit that leaves a calculated value unused has cut the code out, and not mended it.
    is_needed = is_read and name in source.variables and source.reads.count(name) == 1
    for other in near(name):
        if other in known and (is_read or other != "self"):
            yield _wrong_name(source, node, name, other, COMMON)
    if not is_called and (name in source.variables or name not in known or name.isupper()):
        constants = [each for each in source.outside if each.isupper() and name.isupper()]
        for other in [*source.variables, *constants]:
            is_unused = other not in source.reads and other not in ("self", "_")
            if (is_unused or not is_needed) and (is_read or other not in source.parameters):
                rank = COMMON if is_unused else POSSIBLE if is_read else REMOTE
                is_owner = isinstance(parent, ast.Attribute)
                if other != "self" or is_owner:
                    yield _wrong_name(source, node, name, other, rank)
    for owner in source.parameters if name not in known else source.parameters[:1]:
        if name not in known or (owner == "self" and name in _attributes_of(source, owner)):
            why = f"{name} by itself is not the {name} that belongs to {owner}."
            if not is_read:
                why = f"This sets a local variable {name}, which is lost when the method ends."
            rank = COMMON if is_read and name in known else TELLING
            yield source.replace(node, f"{owner}.{name}", rank, "missing-owner", why)


def _attributes_of(source: Source, owner: str) -> list[str]:
    found = [node for node in source.cell if isinstance(node, ast.Attribute)]
    return list(dict.fromkeys(n.attr for n in found if getattr(n.value, "id", None) == owner))


def _attributes(source: Source, node: ast.Attribute) -> Iterator[Edit]:
    owner = source.of(node.value)
    for other in near(node.attr):
        yield _wrong_name(source, node, node.attr, other, COMMON)
    calls = [n.func for n in source.cell if isinstance(n, ast.Call)]
    methods = {n.attr for n in calls if isinstance(n, ast.Attribute)}
    for other in _attributes_of(source, owner):
        if (other in methods) == (node.attr in methods):
            yield _wrong_name(source, node, node.attr, other, POSSIBLE)
    if node.attr in source.variables and isinstance(node.ctx, ast.Load):
        why = f"{source.of(node)} is not the same as this function's own {node.attr}."
        yield source.replace(node, node.attr, POSSIBLE, "wrong-owner", why)


def _missing_call(source: Source, node: ast.Name | ast.Attribute) -> Iterator[Edit]:
    text, parent = source.of(node), source.parent[node]
    if getattr(parent, "func", None) is node:
        return
    why = f"{text} has no parentheses, so it is never called."
    if isinstance(node, ast.Attribute):
        if not any(isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)
                   and n.attr == node.attr for n in source.cell):  # fmt: skip
            yield source.replace(node, f"{text}()", TELLING, "method-not-called", why)
        if not isinstance(parent, ast.Expr):
            return
    elif text in source.variables or not isinstance(source.outside.get(text), FunctionType):
        return
    for given in ("", *source.variables):
        yield source.replace(node, f"{text}({given})", TELLING, "method-not-called", why)

"""Edits that undo slips in values, arguments, collections and conversions."""

import ast
import itertools
import re
from collections.abc import Iterator

from kit.checks.engine.repair.edits import COMMON, POSSIBLE, REMOTE, TELLING, Edit, Source
from kit.checks.engine.repair.operators import SIGNS, swapped

_CONVERSIONS = ("abs", "int", "float", "str", "round", "len", "list", "tuple", "sorted")


def edits(source: Source, node: ast.expr) -> Iterator[Edit]:
    for find in (_values, _arguments, _collections, _conversions):
        yield from find(source, node)


def _values(source: Source, node: ast.expr) -> Iterator[Edit]:
    text, parent = source.of(node), source.parent[node]

    def instead(new: object, rank: int, kind: str, why: str) -> Edit:
        return source.replace(node, str(new), rank, kind, why)

    if isinstance(node, ast.Constant) and not isinstance(parent, ast.JoinedStr | ast.Expr):
        for unused in (each for each in source.parameters if each not in (*source.reads, "self")):
            why = f"This always uses {text}, whatever {unused} is."
            yield instead(unused, COMMON, f"fixed-value {unused}", why)
    match node:
        case ast.Constant(bool(value)):
            yield instead(not value, COMMON, "wrong-value", f"{text} is the wrong value here.")
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            for near in (1 - value, -1 - value):
                yield instead(near, COMMON, "wrong-number", f"{text} is not the right number here.")
        case ast.Constant(int(value) | float(value)) if not isinstance(parent, ast.UnaryOp):
            is_index = isinstance(parent, ast.Subscript | ast.Slice)
            why = f"{text} is not the right {'index' if is_index else 'number'} here."
            if is_index and isinstance(value, int) and value > 0:
                yield instead(value - 1, COMMON, "from-one", "Positions start at 0, not 1.")
            for near in (value - 1, value + 1) if isinstance(value, int) else ():
                yield instead(near, COMMON if abs(value) < 3 else POSSIBLE, "wrong-number", why)
            numbers = [n.value for n in source.nodes if isinstance(n, ast.Constant)]
            others = [n for n in numbers if isinstance(n, int | float) and n > 1]
            for other in (*others, value * 2, value / 2, value * 10, value / 10, float(value)):
                yield instead(other, REMOTE, "wrong-number", why)
        case ast.Constant(str(value)) if not isinstance(parent, ast.JoinedStr | ast.Expr):
            if re.search(r"\{.+\}", value):
                why = "Without an f before its first quote, a string keeps its braces as they are."
                yield instead(f"f{text}", TELLING, "missing-f", why)
            if value in (*source.variables, *source.outside, "True", "False", "None"):
                why = f"In quotes, {text} is only that word, and not the value of {value}."
                rank = POSSIBLE if isinstance(parent, ast.Subscript) else TELLING
                yield instead(value, rank, "quoted-name", why)
            if re.fullmatch(r"-?\d+(\.\d+)?", value):
                yield instead(value, COMMON, "quoted-name", f"{text} is text, and not a number.")
            if value in ("r", "w", "a") and isinstance(parent, ast.Call | ast.keyword):
                does = {"r": "only reads", "w": "first empties", "a": "adds to the end of"}[value]
                for mode in "wa":
                    yield instead(f'"{mode}"', COMMON, "file-mode", f"Mode {text} {does} the file.")
            for case in (str.capitalize, str.lower, str.upper):
                why = f"Capital and small letters count, and those of {text} do not match."
                yield instead(f'"{case(value)}"', COMMON, f"{case.__name__}-case", why)
            words = [n.value for n in source.nodes if isinstance(n, ast.Constant)]
            for word in (w for w in words if isinstance(w, str) and w.isidentifier()):
                yield instead(
                    f'"{word}"', POSSIBLE, "wrong-word", f"{text} is the wrong word here."
                )
        case ast.Subscript(value, ast.Slice(lower, upper, None)):
            why, whole = f"{text} is not the right slice.", source.operand(value)
            ends = [source.of(end) for end in (lower, upper) if end]
            for new in ("1:", ":-1", *(form for end in ends for form in (f"{end}:", f":{end}"))):
                yield instead(f"{whole}[{new}]", COMMON, "wrong-slice", why)
            yield instead(whole, POSSIBLE, "wrong-slice", why)
    if isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.BinOp) and _is_value(
        source, node
    ):
        is_bound = isinstance(parent, ast.Slice) or getattr(parent, "slice", None) is node
        is_bound |= isinstance(parent, ast.Call) and "rand" in source.of(parent.func)
        is_bound |= isinstance(parent, ast.Call) and source.of(parent.func) == "range"
        for change, size in (("+", "small"), ("-", "big")):
            why = f"{text} is one too {size} here."
            yield instead(f"{text} {change} 1", COMMON if is_bound else REMOTE, "off-by-one", why)


def _arguments(source: Source, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Tuple(items, ast.Store()):
            for pair in itertools.combinations(items[:4], 2):
                yield swapped(source, *pair, COMMON)
        case ast.Tuple(items) | ast.List(items) | ast.Call(args=items):
            for pair in itertools.combinations(items[:6], 2):
                yield swapped(source, *pair, COMMON if len(items) < 5 else POSSIBLE)
    if not isinstance(node, ast.Call) or node.keywords or not node.args:
        return
    name, given = source.of(node.func), ", ".join(map(source.of, node.args))

    def called_with(text: str, rank: int, why: str) -> Edit:
        return source.replace(node, f"{name}({text})", rank, "wrong-arguments", why)

    if len(node.args) > 1:
        why = f"{name} needs these values together, as one, and is given them separately."
        yield called_with(f"({given})", POSSIBLE, why)
        yield called_with(f"[{given}]", POSSIBLE, why)
    else:
        yield called_with(
            f"[{given}]", POSSIBLE, f"{name} needs a list, and {given} is not in one."
        )
    match node.args:
        case [ast.Constant(str(words))] if "," in words:
            why = f"{name} needs a list. Given one string, it takes each letter as an item."
            yield called_with(repr([word.strip() for word in words.split(",")]), COMMON, why)
        case [ast.Tuple(items) | ast.List(items)]:
            why = f"{name} needs these values without the brackets around them."
            yield called_with(", ".join(map(source.of, items)), POSSIBLE, why)
        case [ast.BinOp(left, op, right)] if type(op) in SIGNS:
            text = f"{name}({source.of(left)}) {SIGNS[type(op)]} {source.operand(right)}"
            why = f"The bracket of {name} closes too late."
            yield source.replace(node, text, POSSIBLE, "brackets", why)
        case [ast.Compare(left, [op], [right])]:
            text = f"{name}({source.of(left)}) {SIGNS[type(op)]} {source.operand(right)}"
            why = f"The bracket of {name} closes too late."
            yield source.replace(node, text, COMMON, "brackets", why)
    if name == "range" and len(node.args) < 3:
        why = "This range starts at the wrong number."
        last = source.of(node.args[-1])
        yield called_with(f"1, {last} + 1" if len(node.args) == 1 else last, COMMON, why)
        yield called_with(f"1, {last}", POSSIBLE, why)


def _collections(source: Source, node: ast.expr) -> Iterator[Edit]:
    text, parent = source.of(node), source.parent[node]
    if not _is_value(source, node):
        return
    match node:
        case ast.List([_, _, *_]):
            why = "Square brackets make a list, and a tuple is needed here."
            yield source.replace(node, f"({text[1:-1]})", POSSIBLE, "list-or-tuple", why)
        case ast.Tuple(items):
            why = "This makes a tuple, and a list is needed here."
            listed = ", ".join(map(source.of, items))
            yield source.replace(node, f"[{listed}]", POSSIBLE, "list-or-tuple", why)
            if len(items) == 1:
                why = "The comma turns this value into a tuple."
                yield source.replace(node, listed, TELLING, "stray-comma", why)
        case ast.Name() | ast.Attribute() | ast.Subscript():
            is_looped = getattr(parent, "iter", None) is node
            why = f"This uses {text} itself, and not a copy, so a change to one changes both."
            if is_looped:
                why = f"{text} is changed while the loop is going through it."
                yield source.replace(node, f"list({text})", COMMON, "not-a-copy", why)
                why = f"This goes through the items of {text}, and not their positions."
                yield source.replace(node, f"range(len({text}))", POSSIBLE, "wrong-loop", why)
            elif isinstance(parent, ast.Assign | ast.Return):
                yield source.replace(node, f"{text}.copy()", COMMON, "not-a-copy", why)
            for view in ("values", "items") if is_looped or isinstance(parent, ast.Call) else ():
                why = f"By itself, the dictionary {text} gives only its keys."
                rank = POSSIBLE if is_looped else REMOTE
                yield source.replace(node, f"{text}.{view}()", rank, "keys-only", why)
            if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.In | ast.NotIn):
                for part in ("1:", ":-1"):
                    why = f"This looks at all of {text}, and one end must be left out."
                    yield source.replace(node, f"{text}[{part}]", POSSIBLE, "wrong-slice", why)


def _conversions(source: Source, node: ast.expr) -> Iterator[Edit]:
    text, parent = source.of(node), source.parent[node]
    match node:
        case ast.Call(ast.Name(name), [inner], []) if name in (*_CONVERSIONS, "set", "reversed"):
            why = f"{name} changes a value that is needed as it is."
            yield source.replace(node, source.of(inner), POSSIBLE, "extra-call", why)
        case ast.BinOp(ast.Subscript() as left, _, ast.Subscript() as right) | ast.Compare(
            ast.Subscript() as left, _, [ast.Subscript() as right]
        ):
            both = tuple(source.put(side, f"int({source.of(side)})") for side in (left, right))
            why = "These two values have not been turned into whole numbers."
            yield Edit(POSSIBLE, "missing-int", why, node.lineno, both)
    kinds = ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp | ast.Constant
    if not isinstance(node, kinds) or not _is_value(source, node):
        return
    if isinstance(node, ast.Constant) and not isinstance(node.value, int | float):
        return
    is_whole = isinstance(parent, ast.Assign | ast.Return | ast.Compare | ast.Tuple)
    # In a short list, a negative index reaches the right item by luck.
    if getattr(parent, "slice", None) is not node or text == "1":
        why = f"{text} has the wrong sign here."
        yield source.replace(node, f"-{source.operand(node)}", POSSIBLE, "wrong-sign", why)
    if isinstance(node, ast.Constant):
        return
    faults = {
        "abs": f"{text} can be negative, and only its size should count here.",
        "int": f"{text} has not been turned into a whole number.",
        "float": f"{text} has not been turned into a number with a decimal point.",
        "str": f"{text} has not been turned into text.",
        "round": f"{text} has not been rounded.",
        "len": f"This uses {text} itself, where its length is needed.",
    }
    for name, why in faults.items():
        is_likely = (is_whole or isinstance(parent, ast.UnaryOp)) and name in ("abs", "int")
        rank = POSSIBLE if is_likely else REMOTE
        yield source.replace(node, f"{name}({text})", rank, f"missing-{name}", why)
    for method, fault in (("strip", "spaces or a newline at its ends"), ("lower", "capitals")):
        new, why = f"{source.operand(node)}.{method}()", f"{text} can still have {fault}."
        yield source.replace(node, new, REMOTE, f"missing-{method}", why)


def _is_value(source: Source, node: ast.expr) -> bool:
    """Whether it is used for its value, and not assigned to, called or looked into."""
    parent = source.parent[node]
    if isinstance(parent, ast.Attribute | ast.Expr) or getattr(parent, "func", None) is node:
        return False
    if isinstance(parent, ast.Subscript) and parent.value is node:
        return False
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)

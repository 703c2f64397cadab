"""Edits that undo slips in operators, brackets and tests."""

import ast
import itertools
from collections.abc import Iterator

from kit.checks.engine.repair.edits import COMMON, POSSIBLE, REMOTE, TELLING, Edit, Source

SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.Pow: "**", ast.BitXor: "^", ast.BitOr: "|", ast.BitAnd: "&", ast.And: "and"},
    **{ast.Or: "or", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "=="},
    **{ast.NotEq: "!=", ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not"},
}
# What may have been meant, likeliest first.
MEANT = {
    **{"+": "|,-,*", "-": "+", "*": "/,**,+", "/": "//,*,%", "//": "/,%", "%": "//,/", "**": "*"},
    **{"^": "**", "|": "&,or", "&": "|,and", "and": "or", "or": "and,|", "<": "<=,>,>=,!="},
    **{"<=": "<,>=,>,==", ">": ">=,<,<=,!=", ">=": ">,<=,<,==", "==": "!=,<=,>=,in,<,>"},
    **{"!=": "==,<,>,not in", "in": "not in,==", "not in": "in,!=", "is": "==,is not"},
    "is not": "!=,is",
}
_OPERATOR_FAULTS = {
    "/ //": "/ keeps the fraction, and a whole number is needed here.",
    "// /": "// throws the fraction away, and it is needed here.",
    "+ |": "+ does not join sets.",
    "^ **": "In Python, ^ does not raise a number to a power.",
    "and or": "An 'and' needs both sides to be true, but here one is enough.",
    "or and": "An 'or' is content with one true side, but here both must be true.",
    "is ==": "'is' asks whether two things are the very same object, not whether they are equal.",
    **dict.fromkeys(["< <=", "> >="], "{} leaves out the case where the two sides are equal."),
    **dict.fromkeys(["<= <", ">= >"], "{} is also true when the two sides are equal."),
    **dict.fromkeys(["< >", "> <", "<= >=", ">= <="], "The {} is the wrong way round."),
}


def edits(source: Source, node: ast.expr) -> Iterator[Edit]:
    for find in (_operators, _brackets, _tests):
        yield from find(source, node)


def _operators(source: Source, node: ast.expr) -> Iterator[Edit]:
    operators: list[ast.AST]
    match node:
        case ast.BinOp(left, op, right):
            operands, operators = [left, right], [op]
            if not isinstance(op, ast.Mult):
                yield swapped(source, left, right, POSSIBLE if type(op) is ast.Add else COMMON)
            for kept, extra in ((left, right), (right, left)):
                rank = COMMON if source.of(extra) == "1" else REMOTE
                why = f"This calculation should not have the {source.of(extra)} in it."
                if isinstance(extra, ast.Constant):
                    yield source.replace(node, source.of(kept), rank, "extra-term", why)
        case ast.Compare(left, ops, others):
            operands, operators = [left, *others], [*ops]
        case ast.BoolOp(op, values):
            operands, operators = values, [op] * (len(values) - 1)
            for pair in itertools.combinations(values, 2):
                yield swapped(source, *pair, POSSIBLE)
        case ast.UnaryOp(ast.USub() | ast.Not() as op, operand):
            why = f"The {'not' if isinstance(op, ast.Not) else 'minus sign'} here turns it round."
            yield source.replace(node, source.of(operand), COMMON, "wrong-sign", why)
            return
        case _:
            return
    for each, (left, right) in zip(operators, itertools.pairwise(operands), strict=True):
        old = SIGNS.get(type(each), "")
        for place, new in enumerate(MEANT[old].split(",") if old else ()):
            why = _OPERATOR_FAULTS.get(
                f"{old} {new}", "'{}' is not the operator that is needed here."
            )
            rank = TELLING if old == "^" else COMMON if place < 2 or old == "+" else POSSIBLE
            splice = source.between(left, right, new)
            yield Edit(rank, "wrong-operator", why.format(old), right.lineno, (splice,))


def swapped(source: Source, first: ast.expr, second: ast.expr, rank: int) -> Edit:
    one, other = source.of(first), source.of(second)
    splices = source.put(first, other), source.put(second, one)
    why = f"{one} and {other} are in the wrong order."
    return Edit(rank, "wrong-order", why, first.lineno, splices)


def _brackets(source: Source, node: ast.expr) -> Iterator[Edit]:
    """Brackets each run of terms in a calculation, and takes each pair of brackets away."""
    chains = ast.BinOp | ast.BoolOp

    def is_bracketed(part: ast.expr) -> bool:
        start, end = source.span(part)
        return source.text[start - 1] + source.text[end : end + 1] == "()"

    def terms(part: ast.expr, is_top: bool = False) -> list[tuple[int, int]]:
        start, end = source.span(part)
        if not is_top and is_bracketed(part):
            return [(start - 1, end + 1)]
        if isinstance(part, chains) and type(part) is type(node):
            children = part.values if isinstance(part, ast.BoolOp) else [part.left, part.right]
            return [term for child in children for term in terms(child)]
        if isinstance(part, ast.UnaryOp) and isinstance(part.op, ast.Not):
            return [(source.span(part.operand)[0], end), (start, end)]
        return [(start, end)]

    if not isinstance(node, chains):
        return
    start, end = source.span(node)
    if isinstance(source.parent[node], chains | ast.UnaryOp) and is_bracketed(node):
        why = f"The brackets make Python work out {source.of(node)} first."
        splice = source.put(node, source.of(node))._replace(start=start - 1, end=end + 1)
        yield Edit(POSSIBLE, "brackets", why, node.lineno, (splice._replace(is_expression=False),))
    elif type(source.parent[node]) is type(node):
        return
    why = "Brackets are missing, so Python works this out in another order than is needed."
    if isinstance(node, ast.BinOp):
        why += " It does **, then *, / and %, and only then + and -."
    for (first, _), (_, last) in itertools.combinations(terms(node, is_top=True), 2):
        text = f"{source.text[start:first]}({source.text[first:last]}){source.text[last:end]}"
        yield source.replace(node, text, COMMON, "brackets", why)
    match node:
        case ast.BinOp(ast.Call(function, [inner], []) as call, op, right) if type(op) in SIGNS:
            name, rest = source.of(function), f"{SIGNS[type(op)]} {source.operand(right)}"
            why = f"The bracket of {source.of(call)} closes too early."
            text = f"{name}({source.operand(inner)} {rest})"
            yield source.replace(node, text, COMMON, "brackets", why)


def _tests(source: Source, node: ast.expr) -> Iterator[Edit]:
    text, parent = source.of(node), source.parent[node]
    match node:
        case ast.BoolOp(op, values):
            for one, other in itertools.permutations(values, 2):
                if isinstance(one, ast.Compare) and not isinstance(other, ast.Compare | ast.BoolOp):
                    replaced = one.left if values.index(other) < values.index(one) else None
                    start, end = source.span(one)
                    left, right = source.span(replaced or one.comparators[-1])
                    whole = source.text[start:left] + source.of(other) + source.text[right:end]
                    why = (
                        f"{source.of(other)} is not compared with anything. "
                        f"Each side of the '{SIGNS[type(op)]}' needs a whole comparison of its own."
                    )
                    rank = TELLING if isinstance(other, ast.Constant) else COMMON
                    yield source.replace(other, whole, rank, "half-comparison", why)
        case ast.Compare(ast.BoolOp() as pair, [_], [_]) | ast.Compare(
            _, [_], [ast.BoolOp() as pair]
        ):
            sides = [ast.unparse(node).replace(f"({ast.unparse(pair)})", source.operand(each))
                     for each in pair.values]  # fmt: skip
            why = f"{source.of(pair)} gives just one of those values, so only one is compared."
            for word in (" or ", " and "):
                yield source.replace(node, word.join(sides), TELLING, "half-comparison", why)
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [ast.List([]) | ast.Tuple([])]):
            why = "A list never equals a tuple, even when both are empty."
            test = f"len({source.of(left)}) {SIGNS[type(op)]} 0"
            yield source.replace(node, test, COMMON, "list-or-tuple", why)
        case ast.UnaryOp(ast.Not(), ast.Name(name)):
            why = f"{text} is true for 0 and for anything empty, as well as for None."
            yield source.replace(node, f"{name} is None", POSSIBLE, "zero-is-false", why)
    is_test = getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp)
    if is_test and isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        why = f"{text} counts as false when it is 0 or empty, as well as when it is None."
        yield source.replace(node, f"{text} is not None", POSSIBLE, "zero-is-false", why)
    if (is_test or isinstance(parent, ast.Return)) and not isinstance(
        node, ast.Compare | ast.UnaryOp | ast.Constant | ast.Tuple | ast.BinOp
    ):
        why = f"{text} is the opposite of the test that is needed here."
        rank = COMMON if is_test else POSSIBLE
        yield source.replace(node, f"not {source.operand(node)}", rank, "opposite-test", why)

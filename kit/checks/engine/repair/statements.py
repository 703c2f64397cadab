"""Edits that undo slips in what a statement does with its value, and in its keyword."""

import ast
import re
from collections.abc import Iterator

from kit.checks.engine.repair.edits import COMMON, POSSIBLE, REMOTE, TELLING, Edit, Source, Splice
from kit.checks.engine.repair.operators import MEANT, SIGNS

_IN_PLACE = {"append", "extend", "sort", "reverse", "add", "remove", "insert", "shuffle", "draw"}
_ORDERINGS = ast.Lt | ast.LtE | ast.Gt | ast.GtE
_CONSTANTS = ("True", "False", "None", "0")
_PLACES = ast.Name | ast.Attribute | ast.Subscript


def edits(source: Source, node: ast.stmt) -> Iterator[Edit]:
    for find in (_unused_value, _undoing, _assignment, _not_updated, _returning, _keyword):
        yield from find(source, node)


def _unused_value(source: Source, node: ast.stmt) -> Iterator[Edit]:
    if not isinstance(node, ast.Expr) or isinstance(node.value, ast.Constant):
        return
    text = source.of(node)
    places: list[ast.expr] = []
    match node.value:
        case ast.Compare(left, [ast.Eq()], [right]):
            why = "== only compares two values. It does not store anything."
            yield Edit(TELLING, "not-stored", why, node.lineno, (source.between(left, right, "="),))
        case ast.Call(ast.Name("print"), args):
            why = "print shows a value, but does not give it back to the caller."
            for given in (args, args[-1:]):
                returned = ", ".join(map(source.of, given))
                yield source.replace(node, f"return {returned}", COMMON, "print-not-return", why)
            return
        case ast.Call(ast.Name(name)) if name.endswith("Error"):
            why = f"{name}(...) makes an error, but nothing raises it."
            yield source.replace(node, f"raise {text}", TELLING, "not-raised", why)
        case ast.Call(function, args):
            places = [*([function.value] if isinstance(function, ast.Attribute) else []), *args]
        case ast.BinOp() as value:
            places = [each for each in ast.walk(value) if isinstance(each, _PLACES)]
    rank = COMMON if isinstance(node.value, ast.Call) else TELLING
    why = "This line works out a value, but does not store it, so the value is lost."
    stores = [source.of(place) for place in places if isinstance(place, _PLACES)]
    stores = [place for place in stores if _is_own(source, place)]
    for place in stores:
        if place != "self":
            yield source.replace(node, f"{place} = {text}", rank, "not-stored", why)
    for place in [*source.variables, ", ".join(stores[-2:]), ", ".join(stores[:2])]:
        yield source.replace(node, f"{place} = {text}", REMOTE, "not-stored", why)
    why = "This line works out a value, but does not return it."
    yield source.replace(node, f"return {text}", rank, "not-returned", why)


def _is_own(source: Source, place: str) -> bool:
    """Storing into a module would spoil the edits that are tried afterwards."""
    return re.split(r"\W", place)[0] in source.variables


def _assignment(source: Source, node: ast.stmt) -> Iterator[Edit]:
    match node:
        case ast.Assign([target], value):
            place, given = source.of(target), source.of(value)
        case ast.AugAssign(target, op, value) if type(op) in SIGNS:
            place, given, sign = source.of(target), source.of(value), SIGNS[type(op)]
            for new in (*MEANT[sign].split(",")[:2], ""):
                why = f"{sign}= is not the operator that is needed here."
                yield source.replace(node, f"{place} {new}= {given}", COMMON, "wrong-operator", why)
            why = f"{sign}= changes the list or array itself, and does not make a new one."
            text = f"{place} = {place} {sign} {source.operand(value)}"
            yield source.replace(node, text, POSSIBLE, "in-place", why)
            why = f"+= adds each piece of {given} to the list separately, and not the whole."
            if sign == "+":
                yield source.replace(node, f"{place}.append({given})", COMMON, "pieces", why)
            return
        case _:
            return
    if found := re.match(rf"{re.escape(place)}\s*=([+-])\s*(.+)", source.of(node)):
        sign, rest = found.groups()
        why = f"={sign} is read as = and then {sign}, so this sets {place} to {sign}{rest}."
        yield source.replace(node, f"{place} {sign}= {rest}", TELLING, "equals-plus", why)
    is_an_amount = not isinstance(value, ast.Compare | ast.BoolOp) and given not in _CONSTANTS
    for sign, verb in (("+", "adding to"), ("-", "taking from")) if is_an_amount else ():
        why = f"= replaces {place}, instead of {verb} it."
        yield source.replace(node, f"{place} {sign}= {given}", COMMON, "replaced", why)
    why = f"= replaces {place}, instead of adding an item to it."
    yield source.replace(node, f"{place}.append({given.strip('[]')})", POSSIBLE, "replaced", why)
    if isinstance(target, ast.Attribute):
        why = f"= replaces {place}, and does not call it."
        text = (
            f"{place}({given.removeprefix('(').removesuffix(')') if given[:1] == '(' else given})"
        )
        yield source.replace(node, text, POSSIBLE, "function-replaced", why)
    if isinstance(value, _PLACES) and _is_own(source, given):
        why = "= stores its right side in its left side, and these two are the wrong way round."
        yield source.replace(node, f"{given} = {place}", COMMON, "wrong-order", why)
    if isinstance(value, ast.Call) and (name := getattr(value.func, "attr", "")) in _IN_PLACE:
        why = f"{name} does its work in place and gives None, which this line stores in {place}."
        yield source.replace(node, given, TELLING, "assigned-none", why)
    if isinstance(target, ast.Name):
        why = f"This only gives the name {place} a new value. What it came from stays as it was."
        origins = [source.of(each) for each in source.nodes if isinstance(each, ast.Subscript)]
        origins += [f"{whole}[{at}]" for whole in source.parameters for at in source.variables]
        for origin in [*origins, f"{place}[:]"] if place in source.reads else ():
            yield source.replace(target, origin, POSSIBLE, "only-renamed", why)
        if source.parameters[:1] == ["self"]:
            why = f"This sets a local variable {place}, which is lost when the method ends."
            yield source.replace(target, f"self.{place}", COMMON, "missing-owner", why)
        if place in source.parameters and place not in re.findall(r"\w+", given):
            why = f"This line throws away the {place} that the function was given."
            splices = (source.put(node, "pass"),)
            yield Edit(
                COMMON, "parameter-replaced", why, node.lineno, splices, source.how_to_delete(node)
            )


def _undoing(source: Source, node: ast.stmt) -> Iterator[Edit]:
    """`if hit: found = True` and `else: found = False`, where only the first should be."""
    match node:
        case ast.If(orelse=[ast.Assign([target], ast.Constant()) as reset]):
            why = f"This else wipes out what {source.of(target)} was set to before."
            splices = (source.put(reset, "pass"),)
            yield Edit(
                COMMON, "undone", why, reset.lineno, splices, "Delete the else and this line."
            )


def _not_updated(source: Source, node: ast.stmt) -> Iterator[Edit]:
    """A best so far that is compared on every turn, and keeps its first value."""
    if not isinstance(node, ast.If):
        return
    stored = [n.id for n in source.nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
    for test in ast.walk(node.test):
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], _ORDERINGS):
            sides = source.of(test.left), source.of(test.comparators[0])
            for best, new in (sides, sides[::-1]):
                if stored.count(best) == 1:
                    why = f"This compares with {best}, but nothing here gives {best} a new value."
                    line = f"{source.margin(node.body[0])}{best} = {new}\n"
                    splices = (source.insert(node.body[-1].end_lineno, line),)
                    remedy = f"Add {line.strip()} inside this if."
                    yield Edit(COMMON, "not-updated", why, node.lineno, splices, remedy)


def _returning(source: Source, node: ast.stmt) -> Iterator[Edit]:
    def then(text: str, rank: int, why: str) -> Edit:
        splice = source.insert(node.end_lineno, f"{source.margin(node)}{text}\n")
        last = node.end_lineno or node.lineno
        is_block = hasattr(node, "body")
        where = "after the block that ends with this line" if is_block else "after this line"
        return Edit(rank, "not-ended", why, last, (splice,), f"Add {text} {where}.")

    values = [*reversed(source.variables), "True", "False", "0"]
    match node:
        case ast.Return(ast.Call(ast.Name(name)) as error) if name.endswith("Error"):
            why = f"This returns the {name} like any other value, and does not raise it."
            yield source.replace(node, f"raise {source.of(error)}", TELLING, "not-raised", why)
        case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in _IN_PLACE:
            why = f"{name} does its work in place and gives None, which this line returns."
            text = f"{source.of(call)}\n{source.margin(node)}return {source.of(owner)}"
            yield source.replace(node, text, TELLING, "assigned-none", why)
        case ast.Return(None):
            for value in values:
                why = "A return with nothing after it gives None."
                yield source.replace(node, f"return {value}", COMMON, "not-returned", why)
        case ast.Return() | ast.Raise() | ast.Break() | ast.Continue():
            pass
        case _ if node is source.tree.body[-1]:
            why = f"{source.tree.name} can reach its end without a return, and then gives None."
            stored = [source.of(target) for target in getattr(node, "targets", ())]
            for value in [*stored, *values]:
                if value != "self":
                    yield then(f"return {value}", COMMON, why)
        case _ if isinstance(parent := source.parent[node], ast.If) and node is parent.body[-1]:
            for word in ("break", "continue", "return"):
                yield then(
                    word, POSSIBLE, "Python carries on after this line, where it should not."
                )


def _keyword(source: Source, node: ast.stmt) -> Iterator[Edit]:
    start = source.span(node)[0]
    old = re.split(r"\W", source.of(node), maxsplit=1)[0]
    faults = {
        ("if", "elif"): "This if is tested even when the one above it was true.",
        ("elif", "if"): "An elif is skipped whenever a test above it was true.",
        ("if", "while"): "An if runs its lines only once, and here they may be needed again.",
        ("while", "if"): "A while repeats its lines, and here they should run only once.",
        ("break", "continue"): "break ends the whole loop, and not only this turn of it.",
        ("continue", "break"): "continue ends only this turn, and the loop goes on.",
        ("pass", "continue"): "pass does nothing, so the rest of the loop's lines still run.",
        ("pass", "break"): "pass does nothing, so the loop goes on.",
        ("break", "return"): "break leaves only the loop that it is in.",
        ("break", "pass"): "break ends the loop before it has finished its work.",
        ("return", "continue"): "return ends the whole function, and not only this turn.",
        ("return", "break"): "return ends the whole function, and not only the loop.",
    }
    for (written, meant), why in faults.items():
        if old == written:
            splices = (Splice(start, start + len(old), meant),)
            remedy = source.how_to_delete(node) * (meant == "pass")
            yield Edit(COMMON, f"wrong-keyword {meant}", why, node.lineno, splices, remedy)

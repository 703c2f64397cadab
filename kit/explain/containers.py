"""Indexing, unpacking and looping over lists, tuples, sets and dictionaries."""

import ast
from collections import deque
from typing import Any

from kit.explain.libraries import list_as_key
from kit.explain.lines import Diagnosis
from kit.explain.origins import bad_value, loop_over, needs_values, origin, whole_number
from kit.explain.site import Site, listed, text
from kit.explain.spelling import near_miss
from kit.explain.values import (
    UNKNOWN,
    VIEWS,
    describe,
    is_array,
    is_function,
    is_number,
    is_plain,
    kind,
    names_of,
)


def _is_sequence(value: Any) -> bool:
    return type(value) in (list, tuple, str, bytes, deque) or (is_array(value) and value.ndim > 0)


def bad_index(s: Site) -> Diagnosis | None:
    if not isinstance(s.node, ast.Subscript) or s.inner:
        return None
    who, index = text(s.node.value), s.node.slice
    holder, key = s.value(s.node.value), s.value(index)
    if holder is UNKNOWN and "indices" not in str(s.error):
        holder = s.like(s.node.value)
    if isinstance(s.error, KeyError) and isinstance(holder, dict):
        return _no_key(s, holder, s.error.args[0])
    if isinstance(holder, type) or (
        is_function(holder) and (not hasattr(holder, "__code__") or needs_values(holder))
    ):
        inside = listed(getattr(index, "elts", [index]))
        new = f"{who}([{inside}])" if who.endswith(".array") else f"{who}({inside})"
        return s.say(f"{who} is {kind(holder)}. Call it with round brackets.", "", new)
    if found := bad_value(s, s.node.value, holder):
        return found
    if isinstance(holder, dict):
        return list_as_key(s, index) if isinstance(key, list) else None
    if (
        isinstance(holder, tuple | str)
        and (not isinstance(s.node.ctx, ast.Load))
        and isinstance(s.error, TypeError)
        and isinstance(key, int)
    ):
        advice = f"{who} is {kind(holder)}, which cannot be changed. Make a new one"
        pair = isinstance(holder, tuple) and len(holder) == 2
        advice += f", as in {who} = (new_x, new_y)." if pair else "."
        return s.say(advice, "tuple-changed" if isinstance(holder, tuple) else "")
    if _is_sequence(holder):
        return _bad_position(s, holder, key)
    if isinstance(holder, (*VIEWS, set)):
        advice = f"{who} has no positions. Put list(...) around it before you use one."
        return s.say(advice, "keys-by-position", f"list({who})", s.node.value)
    if is_number(holder):
        advice = f"{who} is one number, so it has no items to take with [ ]."
        return s.say(origin(s, s.node.value) + advice)
    if holder is UNKNOWN or not isinstance(s.error, TypeError):
        return None
    if hasattr(type(holder), "__next__"):
        advice = f"{who} gives its items one at a time. Loop over it, or make a list of them."
        return s.say(advice, "", f"list({who})", s.node.value)
    if hasattr(type(holder), "__getitem__"):
        return None
    advice = f"{who} is an object, not a list or a dictionary. Its parts come after a dot."
    if "getX" in names_of(holder):
        advice += f" Use {who}.getX() and {who}.getY()."
    new = f"{who}.{key}" if isinstance(key, str) and key in names_of(holder) else ""
    return s.say(advice, "attribute-as-key", new)


def _bad_position(s: Site, holder: Any, key: Any) -> Diagnosis | None:
    who, index = text(s.node.value), s.node.slice
    loop = loop_over(s, index)
    if loop and text(loop.iter) == f"enumerate({who})":
        advice = "enumerate gives pairs: a position and an item. Give the loop a name for each."
        return s.say(advice, "", f"{text(index)}, item", loop.target)
    if loop and text(loop.iter) == who:
        advice = f"The loop makes {text(index)} an item of {who} already, and not a position."
        return s.say(advice, "", text(index))
    for part in (index.lower, index.upper) if isinstance(index, ast.Slice) else (index,):
        if isinstance(s.value(part), float):
            return whole_number(s, part, "A position cannot be a float.")
    if isinstance(s.error, IndexError) and (key is UNKNOWN or isinstance(key, int)):
        size = len(holder)
        advice = f"{who} has {size} item{'s' * (size != 1)}, so its last position is {size - 1}."
        if not size:
            advice = f"{who} is empty, so it has no positions."
        if isinstance(s.node.ctx, ast.Store) and isinstance(holder, list) and key == size:
            return s.say(f"{advice} To add an item, use {who}.append(...).")
        if size and text(index) == f"len({who})":
            return s.say(f"{advice} Positions start at 0.", "", "-1", index)
        asked = f" Positions start at 0, and this asks for {key}." * (
            key is not UNKNOWN and size > 0
        )
        return s.say(advice + asked)
    if isinstance(index, ast.Slice) and isinstance(holder, deque):
        return s.say("A deque cannot be sliced.", "", f"list({who})", s.node.value)
    if key is UNKNOWN or isinstance(key, int | slice):
        return None
    advice = f"{who} is {kind(holder)}, so [ ] needs a position, but {text(index)} is {kind(key)}."
    return bad_value(s, index, key) or s.say(origin(s, s.node.value) + advice)


def _no_key(s: Site, table: dict[Any, Any], key: Any) -> Diagnosis:
    who, index = text(s.node.value), s.node.slice
    fact = f"{who} has no key {describe(key)}."
    if isinstance(index, ast.Constant) and isinstance(key, str):
        if (
            is_plain(held := s.locals.get(key, UNKNOWN))
            and (not isinstance(held, list | dict | set))
            and (held in table)
        ):
            return s.say(f"{fact} To use your variable, leave off the quotes.", "", key, index)
        if meant := near_miss(key, [each for each in table if isinstance(each, str)]):
            return s.say(f"{fact} Did you mean {meant!r}?", "near-miss-name", repr(meant), index)
    tests = s.around(s.node, ast.BoolOp)
    for test in tests.values if tests else ():
        guards = (f"{text(index)} in {who}", f"{text(index)} not in {who}")
        if text(test) in guards and (test.lineno, test.col_offset) > (
            index.lineno,
            index.col_offset,
        ):
            return s.say(f"{fact} Python tests from left to right, so put `{text(test)}` first.")
    statement = s.around(s.node, ast.stmt)
    targets = getattr(statement, "targets", [getattr(statement, "target", None)])
    if not isinstance(statement, ast.Delete) and text(s.node) in [text(t) for t in targets if t]:
        advice = f"{fact} The first time, there is no old value. Start it with get."
        old = f"{who}.get({text(index)}, 0)"
        if not isinstance(statement, ast.AugAssign):
            return s.say(advice, "", old)
        new = text(ast.BinOp(ast.Name(old), statement.op, statement.value))
        return s.say(advice, "", f"{text(s.node)} = {new}", statement)
    keys = f" Its keys are {describe(list(table))}." if table else " It is empty."
    inside = list(ast.walk(s.function)) if s.function else []
    stored = {text(n) for n in inside if isinstance(getattr(n, "ctx", None), ast.Store)}
    methods = {n.attr for n in inside if isinstance(n, ast.Attribute) and text(n.value) == who}
    is_filled = any(each.startswith(f"{who}[") for each in stored)
    is_passed_on = any(who in map(text, n.args) for n in inside if isinstance(n, ast.Call))
    if who in stored and not (is_filled or is_passed_on or methods & {"update", "setdefault"}):
        keys += f" No line of {s.function.name} adds a key to it."
    elif who not in stored and not isinstance(index, ast.Constant):
        keys += f" If the key may be missing, test `{text(index)} in {who}` first."
    return s.say(fact + keys)


def bad_loop(s: Site) -> Diagnosis | None:
    if s.step.opname not in ("GET_ITER", "FOR_ITER") or s.inner or s.node is None:
        return None
    # Python 3.11 gives the place of the whole loop, and later versions that of its items.
    loops = getattr(s.node, "generators", [s.node])
    is_items = getattr(s.parents.get(s.node), "iter", None) is s.node
    nodes = [s.node] if is_items else [getattr(loop, "iter", loop) for loop in loops]
    if isinstance(s.error, RuntimeError):
        advice = "The loop changes the very thing that it goes through. Go through a copy."
        return s.say(advice, "changed-in-loop", f"list({text(nodes[0])})", nodes[0])
    for node in nodes if isinstance(s.error, TypeError) else ():
        value = s.like(node) if len(nodes) == 1 else s.value(node)
        if found := bad_value(s, node, value):
            return found
        if is_number(value):
            advice = f"{text(node)} is one number. To count up to it, use range(...)."
            return s.say(advice, "one-number", f"range({text(node)})", node)
        if value is not UNKNOWN and not hasattr(type(value), "__iter__"):
            return s.say(f"{origin(s, node)}{text(node)} is {kind(value)}, not a list of things.")
    return None


def _is_a_position(s: Site, name: ast.expr, items: ast.expr) -> bool:
    indexed = f"{text(items)}[{text(name)}]"
    uses = (text(node) for node in s.nodes if isinstance(node, ast.Subscript))
    return text(name) in ("i", "index") or indexed in uses


def bad_unpacking(s: Site) -> Diagnosis | None:
    if not s.step.opname.startswith("UNPACK") or not isinstance(s.node, ast.Tuple | ast.List):
        return None
    names, parent = s.node.elts, s.parents[s.node]
    if text(names[0]) == "self" and len(names) == 2:
        return s.say(
            "There is a comma after self, where a dot belongs.", "", f"self.{text(names[1])}"
        )
    wanted = f"{listed(names)} needs {len(names)} values"
    if isinstance(parent, ast.For | ast.comprehension):
        items, who = s.value(parent.iter), text(parent.iter)
        if isinstance(items, dict) and len(names) == 2:
            advice = "A loop over a dictionary gives only its keys. For keys and values, use items."
            return s.say(advice, "items-forgotten", f"{who}.items()", parent.iter)
        if type(items) not in (list, tuple, set, deque, *VIEWS):
            return None
        odd = [i for i in items if not _is_sequence(i) or len(i) != len(names)]
        advice = f"{wanted} from each item, but {who} holds {describe(odd[0])}." if odd else ""
        if odd and len(names) == 2 and _is_a_position(s, names[0], parent.iter):
            advice += " For each item with its position, use enumerate."
            return s.say(advice, "", f"enumerate({who})", parent.iter)
        return s.say(origin(s, parent.iter) + advice) if odd else None
    if not isinstance(parent, ast.Assign):
        return None
    node, value = parent.value, s.like(parent.value)
    if s.value(node) is UNKNOWN and "non-iterable NoneType" in str(s.error):
        value = None
    if found := bad_value(s, node, value):
        return found
    if is_number(value):
        advice = f"{origin(s, node)}{wanted}, but {text(node)} is one number."
        for call in s.nodes:
            match call:
                case ast.Call(ast.Name("list" | "set" | "deque" as maker), [pair]):
                    held = s.value(pair)
                    if type(held) is tuple and is_plain(held) and value in held:
                        advice += f" {text(call)} splits a pair up. To keep it whole, write "
                        return s.say(f"{advice}{maker}([{text(pair)}]).", "pair-split")
        return s.say(advice)
    if value is UNKNOWN:
        return s.say(f"{wanted}, and {text(node)} does not give that many separate values.")
    has = f"has {len(value)}" if _is_sequence(value) else f"is {kind(value)}"
    return s.say(f"{origin(s, node)}{wanted}, but {text(node)} {has}.")

"""Follows a bad value back to the line that made it."""

import ast
import types
from collections.abc import Iterator
from typing import Any

from kit.explain.lines import Diagnosis, Line
from kit.explain.site import Site, text
from kit.explain.values import UNKNOWN, is_function, is_theirs
from kit.source.functions import definition_of, nodes_of

_IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear"}
_GIVE_NONE = _IN_PLACE | {"add", "update", "discard", "appendleft", "shuffle", "print", "undraw"}
_GIVE_NONE |= {"move", "moveTo", "setFill", "setOutline", "setText", "setWidth", "setBackground"}
_READERS = {"input", "read", "readline", "readlines", "split", "reader", "DictReader", "getText"}


def bindings(s: Site, node: Any) -> list[Any]:
    """The places where `node`, a variable or an attribute, may last have been given a value."""
    found = [
        each
        for each in s.nodes
        if type(each) is type(node)
        and isinstance(getattr(each, "ctx", None), ast.Store)
        and text(each) == text(node)
    ]
    scope = ast.FunctionDef if isinstance(node, ast.Name) else ast.ClassDef
    found = [each for each in found if s.around(each, scope) is s.around(node, scope)]
    if not isinstance(node, ast.Name):
        return found
    earlier = sorted((e for e in found if _set_at(s, e) <= _start(node)), key=_start)
    loops = [each for each in s.ancestors(node) if isinstance(each, ast.For | ast.While)]
    later = [e for e in found if e not in earlier and loops and loops[-1] in s.ancestors(e)]
    for i in reversed(range(len(earlier))):
        statement = s.around(earlier[i], ast.stmt)
        block = statement if isinstance(statement, ast.For) else s.parents[statement]
        path = [node, *s.ancestors(node)]
        lists = (getattr(block, "body", []), getattr(block, "orelse", []))
        if statement in path or any(statement in b and any(p in b for p in path) for b in lists):
            return earlier[i:] + ([] if loops and loops[0] in s.ancestors(earlier[i]) else later)
    return earlier + later


def _start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _set_at(s: Site, target: Any) -> tuple[int, int]:
    """An assignment takes effect only when its whole right side has been worked out."""
    statement = s.around(target, ast.stmt)
    last = target if hasattr(statement, "body") else statement
    return last.end_lineno, last.end_col_offset


def sources(s: Site, node: Any, depth: int = 5) -> Iterator[tuple[Site, Any]]:
    """`node`, and each expression whose value may have been handed on to it."""
    yield s, node
    if not depth or not isinstance(node, ast.Name | ast.Attribute):
        return
    places = bindings(s, node)
    for place in places:
        match s.parents[place]:
            case ast.Assign(value=value):
                yield from sources(s, value, depth - 1)
            case ast.Tuple(elts=targets) as pair:
                whole = getattr(s.parents[pair], "value", None)
                if isinstance(whole, ast.Tuple) and len(whole.elts) == len(targets):
                    yield from sources(s, whole.elts[targets.index(place)], depth - 1)
    here = s.function and s.around(node, ast.FunctionDef) is s.function
    if not places and here and (caller := s.caller()):
        names = [arg.arg for arg in s.function.args.args]
        names = names[isinstance(caller.value(caller.node.func), types.MethodType | type) :]
        given = dict(zip(names, caller.node.args, strict=False))
        given |= {keyword.arg: keyword.value for keyword in caller.node.keywords}
        if text(node) in given and not any(isinstance(a, ast.Starred) for a in given.values()):
            yield from sources(caller, given[text(node)], depth - 1)


def as_given(s: Site) -> str:
    """What the learner's own call passed, for each parameter in the failing expression."""
    whole = s.parents[s.node] if isinstance(getattr(s.node, "ctx", 0), ast.Store) else s.node
    used = {text(n): n for n in ast.walk(whole) if isinstance(n, ast.Name) and n.id != "self"}
    passed = [(name, *list(sources(s, node, 1))[-1]) for name, node in used.items()]
    given = [f"{text(n)} for {name}" for name, by, n in passed if by is not s and text(n) != name]
    caller = s.caller()
    if not given or not caller:
        return ""
    return f"The call on {caller.line(caller.node).place} passed {' and '.join(given)}."


def made_at(s: Site, source: Site, node: Any) -> str:
    """Quotes the line of `node`, unless it is the one that raised."""
    line = source.line(node)
    if line[:2] == (s.filename, s.number):
        return ""
    return f"The value comes from {line.place}: {line.source}\n"


def bad_value(s: Site, node: Any, value: Any) -> Diagnosis | None:
    """Why `node` is None, or a function, where something else was needed."""
    if value is None:
        return _why_none(s, node)
    if not is_function(value):
        return None
    for source, each in sources(s, node):
        name = getattr(each, "attr", None) or getattr(each, "id", None)
        of_a_result = isinstance(each, ast.Attribute) and isinstance(each.value, ast.Call)
        if name and (of_a_result or name == getattr(value, "__name__", None)):
            needs = not of_a_result and needs_values(value)
            advice = f"{text(each)} is named here but not called. Put () after its name."
            new = f"{text(each)}({'...' if needs else ''})"
            return source.say(made_at(s, source, each) + advice, "method-not-called", new, each)
    return None


def needs_values(function: Any) -> bool:
    code, defaults = getattr(function, "__code__", None), getattr(function, "__defaults__", None)
    given = len(defaults or ()) + isinstance(function, types.MethodType)
    return bool(code and code.co_argcount > given)


def _why_none(s: Site, node: Any) -> Diagnosis | None:
    found = list(sources(s, node))
    calls = [(source, each) for source, each in found if isinstance(each, ast.Call)]
    nones = [(source, each) for source, each in found if text(each) == "None"]
    for source, call in calls:
        name, function = text(call.func).rpartition(".")[2], source.value(call.func)
        where = made_at(s, source, call)
        if is_theirs(function) and is_function(function):
            if (len(calls) == 1 and not nones) and (advice := no_return(function)):
                return s.say(where + advice)
        elif name in _GIVE_NONE:
            if lost := assigned_none(source.parents[call]):
                return s.say(f"{where}{lost.problem} {lost.advice}", lost.mistake)
            advice = f"{name} does its work and gives back None. "
            if isinstance(made := getattr(call.func, "value", None), ast.Call):
                advice += f"Keep {text(made)} in a variable, and call {name} on that afterwards."
            else:
                advice += f"Write {text(call)} on a line of its own, and do not use its result."
            return s.say(where + advice, "assigned-none")
        elif len(calls) == 1 and not nones:
            advice = f"{text(call)} gave None. Test for that, with `is None`, before you use it."
            return s.say(where + advice)
    where = made_at(s, *nones[0]) if len(nones) == 1 and not calls else ""
    advice = f"{text(node)} is None at this moment, so it cannot be used like this."
    return s.say(f"{where}{advice} If it may be None, test `{text(node)} is not None` first.")


def no_return(function: Any) -> str:
    """What the source of a function shows about the None that it gave."""
    code = function.__code__
    if (node := definition_of(code, nodes_of(code.co_filename))) is None:
        return ""
    start = f"{node.name}, on {Line(code.co_filename, node.lineno, '').place},"
    given = [each.value for each in ast.walk(node) if isinstance(each, ast.Return)]
    if not any(given):
        return f"{start} returns nothing, so it gives None. End it with return and a value."
    if any(each is None or text(each) == "None" for each in given):
        return f"{start} gave None. Test for that, with `is None`, before you use it."
    return f"{start} gave None this time. Does every path through it return a value?"


def assigned_none(node: ast.AST) -> Diagnosis | None:
    """Names `items = items.append(x)`."""
    match node:
        case ast.Assign(
            targets=[target], value=ast.Call(func=ast.Attribute(value=owner, attr=method)) as call
        ) if method in _IN_PLACE and text(target) == text(owner):
            return Diagnosis(
                f"{text(node)} makes {text(target)} None.",
                f"{method} changes the list itself, and gives back None. "
                f"Write {text(call)} on a line of its own, with no =.",
                "assigned-none",
            )
    return None


def whole_number(s: Site, node: Any, needs: str, slug: str = "") -> Diagnosis:
    """Advice for the float `node`, which blames a / only if one made it."""
    if division := _division(s, node):
        source, each = division
        new = text(ast.BinOp(each.left, ast.FloorDiv(), each.right))
        advice = f"{needs} Dividing with / always gives a float. Divide with // instead."
        return source.say(made_at(s, source, each) + advice, slug, new, each)
    advice = f"{needs} Put int(...) around {text(node)}."
    return s.say(origin(s, node) + advice, slug, f"int({text(node)})", node)


def _division(s: Site, node: Any, depth: int = 4) -> tuple[Site, Any] | None:
    """The one / that made `node` a float: with // there, it would be whole."""
    if isinstance(node, ast.BinOp):
        floats = [side for side in (node.left, node.right) if not isinstance(s.value(side), int)]
        if isinstance(node.op, ast.Div):
            return None if any(s.value(side) is not UNKNOWN for side in floats) else (s, node)
        found = [each for side in floats if (each := _division(s, side, depth))]
        others = [side for side in floats if isinstance(s.value(side), float)]
        return found[0] if len(found) == 1 and len(others) <= 1 else None
    earlier = list(sources(s, node, 1))[1:]
    return _division(*earlier[0], depth - 1) if depth and len(earlier) == 1 else None


def origin(s: Site, node: Any) -> str:
    """Quotes the line that gave `node` its value, if only one can have."""
    places = bindings(s, node) if isinstance(node, ast.Name | ast.Attribute) else []
    return made_at(s, s, places[0]) if len(places) == 1 else ""


def loop_over(s: Site, node: Any) -> Any:
    """The loop whose variable `node` is."""
    for each in s.ancestors(node):
        for loop in getattr(each, "generators", [each]):
            if isinstance(loop, ast.For | ast.comprehension) and text(loop.target) == text(node):
                return loop
    return None


def is_read(s: Site, node: Any, depth: int = 4) -> bool:
    """Whether `node` was read from a file or typed in, and so is text whatever it looks like."""
    for part in ast.walk(node):
        if isinstance(part, ast.Call) and text(part.func).rpartition(".")[2] in _READERS:
            return True
        for place in bindings(s, part) if depth and isinstance(part, ast.Name) else ():
            statement = s.around(place, ast.stmt)
            made = getattr(statement, "value", None) or getattr(statement, "iter", None)
            if made and is_read(s, made, depth - 1):
                return True
    return False

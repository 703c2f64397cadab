"""A call that does not fit what is called."""

import ast
import inspect
import re
import types
from collections import deque
from typing import Any

from kit.explain.attributes import on_class
from kit.explain.lines import Diagnosis, Line
from kit.explain.origins import bad_value, origin
from kit.explain.site import Site, listed, text
from kit.explain.spelling import misspelt_init, near_miss
from kit.explain.values import (
    UNKNOWN,
    attribute,
    has,
    is_array,
    is_function,
    is_number,
    is_theirs,
    kind,
)
from kit.source.functions import methods_of, nodes_in

# Functions that take one collection, or one item, with the brackets that make it.
_TAKE_ONE = dict.fromkeys(["append", "appendleft", "add", "remove", "discard", "tuple"], "({})")
_TAKE_ONE |= dict.fromkeys(["choice", "sum", "len", "set", "list", "sorted", "join"], "[{}]")
_TAKE_ONE |= dict.fromkeys(["array", "writerow", "extend", "shuffle"], "[{}]")


def bad_call(s: Site) -> Diagnosis | None:
    if not isinstance(s.node, ast.Call):
        return None
    func, called = s.node.func, s.value(s.node.func)
    if isinstance(s.error, RecursionError) or not isinstance(s.error, TypeError | AttributeError):
        return None
    if isinstance(func, ast.Attribute):
        owner = s.value(func.value)
        if owner is super:
            advice = "super needs brackets of its own before the dot."
            return s.say(advice, "super-not-called", "super()", func.value)
        if isinstance(owner, type) and isinstance(attribute(owner, func.attr), types.FunctionType):
            first = s.value(s.node.args[0]) if s.node.args else None
            static = isinstance(inspect.getattr_static(owner, func.attr), staticmethod)
            if not (static or first is UNKNOWN or isinstance(first, owner)):
                if func.attr == "__init__":
                    new = f"super().__init__({listed(s.node.args)})"
                    return s.say("Called on the class, __init__ is not given self.", "", new)
                return on_class(s, func.value, owner)
        if text(func.value) == "super()" and "self" in s.locals and "__class__" in s.locals:
            parent = attribute(s.locals["__class__"].__mro__[1], func.attr)
            called = types.MethodType(parent, s.locals["self"]) if callable(parent) else UNKNOWN
    if not isinstance(s.error, TypeError):
        return None
    if called is UNKNOWN and not s.inner and str(s.error).endswith("not callable"):
        called = s.like(func)
    if called is UNKNOWN:
        return None
    return _misfit(s, called) if callable(called) else _not_callable(s, func, called)


def _not_callable(s: Site, func: Any, value: Any) -> Diagnosis | None:
    name, args = text(func), s.node.args
    fact = f"{name} is {kind(value)}, not a function."
    if isinstance(func, ast.Attribute) and is_function(
        attribute(type(s.value(func.value)), func.attr)
    ):
        advice = f"{fact} An attribute called {func.attr} hides the method. Rename the attribute."
        return s.say(origin(s, func) + advice, "function-hidden")
    outer = s.frame.f_builtins | ({} if s.locals == {} else s.frame.f_globals)
    if isinstance(func, ast.Name) and callable(
        outer.get(name) if name in s.locals else s.frame.f_builtins.get(name)
    ):
        advice = f"A variable called {name} hides the function {name}. Rename the variable."
        return s.say(origin(s, func) + advice, "function-hidden")
    if isinstance(func, ast.Tuple | ast.List):
        return s.say("A comma is missing between the brackets.", "", f"{name}, ({listed(args)})")
    if isinstance(value, types.ModuleType):
        return s.say(f"{name} is a module. Name one of its functions after a dot.")
    if not args and not s.node.keywords:
        return s.say(f"{fact} To use the value, leave off the brackets.", "", name)
    if is_number(value) and len(args) == 1:
        left = f"({name})" if isinstance(func, ast.BinOp) else name
        advice = f"{fact} To multiply, Python needs a * before the bracket."
        return s.say(advice, "", f"{left} * ({listed(args)})")
    if isinstance(value, dict | list | tuple | str) or is_array(value):
        slug = {"dict": "round-brackets", "list": "list-called"}.get(type(value).__name__, "")
        advice = f"{fact} To take something out of it, use square brackets."
        return s.say(advice, slug, f"{name}[{listed(args)}]")
    return s.say(origin(s, func) + fact)


def _misfit(s: Site, called: Any) -> Diagnosis | None:
    name, args = text(s.node.func), s.node.args
    short = name.rpartition(".")[2]
    if any(isinstance(arg, ast.Starred) for arg in args) or any(not k.arg for k in s.node.keywords):
        return None
    keywords = {keyword.arg: None for keyword in s.node.keywords}
    if short == "choice" and keywords.keys() & {"k", "weights"} and not is_theirs(called):
        advice = "choice picks one item. It is choices, with an s, that takes weights and k."
        return s.say(advice, "near-miss-name", f"{name}s", s.node.func)
    if short == "heappush" and len(args) > 2:
        advice = "heappush takes the heap and one item, so these need brackets of their own."
        return s.say(advice, "", f"{name}({text(args[0])}, ({listed(args[1:])}))")
    if short == "pop" and args and isinstance(s.value(getattr(s.node.func, "value", None)), deque):
        return s.say("A deque's pop takes no position. To take the first item, use popleft().")
    if (
        short in _TAKE_ONE
        and len(args) > 1
        and not is_theirs(called)
        and (short not in ("sum", "sorted") or is_number(s.value(args[0])))
        and (short != "array" or isinstance(args[0], ast.List) == isinstance(args[1], ast.List))
    ):
        one = _TAKE_ONE[short].format(listed(args))
        if short in ("append", "add"):
            ways = f"Call it once for each, or add them as one pair with {short}({one})."
            return s.say(f"{short} takes one item. {ways}")
        thing, shape = ("list", "square ") if one.startswith("[") else ("item", "")
        advice = f"{short} takes one {thing}, so these need {shape}brackets of their own: {one}."
        return s.say(advice, "", f"{name}({', '.join([one, *map(text, s.node.keywords)])})")
    function, bound = called, isinstance(called, types.MethodType | type)
    if isinstance(called, type) and (init := methods_of(called).get("__init__")):
        function = init
    elif isinstance(called, type) and is_theirs(called):
        advice = f"{short} needs an __init__ method, indented inside the class, to take values."
        return misspelt_init(called) or (s.say(advice) if args and not s.inner else None)
    elif isinstance(called, types.MethodType):
        function = called.__func__
    elif isinstance(called, type) or not is_function(called):
        return None
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some built-in functions do not say.
        return None
    try:
        signature.bind(*[None] * (len(args) + bound), **keywords)
    except TypeError:
        return _against_signature(s, function, list(signature.parameters.values()), bound)
    return None


def _against_signature(s: Site, function: Any, parameters: list[Any], bound: bool) -> Diagnosis:
    name, args = text(s.node.func), s.node.args
    if bound and is_theirs(function) and (found := without_self(function)):
        return found
    if bound and args and text(args[0]) == "self" and len(args) >= len(parameters):
        advice = "Python passes self by itself, so leave it out of the call."
        return s.say(advice, "", f"{name}({listed(args[1:] + s.node.keywords)})")
    if name == f"self.{s.frame.f_code.co_name}" and len(args) >= len(parameters):
        return calls_itself(s)
    parameters = parameters[bound:]
    names = [each.name for each in parameters]
    places = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    takes = f"{name} takes ({', '.join(names)})" if names else f"{name} takes no values"
    for keyword in s.node.keywords:
        if keyword.arg not in names and not any(p.kind == p.VAR_KEYWORD for p in parameters):
            meant = near_miss(keyword.arg, names)
            new = f"{meant}={text(keyword.value)}" if meant else ""
            return s.say(f"{takes}, and none is called {keyword.arg}.", "", new, keyword)
        if keyword.arg in places[: len(args)]:
            return s.say(f"{takes}. {keyword.arg} is given twice: by its place, and by name.")
    given = {*places[: len(args)], *(keyword.arg for keyword in s.node.keywords)}
    missing = [p.name for p in parameters if p.default is p.empty and p.name in set(places) - given]
    for arg in args[-1:] if missing and missing[0].lower().endswith("y") else ():
        value = s.value(arg)
        pair = (type(value) in (tuple, list) or is_array(value)) and len(value) == 2
        if pair and is_number(value[0]) and places[len(args) - 1].lower().endswith("x"):
            advice = f"{takes}, as separate values, but {text(arg)} is one value that holds two."
            new = listed(arg.elts) if hasattr(arg, "elts") else f"{text(arg)}[0], {text(arg)}[1]"
            return s.say(advice, "", new, arg)
    if not args and getattr(s.parents[s.node], "arg", None) == "key":
        return s.say("key= takes the function itself, with no brackets after it.", "", name)
    if missing:
        matched = ", ".join(f"{p} = {text(a)}" for p, a in zip(places, args, strict=False))
        got = f"gives only {matched}, and " if matched else "gives "
        advice = f"{takes}. This call {got}nothing for {', '.join(missing)}."
        if not args and function.__name__ == "__init__":
            advice += " If you meant the class itself, leave the brackets off."
        return s.say(advice)
    advice = f"{takes}, but this call gives {len(args)}: {listed(args)}."
    if by_name := [each.name for each in parameters if each.kind == each.KEYWORD_ONLY]:
        advice += f" Some can be given only by name, as in {by_name[-1]}=3."
    return s.say(advice)


def without_self(method: Any) -> Diagnosis | None:
    code = method.__code__
    names = code.co_varnames[: code.co_argcount]
    if "self" in names:
        return None
    place = Line(code.co_filename, code.co_firstlineno, code.co_name).place
    return Diagnosis(
        f"{code.co_name}, on {place}, is missing self. Python passes the object first.",
        f"Try: def {code.co_name}({', '.join(['self', *names])}):",
        "missing-self",
    )


def bad_argument(s: Site) -> Diagnosis | None:
    """An argument is a function that was not called, or a None that was not meant."""
    if not isinstance(s.node, ast.Call) or not isinstance(s.error, TypeError | AttributeError):
        return None
    if text(s.node.func) in ("min", "max", "sorted") and len(s.node.args) == 2:
        last = s.node.args[1]
        if isinstance(last, ast.Lambda) or (
            is_function(s.value(last)) and not is_number(s.value(s.node.args[0]))
        ):
            return s.say("What to compare by is given as key=.", "", f"key={text(last)}", last)
    for arg in s.node.args:
        for part in getattr(arg, "elts", [arg]):
            value = s.value(part)
            if value is UNKNOWN and len(s.node.args) == 1 and "NoneType" in str(s.error):
                value = None
            # None and functions are good arguments too, so the error must be about this one.
            blamed = re.search("None" if value is None else "method|function", str(s.error))
            if blamed and text(part) != "None" and (found := bad_value(s, part, value)):
                return found
    return None


def recursion(s: Site) -> Diagnosis | None:
    # The last frame may have run out of room anywhere. The one before it is at the call.
    if not isinstance(s.error, RecursionError) or not (call := s.caller()):
        return None
    outer, code = call.caller(), call.frame.f_code
    if not outer or outer.frame.f_code is not code:
        return s.say("These functions keep calling each other. One needs a case in which it stops.")
    names = code.co_varnames[: code.co_argcount]
    same = all(outer.locals.get(name) is call.locals.get(name) for name in names)
    if same and text(call.node.func) == f"self.{code.co_name}":
        return calls_itself(call)
    how = " with the same values" * same
    return s.say(f"{code.co_name} keeps calling itself{how}. It needs a case in which it stops.")


def calls_itself(s: Site) -> Diagnosis:
    name = s.frame.f_code.co_name
    advice = f"self.{name}(...) is this same method, so {name} keeps calling itself. "
    if any(has(parent, name) for parent in type(s.locals.get("self")).__mro__[1:]):
        advice += f"To run the parent's, write super().{name}(...)."
    elif name in {*s.frame.f_globals, *s.defined}:
        advice += f"To call the plain function {name}, leave off self."
    else:
        advice += f"If you meant a shape's {name}, put that shape before the dot, not self alone."
    return s.say(advice, "calls-itself")


def hidden_method(cls: type) -> tuple[Line, Diagnosis] | None:
    """The line that gives an attribute the name of one of the class's methods."""
    methods = methods_of(cls)
    for name, method in methods.items():
        for node in nodes_in(method.__code__) if is_theirs(method) else ():
            match node:
                case ast.Attribute(ast.Name("self"), hidden, ast.Store()) if hidden in methods:
                    problem = f"An attribute called {hidden} hides the method {hidden}."
                    advice = f"Rename the attribute. To call the method, write self.{hidden}(...)."
                    line = Line(method.__code__.co_filename, node.lineno, name)
                    return line, Diagnosis(problem, advice, "function-hidden")
    return None

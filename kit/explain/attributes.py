"""An attribute or a method that an object does not have."""

import ast
import dis
import sys
import types
from collections import deque
from typing import Any

from kit.explain.lines import Diagnosis
from kit.explain.names import not_kept
from kit.explain.origins import bad_value, needs_values, origin
from kit.explain.site import Site, listed, text
from kit.explain.spelling import misspelt_init, near_miss
from kit.explain.values import (
    UNKNOWN,
    has,
    is_array,
    is_function,
    is_theirs,
    kind,
    names_of,
)
from kit.source.functions import methods_of

_ADD = "push add append add_last insert"
# The owner's types, names from other types and languages, and what to write. In that, {0} is the
# owner and {1} the arguments.
_INSTEAD: list[tuple[Any, str, str]] = [
    (list | tuple | str | set | dict | deque, "length len size count", "len({0})"),
    (list | tuple | str | set | dict | deque, "contains includes has has_key", "{1} in {0}"),
    (list | tuple | str | set | dict | deque, "isEmpty is_empty empty", "len({0}) == 0"),
    (list | tuple | set, "sum max min sorted", "{name}({0})"),
    (list | deque, _ADD, "{0}.append({1})"),
    (list | tuple | str, "indexOf find", "{0}.index({1})"),
    (list | tuple, "get", "{0}[{1}]"),
    (list | tuple, "first", "{0}[0]"),
    (list | tuple, "last", "{0}[-1]"),
    (list, "popleft shift", "{0}.pop(0)"),
    (list, "appendleft prepend unshift", "{0}.insert(0, {1})"),
    (list, "delete discard", "{0}.remove({1})"),
    (list, "join", "{1}.join({0})"),
    (list, "shuffle choice", "random.{name}({0})"),
    (list, "heappush", "heapq.heappush({0}, {1})"),
    (list, "heappop", "heapq.heappop({0})"),
    (set, _ADD, "{0}.add({1})"),
    (set, "extend", "{0}.update({1})"),
    (set | dict | tuple | str, "sort", "sorted({0})"),
    (dict, "remove delete", "del {0}[{1}]"),
    (str, "toUpperCase uppercase", "{0}.upper()"),
    (str, "toLowerCase lowercase", "{0}.lower()"),
    (str, "trim", "{0}.strip()"),
    (str, "reverse", "{0}[::-1]"),
    (int | float, "abs round", "{name}({0})"),
    (int | float, "sqrt", "math.sqrt({0})"),
    (int | float, "toString str", "str({0})"),
]
_SLUGS: dict[tuple[type, str], str] = {
    (set, "append"): "append-to-set",
    (list, "add"): "add-to-list",
}


def unknown_attribute(s: Site) -> Diagnosis | None:
    if not isinstance(s.error, AttributeError) or not isinstance(s.node, ast.Attribute):
        return None
    name, who = s.node.attr, text(s.node.value)
    if s.inner and not isinstance(s.value(s.node.value), types.ModuleType):
        return None
    owner: Any = s.error.obj if s.error.name == name else s.value(s.node.value)
    if owner is super:
        advice = "super needs brackets of its own before the dot."
        return s.say(advice, "super-not-called", "super()", s.node.value)
    if is_function(owner) and who in ("time", "random") and owner.__name__ == who:
        advice = (
            f"After `from {who} import ...`, {who} is one function and not the module. "
            f"Write `import {who}` in place of that import, or leave off `{who}.` here."
        )
        return s.say(advice)
    if found := bad_value(s, s.node.value, owner):
        return found
    if isinstance(s.node.ctx, ast.Store) and has(_class_of(s, s.node.value, owner), name):
        advice = "This can be read, but not changed. Use a variable of your own."
        return s.say(advice, "read-only")
    if owner is UNKNOWN:
        return None
    if isinstance(owner, type) and not near_miss(name, names_of(owner)):
        return on_class(s, s.node.value, owner)
    if isinstance(owner, types.ModuleType):
        return _of_module(s, owner, name)
    built_in = type(owner).__module__ in ("builtins", "collections", "numpy")
    return (_of_built_in if built_in else _of_object)(s, owner, name, who)


def _class_of(s: Site, node: Any, value: Any) -> Any:
    return s.value(node.func) if value is UNKNOWN and isinstance(node, ast.Call) else type(value)


def on_class(s: Site, node: Any, cls: type) -> Diagnosis:
    name, method = cls.__name__, s.parents[node].attr
    if isinstance(s.locals.get("self"), cls) and s.call_of(s.parents[node]):
        owner = "super()" if s.frame.f_code.co_name == method else "self"
        advice = f"{text(node)} is the class, not this object. Call the method on {owner}."
        return s.say(advice, "called-on-class", owner, node)
    if text(node).rpartition(".")[2] != name:
        advice = (
            f"{text(node)} is the class {name} itself. To make one, put brackets after the class."
        )
        return s.say(origin(s, node) + advice, "called-on-class")
    held = [key for key, value in s.locals.items() if isinstance(value, cls)]
    example = f"{held[0] if len(held) == 1 else name.lower()}.{method}"
    if method in ("getX", "getY") and has(cls, "getCenter"):
        example = example.replace(".", ".getCenter().")
    if call := s.call_of(s.parents[node]):
        example += f"({listed(call.args)})"
    advice = (
        f"{name} is the class, not one particular {name.lower()}. "
        f"Put the variable that holds yours before the dot, as in {example}."
    )
    return s.say(advice, "called-on-class")


def _of_module(s: Site, module: Any, name: str) -> Diagnosis:
    homes = {"norm": "linalg.norm"} if module.__name__ == "numpy" else {}
    if name in s.frame.f_builtins:
        return s.say(f"{name} is built into Python, and needs no module.", "", name)
    respelt = name.replace("arc", "a", 1) if name.startswith("arc") else f"arc{name[1:]}"
    if name[0] == "a" and has(module, respelt):  # math has acos, and NumPy arccos
        return _meant(s, respelt)
    if meant := homes.get(name) or near_miss(name, names_of(module)):
        return _meant(s, meant)
    return s.say(f"The module {text(s.node.value)} has nothing called {name}.")


def _meant(s: Site, name: str) -> Diagnosis:
    outer = s.parents[s.node]
    is_split = name == f"{s.node.attr}_{getattr(outer, 'attr', '')}"  # paddle.y for paddle_y
    new = f"{text(s.node.value)}.{name}"
    return s.say(f"Did you mean {name}?", "near-miss-name", new, outer if is_split else None)


def _of_built_in(s: Site, owner: Any, name: str, who: str) -> Diagnosis:
    call, fact = s.call_of(s.node), f"{who} is {kind(owner)}, which has no {name}."
    if type(owner) is dict and name in owner:
        if call and not callable(owner[name]):
            advice = f"{who} is a dictionary, which has no method called {name}."
            if name in {*s.defined, *s.frame.f_globals}:
                new = f"{name}({listed([s.node.value, *call.args])})"
                return s.say(f"{advice} Give it to the function instead.", "", new, call)
            return s.say(f"{advice} Its item is {who}[{name!r}].", "key-as-attribute")
        advice = f"{name} is a key of this dictionary. Write [{name!r}], with no dot."
        return s.say(advice, "key-as-attribute", f"{who}[{name!r}]")
    if isinstance(owner, dict) and name in ("append", "add"):
        advice = f"{who} is a dictionary, as {{}} always is. Add to it with {who}[key] = value."
        advice += f" If you meant a {'set, start with set()' if name == 'add' else 'list, use []'}."
        return s.say(origin(s, s.node.value) + advice, f"{name}-to-dictionary")
    if type(owner) in (list, tuple) and owner and all(name in names_of(i) for i in owner[:20]):
        advice = f"This is the whole {type(owner).__name__}, and {name} belongs to its items."
        return s.say(f"{advice} Pick one, as in {who}[0].{name}, or loop: for item in {who}:")
    for kinds, names, form in _INSTEAD:
        if isinstance(owner, kinds) and name in names.split():
            new = form.format(who, listed(call.args) if call else "...", name=name)
            slug = _SLUGS.get((type(owner), name), "")
            module, known, needs = form.partition(".")[0], {*s.variables, *s.defined}, ""
            if module in ("heapq", "math", "random") and module not in known:
                if name in known:
                    new = new.removeprefix(f"{module}.")
                else:
                    needs = f" It needs import {module} at the top of the cell."
            return s.say(f"{fact} Here you write {new}.{needs}", slug, new, call)
    if (type(owner) in (tuple, list) or is_array(owner)) and name in ("x", "y", "getX", "getY"):
        new = f"{who}[{int(name[-1] in 'yY')}]"
        return s.say(f"{fact} Take its numbers by position.", "", new, call)
    if meant := near_miss(name, names_of(owner)):
        return _meant(s, meant)
    if found := _plain_function(s, name):
        return found
    if isinstance(owner, tuple) and has([], name):
        fact += " A tuple cannot be changed. Make it a list, with square brackets."
    elif isinstance(owner, str) and name in ("append", "add"):
        fact += f" Join text with +, as in {who} += more."
    elif isinstance(owner, str | bytes) and name in ("encode", "decode"):
        fact += " encode() turns text into bytes, and decode() turns bytes into text."
    elif isinstance(owner, str) and name in ("read", "write", "readlines", "close"):
        fact += " That belongs to the file which open(...) gives, not to its name."
    elif is_array(owner) and name in ("length", "norm", "magnitude"):
        fact += f" The length of a vector is np.linalg.norm({who})."
    elif isinstance(owner, list) and name in ("items", "keys", "values"):
        fact += " Only a dictionary has. A loop can go through a list as it is."
    return s.say(origin(s, s.node.value) + fact)


def _of_object(s: Site, owner: Any, name: str, who: str) -> Diagnosis:
    cls, names, call = type(owner), names_of(owner), s.call_of(s.node)
    if found := misspelt_init(cls):
        return found
    setters = {
        method: function
        for base in cls.__mro__
        for method, function in vars(base).items()
        if is_function(function) and _sets(function, name)
    }
    init = methods_of(cls).get("__init__")
    if init and is_theirs(init):
        if setters.get("__init__", init) is not init and (found := never_set(owner, name)):
            return found
        if name in init.__code__.co_varnames + init.__code__.co_cellvars and not setters:
            return not_kept(s, name)
    if setters and is_theirs(cls) and not near_miss(name, names):
        where = next(iter(setters))
        advice = f"self.{name} is set in {where}, but that line had not run yet."
        return s.say(f"{advice} Give it a value in __init__, before anything uses it.")
    if meant := near_miss(name, names):
        if is_theirs(cls) and not has(cls, meant):
            advice = f"Did you mean {meant}? If not, correct the line that sets self.{meant}."
            return s.say(advice, "near-miss-name")
        return _meant(s, meant)
    if found := _plain_function(s, name):
        return found
    if who == "self" and name in s.locals:
        return s.say(f"{name} is a plain variable here, and self has no {name}.", "", name)
    getters = [each for each in names if each.lower().replace("_", "") == f"get{name.lower()}"]
    if getters and getters[0] != s.frame.f_code.co_name:
        return s.say(f"Ask for it with {getters[0]}().", "", f"{who}.{getters[0]}()", call)
    offered = [each for each in names if has(cls, each) == bool(call)] or names
    sort = "method" if call else "attribute"
    advice = f"{who} is {kind(owner)}, which has no {sort} called {name}."
    if is_theirs(cls) and call:
        advice += f" There is no def {name} in the class."
    elif is_theirs(cls):
        advice += f" To give it one, set self.{name} in __init__."
    more = ", ..." * (len(offered) > 20)
    return s.say(advice + (f" It has: {', '.join(offered[:20])}{more}." if offered else ""))


def _sets(function: Any, name: str) -> bool:
    """Whether `function` gives an attribute its first value, which += cannot do."""
    code = getattr(function, "__code__", None)
    uses = [step for step in dis.get_instructions(code) if step.argval == name] if code else []
    loads = {step.positions for step in uses if step.opname == "LOAD_ATTR"}
    return any(step.opname == "STORE_ATTR" and step.positions not in loads for step in uses)


def _plain_function(s: Site, name: str) -> Diagnosis | None:
    if name in s.frame.f_globals:
        theirs = is_theirs(s.frame.f_globals[name])
    else:  # A check has only the notebook's names, among which are those that it imported.
        imported = any(name in dir(sys.modules.get(home)) for home in ("kit", "kit.graphics"))
        theirs = name in s.defined and not imported and text(s.node.value) == "self"
    if not theirs:
        return None
    if not s.call_of(s.node):
        is_given = is_function(function := s.frame.f_globals.get(name)) and needs_values(function)
        advice = f"{name} is a plain function, and not an attribute. Call it as {name}(...)."
        return s.say(advice, "not-a-method") if is_given else None
    advice = (
        f"{name} is a plain function, written outside any class. Call it with no dot before it, "
        f"as {name}(...). If you meant it as a method, indent it inside the class."
    )
    return s.say(advice, "not-a-method")


def shape_class(s: Site) -> Diagnosis | None:
    """`Circle.getX()`, which the shapes refuse in their own words."""
    if isinstance(s.node, ast.Attribute) and isinstance(cls := s.value(s.node.value), type):
        return on_class(s, s.node.value, cls)
    return None


def never_set(owner: Any, name: str) -> Diagnosis | None:
    """The kit's code needs an attribute that the learner's object lacks."""
    inits = [vars(base)["__init__"] for base in type(owner).__mro__ if "__init__" in vars(base)]
    if (
        is_theirs(inits[0])
        and "__init__" not in inits[0].__code__.co_names
        and any(_sets(init, name) for init in inits[1:])
    ):
        advice = f"{name} is set by the parent's __init__, which yours replaces."
        return Diagnosis("", f"{advice} Begin yours with super().__init__(...).")
    if meant := near_miss(name, names_of(owner)):
        return Diagnosis("", f"This object has {meant}, but no {name}.", "near-miss-name")
    return None

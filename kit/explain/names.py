"""A name that has no value where it is used."""

import ast
import keyword
import re
import sys
from pathlib import Path
from typing import Any

from kit.explain.lines import Diagnosis
from kit.explain.site import Site, bound_in, listed, text
from kit.explain.spelling import near_miss
from kit.explain.values import attribute, has, is_function, is_theirs, names_of
from kit.source.functions import methods_of

_FOREIGN = {"true": "True", "false": "False", "none": "None", "null": "None", "nil": "None"}
_FOREIGN |= {"this": "self", "length": "len", "lenght": "len", "string": "str", "integer": "int"}
_KEYS = {"Up", "Down", "Left", "Right", "space", "Escape", "Return"}
_TAKE_TEXT = {"setFill", "setOutline", "setBackground", "setTextColor", "setStyle", "setFace"}
# By the names under which the lessons import them.
_MODULES = {
    **{name: name for name in ("math", "random", "time", "heapq", "csv", "yaml", "os")},
    "np": "numpy",
    "plt": "matplotlib.pyplot",
    **{name: f"kit.games.{name}" for name in ("bats", "snake", "pool", "pong", "flappy")},
}
_IMPORTED_ALONE = ("collections", "kit.graphics", "pathlib")


def unknown_name(s: Site) -> Diagnosis | None:
    if not isinstance(s.error, NameError) or not isinstance(s.node, ast.Name):
        return None
    local = s.function and s.node.id in bound_in(s.function) and s.node.id != "self"
    rules = [_unset] if local else [_in_self, _unquoted, _elsewhere, _in_module, _misspelt]
    return next(filter(None, (rule(s, s.node.id) for rule in rules)), None) or _nowhere(s)


def _unset(s: Site, name: str) -> Diagnosis | None:
    """The function assigns to the name, but had not done so yet."""
    stores = [
        node
        for node in ast.walk(s.function)
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
    ]
    first = min(stores, key=lambda node: node.lineno, default=None)
    if first is None or all(s.around(each, ast.comprehension) for each in stores):
        return None
    if s.call_of(s.node):
        sort = "class" if name.istitle() else "function"
        advice = f"A variable called {name} hides the {sort} {name}. Rename the variable."
        return s.say(advice, "function-hidden")
    if first.lineno < s.number:
        block = s.around(first, ast.If | ast.For | ast.While | ast.Try)
        why = "its loop ran no times" if isinstance(block, ast.For) else "that was skipped"
        return s.say(
            f"{name} is set on line {first.lineno}, but this time {why}. Give {name} a value in "
            f"every case: {'add an else, or ' * isinstance(block, ast.If)}set it before "
            f"line {(block or first).lineno}."
        )
    if name in names_of(s.locals.get("self")):
        advice = f"It belongs to the object: write self.{name}, also where it is given a value."
        return s.say(advice, "missing-self")
    outside = [n for n in s.nodes if isinstance(n, ast.Name) and not s.around(n, ast.FunctionDef)]
    if name in {*s.frame.f_globals, *s.defined, *(node.id for node in outside)}:
        return s.say(
            f"{s.function.name} assigns to {name}, so it has a {name} of its own, which has no "
            f"value yet. It is not the {name} outside. To change that one, pass it in and return "
            f"it, or begin the function with: global {name}\nTo count afresh, set {name} first."
        )
    if first.lineno > s.number and first is not s.node:
        advice = f"{name} is used here, but is not set until line {first.lineno}."
        return s.say(f"{advice} Give it a value before this line.")
    if "self" in s.locals and (found := _elsewhere(s, name)):
        return found
    return s.say(f"This line needs the old value of {name}. Give {name} a value before it.")


def _in_self(s: Site, name: str) -> Diagnosis | None:
    owner = s.locals.get("self")
    if name == "self" and s.function:
        if not isinstance(s.parents[s.function], ast.ClassDef):
            advice = f"{s.function.name} is not a method of a class, so it has no self."
            return s.say(f"{advice} Use its parameters, or indent it in its class.", "missing-self")
        parameters = ", ".join(filter(None, ["self", text(s.function.args)]))
        advice = f"Make self the first parameter: def {s.function.name}({parameters}):"
        return s.say(advice, "missing-self")
    if owner is not None and name in names_of(owner):
        new = f"self.{name}"
        if call := s.call_of(s.node):
            new += f"({listed([a for a in call.args if text(a) != 'self'] + call.keywords)})"
        elif is_function(attribute(owner, name)):
            new += "()"
        return s.say(f"It belongs to the object: write {new}.", "missing-self", new, call)
    if name.lower() in _FOREIGN and (name != "length" or s.call_of(s.node)):
        new = _FOREIGN[name.lower()]
        if new in s.variables or keyword.iskeyword(new):
            return s.say(f"In Python this is written {new}.", "near-miss-name", new)
    for holder, value in s.locals.items():
        if (
            type(value) is dict
            and name in value
            and not isinstance(s.parents[s.node], ast.Subscript)
        ):
            return s.say(f"{name} is a key of {holder}.", "", f'{holder}["{name}"]')
    init = methods_of(type(owner)).get("__init__")
    if _is_compared_with_text(s) or (init and name in init.__code__.co_varnames):
        return None
    forms = [f"{holder}.{name}" for holder, value in s.locals.items() if _owns(s, value, name)]
    if not forms:
        return None
    advice = f"{name} is not a variable here. It belongs to an object: write {' or '.join(forms)}."
    return s.say(advice, "", forms[0] if len(forms) == 1 else "")


def _owns(s: Site, value: Any, name: str) -> bool:
    """The lessons ask a shape for its numbers, so only its methods count."""
    home, called = type(value).__module__, bool(s.call_of(s.node))
    if home in ("builtins", "numpy") or (home.startswith("kit.graphics") and not called):
        return False
    return name in names_of(value) and is_function(attribute(value, name)) == called


def _is_compared_with_text(s: Site) -> bool:
    test = s.parents[s.node]
    test = s.parents[test] if isinstance(test, ast.Tuple | ast.List) else test
    if not isinstance(test, ast.Compare):
        return False
    return any(isinstance(s.value(side), str) for side in (test.left, *test.comparators))


def _unquoted(s: Site, name: str) -> Diagnosis | None:
    from PIL.ImageColor import colormap

    parent = s.parents[s.node]
    if s.call_of(s.node) or isinstance(parent, ast.Attribute):
        return None
    method = getattr(getattr(parent, "func", None), "attr", "")
    holder = s.value(parent.value) if isinstance(parent, ast.Subscript) else None
    colour = name.lower().replace("_", "") in colormap
    certain = (type(holder) is dict and name in holder) or (colour and method in _TAKE_TEXT)
    compared = _is_compared_with_text(s)
    likely = name in _KEYS or (compared and len(name) == 1) or method == "setStyle"
    likely |= text(getattr(parent, "func", parent)) == "open" and name in (
        "r",
        "w",
        "a",
        "rb",
        "wb",
    )
    likely |= colour and name.islower()
    spelt = near_miss(name, s.locals) or (name.upper() in {*s.variables, *s.defined})
    if certain or (compared and name in _KEYS) or (likely and not spelt):
        advice = f"Without quotes, Python takes {name} for a variable. Text needs quotes."
        return s.say(advice, "", f'"{name.replace("_", " ") if colour else name}"')
    if compared and not spelt:
        return s.say(
            f'Nothing here is called {name}. If you meant text, it needs quotes: "{name}".'
        )
    return None


def _elsewhere(s: Site, name: str) -> Diagnosis | None:
    """The name is a variable of some other function."""
    owner = s.locals.get("self")
    methods = methods_of(type(owner)) if owner is not None else {}
    init = methods.get("__init__")
    in_init = s.frame.f_code.co_name == "__init__"
    if name == "win" and not near_miss(name, s.locals):
        windows = [key for key, v in s.locals.items() if type(v).__name__ == "GraphWin"]
        if windows:
            return s.say(f"The window is called {windows[0]} here.", "global-win", windows[0])
        advice = "A function knows only the window that it makes, or is given as a parameter."
        if owner is not None and not in_init:
            advice = "Keep the window in __init__ with self.win = win, and use self.win here."
        return s.say(advice, "global-win")
    if (
        init
        and is_theirs(init)
        and (not in_init)
        and (name in init.__code__.co_varnames + init.__code__.co_cellvars)
    ):
        getters = [m for m in methods if m.lower().startswith(f"get{name.lower()}")]
        if len(getters) == 1 and not s.frame.f_code.co_name.startswith("get"):
            advice = f"{name} is forgotten when __init__ ends. Ask self.{getters[0]}() instead."
            return s.say(advice, "missing-self")
        return not_kept(s, name)
    if s.call_of(s.node) or near_miss(name, s.locals) or not s.function:
        return None
    for node in s.nodes:
        if isinstance(node, ast.FunctionDef) and node is not s.function and name in bound_in(node):
            return s.say(f"{_not_here(s, name)} The {name} in {node.name} exists only in there.")
    return None


def not_kept(s: Site, name: str) -> Diagnosis:
    advice = (
        f"{name} is forgotten when __init__ ends. "
        f"Keep it there as self.{name}, and use self.{name} in the other methods."
    )
    return s.say(advice, "missing-self")


def _in_module(s: Site, name: str) -> Diagnosis | None:
    known = {*s.variables, *s.defined}
    if name == "numpy" and "np" in known:
        return s.say("NumPy was imported under the name np.", "", "np")
    dotted = isinstance(s.parents[s.node], ast.Attribute)
    if near_miss(name, s.locals):
        return None
    if name in _MODULES and dotted and not _MODULES[name].startswith("kit."):
        return s.say(f"Put {_import(name)} at the top of the cell, and run it again.")
    usable = s.call_of(s.node) or name in ("pi", "inf") or name[0].isupper()
    for home in _IMPORTED_ALONE if usable else ():
        if isinstance(attribute(sys.modules.get(home), name), type):
            return s.say(f"{name} is not imported yet. Write: from {home} import {name}")
    for short in sorted(_MODULES, key=lambda each: each not in known) if usable else ():
        if (short in known or short in list(_MODULES)[:4]) and has(
            sys.modules.get(_MODULES[short]), name
        ):
            advice = f"{name} is in the module {short}, so write {short}.{name}."
            if short not in known:
                advice += f" It needs {_import(short)} at the top of the cell."
            return s.say(advice, "", f"{short}.{name}")
    return None


def _import(short: str) -> str:
    return f"import {short}" if _MODULES[short] == short else f"import {_MODULES[short]} as {short}"


def _misspelt(s: Site, name: str) -> Diagnosis | None:
    called = s.call_of(s.node)
    theirs = [*s.locals, *s.frame.f_globals, *s.defined]
    if called:  # Pipe(win) does not mean the variable pipe, but pipe(win) may mean the class.
        theirs = [
            each
            for each in [*theirs, *s.frame.f_builtins]
            if callable(s.variables.get(each)) or (each not in s.variables and each != name.lower())
        ]
    elif not isinstance(s.parents[s.node], ast.Attribute):  # A value is wanted, and not a class.
        theirs = [each for each in theirs if not (each.istitle() and len(each) > 1)]
    if meant := near_miss(name, s.locals if not called else ()) or near_miss(name, theirs):
        return s.say(f"Did you mean {meant}?", "near-miss-name", meant)
    for holder, value in s.locals.items():
        if type(value).__module__ != "builtins" and (meant := near_miss(name, names_of(value))):
            return s.say(f"Did you mean {holder}.{meant}?", "near-miss-name")
    return None


def _nowhere(s: Site) -> Diagnosis:
    name = s.node.id
    for node in s.nodes:
        stored = isinstance(getattr(node, "ctx", None), ast.Store) and text(node) == name
        defines = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name
        if (
            (stored or defines)
            and isinstance(s.around(node, _SCOPES), ast.Module)
            and (node.lineno > s.number)
        ):
            return s.say(f"{name} is defined on line {node.lineno}, which had not run yet.")
    definition = re.compile(rf'"(def {name}\(|class {name}\b|{name} = )')
    for notebook in sorted(Path().glob("*.ipynb")) if s.call_of(s.node) or name.isupper() else ():
        if definition.search(notebook.read_text("utf-8", "replace")):
            return s.say(
                f"A cell of {notebook} defines {name}. If that is this notebook, run that cell. "
                "If not, copy the cell here: each notebook starts empty."
            )
    if s.call_of(s.node):
        return s.say(f"No function or class called {name} has been defined or imported so far.")
    return s.say(_not_here(s, name) if s.function else f"Nothing is called {name} so far.")


_SCOPES: Any = ast.Module | ast.FunctionDef | ast.ClassDef


def _not_here(s: Site, name: str) -> str:
    mine = [each for each in s.locals if each.isidentifier()]
    return (
        f"{name} is not a parameter of {s.function.name}({text(s.function.args)}), and is not set "
        f"in it. The names that it has here are: {', '.join(mine) or 'none'}."
    )

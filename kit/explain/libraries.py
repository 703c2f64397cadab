"""Arguments that a built-in function or a library refused, explained at the learner's call."""

import ast
import io
import os
import sys
from typing import Any

from kit.explain.lines import Diagnosis
from kit.explain.origins import origin, whole_number
from kit.explain.site import Site, listed, text
from kit.explain.spelling import near_miss
from kit.explain.values import UNKNOWN, describe, is_number, is_plain, is_theirs, kind

_WANT_WHOLE = {"range", "randrange", "randint", "chr", "pop", "insert", "zeros", "sample"}
_WANT_MANY = {"len", "sum", "min", "max", "list", "set", "tuple", "sorted", "deque", "choice"}
_WANT_MANY |= {"enumerate", "zip", "extend", "any", "all", "writerow"}
_WANT_ITEMS = {"min", "max", "choice", "pop", "popleft", "heappop"}
_WANT_NUMBERS = {"range", "abs", "round", "sqrt", "hypot", "sin", "cos", "sleep", "chr", "randint"}
_WANT_NUMBERS |= {"randrange", "radians", "atan2", "uniform", "int", "float"}
_WANT_BYTES = {"encrypt", "decrypt", "update", "sha256", "b64encode", "urlsafe_b64encode", "derive"}


def refused(s: Site) -> Diagnosis | None:
    if not isinstance(s.node, ast.Call) or is_theirs(s.value(s.node.func)):
        return None
    name = text(s.node.func).rpartition(".")[2]
    owner = s.value(getattr(s.node.func, "value", None))
    values = [s.value(arg) for arg in s.node.args]
    rules = (_files, _numbers, _collections)
    return next(filter(None, (rule(s, name, owner, values) for rule in rules)), None)


def _numbers(s: Site, name: str, owner: Any, values: list[Any]) -> Diagnosis | None:
    args, in_random = s.node.args, name in ("randrange", "randint")
    if name in _WANT_WHOLE and not isinstance(owner, dict):
        for arg, value in list(zip(args, values, strict=True))[: 1 if name == "insert" else 3]:
            divided = isinstance(arg, ast.BinOp) and isinstance(arg.op, ast.Div)
            if isinstance(value, float) or (value is UNKNOWN and divided):
                return _float_given(s, name, arg)
        held = s.inner[-1].f_locals if in_random and s.inner else {}
        for arg, key in zip(args, ("a", "b") if "a" in held else ("start", "stop"), strict=False):
            if isinstance(held.get(key), float):
                return _float_given(s, name, arg)
    if in_random and isinstance(s.error, ValueError):
        return s.say(f"There is no number in that range. {name} needs the smaller first.")
    if isinstance(s.error, ValueError) and values:
        if name in ("int", "float") and isinstance(values[0], str):
            advice = f"The text {describe(values[0])} is not a {'whole ' * (name == 'int')}number."
            if values[0].strip().replace(".", "", 1).isdigit():
                advice += " Read it with float(...)."
            elif any(type(each).__name__ == "TextIOWrapper" for each in s.locals.values()):
                advice += " If it is the file's heading or a blank line, skip that line first."
            return s.say(origin(s, args[0]) + advice)
        if name == "sqrt":
            return s.say(
                f"{text(args[0])} is negative here, so it has no square root. Test it first."
            )
    if not isinstance(s.error, TypeError):
        return None
    for arg, value in zip(args, values, strict=True):
        fact = f"{text(arg)} is {kind(value)}"
        if name == "range" and type(value) in (list, tuple, str, dict, set):
            advice = f"range needs a number, but {fact}."
            if isinstance(value, str) and value.isdigit():
                return s.say(advice, "", f"int({text(arg)})", arg)
            ways = f"For its items, leave range out. For positions, use range(len({text(arg)}))."
            return s.say(f"{advice} {ways}")
        if name in _WANT_NUMBERS and type(value) in (list, tuple, str) and len(values) < 3:
            return s.say(f"{origin(s, arg)}{name} needs a number, but {fact}.")
        if name == "ord" and value is not UNKNOWN:
            return s.say(f"ord needs one letter, but {text(arg)} is {describe(value)}.")
    return None


def _float_given(s: Site, name: str, arg: Any) -> Diagnosis:
    value = s.value(arg)
    got = "a float" if value is UNKNOWN else f"the float {describe(value)}"
    needs = f"{name} needs whole numbers, but got {got}."
    if isinstance(s.error, DeprecationWarning) and (value is UNKNOWN or value.is_integer()):
        needs += (
            " Python 3.11 lets a float such as 10.0 through with a warning, which is why the game "
            "itself may run. Later Pythons stop at it, so the check does too."
        )
    return whole_number(s, arg, needs, "float-randrange" if name.startswith("rand") else "")


def _collections(s: Site, name: str, owner: Any, values: list[Any]) -> Diagnosis | None:
    args, first = s.node.args, values[0] if values else UNKNOWN
    if isinstance(s.error, IndexError | ValueError | KeyError):
        method = name in ("pop", "popleft", "remove", "index")
        holder, node = (
            (owner, s.node.func.value) if method else (first, args[0] if args else s.node)
        )
        if (
            name in _WANT_ITEMS
            and is_plain(holder)
            and hasattr(holder, "__len__")
            and not len(holder)
        ):
            return s.say(
                f"{text(node)} is empty, so {name} has nothing to take. Test for that first."
            )
        if name == "pop" and type(holder) is list and args:
            return s.say(
                f"pop takes a position, and the last in {text(node)} is {len(holder) - 1}."
            )
        if name == "norm" and len(args) == 2 and is_number(first):
            return s.say("norm takes one vector.", "", f"{text(s.node.func)}([{listed(args)}])")
        if name in ("remove", "index") and args:
            test = f"{text(args[0])} in {text(node)}"
            return s.say(f"{name} needs an item that is there. Test first: if {test}:")
    if name == "choice" and isinstance(first, set | dict | type({}.keys()) | type({}.values())):
        advice = f"choice picks by position, and {kind(first)} has no positions."
        return s.say(advice, "", f"list({text(args[0])})", args[0])
    if not isinstance(s.error, TypeError) or not args:
        return None
    if name in _WANT_MANY and len(args) == 1 and is_number(first):
        advice = f"{text(args[0])} is one number, where {name} needs several, as in a list."
        return s.say(origin(s, args[0]) + advice, "one-number")
    if name in ("add", "get") and isinstance(first, list) and isinstance(owner, set | dict):
        return list_as_key(s, args[0])
    if name == "sum" and isinstance(first, dict):
        advice = "This adds up the dictionary's keys. For its values, use values()."
        return s.say(advice, "", f"{text(args[0])}.values()", args[0])
    if type(first) in (list, tuple) and first:
        kinds = sorted({kind(item) for item in first})
        if name == "join" and kinds != ["text"]:
            new = f"str(item) for item in {text(args[0])}"
            return s.say("join needs every item to be text.", "text-plus-number", new, args[0])
        if name == "sum" and "text" in kinds:
            return s.say(f"{text(args[0])} holds text. Turn each item into a number with int(...).")
    if name in _WANT_BYTES and not isinstance(owner, dict | set):
        for arg, value in zip(args, values, strict=True):
            if isinstance(value, str):
                advice = f"{name} works on bytes, but {text(arg)} is text."
                return s.say(advice, "", f"{text(arg)}.encode()", arg)
    return None


def list_as_key(s: Site, node: Any) -> Diagnosis:
    advice = "A list cannot be a key, or go in a set. A tuple can: write (x, y), not [x, y]."
    new = text(ast.Tuple(node.elts)) if isinstance(node, ast.List) else f"tuple({text(node)})"
    return s.say(origin(s, node) + advice, "list-as-key", new, node)


def _files(s: Site, name: str, owner: Any, values: list[Any]) -> Diagnosis | None:
    args = s.node.args
    if name == "open" and isinstance(s.error, FileNotFoundError) and args:
        if isinstance(args[0], ast.Constant) and values[0] in s.locals:
            advice = f"In quotes, {text(args[0])} is the file's very name, and not your variable."
            return s.say(advice, "", values[0], args[0])
        block = s.around(s.node, ast.With | ast.FunctionDef)
        used = {getattr(node, "attr", "") for node in ast.walk(block or s.node)}
        mode = values[1] if len(values) > 1 else "r"
        if "r" in str(mode) and used & {"write", "writer", "dump", "safe_dump", "DictWriter"}:
            advice = 'This opens the file for reading. To write one, give open "w" after the name.'
            return s.say(
                advice, "", *((f'{text(args[0])}, "w"', args[0]) if len(args) == 1 else ())
            )
        folder, file = os.path.split(os.fspath(s.error.filename))
        close = os.path.isdir(folder or ".") and near_miss(file, os.listdir(folder or "."))
        return s.say(f"There is no file called {file} there." + f" There is {close}." * bool(close))
    if isinstance(s.error, TypeError) and name == "write" and isinstance(owner, io.IOBase):
        if len(args) > 1:
            return s.say("write takes one piece of text. Join these into one, with an f-string.")
        if args and values[0] is not UNKNOWN and isinstance(owner, io.TextIOBase):
            if isinstance(values[0], bytes):
                return s.say('This file was opened for text. To write bytes, open it with "wb".')
            advice = f"write needs text, but {text(args[0])} is {kind(values[0])}."
            return s.say(advice, "", f"str({text(args[0])})", args[0])
        if args and isinstance(values[0], str):
            return s.say('This file was opened for bytes. For text, leave the "b" out of its mode.')
    return None


def file_state(s: Site) -> Diagnosis | None:
    """A file is closed, or open the wrong way, whatever it was that used it."""
    files = [each for each in s.locals.values() if isinstance(each, io.IOBase)]
    if isinstance(s.error, io.UnsupportedOperation):
        modes = {each.readable() for each in files if not each.closed}
        if modes == {True} or "writ" in str(s.error):
            return s.say('The file is open for reading. To write, give open "w" after the name.')
        return s.say('It is open for writing, which empties the file. To read, leave out the "w".')
    if isinstance(s.error, ValueError) and "closed file" in str(s.error) and files:
        return s.say(
            "The file is closed already. It closes at close(), or when its `with` block ends. "
            "Use it before that, inside the block."
        )
    return None


def bad_import(s: Site) -> Diagnosis | None:
    if not isinstance(s.error, ImportError) or not s.error.name:
        return None
    module = sys.modules.get(s.error.name)
    if module and isinstance(s.node, ast.ImportFrom):
        absent = [each.name for each in s.node.names if each.name not in vars(module)]
        meant = near_miss(absent[0], vars(module)) if absent else None
    elif s.error.name == "graphics":
        meant = "kit.graphics"
    else:
        meant = near_miss(s.error.name, {*sys.stdlib_module_names, "numpy", "matplotlib", "yaml"})
    return s.say(f"Did you mean {meant}?", "near-miss-name") if meant else None

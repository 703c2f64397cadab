"""Slips that the error's own words do not give away, but the line that raised it does."""

import ast
import re
import sys
import traceback
from collections.abc import Iterable
from types import FrameType, FunctionType

from kit.explain.lines import Diagnosis, own_lines
from kit.source.functions import nodes_of
from kit.source.ownership import is_learners

_IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear"}
_TEXT_PLUS_NUMBER = re.compile(
    r"""concatenate str \(not "(int|float)"\)|for \+=?: '(int|float)' and 'str'"""
)


def slip_behind(error: BaseException, headline: str, defined: Iterable[str]) -> Diagnosis | None:
    """The slip that explains `error`, if it is one of these."""
    if isinstance(error, TypeError) and "__init__() should return None" in headline:
        advice = (
            "Delete the return in __init__: Python hands back the new object by itself. "
            "Keep what the other methods need in self."
        )
        return Diagnosis(headline, advice, "init-returns")
    if "type object 'super'" in headline or "requires a 'super' object" in headline:
        advice = "super needs brackets of its own before the dot, as in super().power()."
        return Diagnosis(headline, advice, "super-not-called")

    stack = list(traceback.walk_tb(error.__traceback__))
    frames = [frame for frame, _ in stack if is_learners(frame.f_code.co_filename)]
    if not frames or not isinstance(error, TypeError | AttributeError | RecursionError):
        return None
    lines = own_lines(stack)
    frame, source = frames[-1], lines[-1].source
    if isinstance(error, RecursionError):
        # The last frame may have run out of room anywhere. The one before it is at the call.
        stuck = len(frames) > 2 and _same_call(frames[-3], frames[-2])
        return _calls_itself(headline, frames[-2], lines[-2].source) if stuck else None
    if _TEXT_PLUS_NUMBER.search(headline):
        return _text_plus_number(headline, source)
    if "NoneType" in headline:
        used = [node for node in nodes_of(lines[-1].filename) if _is_used_in(source, node)]
        return next(
            (
                found._replace(problem=f"{headline}\n{found.problem}")
                for found in map(assigned_none, used)
                if found
            ),
            None,
        )
    if found := _called_on_class(headline, frame, source):
        return found
    if isinstance(error, AttributeError):
        return _not_a_method(headline, error.name or "", frame, source, defined)
    if f".{frame.f_code.co_name}() takes" in headline:
        return _calls_itself(headline, frame, source)
    return None


def assigned_none(node: ast.AST) -> Diagnosis | None:
    """Names `items = items.append(x)`."""
    match node:
        case ast.Assign(
            targets=[target], value=ast.Call(func=ast.Attribute(value=owner, attr=method)) as call
        ) if method in _IN_PLACE and ast.unparse(target) == ast.unparse(owner):
            return Diagnosis(
                f"{ast.unparse(node)} makes {ast.unparse(target)} None.",
                f"{method} changes the list itself, and gives back None. "
                f"Write {ast.unparse(call)} on a line of its own, with no =.",
                "assigned-none",
            )
    return None


def _text_plus_number(headline: str, source: str) -> Diagnosis:
    if re.search("[\"']", source):
        advice = (
            "+ cannot join text and a number. To make text, put str(...) around the number, "
            'as in "Score " + str(score).'
        )
        return Diagnosis(headline, advice, "text-plus-number")
    advice = (
        "One of these is text, and the other a number. If you meant a sum, find where the text "
        'came from: is it a name such as "Up", and not the value that a dictionary holds for it? '
        "If you meant to join text, put str(...) around the number."
    )
    return Diagnosis(headline, advice, "text-in-sum")


def _is_used_in(source: str, node: ast.AST) -> bool:
    """Whether `node` assigns to something that `source` mentions."""
    if not isinstance(node, ast.Assign):
        return False
    return bool(re.search(rf"\b{re.escape(ast.unparse(node.targets[0]))}(?!\w)", source))


def _same_call(outer: FrameType, inner: FrameType) -> bool:
    """Recursion that is meant, as in a flood fill, changes its arguments."""
    code = outer.f_code
    return code is inner.f_code and all(
        outer.f_locals.get(name) is inner.f_locals.get(name)
        for name in code.co_varnames[: code.co_argcount]
    )


def _calls_itself(headline: str, frame: FrameType, source: str) -> Diagnosis | None:
    name = frame.f_code.co_name
    if f"self.{name}(" not in source:
        return None
    advice = f"self.{name}(...) is this same method, so {name} keeps calling itself. "
    if any(name in vars(parent) for parent in type(frame.f_locals.get("self")).__mro__[1:]):
        advice += f"To run the parent's, write super().{name}(...)."
    else:
        advice += f"If you meant a shape's {name}, put that shape before the dot, not self alone."
    return Diagnosis(headline, advice, "calls-itself")


def _called_on_class(headline: str, frame: FrameType, source: str) -> Diagnosis | None:
    for owner, method in re.findall(r"(?<![\w.])(\w+)\.(\w+)\(", source):
        cls = frame.f_globals.get(owner)
        if not isinstance(cls, type) or owner in frame.f_locals.keys() - frame.f_globals.keys():
            continue
        is_method = any(isinstance(vars(base).get(method), FunctionType) for base in cls.__mro__)
        if is_method and f".{method}() missing" in headline and method != "__init__":
            inside = isinstance(frame.f_locals.get("self"), cls)
            example = f"{'self' if inside else owner.lower()}.{method}(...)"
        elif method in ("getX", "getY") and hasattr(cls, "getCenter") and method in headline:
            example = f"{owner.lower()}.getCenter().{method}()"
        else:
            continue
        advice = (
            f"{owner} is the class, not one particular {owner.lower()}. "
            f"Put the variable that holds yours before the dot, as in {example}."
        )
        return Diagnosis(headline, advice, "called-on-class")
    return None


def _not_a_method(
    headline: str, name: str, frame: FrameType, source: str, defined: Iterable[str]
) -> Diagnosis | None:
    if name in frame.f_globals:
        value = frame.f_globals[name]
        theirs = isinstance(value, FunctionType) and is_learners(value.__code__.co_filename)
    else:
        # A check has only the notebook's names, among which are those that it imported.
        imported = any(hasattr(sys.modules.get(home), name) for home in ("kit", "kit.graphics"))
        theirs = name in defined and not imported and f"self.{name}(" in source
    if not theirs or f".{name}(" not in source:
        return None
    advice = (
        f"If {name} is a plain function, written outside any class, "
        f"call it with no dot before it: {name}(...)."
    )
    return Diagnosis(headline, advice, "not-a-method")

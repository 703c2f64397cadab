"""Errors from taking one kind of container for another."""

import ast
import re
import traceback
from types import FrameType

from kit.explain.lines import Diagnosis
from kit.source.functions import nodes_of
from kit.source.ownership import is_learners

# A pattern for Python's words, the mistake's slug, and the advice.
_BY_WORDS = [
    (
        r"'(?!None)[A-Z]\w*' object (is not subscr|does not support item)",
        "attribute-as-key",
        "This is an object, not a list or a dictionary. Use a dot, as in bird.row.",
    ),
    (
        "'(int|float)' object is not iterable",
        "one-number",
        "This is one number, where many are needed. Collect them in a list first. "
        "To count up to a number, use range(...).",
    ),
    (
        "'dict' object is not callable",
        "round-brackets",
        "Look a key up with square brackets, as in scores[name].",
    ),
    (
        "'list' object is not callable",
        "list-called",
        "Take an item with square brackets, as in items[0]. If you meant to call a function, "
        "a list has taken its name: rename the list.",
    ),
    (
        "unhashable type: 'list'",
        "list-as-key",
        "A list cannot be a key, or go in a set. A tuple can: write (x, y), not [x, y].",
    ),
    (
        "'tuple' object does not support item assignment",
        "tuple-changed",
        "A tuple cannot be changed. Make a new one, as in cell = (cell[0] + 1, cell[1]).",
    ),
    (
        "AttributeError: can't set attribute",
        "read-only",
        "This can be read, but not changed. Use a variable of your own, and return your answer.",
    ),
    (
        "cannot unpack non-iterable int",
        "pair-split",
        "This is one number, where a pair is needed. See where it came from: list(pair), set(pair) "
        "and deque(pair) all split a pair up. To keep it whole, write deque([pair]).",
    ),
    (
        "changed size during iteration",
        "changed-in-loop",
        "The loop changes the very thing that it goes through. Go through a copy: list(...) of it.",
    ),
    (
        "'dict_keys' object is not subscriptable",
        "keys-by-position",
        "Put list(...) around it before you use a position.",
    ),
    (
        "'dict' object has no attribute 'append'",
        "append-to-dictionary",
        "This is a dictionary. Add to it with table[key] = value.",
    ),
    (
        "'dict' object has no attribute 'add'",
        "add-to-dictionary",
        "This is a dictionary, as {} always is. Add to it with table[key] = value. "
        "If you meant a set, start with set().",
    ),
    ("'set' object has no attribute 'append'", "append-to-set", "This is a set, so write add."),
    ("'list' object has no attribute 'add'", "add-to-list", "This is a list, so write append."),
]


def container_slip(error: BaseException, headline: str) -> Diagnosis | None:
    """The misuse of a list, tuple, set or dictionary that explains `error`, if there is one."""
    stack = list(traceback.walk_tb(error.__traceback__))
    if not stack or not is_learners(stack[-1][0].f_code.co_filename):
        return None
    if isinstance(error, AttributeError) and type(error.obj) is dict and error.name in error.obj:
        advice = f"{error.name} is a key of this dictionary. Write [{error.name!r}], with no dot."
        return Diagnosis(headline, advice, "key-as-attribute")
    if "unpack" in headline and (loop := _with_items(*stack[-1])):
        advice = f"A loop over a dictionary gives only its keys. For keys and values, write {loop}"
        return Diagnosis(headline, advice, "items-forgotten")
    for words, slug, advice in _BY_WORDS:
        if re.search(words, headline):
            return Diagnosis(headline, advice, slug)
    return None


def _with_items(frame: FrameType, number: int) -> str | None:
    """Line `number` put right, if it is `for key, value in dictionary:`."""
    variables = frame.f_globals | dict(frame.f_locals)
    for node in nodes_of(frame.f_code.co_filename):
        match node:
            case ast.For(target=ast.Tuple(elts=pair), iter=ast.Name(id=name), lineno=line) if (
                line == number and isinstance(variables.get(name), dict)
            ):
                return f"for {', '.join(map(ast.unparse, pair))} in {name}.items():"
    return None

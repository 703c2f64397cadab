"""Values that an operator cannot combine."""

import ast
import re
from typing import Any

from kit.explain.lines import Diagnosis
from kit.explain.origins import bad_value, is_read, loop_over, origin, whole_number
from kit.explain.site import Site, text
from kit.explain.values import UNKNOWN, is_array, is_number, kind, names_of


def bad_operands(s: Site) -> Diagnosis | None:
    op: Any
    match s.node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            pass
        case ast.Compare(left, [op, *_], [right, *_]):
            pass
        case ast.UnaryOp(operand=operand) if isinstance(s.error, TypeError):
            value = s.like(operand)
            said = s.say(f"{text(operand)} is {kind(value)}, and a minus sign needs a number.")
            return bad_value(s, operand, value) or (None if value is UNKNOWN else said)
        case _:
            return None
    if isinstance(s.error, ZeroDivisionError):
        advice = f"{text(right)} is 0 here. Deal with that case before you divide."
        return s.say(origin(s, right) + advice) if not isinstance(op, ast.Pow) else None
    a, b = s.like(left), s.like(right, 1)
    if joined := re.search(r'concatenate (\w+) \(not "(\w+)"\)', str(s.error)):
        samples = {"str": "", "int": 1, "float": 1.0, "list": [], "tuple": (), "NoneType": None}
        a = samples.get(joined[1], a) if a is UNKNOWN else a
        b = samples.get(joined[2], b) if b is UNKNOWN else b
    if is_array(a) and is_array(b) and isinstance(s.error, ValueError) and a.shape != b.shape:
        return s.say(f"These arrays differ in size: {a.shape} and {b.shape}.")
    if not isinstance(s.error, TypeError):
        return None
    if isinstance(op, ast.BitXor):
        return s.say("^ is not a power in Python. Write **, as in x ** 2.")
    if isinstance(op, ast.In | ast.NotIn):
        if isinstance(a, list) and isinstance(b, set | dict):
            advice = "A list cannot be a key, or be in a set. A tuple can: write (x, y)."
            return s.say(origin(s, left) + advice, "list-as-key", f"tuple({text(left)})", left)
        if found := bad_value(s, right, held := s.like(right)):
            return found
        advice = f"`in` looks through a list, a set or the like, and {text(right)} is {kind(held)}."
        return None if held is UNKNOWN or hasattr(held, "__iter__") else s.say(advice)
    if found := bad_value(s, left, a) or bad_value(s, right, b):
        return found
    if a is UNKNOWN or b is UNKNOWN:
        return None
    if isinstance(op, ast.BitAnd | ast.BitOr) and is_number(a) and is_number(b):
        return s.say("To join two tests, write the words `and` and `or`, not & and |.")
    fact = f"{text(left)} is {kind(a)}, and {text(right)} is {kind(b)}."
    sides = [(left, a, b), (right, b, a)]
    return _with_text(s, op, sides, fact) or _with_collection(s, op, sides, fact)


def _with_text(s: Site, op: Any, sides: list[Any], fact: str) -> Diagnosis | None:
    for node, value, other in sides:
        if not isinstance(value, str):
            continue
        partner = sides[node is sides[0][0]][0]
        literal = any(
            isinstance(n, ast.Constant) and isinstance(n.value, str) for n in ast.walk(node)
        )
        literal &= not isinstance(node, ast.Subscript)
        numeric = bool(re.fullmatch(r"\s*-?\d+(\.\d+)?\s*", value))
        if isinstance(other, bytes):
            return s.say(f"{fact} encode() turns text into bytes, and decode() turns it back.")
        if not is_number(other) and not isinstance(other, str):
            return None
        if isinstance(op, ast.Add) and literal and not numeric:
            advice = "+ cannot join text and a number. Put str(...) around the number."
            return s.say(advice, "text-plus-number", f"str({text(partner)})", partner)
        if numeric or (not value and is_read(s, node)):
            why = " What is read from a file, or typed, is always text." * is_read(s, node)
            convert = "float" if "." in value else "int"
            advice = f"{fact}{why} To calculate with text, put {convert}(...) around it first."
            return s.say(origin(s, node) + advice, "text-in-sum")
        loop = loop_over(s, node)
        if loop and isinstance(s.value(loop.iter), dict):
            advice = f"{fact} A loop over a dictionary gives its keys."
            held = f"{text(loop.iter)}[{text(node)}]"
            return s.say(f"{advice} The value that the dictionary holds is {held}.", "text-in-sum")
        tables = [
            name for name, each in s.variables.items() if type(each) is dict and value in each
        ]
        if tables:
            fact += f" It is a key of {tables[0]}, whose value for it is {tables[0]}[{text(node)}]."
        elif len(value) == 1 and value.isalpha():
            fact += f" A letter's number is ord({text(node)})."
        elif isinstance(op, ast.Add):
            fact += " To join them as text, put str(...) around the number."
        return s.say(origin(s, node) + fact, "text-in-sum")
    return None


def _with_collection(s: Site, op: Any, sides: list[Any], fact: str) -> Diagnosis:
    (left, a, _b), (right, _, _) = sides
    adding = isinstance(op, ast.Add)
    if adding and isinstance(a, set):
        return s.say(f"{fact} Sets join with |, not with +. One item goes in with add(...).")
    if adding and isinstance(a, list) and isinstance(s.node, ast.AugAssign):
        advice = f"{fact} To put one item on the end of a list, use append."
        return s.say(advice, "", f"{text(left)}.append({text(right)})")
    if is_array(a) and a.dtype.kind == "i" and isinstance(s.node, ast.AugAssign):
        return s.say(
            f"{origin(s, left)}This array holds whole numbers, so it cannot be given fractions in "
            "place. Make it with np.array([x, y], float)."
        )
    for node, value, other in sides:
        added = node is right or not isinstance(s.node, ast.AugAssign)
        is_item = not isinstance(value, list | set | dict | str) and not is_array(value)
        if adding and isinstance(other, list) and is_item and isinstance(node, ast.Subscript):
            advice = f"{fact} + joins a list only to a list. With no colon, [ ] takes one item."
            return s.say(f"{advice} Take a slice for several, or put this one in [ ].")
        if adding and added and isinstance(other, list) and is_item and not is_number(value):
            advice = f"{fact} + joins a list only to a list. To add it as one item, put it in [ ]."
            return s.say(advice, "", f"[{text(node)}]", node)
        if (
            isinstance(op, ast.Mult)
            and isinstance(value, list)
            and isinstance(other, float)
            and (len(value) == 1)
        ):
            return whole_number(s, left if node is right else right, "A count cannot be a float.")
        if type(value) in (list, tuple, set, dict) and (
            is_number(other) or type(other) is type(value)
        ):
            advice = f"{fact} This cannot be done to {kind(value)} as a whole."
            advice += f" Take one item, as in {text(node)}[0]." * isinstance(value, list | tuple)
            if isinstance(s.node, ast.Compare):
                advice += f" The number of items is len({text(node)})."
            elif "np" in {*s.variables, *s.defined}:
                advice += " For a vector, make it an array with np.array(...)."
            return s.say(origin(s, node) + advice)
        if {"getX", "getY"} <= set(names_of(value)):
            return s.say(f"{fact} Take a number from it first, with getX() or getY().")
    odd = [node for node, value, _ in sides if not is_number(value)]
    return s.say("".join(origin(s, node) for node in odd) + fact)


def array_as_test(s: Site) -> Diagnosis | None:
    # NumPy raises a plain ValueError, and a comparison's result is gone by then.
    if isinstance(s.error, ValueError) and "truth value of an array" in str(s.error):
        return s.say(
            "Comparing arrays gives one answer for each number, and a test needs just one. "
            "Compare a length, as in np.linalg.norm(a), or one item, or np.dot(a, b)."
        )
    return None

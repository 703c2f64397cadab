"""Finds hand-ins that share an unusual answer. It is evidence for a person, and never a mark."""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from kit.source.cells import Statement
from kit.source.magics import parse
from kit.source.notebooks import with_plain_newlines
from kit.source.placeholders import is_placeholder

# A piece is a node of the syntax tree with its children, such as "a variable plus 1". It is rare
# if the instructor's code lacks it, and so do all but this share of the other hand-ins.
RARE_SHARE = 0.1
# The rare pieces that an answer needs. A few other hand-ins show less of what is natural.
MIN_RARE, MIN_RARE_AMONG_FEW, FEW = 14, 21, 10
# More hand-ins than both of these point to a common source, such as a lecture.
MAX_RING, MAX_SHARE = 8, 0.05

_Sharers = tuple[set[Hashable], set[tuple[str, str]], dict[str, str]]  # Pieces, hand-ins, code.


class Answer(NamedTuple):
    student: str
    group: str  # Members of one non-empty group share a hand-in, which is not a likeness.
    cells: Sequence[str]  # Plain Python that parses.


class Likeness(NamedTuple):
    name: str  # The function or class that the question asks for.
    code: dict[str, str]  # By student: the answer as they wrote it, with the helpers that it uses.
    reason: str


def alike(
    answers: Iterable[Answer], names: Collection[str], starter: Sequence[str], model: Sequence[str]
) -> list[Likeness]:
    """The unusual answers that several hand-ins share after renaming, most striking first.

    It reads `answers` once, to the end.
    """
    given, worked = _definitions(starter), _definitions(model)
    fixed = {*names, *given}  # A copier cannot change these names, or those of the stubs.
    nodes = (node for cell in (*starter, *model) for node in parse(cell).body)
    methods = {each.name for node in nodes for each in _methods(node)}
    readings = (_read(name, each, fixed, methods) for each in (given, worked) for name in each)
    usual = {piece for _, pieces, _ in readings for piece in pieces}
    shapes: dict[str, dict[Hashable, _Sharers]] = defaultdict(dict)
    for student, group, cells in answers:
        defined = _definitions(cells)
        for name in defined.keys() & names:
            shape, pieces, code = _read(name, defined, fixed, methods)
            _, handins, texts = shapes[name].setdefault(shape, (pieces, set(), {}))
            handins.add((group, "" if group else student))
            texts[student] = code
    found = [each for name in shapes for each in _unusual(name, shapes[name].values(), usual)]
    return [each for _, each in sorted(found, key=lambda each: (-each[0], each[1].name))]


def _unusual(
    name: str, shapes: Collection[_Sharers], usual: set[Hashable]
) -> Iterator[tuple[int, Likeness]]:
    total = len({handin for _, handins, _ in shapes for handin in handins})
    uses = Counter(piece for pieces, handins, _ in shapes for _ in handins for piece in pieces)
    for pieces, handins, code in shapes:
        size = len(handins)
        rare = sum(uses[piece] - size <= RARE_SHARE * (total - size) for piece in pieces - usual)
        needed = max(MIN_RARE_AMONG_FEW if total - size < FEW else MIN_RARE, len(pieces) / 2)
        if 2 <= size <= max(MAX_RING, MAX_SHARE * total) and rare >= needed:
            reason = (
                f"{size} of the {total} hand-ins that answer {name} have the same code, apart from "
                f"names, comments, layout, prints and unused code, and {rare} of its {len(pieces)} "
                "small pieces are neither in your answers nor common in the other hand-ins."
            )
            yield rare, Likeness(name, dict(sorted(code.items())), reason)


def _definitions(cells: Iterable[str]) -> dict[str, Statement]:
    """The last statement that defines each global name. `trail = trail(1, 2)` replaces no def."""
    values, definitions = dict[str, Statement](), {}
    for cell in map(with_plain_newlines, cells):
        for node in parse(cell).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and not is_placeholder(node):
                definitions[node.name] = Statement(node, cell)
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                values |= dict.fromkeys(_variables(node)[0], Statement(node, cell))
    return values | definitions


def _read(
    name: str, defined: dict[str, Statement], fixed: set[str], methods: set[str]
) -> tuple[Hashable, set[Hashable], str]:
    """An answer's shape, with own names numbered by first use, its pieces, and its text."""
    classes = {key: each.node for key, each in defined.items() if _methods(each.node)}
    members = {key: _members(node) - methods for key, node in classes.items()}
    anywhere = {member for key in members.keys() - {name} for member in members[key]}
    written = [each for node in classes.values() for each in _methods(node)]
    numbers: dict[tuple[object, str], int] = {}
    shape, pieces = list[Hashable](), set[Hashable]()
    used, queue = [name], list[ast.AST]([defined[name].node])

    def label(node: ast.AST) -> Hashable:
        match node:
            case ast.Name(word) | ast.arg(word) | ast.FunctionDef(word) if word in local:
                owner: object = "member" if isinstance(top, ast.ClassDef) else top
            case ast.Name(word) | ast.FunctionDef(word) | ast.ClassDef(word) if word in defined:
                owner = None if word in fixed else "global"
            case ast.Attribute(value, word):
                mine = getattr(value, "id", "") in (this, name) and word in members.get(name, ())
                owner = "member" if mine or word in anywhere else None
            case ast.FunctionDef(word):
                owner = None if word in methods or word.startswith("__") else "member"
            case ast.Constant(constant):
                return ("constant", constant)
            case ast.Slice(lower, upper):
                return ("slice", lower is None, upper is None)
            case _:
                return getattr(node, "id", type(node).__name__)
        if owner is None:
            return word
        if (owner, word) not in numbers:
            if owner == "global" and word != name:
                used.append(word)
                queue.append(defined[word].node)
            elif owner == "member":
                queue.extend(each for each in written if each.name == word)
        shape.append(numbers.setdefault((owner, word), len(numbers)))
        return "own name"

    for top in queue:  # It grows as helpers are met. Nothing recurses, as code can be very deep.
        local, loaded = _variables(top) if isinstance(top, ast.FunctionDef) else (set(), set())
        unused = local - loaded
        this = next((each.arg for each in ast.walk(top) if isinstance(each, ast.arg)), None)
        if isinstance(top, ast.ClassDef):
            local = members.get(top.name, set())
            ordered = sorted(_methods(top), key=lambda each: each.name)
            queue += [each for each in ordered if each.name not in local]
        stack = [(top, label(top))]
        while stack:
            node, kind = stack.pop()
            below = [(each, label(each)) for each in _children(node, unused)]
            shape += kind, len(below)
            if below and not isinstance(node, ast.FunctionDef | ast.arguments | ast.ClassDef):
                pieces.add((kind, *(each for _, each in below)))
            stack += reversed(below)
    spans = dict.fromkeys((defined[each].python, defined[each].lines) for each in used)
    texts = ("\n".join(cell.split("\n")[rows[0] - 1 : rows[-1]]) for cell, rows in spans)
    return tuple(shape), pieces, "\n\n".join(texts)


def _children(node: ast.AST, unused: set[str]) -> Iterator[ast.AST]:
    """What a node holds, without what a copier can add or respell for free."""
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.If | ast.For | ast.While) and node.orelse[:1] == [child]:
            yield ast.Pass()  # It stands for `else`.
        match child:
            case ast.AugAssign(target, operator, value):
                child = ast.Assign([target], ast.BinOp(target, operator, value))
            case ast.AnnAssign(target, value=ast.expr() as value):
                child = ast.Assign([target], value)
        match child:
            case ast.Load() | ast.Store() | ast.Pass() | ast.Import() | ast.ImportFrom():
                pass
            case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
                pass
            case ast.FunctionDef() if isinstance(node, ast.ClassDef):
                pass  # Methods are read in an order of our own.
            case ast.Assign([ast.Name(word)], value) if word in unused:
                calls = (each.func for each in ast.walk(value) if isinstance(each, ast.Call))
                if not all(hasattr(builtins, getattr(each, "id", "")) for each in calls):
                    yield ast.Expr(value)  # It may have an effect.
            case _ if not isinstance(node, ast.arg) and child is not getattr(node, "returns", None):
                yield child


def _variables(tree: ast.AST) -> tuple[set[str], set[str]]:
    """The names that code gives a value to, and those that it reads."""
    nodes = [node for node in ast.walk(tree) if node is not tree]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    stored = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    stored |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    stored |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return stored, {node.id for node in names if isinstance(node.ctx, ast.Load)}


def _methods(node: ast.AST) -> list[ast.FunctionDef]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return [each for each in body if isinstance(each, ast.FunctionDef)]


def _members(tree: ast.AST) -> set[str]:
    """The attributes and methods that a class defines, other than Python's own."""
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    names = {node.attr for node in nodes if isinstance(node.ctx, ast.Store)}
    for node in ast.iter_child_nodes(tree):
        names |= {node.name} if isinstance(node, ast.FunctionDef) else _variables(node)[0]
    return {name for name in names if not name.startswith("__")}

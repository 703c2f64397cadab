"""The exact expression at which the learner's code raised, with the values that it had."""

import ast
import dis
import linecache
import re
import types
from collections.abc import Iterable, Iterator
from typing import Any

from kit.explain.lines import Diagnosis, Line, offering
from kit.explain.values import UNKNOWN, describe, evaluate, is_function
from kit.source.functions import nodes_of
from kit.source.ownership import is_learners

# A value of each type, by the name that Python gives it in an error.
_SAMPLES = {
    type(each).__name__: each
    for each in (None, 1, 1.0, True, "", b"", [0], (0,), {0}, dict[int, int](), len, describe)
} | {"method": types.MethodType(describe, 0)}
text = ast.unparse


class Site:
    """One frame of the learner's in a traceback. `node` is None if its source cannot be read."""

    def __init__(
        self, error: BaseException, stack: list[types.TracebackType], defined: Iterable[str]
    ) -> None:
        self.error, self.stack, self.defined = error, stack, set(defined)
        self.depth = max(i for i, entry in enumerate(stack) if is_learners_entry(entry))
        entry = stack[self.depth]
        self.frame, self.number = entry.tb_frame, entry.tb_lineno
        self.inner = [each.tb_frame for each in stack[self.depth + 1 :]]
        self.filename = self.frame.f_code.co_filename
        self.nodes: list[Any] = nodes_of(self.filename)
        self.parents: dict[Any, Any] = {
            child: node for node in self.nodes for child in ast.iter_child_nodes(node)
        }
        steps = dis.get_instructions(self.frame.f_code)
        self.step = [step for step in steps if step.offset <= entry.tb_lasti][-1]
        self.node: Any = self._node_at(self.step.positions)
        self.function: Any = self.around(self.node, ast.FunctionDef)
        self.locals = dict(self.frame.f_locals)
        if self.function and self.frame.f_code.co_name.endswith(("comp>", "expr>")) and self.depth:
            outer = stack[self.depth - 1].tb_frame
            if outer.f_code.co_name == self.function.name:
                self.locals = dict(outer.f_locals) | self.locals
        self.variables = self.frame.f_builtins | self.frame.f_globals | self.locals

    def _node_at(self, at: Any) -> Any:
        """The innermost node there. A method call that spans lines is placed only by its end."""
        ending = [
            node
            for node in self.nodes
            if getattr(node, "end_lineno", 0) == at.end_lineno
            and node.end_col_offset == at.end_col_offset
        ]
        exact = [n for n in ending if (n.lineno, n.col_offset) == (at.lineno, at.col_offset)]
        spanning = [n for n in ending if isinstance(n, ast.Call | ast.Attribute)]
        return (exact or [n for n in spanning if n.lineno < at.lineno] or [None])[-1]

    def caller(self) -> "Site | None":
        """The learner's call of this function, if it was they who called it."""
        if not self.depth or not is_learners_entry(self.stack[self.depth - 1]):
            return None
        site = Site(self.error, self.stack[: self.depth], self.defined)
        return site if isinstance(site.node, ast.Call) else None

    def ancestors(self, node: Any) -> Iterator[Any]:
        while node := self.parents.get(node):
            yield node

    def around(self, node: Any, kinds: Any) -> Any:
        return next((each for each in self.ancestors(node) if isinstance(each, kinds)), None)

    def call_of(self, node: Any) -> ast.Call | None:
        """The call in which `node` is what is called."""
        parent = self.parents.get(node)
        return parent if isinstance(parent, ast.Call) and parent.func is node else None

    def value(self, node: Any) -> Any:
        return evaluate(node, self._look_up)

    def _look_up(self, name: ast.Name) -> Any:
        home = self.around(name, ast.FunctionDef)
        if name.id != "self" and home is not self.function:
            if home and name.id in bound_in(home):
                return UNKNOWN
            return (self.frame.f_builtins | self.frame.f_globals).get(name.id, UNKNOWN)
        return self.variables.get(name.id, UNKNOWN)

    def like(self, node: Any, position: int = 0) -> Any:
        """The value of `node`. A call's result is gone, so this gives one of the type reported."""
        if (value := self.value(node)) is not UNKNOWN:
            return value
        named = re.findall(r"'(\w{3,})'", str(self.error))
        name = named[position] if position < len(named) else ""
        if name.istitle():
            return type(name, (), {"getX": None, "getY": None} if name == "Point" else {})()
        return _SAMPLES.get(name, UNKNOWN)

    def line(self, node: Any) -> Line:
        home = self.around(node, ast.FunctionDef)
        return Line(self.filename, node.lineno, home.name if home else "<cell>")

    def mended(self, node: Any, new: str) -> str:
        """The line of `node`, with `new` in its place."""
        if node.lineno != node.end_lineno:
            return new
        old = linecache.getline(self.filename, node.lineno).encode()
        return (old[: node.col_offset].decode() + new + old[node.end_col_offset :].decode()).strip()

    def say(self, advice: str, slug: str = "", new: str = "", at: Any = None) -> Diagnosis:
        """Advice, and the line mended by writing `new` for `at`, or else for the failing node."""
        if new:
            advice = offering(advice, self.mended(at or self.node, new))
        return Diagnosis("", advice, slug)

    def values(self) -> str:
        """The values in the failing expression, as a sentence."""
        root = self.node
        if isinstance(getattr(root, "ctx", None), ast.Store):
            root = self.parents[root]
        if isinstance(root, ast.For | ast.comprehension):
            root = root.iter
        elif isinstance(root, ast.If | ast.While):
            root = root.test
        shown: dict[str, str] = {}
        waiting = [root] if root and not hasattr(root, "body") else []
        while waiting and len(shown) < 5:
            node = waiting.pop(0)
            named = isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
            value = self.value(node) if named else UNKNOWN
            if value is UNKNOWN or self.call_of(node):
                waiting += ast.iter_child_nodes(node)
            elif text(node) != "self" and not isinstance(value, types.ModuleType | type):
                stored = isinstance(node.ctx, ast.Store) and not isinstance(root, ast.AugAssign)
                if not stored and not is_function(value):
                    full = describe(value)
                    shown[text(node)] = full if len(full) < 90 else describe(value, 1)
        listed = "; ".join(f"{name} is {value}" for name, value in shown.items())
        return f"Here, {listed}." if shown else ""


def is_learners_entry(entry: types.TracebackType) -> bool:
    name = entry.tb_frame.f_code.co_filename
    # Libraries make code from strings, and compiled ones name their own sources.
    made = name.endswith(".pyx") or (name == "<string>" and not linecache.getlines(name))
    return is_learners(name) and not made


def bound_in(function: ast.AST) -> set[str]:
    """The parameters and variables of a function."""
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(function)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    }


def listed(nodes: Iterable[ast.AST]) -> str:
    return ", ".join(map(text, nodes))

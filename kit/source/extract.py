"""Gathers a class or function, and just what it needs, from a notebook's cells into a module."""

import ast
import builtins
import inspect
import linecache
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import CodeType

from kit.source.cells import Statement, parse_cell
from kit.source.imports import Import, import_lines, import_of, imports_in, with_graphics_star

# Importing a saved file must not open a window, start a game or wait for anyone.
_ACTIONS = frozenset({"GraphWin", "play", "check", "input", "get_ipython", "display"})
# Calls that are safe to repeat, to see whether `NAME = ...` still gives the value that NAME has.
_PURE = frozenset(
    {"abs", "color_rgb", "dict", "float", "int", "len", "list", "max", "min", "range", "round"}
    | {"set", "str", "sum", "tuple"}
)
_UNKNOWN = object()


@dataclass
class Module:
    """The parts of a saved file."""

    imports: set[Import] = field(default_factory=set)
    body: list[Statement] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # Names that it uses but cannot define.

    def text(self) -> str:
        """The file, spaced as PEP 8 asks."""
        text, previous = import_lines(with_graphics_star(self.imports)), None
        for statement in self.body:
            if statement.is_definition or (previous and previous.is_definition):
                text += "\n\n\n"
            else:
                text += "\n" if previous else "\n\n"
            text, previous = text + statement.text, statement
        return text.strip("\n") + "\n"


def extract(
    cells: Sequence[str], names: Sequence[str], namespace: Mapping[str, object] | None = None
) -> Module:
    """The module that defines `names` as running `cells` in order did.

    The kernel's `namespace` settles what the text cannot: which definition is current when a
    cell stopped halfway, and what a constant is when later cells changed it.
    """
    top_level = (statement for cell in cells for statement in parse_cell(cell).statements)
    gatherer = _Gatherer([s for top in top_level for s in top.with_inner_definitions()], namespace)
    for name in names:
        gatherer.need(name)
    return gatherer.finish()


class _Gatherer:
    def __init__(self, statements: list[Statement], namespace: Mapping[str, object] | None):
        self.statements = statements
        self.namespace = namespace
        self.module = Module()
        self.seen: set[str] = set()
        self.chosen: dict[str, list[Statement]] = {}
        self.imports: dict[str, list[Import]] = {}
        self.binders: dict[str, list[Statement]] = {}
        for statement in statements:
            imported = imports_in(statement.node)
            for line in imported:
                self.imports.setdefault(line.binds, []).append(line)
                if line.module == "__future__":
                    self.module.imports.add(line)
            for name in {*statement.binds, *(line.binds for line in imported)}:
                self.binders.setdefault(name, []).append(statement)

    def need(self, name: str) -> None:
        """Add whatever gives `name` its value, and in turn whatever that uses."""
        if name in self.seen:
            return
        self.seen.add(name)
        value = _UNKNOWN if self.namespace is None else self.namespace.get(name, _UNKNOWN)
        if lines := self._imports(name, value):
            self.module.imports.update(lines)
        elif statements := self._statements(name, value):
            self.chosen[name] = statements
            for statement in statements:
                for used in sorted(statement.uses):
                    self.need(used)
        elif name.startswith("__") or (name not in self.binders and hasattr(builtins, name)):
            return
        elif line := import_of(name, value):  # Imported inside a `try`, say.
            self.module.imports.add(line)
        elif not self._is_local_to_a_class(name):
            self.module.left_out.append(name)

    def finish(self) -> Module:
        """Order the statements: constants first, and each after what it needs in order to run."""
        placed: set[Statement] = set()

        def place(statement: Statement) -> None:
            if statement not in placed:
                placed.add(statement)
                for name in sorted(self._needed_to_run(statement)):
                    for earlier in self.chosen.get(name, []):
                        if not (earlier.patches and statement.patches):
                            place(earlier)
                self.module.body.append(statement)

        position = {statement: index for index, statement in enumerate(self.statements)}
        chosen = [statement for group in self.chosen.values() for statement in group]
        chosen.sort(key=lambda s: (s.value is None, position.get(s, -1)))
        for statement in chosen:
            place(statement)
        return self.module

    def _imports(self, name: str, value: object) -> list[Import]:
        lines = self.imports.get(name, [])
        if value is not _UNKNOWN:
            lines = [line for line in lines if line.value() is value]
        elif not (lines and imports_in(self.binders[name][-1].node)):
            return []
        # `import time` says more than the `time` that comes with the graphics, and
        # `import os.path` can be needed beside `import os`.
        return [line for line in lines if not line.name] or lines[-1:]

    def _statements(self, name: str, value: object) -> list[Statement]:
        binders = self.binders.get(name, [])
        candidates = [s for s in binders if s.is_definition or s.value is not None]
        current = _defining(value, [s for s in candidates if s.is_definition])
        current = current or (candidates[-1] if candidates else None)
        if current and current.is_definition and (value is _UNKNOWN or callable(value)):
            return self._with_history(name, current, candidates)
        if is_plain(value) and not name.startswith("__"):
            if current and (self._gives(current, value) or self._is_reassigned(name)):
                return [] if self._acts(current) else [current]
            return list(parse_cell(f"{name} = {value!r}").statements)
        if current is None or self._acts(current):
            return []
        if value is _UNKNOWN and current is not binders[-1]:
            return []  # A loop or a `+=` has changed it since.
        return self._with_history(name, current, candidates)

    def _with_history(
        self, name: str, current: Statement, candidates: list[Statement]
    ) -> list[Statement]:
        """`current`, after the Pipe that `class Pipe(Pipe)` extends and before `Pipe.x = ...`."""
        chain = [current]
        for earlier in reversed(candidates[: candidates.index(current)]):
            if name in _names_read_at_once(chain[0].node):
                chain.insert(0, earlier)
        since = self.statements[len(self.statements) - self.statements[::-1].index(current) :]
        return chain + [s for s in since if s.patches == name and not self._acts(s)]

    def _gives(self, statement: Statement, value: object) -> bool:
        """Whether running `NAME = ...` now would give the value that NAME has."""
        if statement.value is None or statement.binds & statement.uses:
            return False
        calls = [ast.unparse(n.func) for n in ast.walk(statement.value) if isinstance(n, ast.Call)]
        if not all(call in _PURE or call.startswith("math.") for call in calls):
            return False
        before = dict(self.namespace or {})
        after = dict(before)
        try:
            exec(ast.unparse(statement.node), after)
        except Exception:
            return False
        return all(repr(after[name]) == repr(before.get(name)) for name in statement.binds)

    def _is_reassigned(self, name: str) -> bool:
        """Whether a function changes it, like a score: then its first value is the one to save."""
        nodes = (node for s in self.statements if name in s.uses for node in ast.walk(s.node))
        return any(isinstance(node, ast.Global) and name in node.names for node in nodes)

    def _is_local_to_a_class(self, name: str) -> bool:
        """Whether a class body that reads `name` also sets it, and no cell does."""
        classes = (s.node for group in self.chosen.values() for s in group)
        members = (m for node in classes if isinstance(node, ast.ClassDef) for m in node.body)
        return name not in self.binders and any(name in _names_set_by(m) for m in members)

    def _acts(self, statement: Statement) -> bool:
        """Whether running the statement would open a window, play or wait."""
        if isinstance(statement.value, ast.Lambda):
            return False
        return not _ACTIONS.isdisjoint(self._reach(statement.uses, self.binders))

    def _needed_to_run(self, statement: Statement) -> set[str]:
        read = _names_read_at_once(statement.node)
        # Defining a function runs none of it, but anything else may call what it names.
        needed = read if statement.is_definition else self._reach(read, self.chosen)
        return needed - statement.binds

    @staticmethod
    def _reach(names: frozenset[str] | set[str], binders: dict[str, list[Statement]]) -> set[str]:
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += [used for s in binders.get(name, [])[-1:] for used in s.uses]
        return reached


def _names_read_at_once(node: ast.AST) -> set[str]:
    """The names read when a statement runs, as opposed to when its functions are called."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    later = node.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else []
    children = (child for child in ast.iter_child_nodes(node) if child not in later)
    return {name for child in children for name in _names_read_at_once(child)}


def _names_set_by(member: ast.stmt) -> set[str]:
    if isinstance(member, ast.FunctionDef | ast.ClassDef):
        return {member.name}
    names = (node for node in ast.walk(member) if isinstance(node, ast.Name))
    return {node.id for node in names if isinstance(node.ctx, ast.Store)}


def _defining(value: object, definitions: list[Statement]) -> Statement | None:
    """The definition whose cell and lines the code of a live class or function came from."""
    for code in _code_of(value):
        cell = "".join(linecache.getlines(code.co_filename)).split()
        for statement in reversed(definitions):
            if code.co_firstlineno in statement.lines and statement.python.split() == cell:
                return statement
    return None


def _code_of(value: object) -> Iterator[CodeType]:
    for member in vars(value).values() if isinstance(value, type) else [value]:
        # IPython's `open` is a function that wraps the built-in one.
        if inspect.isfunction(member) and inspect.isfunction(inner := inspect.unwrap(member)):
            yield inner.__code__


def is_plain(value: object) -> bool:
    """Whether the value can be written as a literal."""
    if type(value) not in (int, float, str, bytes, bool, type(None), tuple, list, dict, set):
        return False
    try:
        return bool(ast.literal_eval(repr(value)) == value)
    except Exception:  # A list can hold the learner's objects, whose repr can do anything.
        return False

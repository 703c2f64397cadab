"""Makes a module stand alone, by writing into it the saved answers that it loads or imports."""

import ast
import io
import itertools
import tokenize
from collections.abc import Callable

from kit.source.cells import Statement, parse_cell
from kit.source.extract import Module
from kit.source.imports import imports_in

# Given a step or a module such as "my_pipe": its code, and for a step, the name that load() gives.
Fetch = Callable[[str], tuple[str, str]]


def inlined(module: Module, fetch: Fetch, inside: tuple[str, ...] = ()) -> Module:
    """Where two of the files use one name for different things, the loaded one is renamed."""
    saved = {line for line in module.imports if line.module.startswith("my_") and line.name}
    imports = {line for line in module.imports - saved if line[:2] != ("kit", "load")}
    wanted = [(line.module, line.name, {line.binds}) for line in sorted(saved)]
    wanted += [(s.loaded_step, "", set(s.binds)) for s in module.body if s.loaded_step]
    own = [statement for statement in module.body if not statement.loaded_step]
    body: list[Statement] = []
    left_out = list(module.left_out)
    for where, name, aliases in wanted:
        if where in inside:
            continue
        code, given = fetch(where)
        other, name = inlined(_read(code), fetch, (*inside, where)), name or given
        while clash := _clash(other.body, body + own, aliases - {name}):
            taken = {each for s in body + own + other.body for each in s.binds | s.uses}
            new = next(n for i in itertools.count(2) if (n := f"{clash}{i}") not in taken)
            other.body = [_renamed(statement, clash, new) for statement in other.body]
            name = new if name == clash else name
        imports |= other.imports
        body += other.body
        for alias in sorted(aliases - {name, "*"}):
            body += parse_cell(f"{alias} = {name}").statements
    return Module(imports, list({ast.dump(s.node): s for s in body + own}.values()), left_out)


def _read(code: str) -> Module:
    statements = parse_cell(code).statements
    imports = {line for each in statements for line in imports_in(each.node)}
    return Module(imports, [each for each in statements if not each.is_import])


def _clash(new: list[Statement], old: list[Statement], aliases: set[str]) -> str | None:
    shared = {ast.dump(statement.node) for statement in old}
    taken = aliases.union(*(statement.binds for statement in old))
    fresh = (statement for statement in new if ast.dump(statement.node) not in shared)
    return min((name for statement in fresh for name in statement.binds & taken), default=None)


def _renamed(statement: Statement, old: str, new: str) -> Statement:
    """Only the variable: not an attribute, a method or a keyword argument of that name."""
    if old not in statement.binds | statement.uses:
        return statement
    lines = statement.text.split("\n")
    (node,) = ast.parse(statement.text).body
    named = (n for n in ast.walk(node) if isinstance(n, ast.Name | ast.arg | ast.Global))
    places = {(n.lineno, n.col_offset) for n in named if old in _variables_named_by(n)}
    if getattr(node, "name", None) == old:
        tokens = tokenize.generate_tokens(io.StringIO(statement.text).readline)
        places.add(next(t.start for t in tokens if t.string == old and t.start[0] >= node.lineno))
    for line, column in sorted(places, reverse=True):
        text = lines[line - 1].encode()
        lines[line - 1] = (
            text[:column] + text[column:].replace(old.encode(), new.encode(), 1)
        ).decode()
    if old in statement.binds:
        lines.insert(0, f"# Two parts of this game each had their own {old}, so this one is {new}.")
    return parse_cell("\n".join(lines)).statements[0]


def _variables_named_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name) | ast.arg(name):
            return [name]
        case ast.Global(names):
            return names
    return []

"""Reads the learner's code to explain a failure. Nothing here decides whether a part passes."""

import ast
from types import FunctionType, ModuleType

from kit.explain import Diagnosis, Line
from kit.explain.origins import assigned_none
from kit.source.functions import definition_of, names_in, nodes_in, nodes_of

_INPUT_METHODS = {"checkKey", "checkMouse", "getKey", "getMouse"}
_GRAPHICS_METHODS = _INPUT_METHODS | {
    *("getX", "getY", "getP1", "getP2", "getCenter", "getRadius", "getWidth", "getHeight"),
    *("isOpen", "isClosed", "undraw", "draw", "close"),
}


def enclosing_loop(lines: list[Line]) -> Line | None:
    """The innermost `while` around any of `lines`, which are a stack."""
    for line in reversed(lines):
        starts = [
            node.lineno
            for node in nodes_of(line.filename)
            if isinstance(node, ast.While) and node.lineno <= line.number <= (node.end_lineno or 0)
        ]
        if starts:
            return line._replace(number=max(starts))
    return None


def uncalled_method(
    suspects: list[FunctionType], functions: list[FunctionType]
) -> tuple[Line, str] | None:
    """Where one of `suspects` uses a method as a value, as in `if pipe.offScreen:`."""
    methods = _GRAPHICS_METHODS | {f.__name__ for f in functions if "." in f.__qualname__}
    for filename in {function.__code__.co_filename for function in functions}:
        # A name that is also assigned to may be data, whatever else it is.
        methods -= {
            node.attr
            for node in nodes_of(filename)
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
    for function in suspects:
        code = function.__code__
        nodes = nodes_in(code)
        called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
        for value in (value for node in nodes for value in _values_used(node, called)):
            if isinstance(value, ast.Attribute) and value.attr in methods:
                return Line(code.co_filename, value.lineno, code.co_name), ast.unparse(value)
    return None


def _values_used(node: ast.AST, called: set[str]) -> list[ast.expr]:
    """The expressions that `node` uses in a way that makes no sense for a method."""
    match node:
        case ast.If(test=value) | ast.While(test=value) | ast.IfExp(test=value):
            return [value]
        case ast.UnaryOp(operand=value) | ast.Expr(value=value):
            return [value]
        case ast.Return(value=ast.Attribute() as value):
            return [value]
        case ast.Assign(targets=[ast.Name(id=name)], value=value) if name not in called:
            return [value]
        case ast.BoolOp(values=values):
            return values
        case ast.Compare(left=left, comparators=others):
            return [left, *others]
        case ast.BinOp(left=left, right=right):
            return [left, right]
        case ast.Call(args=args):
            # Other methods may be passed on purpose, to be called later.
            return [arg for arg in args if getattr(arg, "attr", "") in _INPUT_METHODS]
    return []


def replaced_parameter(suspects: list[FunctionType]) -> tuple[Line, Diagnosis] | None:
    """Where one of `suspects` sets a parameter before anything has used what it was given."""
    for function in suspects:
        code = function.__code__
        unused = set(code.co_varnames[: code.co_argcount])
        definition = definition_of(code, nodes_of(code.co_filename))
        for statement in definition.body if definition else ():
            names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            unused -= {name.id for name in names if isinstance(name.ctx, ast.Load)}
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)]) if name in unused:
                    return Line(code.co_filename, statement.lineno, code.co_name), Diagnosis(
                        f"{code.co_name} is given {name}, but replaces it before using it.",
                        f"Delete the line that sets {name}. Whoever calls {code.co_name} "
                        "supplies it.",
                        "parameter-replaced",
                    )
            unused -= {name.id for name in names}
    return None


def changed_module(functions: list[FunctionType]) -> tuple[Line, Diagnosis] | None:
    """Where one of `functions` assigns to a module's function, as in `plt.xlabel = "speed"`."""
    for function in functions:
        code, known = function.__code__, function.__globals__
        modules = {n: known[n] for n in names_in(function) if type(known.get(n)) is ModuleType}
        for node in nodes_in(code) if modules else ():
            match node:
                case ast.Attribute(value=ast.Name(id=owner), attr=name, ctx=ast.Store()) if (
                    callable(getattr(modules.get(owner), name, None))
                ):
                    return Line(code.co_filename, node.lineno, code.co_name), Diagnosis(
                        f"{owner}.{name} = ... replaces that function, and does not call it.",
                        f"Write {owner}.{name}(...). If your notebook has run that line, "
                        "restart the kernel to get the function back.",
                        "function-replaced",
                    )
    return None


def silent_slip(suspects: list[FunctionType]) -> tuple[Line, Diagnosis] | None:
    """Where one of `suspects` has a line that Python accepts, but that cannot be what was meant."""
    for function in suspects:
        code, nodes = function.__code__, nodes_in(function.__code__)
        for node in nodes:
            if found := assigned_none(node) or _not_raised(node) or _half_comparison(node, nodes):
                return Line(code.co_filename, getattr(node, "lineno", 0), code.co_name), found
    return None


def _not_raised(node: ast.AST) -> Diagnosis | None:
    """Names `ValueError("...")` on a line by itself."""
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id=name))) if name.endswith("Error"):
            return Diagnosis(
                f"{name}(...) makes an error, but nothing raises it.",
                f"Put raise in front of it: raise {name}(...).",
                "not-raised",
            )
    return None


def _half_comparison(node: ast.AST, nodes: list[ast.AST]) -> Diagnosis | None:
    """Names `a or b <= limit`, where one function gave both a and b, so both are numbers."""
    match node:
        case ast.BoolOp(op=op, values=[first, ast.Compare(left=second) as test]):
            pass
        case ast.Compare(left=ast.BoolOp(op=op, values=[first, second])) as test:
            pass
        case _:
            return None
    makers = {_maker(first, nodes), _maker(second, nodes)}
    # A length by itself is a fair test for "not empty".
    if len(makers) > 1 or makers & {None, "len"} or ast.unparse(first) == ast.unparse(second):
        return None
    if not isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE):
        return None
    both: list[ast.expr] = [
        ast.Compare(side, test.ops, test.comparators) for side in (first, second)
    ]
    return Diagnosis(
        f"{ast.unparse(node)} compares only one of the two numbers.",
        "A number by itself counts as true unless it is 0. "
        f"Give each its own comparison: {ast.unparse(ast.BoolOp(op, both))}",
        "half-comparison",
    )


def _maker(value: ast.expr, nodes: list[ast.AST]) -> str | None:
    """The function whose call gave `value`."""
    for node in nodes:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(value):
            value = node.value
            break
    return ast.unparse(value.func) if isinstance(value, ast.Call) else None

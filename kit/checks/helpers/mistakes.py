"""How a part fails, and the known mistakes that a failure can be put down to."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from kit.source.functions import functions_of, nodes_in

Program = Callable[..., Any]


class NotYet(Exception):
    """The answer is not right yet. `picture` is a GraphWin or a PIL image of the failing case."""

    def __init__(
        self, message: str, advice: str = "", picture: Any = None, mistake: str = ""
    ) -> None:
        super().__init__(message)
        self.message = message
        self.advice = advice
        self.picture = picture
        self.mistake = mistake

    def put_down_to(self, mistake: "Mistake | None") -> "NotYet":
        """This failure with the advice and slug of `mistake`, if there is one."""
        return NotYet(self.message, mistake.advice, self.picture, mistake.slug) if mistake else self


@dataclass(frozen=True, eq=False)
class Mistake:
    """A way to get a task wrong, and what to tell someone who has.

    `like` is a program that makes the mistake, or a list of them. Without one, the cases say what
    the mistake gives.

    Many mistakes behave just like an answer that does nothing: `y < 10 and y > 490` is always
    False, and so is `return False`. Such a mistake is named only if the learner's code has the
    syntax or the name in `written_with` (or a node that passes that test), or if its advice is
    also `true_of_a_stub`.
    """

    slug: str
    advice: str
    like: Program | Sequence[Program] = ()
    _: KW_ONLY
    written_with: type[ast.AST] | str | Callable[[ast.AST], bool] | None = None
    true_of_a_stub: bool = False

    @property
    def programs(self) -> Sequence[Program]:
        return [self.like] if callable(self.like) else self.like

    def fits_the_code_of(self, answer: object, does_nothing: bool) -> bool:
        """Whether the advice can be true of `answer`, given that it behaves like the mistake."""
        sign = self.written_with
        if sign is None:
            return self.true_of_a_stub or not does_nothing
        codes = [function.__code__ for function in functions_of([answer])]
        nodes = [node for code in codes for top in nodes_in(code) for node in ast.walk(top)]
        if isinstance(sign, str):
            return any(sign in (getattr(n, "id", None), getattr(n, "attr", None)) for n in nodes)
        if isinstance(sign, type):
            return any(isinstance(node, sign) for node in nodes)
        return any(map(sign, nodes))


def uncalled(name: str) -> Callable[[ast.AST], bool]:
    """For `written_with`: this function or method is named with no parentheses after it."""
    return lambda node: (
        not isinstance(node, ast.Call)
        and any(
            name in (getattr(part, "id", None), getattr(part, "attr", None))
            for part in ast.iter_child_nodes(node)
        )
    )

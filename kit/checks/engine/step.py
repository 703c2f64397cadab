"""What a check is made of: a Step and its parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from kit.checks.helpers.cases import Cases, expect_cases
from kit.checks.helpers.mistakes import Mistake

Function = TypeVar("Function", bound=Callable[..., object])


class Trial(NamedTuple):
    """One function of a checklist line, and the CPU time that it may take."""

    label: str
    function: Callable[..., object]
    seconds: float


@dataclass(eq=False)
class Step:
    """One task. `takes` names the learner's answers, and `methods` those that a class needs.

    If it is `in_order`, each line of the checklist needs the one before it. If it `is_design`,
    the choices are the learner's, so no edit to their code is tried.
    """

    name: str
    title: str
    takes: Sequence[str] = ()
    methods: Sequence[str] = ()
    saves: str | None = None
    in_order: bool = False
    is_design: bool = False
    shared: dict[str, Any] = field(default_factory=dict, init=False, repr=False)
    trials: list[Trial] = field(default_factory=list, init=False, repr=False)
    mistakes: list[Mistake] = field(default_factory=list, init=False, repr=False)  # of its tables
    # Each line of the checklist, in order, with the lines that must pass before it is tried.
    needs: dict[str, list[str]] = field(default_factory=dict, init=False, repr=False)

    def part(
        self, label: str, needs: Sequence[str] = (), seconds: float = 1.0
    ) -> Callable[[Function], Function]:
        """Adds the decorated function to the checklist line `label`."""
        if not isinstance(label, str):
            raise TypeError('A part needs a label. Try: @step.part("move")')

        def add(function: Function) -> Function:
            self.trials.append(Trial(label, function, seconds))
            known = self.needs.setdefault(label, list(self.needs)[-1:] if self.in_order else [])
            known.extend(need for need in needs if need not in known and need != label)
            return function

        return add

    def share(self, **options: Any) -> None:
        """Gives these options to each table that follows, unless it has its own."""
        self.shared |= options

    def cases(
        self,
        label: str,
        cases: Cases | Callable[[], Cases],
        *,
        needs: Sequence[str] = (),
        seconds: float = 1.0,
        **options: Any,
    ) -> None:
        """Adds a table for the step's first answer. `options` are those of `expect_cases`.

        A table that is slow to make can be given as a function that makes it.
        """
        table = cases if callable(cases) or isinstance(cases, Mapping) else list(cases)
        options = self.shared | options

        def try_the_table(*answers: Any) -> None:
            expect_cases(answers[0], table() if callable(table) else table, **options)

        self.part(label, needs, seconds)(try_the_table)
        self.mistakes += [each for each in options.get("mistakes", ()) if isinstance(each, Mistake)]

    def running_order(self) -> list[str]:
        """The labels, each after those that it needs."""
        if not self.needs:
            raise ValueError(f"The step {self.name} has no parts, so any answer would pass it.")
        order: list[str] = []
        while waiting := [label for label in self.needs if label not in order]:
            ready = [label for label in waiting if set(self.needs[label]) <= set(order)]
            if not ready:
                raise ValueError(
                    f"In the step {self.name}, {waiting[0]!r} needs {self.needs[waiting[0]]}. "
                    "Each must be the label of another part, and they cannot form a circle."
                )
            order.append(ready[0])
        return order

"""The course's first check."""

from kit.checks import Case, Mistake, Step

warm_up = Step("flappy.warm_up", "Your first check", takes=["double"])

warm_up.cases(
    "returns twice the number",
    [Case(5), Case(21, advice="It should work for any number.")],
    like=lambda number: 2 * number,
    mistakes=[
        Mistake("squared", "That is the number times itself. Multiply it by 2.", lambda n: n * n)
    ],
)

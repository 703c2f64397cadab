"""The check of the lesson. Its answer is no secret, so the cases are compared with a formula."""

from kit.checks import Mistake, Step

fahrenheit = Step("weather.fahrenheit", "Celsius to Fahrenheit", takes=["to_fahrenheit"])
fahrenheit.cases(
    "converts a temperature",
    [(100,), (0,), (21,), (-40,)],
    like=lambda celsius: celsius * 9 / 5 + 32,
    mistakes=[
        Mistake("no-offset", "Water freezes at 32 °F, so add 32.", lambda c: c * 9 / 5),
        Mistake("adds-first", "Multiply first, and add 32 last.", lambda c: (c + 32) * 9 / 5),
        Mistake("rounds-down", "// drops the fraction. Use /.", lambda c: c * 9 // 5 + 32),
    ],
)

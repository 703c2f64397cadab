"""The public checks of the exercise. Students get this file, so it holds cases and no answer."""

from typing import Any

from kit.checks import Step, expect, expect_printed

frosts = Step("weather.frosts", "Frosty nights", takes=["count_frosts"])
rainfall = Step("weather.rainfall", "A week of rain", takes=["total_rain"])
forecast = Step("weather.forecast", "What to wear", takes=["what_to_wear"])


@frosts.part("counts the nights below 0")
def counts_frosts(count_frosts: Any) -> None:
    expect(count_frosts, [3, -1, 4, -5, 2], returns=2)
    zero = {"counts-zero": (2, "A night at exactly 0 is not below 0.")}
    expect(count_frosts, [0, -2, 6], returns=1, mistakes=zero)


@rainfall.part("adds up the file")
def adds_up_the_rain(total_rain: Any) -> None:
    expect(total_rain, "rain.csv", returns=19.5)


@forecast.part("advises on a cold day and a warm one")
def advises(what_to_wear: Any) -> None:
    expect_printed(what_to_wear, typed=["4"], prints=["Take a coat."])
    expect_printed(what_to_wear, typed=["23"], prints=["No coat today."])

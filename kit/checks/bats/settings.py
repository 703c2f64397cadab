"""Validating and writing settings, and measuring what they do to the game."""

import os
from statistics import mean, median
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, call, expect_answer
from kit.checks.helpers.calls import pass_on_if_crash
from kit.checks.helpers.values import describe
from kit.games.bats import ConfigError, load_config, make_config, simulate
from kit.games.bats.config.settings import Config

validate = Step("bats.validate", "Refusing bad settings", takes=["validate"])
config = Step("bats.config", "A settings file", takes=["write_config"], in_order=True)
measure = Step("bats.measure", "A typical game", takes=["measure"])
balance = Step("bats.balance", "Balance it", takes=["coffee_break"], is_design=True)

TRIAL: dict[str, Any] = {"games": 9, "most_seconds": 120}


@validate.part("accepts good settings")
def lets_good_settings_by(validate: Any) -> None:
    for settings in {"lives": 3, "lanes": 9}, {"lives": 1}, {"lanes": 20}, {"lives": 20}, {}:
        try:
            call(validate, dict(settings))
        except (ValueError, KeyError) as error:
            if isinstance(error, ValueError):
                pass_on_if_crash(error)
            raise NotYet(
                f"validate({settings}) raised {error!r}, but those settings are good.",
                "Any int from 1 to 20 is allowed, and a setting may be left out.",
                mistake="too-strict",
            ) from None


def _refuses(validate: Any, key: str, value: object, advice: str, slug: str) -> None:
    good = {"lanes" if key == "lives" else "lives": 4}
    for settings in {key: value}, good | {key: value}, {key: value} | good:
        try:
            got = call(validate, dict(settings))
        except ValueError as error:
            if key in str(error):
                continue
            pass_on_if_crash(error)
            message = f"validate({settings}) said {str(error)!r}, which does not name {key}."
            advice = "Put the key in the message, so that the player knows what to mend."
            raise NotYet(message, advice, mistake="key-not-named") from None
        except TypeError:
            if isinstance(value, int):
                raise
            message = f"validate({settings}) raised a TypeError, not a ValueError."
            advice = "Test the type first. Only then is it safe to compare the value with a number."
            raise NotYet(message, advice, mistake="compared-first") from None
        if isinstance(got, Exception):
            advice, slug = "Write raise in place of return.", "returned-error"
        elif key != next(iter(settings)):
            advice, slug = (
                "A bad setting counts even when a good one comes before it.",
                "first-only",
            )
        elif len(settings) > 1:
            advice, slug = (
                "Every setting counts, so the tests belong inside the loop.",
                "",
            )
        raise NotYet(f"validate({settings}) raised no ValueError.", advice, mistake=slug)


@validate.part("refuses an unknown key", needs=["accepts good settings"])
def catches_a_typo(validate: Any) -> None:
    for key in "livse", "speed", "lane":
        _refuses(validate, key, 3, "Any key that is not in KNOWN is bad.", "typo-ignored")


@validate.part("refuses a bad value", needs=["accepts good settings"])
def catches_a_bad_value(validate: Any) -> None:
    for key in "lives", "lanes":
        for number in 0, 21, -3:
            _refuses(validate, key, number, "A value must be from 1 to 20.", "range-ignored")
        for value in "three", 2.5, None:
            _refuses(validate, key, value, "A value must be an int.", "type-ignored")


@config.part("writes a file that the game accepts")
def written_settings(write_config: Any) -> Config:
    path = os.path.abspath("wide_field.yml")
    call(write_config, path)
    if not os.path.exists(path):
        advice = "It should write the file that its parameter path names."
        raise NotYet("write_config(path) left no file at path.", advice, mistake="no-file")
    try:
        return load_config(path)
    except ConfigError as error:
        message = str(error).replace(path, "your file")
        advice = (
            "Line the sections up, and indent each setting under its section. "
            "Write a colon and then a space, as in lives: 8"
        )
        with open(path, "rb") as file:
            if b"\n" not in file.read().strip():
                advice = "It is all on one line. write adds no line break, so end each with \\n."
        raise NotYet(message, advice, None, "bad-yaml") from None


@config.part("has the four settings")
def holds_what_was_asked(write_config: Any) -> None:
    settings = written_settings(write_config)
    for section, key, wanted in (
        ("layout", "width", 50),
        ("layout", "num_balls", 12),
        ("timing", "base_sleep", 0.25),
        ("progression", "lives", 8),
    ):
        if (found := getattr(getattr(settings, section), key)) != wanted:
            message = f"With your file, {section}.{key} is {found}, but it should be {wanted}."
            raise NotYet(message, f"Put {key}: {wanted} under {section}:", mistake="wrong-setting")


AVERAGES = "Use the median of the seconds, and the mean of the bats."
MEAN_SECONDS, MEDIAN_BATS = Mistake("mean-seconds", AVERAGES), Mistake("median-bats", AVERAGES)
SWAPPED = Mistake("swapped", "The seconds come first.")


def simulated_case(frame_seconds: float) -> Case:
    weak = {"hp": [2] * 4, "intervals": [15] * 6, "rows": [(12, 20)] * 6, "descend_frames": 1}
    settings = make_config(timing={"base_sleep": frame_seconds}, bat_enemy=weak)
    results = simulate(settings, **TRIAL)
    seconds, bats = [r.seconds for r in results], [r.tally["bats"] for r in results]
    wrong = {
        MEAN_SECONDS: (mean(seconds), mean(bats)),
        MEDIAN_BATS: (median(seconds), median(bats)),
        SWAPPED: (mean(bats), median(seconds)),
    }
    return Case(settings, returns=(median(seconds), mean(bats)), wrong=wrong)


measure.cases(
    "gives the median seconds and the mean bats",
    lambda: [simulated_case(0.11), simulated_case(1)],  # The slower games reach the time limit.
    seconds=10,
    advice="They are for the config that is given, with games=9 and most_seconds=120.",
)


@balance.part("meets the target", seconds=30)
def is_short_and_lively(coffee_break: Any) -> None:
    settings = expect_answer(coffee_break)
    if not isinstance(settings, Config):
        message = f"coffee_break() returned {describe(settings)}."
        raise NotYet(message, "Return what bats.make_config(...) gives.", mistake="not-settings")
    results = simulate(settings, **TRIAL)
    seconds, bats = median(r.seconds for r in results), mean(r.tally["bats"] for r in results)
    found = f"The median game lasts {seconds:g} seconds, and the mean is {bats:.2f} bats."
    if seconds < 45:
        advice = "It should last at least 45, and at least 3 bats should fall. Make it easier."
        raise NotYet(found, advice, mistake="too-short")
    if seconds > 75:
        raise NotYet(found, "It should last at most 75. Make it harder.", mistake="too-long")
    if bats < 3:
        advice = "The length is right, but 3 bats should fall. Try weaker bats, and more of them."
        raise NotYet(found, advice, mistake="too-few-bats")

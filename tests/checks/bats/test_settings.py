"""The checks of validating, writing and measuring settings."""

import pytest

from tests.checks.support import worked

TYPE = "type(value) is not int"


@pytest.mark.parametrize(
    ("step", "swaps"),
    [
        ("validate", (TYPE, "value not in range(1, 21)")),
        ("config", ("file.write(text)", "yaml.dump(yaml.safe_load(text), file)")),
        ("measure", ("statistics.median(seconds)", "sorted(seconds)[4]")),
        ("balance", ()),
    ],
)
def test_another_right_answer_passes(step, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(
    ("step", "slug", "swaps"),
    [
        ("validate", "too-strict", ("> 20", ">= 20")),
        ("validate", "typo-ignored", ("key not in KNOWN", "False")),
        ("validate", "key-not-named", ("{key} is not", "That is not")),
        ("validate", "returned-error", ("raise", "return")),
        ("validate", "not-raised", ("raise ", "")),
        ("validate", "first-only", ("settings.items()", "list(settings.items())[:1]")),
        ("validate", "compared-first", (f"{TYPE} or ", "")),
        ("validate", "range-ignored", ("< 1", "< 0")),
        ("validate", "type-ignored", (TYPE, "type(value) not in (int, float)")),
        ("config", "no-file", ("open(path", "open('other.yml'")),
        ("config", "bad-yaml", ("lives", "livse")),
        ("config", "wrong-setting", ("50", "51")),
        ("measure", "mean-seconds", ("median", "mean")),
        ("measure", "median-bats", ("mean", "median")),
        (
            "measure",
            "swapped",
            ("return ", "return (", "mean(destroyed)", "mean(destroyed))[::-1]"),
        ),
        ("balance", "not-settings", ("bats.make_config", "dict")),
        ("balance", "too-short", ("0.13", "0.08")),
        ("balance", "too-long", ("0.13", "0.6")),
        ("balance", "too-few-bats", ("0.13", "0.16", "[3, 6, 12, 24]", "[99, 99, 99, 99]")),
    ],
)
def test_a_known_mistake_is_named(step, slug, swaps):
    result = worked(f"bats.{step}", *swaps)
    assert slug in result.mistakes, result.message


def test_looking_only_at_the_last_setting_is_not_blamed_on_a_return():
    result = worked("bats.validate", "settings.items()", "list(settings.items())[-1:]")
    assert (result.status, result.mistakes) == ("failed", [])
    assert "belong inside the loop" in result.message

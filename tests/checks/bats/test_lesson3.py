import pytest

from tests.checks.support import worked

CHOICES = "random.choices(list(weights), list(weights.values()), k=count)"
BY_HAND = "[pick(weights, random.random() * sum(weights.values())) for _ in range(count)]"
FROM_A_BAG = (
    "[random.choice([n for n in weights for _ in range(weights[n])]) for _ in range(count)]"
)
TYPE = "type(value) is not int"


@pytest.mark.parametrize(
    ("step", "swaps"),
    [
        ("weights", ("return shares", "return dict(sorted(shares.items()))")),
        ("pick", ("end = end + weights[name]", "roll -= weights[name]")),
        ("choices", (CHOICES, BY_HAND)),
        ("choices", (CHOICES, FROM_A_BAG)),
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
        ("weights", "assumes-100", ("/ total", "/ 100")),
        ("weights", "percentages", ("/ total", "/ total * 100")),
        ("weights", "changes-weights", ("shares = {}", "shares = weights")),
        ("pick", "no-running-total", ("end + ", "")),
        ("pick", "border", ("<", "<=")),
        ("choices", "wrong-list", (", k=count", "")),
        ("choices", "weights-ignored", (" list(weights.values()),", "")),
        ("choices", "not-random", ("return", "random.seed(1); return")),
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

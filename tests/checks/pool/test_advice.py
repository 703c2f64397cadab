"""Slips whose symptom looks like another mistake's get advice about their own cause."""

import pytest

from tests.checks.support import worked

PLACE = "places.append(apex + spacing * offset)"


@pytest.mark.parametrize(
    ("step", "old", "new", "advice"),
    [
        ("normal", "return unit(", "unit = unit(", "Rename the variable"),
        ("vector", "[x, y]", "x, y", "takes one list"),
        ("separate", "* normal(p1, p2)", "* unit(p2 - p1)", "in one place"),
        ("triangle", PLACE, "apex += offset; places.append(apex)", "very same array"),
        ("cue", "stick.draw(self.win)", "stick", "no Line"),
        ("contact_time", "v2 - v1", "v1 - v2", "wrong sign"),
        ("legal", "kind(number) ==", "number ==", "not the number"),
    ],
)
def test_the_cause_is_named(step, old, new, advice):
    result = worked(f"pool.{step}", old, new)
    assert result.status == "failed"
    assert advice in result.message


def test_comparing_the_pots_with_an_empty_list_is_named():
    answer = """
        right = outcome
        def outcome(shot):
            keeps = right(shot) == "pass" and shot.group is None and shot.potted != []
            return "continue" if keeps else right(shot)"""
    assert "never-empty" in worked("pool.judge", then=answer).mistakes


def test_an_unrounded_power_passes_with_a_note():
    result = worked("pool.cue", ":.0f", "")
    assert result.status == "passed"
    assert "round(...)" in result.message
    assert "round(...)" not in worked("pool.cue").message

"""Settings that load, but that the game cannot follow to the letter."""

import traceback
from pathlib import Path

import pytest

from kit.games import bats
from kit.home.folder import built_in_originals


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(text):
    Path("config.yml").write_text(text, encoding="utf-8")
    return bats.load_config()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("birds: {formation: {red: 8, blue: 3, gold: 1}}", "left out: 2 blue, 1 gold."),
        ("layout: {num_balls: 6}", "9 birds for 6 lanes, so these are left out: 1 red, 2 blue."),
        ("birds:\n  speeds:\n    red: 12", "birds.speeds.red (line 3) is 12, but the game uses 6"),
        ("birds: {speeds: {red: 0.5}}", "the game uses 1"),
        ("birds: {speeds: {glitch: 2}}", "Set glitch.speed"),
        ("birds: {damages: {orange: 2}}", "Orange kills"),
        ("eggs: {rare: {Gold: 1, gold: 2}}", "gold is the same bird"),
        ("glitch: {speed: [1, 9]}", "asks for 9, but the game uses 6"),
        ("tailwind: {rise: [1, 2, 3, 20]}", "by 5 at most"),
        (f"bat_enemy: {{rows: {[[3, 28]] * 6}}}", "bats stop at 23"),
        ("progression: {lives: 12}", "all 9 birds are lost"),
        ("combat: {stun_seconds: 0.05}", "frames of 0.2"),
        ("suction: {reach: 2}", "suction (line 1) is ignored"),
        ("telemetry: {file: games.jsonl}", "telemetry.enabled is not true"),
    ],
)
def test_a_setting_that_is_cut_held_or_ignored_loads_with_one_note(text, said, capsys):
    load(text)
    (note,) = capsys.readouterr().out.splitlines()
    assert said in note


def test_the_sample_that_students_get_and_a_raised_limit_need_no_note(capsys):
    assert (
        load(built_in_originals()["notebooks/bats/config.sample.yml"].decode())
        == bats.make_config()
    )
    load("birds: {speeds: {red: 12}}\nphysics: {speed_max: 12}")
    assert capsys.readouterr().out == ""


def test_a_missing_file_is_noted_if_it_was_named_or_is_misnamed(capsys):
    def note(*path):
        assert bats.load_config(*path) == bats.make_config()
        return capsys.readouterr().out

    Path("config.sample.yml").touch()
    assert note() == ""
    assert note("hard.yml").endswith("hard.yml, so the usual settings are used.\n")
    assert "There is no" in note("config.yml")
    Path("config.yml.txt").touch()
    assert "Did you mean config.yml.txt?" in note()


def test_own_birds_that_are_too_fast_or_share_a_name_are_noted(capsys):
    owls = [type("Owl", (bats.Bird,), {"speed": speed}) for speed in (2, 12)]
    bats.simulate(games=0, birds=owls)
    twice, fast = capsys.readouterr().out.splitlines()
    assert "called Owl" in twice and "Owl.speed is 12, but the game uses 6" in fast


@pytest.mark.parametrize(
    "text",
    [
        "telemetry:\n  address: example.invalid?auth=s3cret",
        "telemetry:\n  address:https://example.invalid?auth=s3cret",
        "telemetry:\n  address: [https://example.invalid?auth=s3cret",
        "telemetry:\n  enabled: https://example.invalid?auth=s3cret",
        "telemetry:\n  auth: s3cret",
        "layout: https://example.invalid?auth=s3cret",
    ],
)
def test_no_error_repeats_a_secret(text):
    with pytest.raises(bats.ConfigError) as caught:
        load(text)
    assert "s3cret" not in "".join(traceback.format_exception(caught.value))

import pytest

from kit.games import pong
from kit.screens.headless import Headless
from kit.screens.script import click, hold
from tests.games.support import clicks, frames, perform, sees, words


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def games():
    return [tuple(row.values())[2:5] for row in pong.read_scores()]


def paddles(win):
    boxes = [item for item in win.items if item.config.get("fill") in ("#38e1ff", "#ff6ac1")]
    return [box.getCenter().getY() for box in boxes if hasattr(box, "p1")][::2]


@pytest.mark.parametrize(
    ("mode", "keys", "ends"),
    [
        ("Multiplayer", ["w", "Down"], [50, 450]),
        ("Multiplayer", ["w", "s", "Up"], [250, 50]),
        ("Single player", ["Down"], [450]),
        ("Single player", ["w"], [50]),
        ("Single player", ["w", "Down"], [250]),
    ],
)
def test_held_keys_move_paddles_and_opposites_cancel(mode, keys, ends):
    def player(screen):
        yield from clicks(screen, "Play")
        yield from clicks(screen, mode)
        yield from frames(150)
        assert paddles(screen.windows[0])[: len(ends)] == ends

    perform(pong.main, player, script=[hold(0.5, key, 5) for key in keys])


def test_every_way_of_leaving_adds_one_row():
    def player(screen):
        yield from clicks(screen, "Difficulty: Normal")
        yield from clicks(screen, "AI: Chasing")
        for label in ("Play", "Back", "Play", "Single player", "Menu", "Leave"):
            yield from clicks(screen, label)
        for label in ("Play", "Multiplayer"):
            yield from clicks(screen, label)
        screen.press("Escape")  # before the serve, so nothing is asked
        for label in ("Play", "Multiplayer", "Quit", "Keep playing", "Quit", "Leave"):
            yield from clicks(screen, label)

    assert not perform(pong.main, player).timed_out
    assert games() == [
        ("single", "human", "predictive 5"),
        *[("multiplayer", "human", "human")] * 2,
    ]
    assert {row["left_score"] + row["right_score"] for row in pong.read_scores()} == {0}


def test_a_double_click_on_play_only_opens_the_modes():
    with Headless([click(0.5, 400, 230), click(0.65, 400, 230)], seconds=2) as screen:
        pong.main()
    assert "Single player" in words(screen.windows[0]) and not screen.sounds


def test_walls_paddles_and_points_are_heard():
    with Headless(seconds=8) as screen:
        pong.watch(lambda view: -9, pong.predictive, 9)
    assert set(screen.sounds) == {"click", "bounce", "coin"}


def test_stopping_a_game_adds_its_row():
    def player(screen):
        yield from clicks(screen, "Play")
        yield from clicks(screen, "Single player")

    perform(pong.main, player)
    assert games() == [("single", "human", "chasing 4")]


def test_a_simulation_ends_at_its_limit_with_the_same_score_at_any_rate():
    def player(screen):
        for label in ("Play", "Simulation", "Right AI: Chasing", "Left speed: 4"):
            yield from clicks(screen, label)
        for label in ("Frames: 18000", "Frames: 36000", "Frames: 216000", "Frames: 600"):
            yield from clicks(screen, label)
        yield from clicks(screen, "Playback: 1×")
        for rate in ("2×", "5×", "20×"):
            for label in (f"Playback: {rate}", "Run"):
                yield from clicks(screen, label)
            yield from sees(screen, "TIME")
            for label in ("Menu", "Play", "Simulation"):
                yield from clicks(screen, label)

    perform(pong.main, player)
    report = pong.match(pong.predictive, pong.chasing, 4, 5, frames=1800)
    assert report.won
    assert [tuple(row.values())[:6] for row in pong.read_scores()] == [
        (report.lost, report.won, "simulation", "chasing 5", "predictive 4", 30)
    ] * 3


def test_a_failed_save_is_shown_and_the_menu_still_opens(folder):
    (folder / "scores.csv").write_text("my shopping list", encoding="utf-8")

    def player(screen):
        for label in ("Play", "Multiplayer", "Menu", "Leave"):
            yield from clicks(screen, label)
        yield from sees(screen, "Play")
        assert any("was not saved" in text for text in words(screen.windows[0]))

    perform(pong.main, player)
    assert (folder / "scores.csv").read_text(encoding="utf-8") == "my shopping list"


def test_a_replay_shows_every_lost_point():
    report, seen = pong.match(pong.chasing, frames=900), set()
    with Headless(pilot=lambda screen, _: seen.update(words(screen.windows[0]))) as screen:
        report.replay()
    assert report.lost and not screen.timed_out
    assert {str(miss) for miss in report.misses} <= seen


@pytest.mark.parametrize("show", [pong.watch, pong.play_against])
def test_a_learners_ai_plays_on_the_right(show):
    def upward(view):
        return -99

    with Headless(seconds=3) as screen:
        show(upward)
    assert paddles(screen.windows[0])[1] == 50
    assert "upward" in words(screen.windows[0])

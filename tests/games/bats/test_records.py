"""Achievements and telemetry."""

import json
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from kit import storage
from kit.games.bats import Bird, make_config, telemetry
from kit.games.bats.achievements_file import AchievementsError, AchievementsFile
from kit.games.bats.records import Records
from kit.games.bats.rules.game import Game
from kit.games.bats.rules.goals import GOALS
from tests.games.bats.staging import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path


def python(code):
    start = (
        "import os, sys; from pathlib import Path; from kit.games.bats.achievements_file import *\n"
    )
    return subprocess.Popen(
        [sys.executable, "-c", f"{start}achievements = AchievementsFile(Path())\n{code}"]
    )


def short_game(game=None, **settings):
    game = game or Game(make_config(telemetry=settings), seed=1)
    records = Records(game)
    game.score = 1001 - len(game.birds)
    run(game, 1).seconds = 3725
    records.keep_up()
    records.finish()
    return game, records._telemetry.sender


def events(lines):
    return [json.loads(line)["event"] for line in lines]


def test_an_achievement_is_unlocked_once_and_saved():
    assert "Achievement: Score 1,000" in [text for _, text in short_game()[0].notices]
    assert AchievementsFile(storage.personal_folder()).unlocked() == {"score:1000"}
    assert short_game()[0].goals_met == []


@pytest.mark.parametrize(
    ("sections", "birds", "earns"),
    [
        ({"progression": {"bird_points": 2}}, [], False),
        ({"birds": {"formation": ["red"]}}, [], False),
        ({}, [type("Owl", (Bird,), {})], False),
        ({"controls": {"up": "w"}, "progression": {"lives": 5}}, [], True),
    ],
)
def test_only_the_usual_game_earns_or_announces_achievements(sections, birds, earns):
    game = short_game(Game(make_config(**sections), 1, birds))[0]
    said = " ".join(text for _, text in game.notices)
    assert ("Achievement:" in said, "earns no achievements" in said) == (earns, not earns)
    assert bool(AchievementsFile(storage.personal_folder()).unlocked()) == earns


def test_a_game_that_nobody_records_announces_no_achievement():
    game = Game(seed=1)
    game.score = 1000
    assert [text for _, text in run(game, 1).notices] == ["Level 2: Windy Woods"]


def test_achievements_of_format_1_open_and_grow(folder):
    shutil.copy(Path(__file__).parent / "format_1" / "achievements.json", folder)
    before = json.loads((folder / "achievements.json").read_bytes())["unlocked"]
    AchievementsFile(folder).unlock(["score:1000", "swaps:1"])
    assert (
        before.items() < json.loads((folder / "achievements.json").read_bytes())["unlocked"].items()
    )
    assert len(AchievementsFile(folder).unlocked() & {goal.name for goal in GOALS}) == 4


def test_two_games_at_once_and_a_kill_mid_write_lose_nothing(folder):
    games = [
        python(f"for n in range(20): achievements.unlock(['{name}' + str(n)])") for name in "ab"
    ]
    assert [game.wait() for game in games] == [0, 0]
    assert python("os.fsync = lambda _: os._exit(9); achievements.unlock(['killed'])").wait() == 9
    AchievementsFile(folder).unlock(["later"])
    assert len(AchievementsFile(folder).unlocked()) == 41


@pytest.mark.parametrize(("content", "cause"), [(b"{", "damaged"), (b'{"format": 2}', "newer")])
def test_an_unreadable_file_is_reported_once_and_left_alone(content, cause, capsys):
    achievements = AchievementsFile(storage.personal_folder())
    achievements.path.write_bytes(content)
    with pytest.raises(AchievementsError, match=cause):
        achievements.unlocked()
    short_game()
    assert (capsys.readouterr().out.count(cause), achievements.path.read_bytes()) == (1, content)


@pytest.fixture
def server():
    """On loopback. It answers with `status`, once `may_answer` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.heard.append(
                (self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            )
            server.may_answer.wait(20)
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

        do_GET = do_POST

        def log_message(self, *args):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.heard, server.status, server.may_answer = [], 200, threading.Event()
    server.address = f"http://127.0.0.1:{server.server_port}/class/"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.may_answer.set()
    server.shutdown()
    server.server_close()


def test_telemetry_is_off_by_default_even_with_an_address(server, folder):
    assert short_game(address=server.address)[1] is None
    assert (list(folder.iterdir()), server.heard) == ([], [])


def test_with_no_address_events_only_go_to_the_file(folder):
    assert short_game(enabled=True)[1] is None
    lines = (folder / "telemetry.jsonl").read_bytes().splitlines()
    assert events(lines) == ["game_start", "achievement", "game_over"]
    assert (
        json.loads(lines[-1]).items()
        >= {"score": 1001, "seconds": 3725, "play_time": "01:02:05"}.items()
    )


@pytest.mark.parametrize("status", [200, 500, 302])
def test_the_game_is_over_before_a_slow_server_answers_and_each_event_is_sent_once(server, status):
    server.status = status
    _, sender = short_game(enabled=True, address=server.address)
    assert len(server.heard) <= 1
    server.may_answer.set()
    sender.join()
    assert {path for path, _ in server.heard} == {"/class/events.json"}
    assert events(body for _, body in server.heard) == ["game_start", "achievement", "game_over"]


@pytest.mark.parametrize("status", [200, 401, 302])
def test_a_refusal_is_shown_once_and_the_secret_goes_only_to_the_server(
    server, status, folder, capsys
):
    server.status = status
    server.may_answer.set()
    config = make_config(telemetry={"enabled": True, "address": f"{server.address}?auth=s3cret"})
    records = Records(game := Game(config))
    records.finish()
    records._telemetry.sender.join()
    records.keep_up()
    assert {path for path, _ in server.heard} == {"/class/events.json?auth=s3cret"}
    printed = capsys.readouterr().out
    assert printed.count(f"status {status}") == len(game.notices) == (status != 200)
    kept = (folder / "telemetry.jsonl").read_text("utf-8")
    assert "s3cret" not in f"{printed} {kept} {config!r} {config.model_dump(warnings=False)}"


def test_a_server_that_never_answers_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(telemetry, "TIMEOUT", 0.05)
    sender = short_game(enabled=True, address=server.address)[1]
    sender.join(10)
    assert not sender.is_alive()


def test_an_absent_server_and_an_unwritable_file_do_not_stop_play(folder, capsys):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # ours, and not listening
        address = f"http://127.0.0.1:{unused.getsockname()[1]}"
        settings = {"enabled": True, "address": address, "file": str(folder)}
        records = Records(Game(make_config(telemetry=settings)))
        records.finish()
        records._telemetry.sender.join()
        records.keep_up()
    assert capsys.readouterr().out.splitlines() == [
        f"Telemetry cannot write to {folder}.",
        "Telemetry was not sent: the connection failed (ConnectionRefusedError). "
        "Check telemetry.address.",
    ]

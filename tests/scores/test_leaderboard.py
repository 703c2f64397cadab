import base64
import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from kit import scores
from kit.scores import KEY_FILE, Leaderboard, LeaderboardError

NAMES = [
    "Lee, Jo",
    'say "hi"',
    "two\nlines\r",
    "<b>&amp;</b>",
    "=1+1",
    "李小龍 🐍",
    "مريم",
    " ",
    "\ud800",
]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


@pytest.fixture
def board(tmp_path):
    board = Leaderboard(tmp_path / "scores", "game")
    board.add("Ada", 12)
    return board


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def python(code, folder):
    start = "import os, sys; from kit.scores import *; board = Leaderboard(sys.argv[1], 'game')\n"
    return subprocess.Popen(
        [sys.executable, "-c", start + code, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


def test_every_attempt_is_kept_highest_first_and_the_earlier_wins_a_tie(board):
    board.add("Bo", np.int64(30), speed=60, modes=["chase"], self=True)
    board.add("Cy", 12)
    board.add("Ada", -1.5)
    assert [(e.name, e.score) for e in board.top(9)] == [
        ("Bo", 30),
        ("Ada", 12),
        ("Cy", 12),
        ("Ada", -1.5),
    ]
    assert [e.details for e in board.top(1)] == [{"speed": 60, "modes": ["chase"], "self": True}]
    assert Leaderboard(board.folder, "other").top(5) == []


def test_names_come_back_as_typed_and_never_reach_the_disk(board):
    nonces = set()
    for name in NAMES:
        board.add(name, 1)
        sealed = base64.b64decode(board.path.read_bytes().split(b"\n")[1])
        nonces.add(sealed[:12])
    assert [entry.name for entry in board.top(None)[1:]] == NAMES
    assert len(nonces) == len(NAMES)
    assert not any(b"Lee, Jo" in data for data in [sealed, *files(board.folder).values()])
    assert KEY_FILE in (board.folder / ".gitignore").read_text("utf-8")


def test_a_board_of_format_1_opens_and_grows(tmp_path):
    board = Leaderboard(
        shutil.copytree(Path(__file__).parent / "format_1", tmp_path / "old"), "snake-2"
    )
    board.add("New", 7)
    assert [(e.name, e.score) for e in board.top(5)] == [
        ('李, "Zoë"', 1003),
        ("New", 7),
        ("Bo", -2),
    ]
    assert board.top(1)[0].details == {"speed": 120, "chase": True}


def test_a_key_that_starts_like_a_picture_opens(tmp_path):
    (tmp_path / KEY_FILE).write_text("BM" + "A" * 41 + "=\n", "ascii")
    Leaderboard(tmp_path, "game").add("Ada", 1)
    assert Leaderboard(tmp_path, "game").top(1)[0].name == "Ada"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_that_an_editor_saved_again_still_open(board, encoding):
    for path in (board.path, board.folder / KEY_FILE):
        path.write_bytes(path.read_text("ascii").replace("\n", "\r\n").encode(encoding))
    assert board.top(1)[0].name == "Ada"


def test_eight_processes_that_start_with_no_key_lose_nothing(tmp_path):
    code = "print(flush=True); sys.stdin.read()\nfor n in range(8): board.add(str(os.getpid()), n)"
    writers = [python(code, tmp_path / "new") for _ in range(8)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 8
    entries = Leaderboard(tmp_path / "new", "game").top(None)
    assert len({(entry.name, entry.score) for entry in entries}) == len(entries) == 64


@pytest.mark.parametrize("fresh", [False, True], ids=["with a key", "making the key"])
def test_a_writer_killed_at_any_line_leaves_the_board_whole(tmp_path, fresh):
    # Each line that touches the disk is tried, in a copy of the folder as it stood at that line.
    code = """
import shutil
from kit import scores, storage
def snapshot(frame, event, arg):
    if frame.f_code.co_filename in (scores.__file__, storage.__file__):
        if board.folder.exists():
            shutil.copytree(board.folder, f"{board.folder}-{len(os.listdir(board.folder.parent))}")
        return snapshot
sys.settrace(snapshot)
board.add("Bo", 5)
"""
    if not fresh:
        Leaderboard(tmp_path / "a", "game").add("Ada", 12)
    assert python(code, tmp_path / "a").wait() == 0
    states = {repr(files(folder)): folder for folder in tmp_path.iterdir()}
    assert len(states) >= 4
    for folder in states.values():
        board = Leaderboard(folder, "game")
        board.add("Cy", 1)
        assert [e.name for e in board.top() if e.name != "Bo"] == ["Ada", "Cy"][fresh:]


def test_the_lock_of_a_killed_writer_is_free(board):
    writer = python(
        "os.replace = lambda *_: (print(flush=True), sys.stdin.read())\nboard.add('Bo', 5)",
        board.folder,
    )
    writer.stdout.readline()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(LeaderboardError, match="locked"):
        patch.setattr(scores, "LOCK_SECONDS", 0.1)
        board.add("Early", 1)
    writer.kill()
    board.add("Cy", 1)
    assert [entry.name for entry in board.top()] == ["Ada", "Cy"]
    assert not list(board.folder.glob("*.tmp"))


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("game.txt", lambda data: data[:-9] + b"AAAAAAAA\n", "damaged"),
        ("game.txt", lambda data: data[:45], "damaged"),
        ("game.txt", lambda data: b"", "damaged"),
        ("game.txt", lambda data: data.replace(b"format 1", b"format 2"), "newer kit"),
        (KEY_FILE, lambda data: base64.b64encode(bytes(32)), "wrong key"),
        (KEY_FILE, lambda data: b"\xff", "key .* is damaged"),
        (KEY_FILE, None, "key .* is missing"),
    ],
)
def test_trouble_is_reported_and_nothing_is_overwritten(board, name, change, cause):
    path = board.folder / name
    path.write_bytes(change(path.read_bytes())) if change else path.unlink()
    before = files(board.folder)
    for use in (board.top, lambda: board.add("Bo", 1)):
        with pytest.raises(LeaderboardError, match=cause):
            use()
    assert files(board.folder) == before


def test_a_lost_key_is_not_replaced_by_way_of_another_board(board):
    (board.folder / KEY_FILE).unlink()
    with pytest.raises(LeaderboardError, match="missing"):
        Leaderboard(board.folder, "other").add("Bo", 1)


def test_a_full_disk_is_reported_and_changes_nothing(board, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files(board.folder)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(LeaderboardError, match="disk is full"):
        board.add("Bo", 1)
    assert files(board.folder) == before


@posix
@pytest.mark.parametrize(("folder", "file"), [(0o700, 0o600), (0o755, 0o600), (0o2770, 0o660)])
def test_files_are_private_unless_the_folder_is_shared(folder, file, tmp_path, monkeypatch):
    tmp_path.chmod(folder)
    monkeypatch.setenv("KIT_SCORES", str(tmp_path))
    umask = os.umask(0o077 if folder & 0o020 else 0)
    try:
        Leaderboard(None, "game").add("Ada", 1)
    finally:
        os.umask(umask)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {file}


@pytest.mark.parametrize(
    "use",
    [
        lambda board: board.add(12, "Ada"),
        lambda board: board.add("Ada", float("nan")),
        lambda board: board.add("Ada", 1, win=object()),
        lambda board: board.add("A" * 5000, 1),
        lambda board: board.top(-1),
        lambda board: Leaderboard(board.folder, "../game"),
    ],
)
def test_bad_arguments_are_refused(board, use):
    with pytest.raises(LeaderboardError):
        use(board)
    assert len(board.top()) == 1

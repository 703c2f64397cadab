"""An encrypted leaderboard that several games, people or machines can add to at once."""

from __future__ import annotations

import base64
import contextlib
import errno
import functools
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from kit import mode, storage
from kit.screens.replay import stores

FORMAT = 1
KEY_FILE = "leaderboard.key"
LOCK_SECONDS = 10.0
LONGEST_ENTRY = 4000
MOST_BYTES = 50_000_000
_HEADER = "arcade-course-kit leaderboard, format "
_NONCE_BYTES = 12


class LeaderboardError(ValueError):
    """A score was not added, or the board was not read. Every file is as it was."""


@dataclass(frozen=True)
class Entry:
    """One attempt. `time` is in ISO 8601, and `details` is whatever else was given to `add`."""

    name: str
    score: float
    time: str
    details: dict[str, Any]


class Leaderboard:
    """The scores in `folder` / `board`.txt. With None for `folder`, those in the usual one."""

    def __init__(self, folder: str | os.PathLike[str] | None, board: str) -> None:
        if not (isinstance(board, str) and re.fullmatch(r"\w[\w .-]{0,79}", board)):
            raise LeaderboardError(
                f"A board's name is letters, digits, spaces, - and _, but this is {board!r}.\n"
                'Try: Leaderboard(None, "my game")'
            )
        self.folder = usual_folder() if folder is None else Path(folder).expanduser().absolute()
        self.path = self.folder / f"{board}.txt"
        self._store = f"scores in {folder}: {board}"

    def top(self, n: int | None = 10) -> list[Entry]:
        """The best `n` entries, or all for None. The earlier of two equal scores comes first."""
        if not (n is None or (isinstance(n, Integral) and n >= 0)):
            raise LeaderboardError(f"top needs a whole number, but got {n!r}.\nTry: top(10)")
        with self._reporting("read"):
            rows = json.loads(self._opened() or b"[]")
        return [Entry(*row) for row in sorted(rows, key=lambda row: -row[1])[:n]]

    def add(self, /, name: str, score: float, **details: Any) -> Entry:
        """Keep one attempt. The details can be anything that JSON holds."""
        row = _row(name, score, details)
        with self._reporting("saved to"), self._locked() as permissions:
            old = self._opened()
            start = old.removesuffix(b"]") + b"," if old else b"["
            self._write(start + json.dumps(row).encode() + b"]", permissions)
        return Entry(*row)

    def merge(self, other: Leaderboard) -> int:
        """Add the entries of `other` that are not here yet, and give their number."""
        with other._reporting("read"):
            theirs = Counter(map(json.dumps, json.loads(other._opened() or b"[]")))
        with self._reporting("saved to"), self._locked() as permissions:
            ours = [json.dumps(row) for row in json.loads(self._opened() or b"[]")]
            if new := list((theirs - Counter(ours)).elements()):
                rows = sorted(map(json.loads, ours + new), key=lambda row: row[2])  # by time
                self._write(json.dumps(rows).encode(), permissions)
        return len(new)

    def _write(self, plain: bytes, permissions: int) -> None:
        if mode.replaying:
            return stores.pretend_to_write(self._store, plain)
        key = self._key() if (self.folder / KEY_FILE).exists() else self._new_key(permissions)
        content = _seal(plain, key)
        if len(content) > MOST_BYTES:
            raise LeaderboardError(f"{self.path} is full. Move it away to start a new board.")
        for draft in self.folder.glob(f".{self.path.name}.*.tmp"):  # of a writer that was killed
            with contextlib.suppress(OSError):
                draft.unlink()
        storage.write_atomically(self.path, content, permissions)

    @contextlib.contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "another game has kept it locked" if isinstance(error, TimeoutError) else None
            cause = "the disk is full" if error.errno == errno.ENOSPC else cause or error.strerror
            raise LeaderboardError(f"{self.path} could not be {verb}: {cause}.") from None
        except ImportError as error:
            raise LeaderboardError(
                "Scores are not kept here: cryptography, which encrypts them, could not be loaded."
            ) from error

    @contextlib.contextmanager
    def _locked(self) -> Iterator[int]:
        """Hold the folder's lock. Gives the permissions that its files should have."""
        if mode.replaying:  # which writes nothing
            yield 0
            return
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        allowed = self.folder.stat().st_mode
        permissions = allowed & 0o666 if allowed & 0o022 else 0o600  # shared, if others can write
        lock = self.folder / ".leaderboard.lock"
        with storage.hold(lock, LOCK_SECONDS, mode=permissions):
            storage.share(lock, permissions)
            yield permissions

    def _opened(self) -> bytes:
        return stores.read(self._store, self._decrypted)

    def _decrypted(self) -> bytes:
        """The plaintext, which is empty for a board that does not exist."""
        if not self.path.exists():
            return b""
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        if self.path.stat().st_size > MOST_BYTES:
            raise LeaderboardError(f"{self.path} is over the limit of {MOST_BYTES:,} bytes.")
        header, _, body = _text(self.path).partition("\n")
        version = re.fullmatch(rf"{_HEADER}(\d{{1,9}})", header := header.strip())
        if version and int(version[1]) > FORMAT:
            raise LeaderboardError(f"{self.path} is from a newer kit. Update the kit to use it.")
        try:
            sealed = base64.b64decode("".join(body.split()), validate=True)
        except ValueError:
            sealed = b""
        if not version or len(sealed) <= _NONCE_BYTES:
            raise LeaderboardError(f"{self.path} is damaged. Restore it, or move it away.")
        try:
            nonce, ciphertext = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
            return AESGCM(self._key()).decrypt(nonce, ciphertext, header.encode())
        except InvalidTag:
            raise LeaderboardError(
                f"{self.path} is damaged, or {KEY_FILE} is the wrong key for it."
            ) from None

    def _key(self) -> bytes:
        path = self.folder / KEY_FILE
        if not path.exists():
            raise LeaderboardError(
                f"The key {path} is missing. Put it back, or move the boards away."
            )
        with contextlib.suppress(ValueError):
            if len(key := base64.b64decode(_text(path), validate=True)) == 32:
                return key
        raise LeaderboardError(f"The key {path} is damaged. Restore it from a copy.")

    def _new_key(self, permissions: int) -> bytes:
        for other in self.folder.glob("*.txt"):
            with contextlib.suppress(OSError), other.open("rb") as file:
                if is_board(file.read(60)):  # a second key would strand that board
                    return self._key()
        key = os.urandom(32)
        if not (self.folder / ".gitignore").exists():
            storage.write_atomically(
                self.folder / ".gitignore", f"{KEY_FILE}\n".encode(), permissions
            )
        storage.write_atomically(self.folder / KEY_FILE, base64.b64encode(key) + b"\n", permissions)
        return key


def usual_folder() -> Path:
    """KIT_SCORES if it is set, or else a personal folder. Tests and graders get a throwaway one."""
    if not mode.keeps_records():
        return Path(_throwaway().name)
    shared = os.environ.get("KIT_SCORES")
    return Path(shared).expanduser().absolute() if shared else personal_folder()


def personal_folder() -> Path:
    """Where one person's own boards are."""
    return storage.personal_folder() / "scores"


def is_board(content: bytes) -> bool:
    """Whether a file that starts like this is a leaderboard."""
    return _HEADER.encode() in content[:60]


@functools.cache
def _throwaway() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="kit-scores-")


def _text(path: Path) -> str:
    """The ASCII in a file, which is all that was written, however an editor saved it again."""
    # Not kit.text: a random key can start like a picture ("BM") or a program ("MZ").
    return path.read_bytes().decode("ascii", "ignore").replace("\0", "").strip().replace("\r", "\n")


def _seal(plain: bytes, key: bytes) -> bytes:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    header, nonce = f"{_HEADER}{FORMAT}".encode(), os.urandom(_NONCE_BYTES)
    sealed = nonce + AESGCM(key).encrypt(nonce, plain, header)
    return header + b"\n" + base64.b64encode(sealed) + b"\n"


def _row(name: object, score: Any, details: dict[str, Any]) -> list[Any]:
    number = isinstance(score, Real) and not isinstance(score, bool)
    if not (isinstance(name, str) and number and -1e100 < score < 1e100):
        given = f"{name!r:.60} and {score!r:.60}"
        raise LeaderboardError(
            f'add needs a name and a number, but got {given}.\nTry: add("Ada", 12)'
        )
    value = int(score) if isinstance(score, Integral) else float(score)
    row = [name, value, datetime.now(UTC).isoformat(timespec="seconds"), details]
    try:
        text = json.dumps(
            row, ensure_ascii=False, allow_nan=False, default=lambda each: each.tolist()
        )
    except (TypeError, ValueError, AttributeError, RecursionError):
        raise LeaderboardError(
            "Details must be text, numbers, True, False, None or lists."
        ) from None
    if len(text) > LONGEST_ENTRY:
        raise LeaderboardError(f"An entry can hold {LONGEST_ENTRY:,} characters, name included.")
    return list(json.loads(text))

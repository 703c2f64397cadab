"""Writing files so that a crash, or a second notebook, never leaves half of one."""

import contextlib
import errno
import os
import shutil
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

_APP = "arcade-course-kit"
_REPLACE_ATTEMPTS = 10
_HELD_OPEN = (5, 32)  # Windows' errors for replacing, and for moving, a file that is open
# Gives a function that releases the lock, or the name of an error. A sandboxed page has no locks.
_TAKE_WEB_LOCK = """(name, wait) => new Promise(async (give) => {
  try {
    const signal = AbortSignal.timeout(wait);
    await navigator.locks.request(name, { signal }, () => new Promise(give));
  } catch (error) {
    give(error.name);
  }
})"""
_FORGET_DRIVE = """(FS) => {
  const nodes = [];
  for (let node of FS.nameTable) for (; node; node = node.name_next) nodes.push(node);
  for (const node of nodes)
    if (node.mount?.mountpoint === "/drive" && !FS.isRoot(node)) FS.hashRemoveNode(node);
}"""


class InUse(PermissionError):
    """Windows lets nothing change a file that another program holds open."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is open in another program, such as Excel. Close it there, and try again."
        )


def write_atomically(path: Path, content: bytes, mode: int | None = None) -> None:
    """Replace `path` so that a reader sees all of the old content or all of the new.

    With a `mode`, the file has those permissions, and its folder's group, from the start.
    """
    path = path.resolve()  # Write through a symbolic link, not over it.
    if path.exists() and not os.access(path, os.W_OK):
        # Renaming over a read-only file would succeed on POSIX.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not tempfile, whose files only their owner can read: a class may share a folder.
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        with open(
            draft, "xb", opener=lambda name, flags: os.open(name, flags, mode or 0o666)
        ) as file:
            if mode:
                share(draft, mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and not mode:
            shutil.copymode(path, draft)
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def share(path: Path, mode: int) -> None:
    """Give a file these permissions whatever the umask, and its folder's group, if it is ours."""
    with contextlib.suppress(OSError):
        if mode & 0o070 and hasattr(os, "chown"):
            os.chown(path, -1, path.parent.stat().st_gid)
    with contextlib.suppress(OSError):
        path.chmod(mode)


def personal_folder() -> Path:
    """Where one person's things are kept: KIT_HOME, or their own data folder."""
    import platformdirs

    home = os.environ.get("KIT_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path(_APP, appauthor=False)


def read_if_present(path: Path) -> bytes | None:
    """The content of `path`, or None if there is no such file."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def update(path: Path, change: Callable[[bytes | None], bytes | None], wait: float = 5.0) -> None:
    """Replace `path` with change(its content or None), one process at a time.

    If `change` returns None or raises, the file is left alone. A lock that is still held after
    `wait` seconds raises TimeoutError, an OSError like every other failure to write.
    """
    with locked(path, wait):
        content = change(read_if_present(path))
        if content is not None:
            write_atomically(path, content)


@contextlib.contextmanager
def locked(path: Path, wait: float) -> Iterator[None]:
    """Keep the kit's other processes from updating `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with hold(path.with_name(f".{path.name.lstrip('.')}.lock"), wait):
        yield


def hold(lock: Path, wait: float, **options: Any) -> contextlib.AbstractContextManager[object]:
    """The lock of this name, or TimeoutError. It is a file, except in a browser."""
    if sys.platform == "emscripten":
        return _web_lock(os.path.abspath(lock), wait)
    from filelock import FileLock

    return FileLock(lock, timeout=wait, **options)


@contextlib.contextmanager
def _web_lock(name: str, wait: float) -> Iterator[None]:
    """Shared by every notebook and tab of a site, and given up if its holder is closed."""
    from pyodide.code import run_js
    from pyodide.ffi import can_run_sync, run_sync

    release = run_sync(run_js(_TAKE_WEB_LOCK)(name, 1000 * wait)) if can_run_sync() else None
    if release == "TimeoutError":
        raise TimeoutError(errno.ETIMEDOUT, "Another notebook has kept it locked", name)
    try:
        yield
    finally:
        if callable(release):
            release()


def require_closed(path: Path) -> None:
    """Raise InUse now, before work that would end in replacing `path`."""
    if path.is_file() and os.access(path, os.W_OK):
        try:
            path.open("r+b").close()
        except PermissionError:
            raise InUse(path) from None


def move(old: Path, new: Path) -> None:
    """Rename a file, over any that is called `new`."""
    if sys.platform == "emscripten":
        os.replace(old, new)
        return forget_drive()
    # Windows refuses while a reader, such as a virus scanner, has either file open.
    for _ in range(_REPLACE_ATTEMPTS - 1):
        try:
            return os.replace(old, new)
        except PermissionError:
            time.sleep(0.02)
    try:
        return os.replace(old, new)
    except PermissionError as error:
        if getattr(error, "winerror", None) in _HELD_OPEN and not new.is_dir():
            raise InUse(new if new.exists() else old) from None
        raise


def forget_drive(*_: object) -> None:
    """Make Pyodide look afresh at the files in a browser's storage.

    It remembers one that has been replaced, or deleted in the file browser. JupyterLite never
    answers a question about such a file, and the kernel would wait for ever.
    """
    import pyodide_js
    from pyodide.code import run_js

    run_js(_FORGET_DRIVE)(pyodide_js.FS)

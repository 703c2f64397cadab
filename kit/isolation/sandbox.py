"""Where one hand-in's code runs: its own folder and processes, under limits."""

from __future__ import annotations

import contextlib
import functools
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Self

import psutil

import kit
from kit.errors import Refused
from kit.isolation.enclosure import Enclosure
from kit.isolation.enclosure import Limits as Limits
from kit.isolation.family import Family
from kit.isolation.process import ChildProcess, ProcessRunner, python_command
from kit.isolation.runner import ENVIRONMENT, CannotStart, Message, Workspace

MOST_PROCESSES = 64
MOST_DISK_BYTES = 500_000_000
NOBODY = 65534
_PACKAGE = Path(kit.__file__).resolve().parent
_SYSTEM = ("/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/fonts", "/etc/ld.so.cache")
_PASSED_ON = ("PATH", "SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH")
NO_SANDBOX = (
    "bubblewrap is not working here, so hand-ins can use the network and read or change any file "
    "that you can, the answers included. See docs/grading.md."
)


def library_path() -> list[str]:
    """The entries of sys.path that hold Python and its packages, and then the kit's own."""
    # Homebrew's sys.base_prefix is a link, and its sys.path is not.
    homes = [Path(home).resolve() for home in (sys.prefix, sys.base_prefix)]
    kept = [
        str(path)
        for path in map(Path, sys.path)
        if path.name.endswith("-packages")
        or (path.is_absolute() and any(map(path.resolve().is_relative_to, homes)))
    ]
    return [*kept, str(_PACKAGE.parent)]


def _bubblewrap(folder: Path | None, secrets: tuple[Path, ...] = ()) -> list[str]:
    command = ["bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]
    command += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
    # Not the kit's parent: in a checkout, that holds solutions/.
    python = (sys.prefix, sys.base_prefix, *library_path()[:-1], str(_PACKAGE))
    shown = [*_SYSTEM, "/etc/alternatives", *python, *map(os.path.realpath, python)]
    for path in dict.fromkeys(shown):
        command += ["--ro-bind-try", path, path]
    for secret in secrets:
        inside = any(secret.is_relative_to(path) for path in shown)
        if inside and not any(Path(path).is_relative_to(secret) for path in shown):
            hide = ["--tmpfs"] if secret.is_dir() else ["--ro-bind", os.devnull]
            command += [*hide, str(secret)]
    if folder:  # /tmp too, so that all that it can write counts towards its disk limit
        command += ["--bind", str(folder / "tmp"), "/dev/shm"]
        command += ["--bind", str(folder), str(folder), "--remount-ro", "/dev"]
    return [*command, "--remount-ro", "/tmp", "--remount-ro", "/"]


@functools.cache
def bubblewrap_works() -> bool:
    """Whether it is installed, and this machine lets it run Python."""
    try:
        command = [*_bubblewrap(None), sys.executable, "-S", "-c", ""]
        return subprocess.run(command, capture_output=True, timeout=60).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def container_limits(megabytes: int) -> Limits:
    """For a container that runs as root: bubblewrap if it works, and otherwise the user nobody."""
    if bubblewrap_works() or sys.platform == "win32" or os.geteuid() != 0:
        return Limits(megabytes=megabytes, sandbox=bubblewrap_works())
    # Were this to fail only later, every hand-in would score 0.
    command = [sys.executable, "-P", "-c", "import kit.isolation.child"]
    path = {"PYTHONPATH": os.pathsep.join(library_path())}
    try:
        subprocess.run(
            command, env=os.environ | path, check=True, user=NOBODY, group=NOBODY, extra_groups=[]
        )
    except (OSError, subprocess.CalledProcessError):
        raise Refused(
            f"Hand-ins run as the user nobody, who cannot read {sys.executable} or {_PACKAGE}."
        ) from None
    return Limits(megabytes=megabytes, sandbox=False, user=NOBODY)


class _OtherUsersChild(ChildProcess):
    """Is given the folders in its sandbox, such as the scratch folder that a message names."""

    def __init__(self, command: list[str], env: dict[str, str], work: Path, user: int) -> None:
        self._root, self._user = work.parent, user
        self._root.chmod(0o755)  # It stays root's, so nothing in it can be swapped for a link.
        self._hand_over()
        super().__init__(command, env, work, user)

    def send(self, message: Message) -> None:
        self._hand_over()
        super().send(message)

    def _hand_over(self) -> None:
        for folder in self._root.iterdir():
            shutil.chown(folder, self._user, self._user)


class Sandbox(ProcessRunner, Enclosure):
    """A fresh folder, and every process started for it. Leaving the `with` block ends them all."""

    def __init__(self, limits: Limits, cancelled: threading.Event | None = None) -> None:
        super().__init__(limits)
        self._cancelled = cancelled or threading.Event()
        self._children: list[ChildProcess] = []
        self._family, self._counting = Family(), threading.Lock()
        self._done = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        _lend_font_list(self.root / "tmp")
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._watcher.join()
        self.kill()
        for child in self._children:
            child.stop()
        self._temporary.cleanup()

    def workspace(self) -> Workspace:
        return Workspace(str(self.work), [*library_path(), str(self.work)], str(self.root))

    def start(self, module: str) -> ChildProcess:
        """Run one of the kit's modules, with none of the instructor's environment variables."""
        if self.spent:
            raise CannotStart(self.spent)
        home = str(self.root / "tmp")
        environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "KIT_HOME"), home)
        environment |= ENVIRONMENT | {
            "KIT_STRICT": "1",
            "KIT_WORKER_MEGABYTES": str(self._limits.megabytes),
            "MPLCONFIGDIR": home,
            "PYTHONPATH": os.pathsep.join(library_path()),
            "PYTHONUTF8": "1",
        }
        command = python_command(module)
        if self._limits.sandbox:
            wrapper = _bubblewrap(self.root, self._limits.secrets)
            command = [*wrapper, "--chdir", str(self.work), *command]
        user = self._limits.user
        with self._counting:
            child = (
                ChildProcess(command, environment, self.work)
                if user is None
                else _OtherUsersChild(command, environment, self.work, user)
            )
            self._children.append(child)
            self._family.adopt(child.process.pid)
        return child

    def kill(self) -> None:
        """End every process, and all that they started."""
        victims = self._processes()
        if not self._limits.sandbox:  # a child may have left its parent and its group
            mark = str(self.root / "tmp")
            victims += [each for each in psutil.process_iter() if _home_of(each) == mark]
        for process in (child.process for child in self._children):
            if process.returncode is None and sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
        for victim in victims:
            with contextlib.suppress(psutil.Error):
                victim.kill()
        with self._counting:
            self._family.forget(victims)

    def cpu_seconds(self) -> float:
        """What its running processes have used."""
        total = 0.0
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total

    def _processes(self) -> list[psutil.Process]:
        with self._counting:
            return self._family.members()

    def _watch(self) -> None:
        limits, deadline = self._limits, time.monotonic() + self._limits.seconds
        while not self._done.wait(0.25):
            family, memory = self._processes(), 0
            for process in family:
                with contextlib.suppress(psutil.Error):
                    memory += process.memory_info().rss
            if self._cancelled.is_set() or time.monotonic() > deadline:
                self.spent = f"it took over {limits.seconds:g} seconds"
            elif _bytes_in(self.root) > MOST_DISK_BYTES:
                self.spent = f"it wrote over {MOST_DISK_BYTES // 1_000_000} MB"
            elif len(family) > MOST_PROCESSES:
                self.exceeded = f"it started over {MOST_PROCESSES} processes"
            elif memory > limits.megabytes * 1024**2:
                self.exceeded = f"it used over {limits.megabytes} MB of memory"
            else:
                continue
            self.kill()


def _home_of(process: psutil.Process) -> str | None:
    # On macOS, psutil raises the last two for some processes that are not ours to read.
    with contextlib.suppress(psutil.Error, OSError, SystemError):
        return str(process.environ().get("KIT_HOME"))
    return None


def _bytes_in(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(OSError):
                total += max(4096, os.lstat(os.path.join(parent, name)).st_size)
    return total


def _lend_font_list(folder: Path) -> None:
    """Without its list of fonts, matplotlib takes seconds to import."""
    import platformdirs

    homes = (os.environ.get("MPLCONFIGDIR"), platformdirs.user_cache_dir("matplotlib"))
    for home in filter(None, (*homes, os.path.expanduser("~/.matplotlib"))):
        for file in Path(home).glob("fontlist*.json"):
            shutil.copyfile(file, folder / file.name)

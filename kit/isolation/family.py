"""Keeps track of the processes that a sandbox started, and of all that they start."""

import contextlib
import time

import psutil

_FULL_SEARCH_SECONDS = 5.0


class Family:
    """Asks only new processes for their parent. Not for two threads at once.

    psutil's `children` reads every process on the machine, which is too slow to do often.
    """

    def __init__(self) -> None:
        self._members: dict[int, psutil.Process] = {}
        self._strangers = set(psutil.pids())
        self._searched = time.monotonic()

    def adopt(self, pid: int) -> None:
        """Add a process that has been started since the last call of `members`."""
        self._strangers.discard(pid)
        with contextlib.suppress(psutil.Error):
            self._members[pid] = psutil.Process(pid)

    def members(self) -> list[psutil.Process]:
        """Once seen, a process is a member for life, even if its parent ends."""
        pids = set(psutil.pids())
        self._strangers &= pids
        self._members = {pid: each for pid, each in self._members.items() if each.is_running()}
        for pid in sorted(pids - self._strangers - self._members.keys()):
            with contextlib.suppress(psutil.Error):
                process = psutil.Process(pid)
                # A parent that is neither has just ended, or is new too. The next call will tell.
                if (parent := process.ppid()) in self._members:
                    self._members[pid] = process
                elif parent in self._strangers or not parent:
                    self._strangers.add(pid)
        if time.monotonic() - self._searched > _FULL_SEARCH_SECONDS:
            self._search_all()
        return list(self._members.values())

    def forget(self, killed: list[psutil.Process]) -> None:
        """In a container, nothing may clear dead orphans away, and they must not count for ever."""
        for process in killed:
            self._members.pop(process.pid, None)

    def _search_all(self) -> None:
        """Finds a member that took a stranger's number between two calls."""
        self._searched = time.monotonic()
        for member in list(self._members.values()):
            with contextlib.suppress(psutil.Error):
                if member.ppid() not in self._members:
                    self._members |= {each.pid: each for each in member.children(recursive=True)}
        self._strangers -= self._members.keys()

"""What every place that runs a hand-in has: a folder of its own, and children that end with it."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kit.isolation.runner import Runner


@dataclass(frozen=True)
class Limits:
    """For one hand-in. `secrets` are folders to hide, even if they lie among the libraries.

    `user` is the number of the user and group to run it as, which only root can ask for.
    """

    seconds: float = 180
    megabytes: int = 1024
    sandbox: bool = True
    secrets: tuple[Path, ...] = ()
    user: int | None = None


class Enclosure(Runner):
    """A runner with a fresh folder, which is made inside `parent` if there is one."""

    def __init__(self, limits: Limits, parent: str | None = None) -> None:
        self._limits = limits
        self._temporary = tempfile.TemporaryDirectory(
            "", "kit-", parent, ignore_cleanup_errors=True
        )
        self.root = Path(self._temporary.name).resolve()
        self.work = self.root / "work"
        for name in ("work", "tmp"):
            (self.root / name).mkdir()
        self.spent = ""  # why nothing more may be started
        self.exceeded = ""  # the last limit for which its processes were ended

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        self._temporary.cleanup()

    @abstractmethod
    def kill(self) -> None:
        """End every child."""

    def put(self, files: Mapping[str, bytes]) -> None:
        """Write files under the work folder. A name that leads outside, or clashes, is skipped."""
        for name, content in files.items():
            with contextlib.suppress(OSError, ValueError, RuntimeError):
                path = (self.work / name).resolve()
                if self.work in path.parents:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with path.open("xb") as file:
                        file.write(content)
                    if (user := self._limits.user) is not None:
                        for each in (path, *path.parents[: -len(self.work.parts)]):
                            shutil.chown(each, user, user)

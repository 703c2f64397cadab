"""Where hand_in() marks in a browser. It hides nothing, since the code is the student's own."""

from __future__ import annotations

import os

from kit.isolation.enclosure import Enclosure, Limits
from kit.isolation.pyodide.workers import WebWorker, WorkerRunner
from kit.isolation.runner import Child, Workspace


class WorkerEnclosure(WorkerRunner, Enclosure):
    """Each statement and check has its time limit. Nothing here can watch memory or the total."""

    def __init__(self, limits: Limits) -> None:
        self._notebooks = super().workspace()
        super().__init__(limits, self._notebooks.scratch)
        self._children: list[Child] = []

    def workspace(self) -> Workspace:
        """Without the notebook's folder, so that a module which was not packed is missed."""
        own = self._notebooks
        libraries = [each for each in own.import_path if os.path.abspath(each) != own.folder]
        return Workspace(str(self.work), [*libraries, str(self.work)], str(self.root))

    def start(self, module: str) -> Child:
        environment = {"KIT_STRICT": "1", "KIT_HOME": str(self.root / "tmp")}
        child = WebWorker(module, environment, str(self.work))
        self._children.append(child)
        return child

    def kill(self) -> None:
        for child in self._children:
            child.stop()

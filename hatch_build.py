"""Puts untouched lessons and exercises into the wheel, even if notebooks/ has been worked in."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, dict[str, str]]) -> None:
        if version == "editable":  # the kit then reads solutions/ itself
            return
        sys.path.insert(0, self.root)
        from kit.authoring.build import learner_files

        self._folder = tempfile.TemporaryDirectory()
        for path, content in learner_files(Path(self.root)).items():
            file = Path(self._folder.name, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        build_data["force_include"][self._folder.name] = "kit/course/files"

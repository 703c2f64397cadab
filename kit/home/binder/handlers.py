"""What the page asks of the server: the files of a backup that have changed, and a restore."""

from __future__ import annotations

import asyncio
import base64
import hashlib
import os
import time
import uuid
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from tornado import web

from kit.home import archive, folder
from kit.home.packing import pack
from kit.home.unpacking import Unpacking

ROOM = 30_000_000
_LAUNCH, _STARTED = uuid.uuid4().hex, time.time()


def changes(root: Path, have: dict[str, str]) -> dict[str, Any]:
    """The digest of every file of a backup, and the content of those that the page lacks."""
    backup, exceptions = pack(root, _STARTED, ROOM)
    members = backup.members()
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in members.items()}
    new = [name for name in members if have.get(name) != digests[name]]
    return {
        "digests": digests,
        "contents": {name: base64.b64encode(members[name]).decode() for name in new},
        "exceptions": exceptions,
    }


def bring_back(root: Path, copy: dict[str, Any]) -> dict[str, Any]:
    """Restore a browser's copy, with what had been typed and not yet saved."""
    members = {name: base64.b64decode(text) for name, text in copy["contents"].items()}
    given, typed = folder.Given(root), []
    for path, text in copy["unsaved"].items():
        content = text.encode(errors="replace")
        if f"work/{path}" in members or not given.is_untouched(path, content):
            members[f"work/{path}"] = content
            typed.append(path)
    backup = archive.from_members(members, "The browser's copy")
    backup.made = copy["time"] / 1000
    backup.modified |= dict.fromkeys(typed, backup.made)
    done = Unpacking(root, backup).run()
    return {
        "report": done.report("this browser"),
        "written": done.written,
        "whole": not done.failures,
    }


class _Handler(APIHandler):
    auth_resource = "contents"
    _track_activity = False  # or an abandoned tab would keep Binder's server alive

    @web.authenticated
    @authorized
    def get(self, _action: str) -> None:
        """Every repository on one Binder shares the browser's storage."""
        self.finish({"launch": _LAUNCH, "course": os.environ.get("BINDER_REPO_URL", "")})

    @web.authenticated
    @authorized
    async def post(self, action: str) -> None:
        work = changes if action == "changes" else bring_back
        try:
            answer = await asyncio.to_thread(work, Path.cwd(), self.get_json_body() or {})
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            self.set_status(400)
            answer = {"message": str(error)}
        await self.finish(answer)


def routes(base_url: str) -> list[tuple[str, type[APIHandler]]]:
    return [(f"{base_url}kit/copy/(launch|changes|restore)", _Handler)]

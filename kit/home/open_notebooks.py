"""Which notebooks are open in a page of the Jupyter server that started this kernel."""

from __future__ import annotations

import contextlib
import http.client
import json
import os
import urllib.request
from pathlib import Path

from kit import mode


def open_notebooks(root: Path) -> set[Path]:
    """Their files. If the server will not say, only the notebook that this kernel started for."""
    if not mode.in_kernel():
        return set()
    import psutil
    from jupyter_server.serverapp import list_running_servers

    with contextlib.suppress(
        OSError, ValueError, KeyError, http.client.HTTPException, psutil.Error
    ):
        ancestors = {process.pid for process in psutil.Process().parents()}
        for server in list_running_servers():
            if server["pid"] in ancestors:
                headers = {"Authorization": f"token {server['token']}"}
                request = urllib.request.Request(f"{server['url']}api/sessions", headers=headers)
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with direct.open(request, timeout=5) as reply:
                    sessions = [each for each in json.load(reply) if each["kernel"]["connections"]]
                return {Path(server["root_dir"], each["path"]).resolve() for each in sessions}
    own = Path(os.environ.get("JPY_SESSION_NAME", ""))
    return {Path(own.name).resolve(), (root / own).resolve()}

"""Which notebooks are open in a page of the Jupyter server that started this kernel."""

from __future__ import annotations

import contextlib
import http.client
import json
import os
import urllib.request
from collections.abc import Iterable
from pathlib import Path

from kit import mode
from kit.source.notebooks import NotANotebook, read_notebook


def open_notebooks(root: Path) -> set[Path]:
    """Their files. If the server will not say, only the notebook that this kernel started for."""
    if not mode.in_kernel():
        return set()
    if mode.in_browser():
        # A cell that was never saved is in no file, but the kernel starts in its notebook's folder.
        found = holding_this_cell() or list(Path.cwd().glob("*.ipynb"))
        return set(found) if len(found) == 1 else set()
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


def reopening(written: Iterable[str]) -> list[str]:
    """What to tell of rewritten files in a site, whose kernel cannot see the page's other tabs."""
    if not (mode.in_browser() and any(path.endswith(".ipynb") for path in written)):
        return []
    return ["If a notebook that was replaced is open, choose File > Reload Notebook from Disk."]


def holding_this_cell() -> list[Path]:
    """The notebooks in the current folder that were saved with the cell that is running."""
    shell = mode.shell()
    if mode.in_browser() and mode.in_kernel():
        request = shell.kernel.get_parent()
    else:
        request = getattr(shell, "parent_header", None) or {}
    cell_id = (request.get("metadata") or {}).get("cellId")
    return [path for path in Path.cwd().glob("*.ipynb") if cell_id in _ids_in(path)]


def _ids_in(path: Path) -> list[object]:
    try:
        return [cell.id for cell in read_notebook(path.read_bytes()) if cell.id]
    except (NotANotebook, OSError):
        return []

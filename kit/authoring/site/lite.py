"""Has JupyterLite's own tool write the application, set up to run the kit."""

import json
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from kit.authoring.learner_files import stamped
from kit.authoring.site import runtime
from kit.authoring.site.contents import Contents
from kit.authoring.site.wheel import KIT_WHEEL
from kit.errors import Refused

WHEELS, PYODIDE = "wheels", "pyodide"
# Only these, by the distribution that installs each. Any others would slow every visit.
EXTENSIONS = {
    "jupyterlite-pyodide-kernel": "@jupyterlite/pyodide-kernel-extension",
    "jupyterlab-widgets": "@jupyter-widgets/jupyterlab-manager",
    "anywidget": "anywidget",
    "ipycanvas": "ipycanvas",
    "ipyevents": "ipyevents",
}
# The kernel's worker is in extensions/@jupyterlite/pyodide-kernel-extension/static/.
_WHEELS_FROM_WORKER = f"../../../../{WHEELS}/"
_AUTOSAVE_SECONDS = 10


def extensions() -> list[str]:
    """Their folders. Without the `site` extra, this refuses."""
    return [_extension(distribution, name) for distribution, name in EXTENSIONS.items()]


def settings(title: str, on_demand: Iterable[str], local_pyodide: bool) -> dict[str, Any]:
    """Every address of the site's own is relative, so it works under any path."""
    wheel = _WHEELS_FROM_WORKER + KIT_WHEEL
    environment = {
        "KIT_HOME": "/drive",
        "KIT_WHEELS": wheel,
        "KIT_LAZY_WHEELS": " ".join(_WHEELS_FROM_WORKER + name for name in on_demand),
    }
    kernel = {
        "pyodideUrl": (f"./{PYODIDE}/" if local_pyodide else runtime.OFFICIAL) + "pyodide.mjs",
        "disablePyPIFallback": local_pyodide,
        "loadPyodideOptions": {"packages": [*runtime.AT_START, wheel], "env": environment},
    }
    return {
        "appName": title,
        "exposeAppInBrowser": True,
        # Which notebooks were open is forgotten, or each would start a Python at the next visit.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": {
            "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": _AUTOSAVE_SECONDS},
            # Each notebook's two Pythons take much of a Chromebook's memory.
            "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True},
        },
    }


def build(work: Path, contents: Contents, page_settings: dict[str, Any]) -> Path:
    """The site's folder, inside the empty folder `work`."""
    tool_settings = {
        "apps": ["lab"],
        "contents": ["course"],
        "federated_extensions": extensions(),
        "ignore_contents": [],  # By default, it drops any folder called lib or build.
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "output_dir": "site",
    }
    page = {"jupyter-lite-schema-version": 0, "jupyter-config-data": page_settings}
    files = {f"course/{path}": stamped(path, content) for path, content in contents.files.items()}
    files["jupyter-lite.json"] = json.dumps(page).encode()
    files["jupyter_lite_config.json"] = json.dumps({"LiteBuildConfig": tool_settings}).encode()
    for path, content in files.items():
        (work / path).parent.mkdir(parents=True, exist_ok=True)
        (work / path).write_bytes(content)
    command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=work, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        last_lines = done.stdout.decode("utf-8", "replace").splitlines()[-20:]
        raise Refused("\n".join(["JupyterLite could not build the site. It said:", *last_lines]))
    return work / "site"


def _extension(distribution: str, name: str) -> str:
    for installed in metadata.distributions(name=distribution):
        for file in installed.files or ():
            if file.as_posix().endswith(f"labextensions/{name}/package.json"):
                return str(Path(file.locate()).resolve().parent)
    raise Refused(
        f"`kit site` needs {distribution}, which is not installed. In the kit's folder, run:"
        ' python -m pip install ".[site]"'
    )

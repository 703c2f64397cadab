"""What can be wrong with an installation, and the fix for each."""

from __future__ import annotations

import importlib.metadata
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kit import __version__, mode

IN_A_NOTEBOOK = "\nTo test drawing and keys, run in a notebook: from kit import doctor; doctor()"
EXTENSIONS = {
    "ipycanvas": "ipycanvas",
    "ipyevents": "ipyevents",
    "anywidget": "anywidget",
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
}


class Finding(NamedTuple):
    """It is a fault if it has a fix."""

    text: str
    fix: str = ""

    def __str__(self) -> str:
        return f"[FAULT] {self.text}\n        Fix: {self.fix}" if self.fix else f"[ok] {self.text}"


def examine() -> list[Finding]:
    """Everything that can be told without a person to look at the screen."""
    server = _server_prefix()
    return [*_versions(), *_extensions(server), *_kernel(server), _worker()]


def _pip(*arguments: str, python: object = sys.executable) -> str:
    return f'"{python}" -m pip install {" ".join(arguments)}'


def _versions() -> Iterator[Finding]:
    from packaging.requirements import Requirement

    yield Finding(f"Kit {__version__} on Python {sys.version.split()[0]}, in {sys.prefix}")
    try:
        needed = list(map(Requirement, importlib.metadata.requires("arcade-course-kit") or []))
    except importlib.metadata.PackageNotFoundError:
        yield Finding("The kit is not installed in this Python.", f"in its folder, run {_pip('.')}")
        return
    right = []
    for each in (each for each in needed if not each.marker):
        fix = f"run {_pip(chr(34) + str(each) + chr(34))}, and restart the kernel."
        try:
            version = importlib.metadata.version(each.name)
        except importlib.metadata.PackageNotFoundError:
            yield Finding(f"{each.name} is missing.", fix)
            continue
        if each.specifier.contains(version, prereleases=True):
            right.append(f"{each.name} {version}")
        else:
            yield Finding(f"{each.name} is {version}, and the kit needs {each.specifier}.", fix)
    yield Finding(", ".join(name for name in right if name.startswith(("ipy", "jupyter", "any"))))


def _server_prefix() -> Path:
    """The environment of the Jupyter server that started this kernel, or else this one."""
    import psutil

    try:
        for parent in psutil.Process().parents() if mode.in_kernel() else ():
            words = parent.cmdline()
            if any("jupyter" in os.path.basename(word) or word == "notebook" for word in words[:3]):
                program = shutil.which(words[0], path=parent.environ().get("PATH")) or words[0]
                folder = Path(parent.cwd(), program).parent
                return folder.parent if folder.name in ("bin", "Scripts") else folder
    except psutil.Error:
        pass
    return Path(sys.prefix)


def _extensions(server: Path) -> Iterator[Finding]:
    from jupyter_core.paths import jupyter_config_path, jupyter_path
    from jupyter_server.config_manager import BaseJSONConfigManager

    def servers(paths: list[str]) -> list[str]:
        return [path.replace(sys.prefix, str(server)) for path in paths]

    disabled: dict[str, bool] = {}
    for folder in servers(jupyter_config_path())[::-1]:
        page = BaseJSONConfigManager(config_dir=os.path.join(folder, "labconfig")).get(
            "page_config"
        )
        disabled |= dict(page.get("disabledExtensions") or {})
    python, faults = server / ("python.exe" if os.name == "nt" else "bin/python"), []
    for name, package in EXTENSIONS.items():
        places = servers(jupyter_path("labextensions"))
        if not any(Path(place, name, "package.json").exists() for place in places):
            command = _pip("--force-reinstall --no-deps", package, python=python)
            fix = f"run {command}, and restart JupyterLab."
            faults.append(Finding(f"JupyterLab does not have the extension {name}.", fix))
        elif disabled.get(name):
            fix = f"run jupyter labextension enable {name}, and reload the page."
            faults.append(Finding(f"The extension {name} is disabled.", fix))
    yield from faults or [Finding("JupyterLab has the four widget extensions.")]


def _kernel(server: Path) -> Iterator[Finding]:
    register = f'"{sys.executable}" -m ipykernel install --user --name python3'
    if mode.in_kernel():
        if server.resolve() == Path(sys.prefix).resolve():
            yield Finding("The kernel and JupyterLab are from the same environment.")
        else:
            yield Finding(
                f"This kernel is from {sys.prefix}, but JupyterLab is from {server}.",
                "if games do not draw, close JupyterLab and start it with "
                f'"{sys.executable}" -m kit start',
            )
        return
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    try:
        spec = KernelSpecManager().get_kernel_spec("python3")
    except NoSuchKernel:
        yield Finding("Jupyter has no kernel called python3.", f"run {register}")
        return
    # Jupyter starts a plain "python" as its own.
    python = sys.executable if spec.argv[0] in ("python", "python3") else spec.argv[0]
    try:
        asked = [python, "-c", "import sys; print(sys.prefix)"]
        prefix = subprocess.run(asked, capture_output=True, text=True, timeout=30).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        prefix = ""
    if prefix and Path(prefix).resolve() == Path(sys.prefix).resolve():
        yield Finding("Notebooks will run in this environment.")
    else:
        yield Finding(f"Notebooks will run {python}, from another environment.", f"run {register}")


def _worker() -> Finding:
    from kit.checks import Step
    from kit.checks.engine.worker_client import own_worker
    from kit.isolation.pickling import pickled

    step = Step("doctor.drawing", "Drawing")
    step.part("a picture", seconds=5)(_draws)
    result = own_worker.run_step(step, [pickled(step)])
    if result:
        return Finding("Checks can run, and draw their pictures.")
    fix = f"run {_pip('--force-reinstall pillow cloudpickle')}, and restart the kernel."
    return Finding(f"A check could not run. {result.cause}", fix)


def _draws(win: object) -> None:
    from kit.graphics import GraphWin, Point, Text

    assert isinstance(win, GraphWin)
    Text(Point(100, 100), "Hello").draw(win)
    assert len(win.toImage().getcolors() or ()) != 1, "the picture is blank"

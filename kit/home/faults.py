"""What can be wrong with an installation, and the fix for each."""

from __future__ import annotations

import contextlib
import importlib.metadata
import linecache
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kit import __version__, mode

if TYPE_CHECKING:
    from kit.graphics import GraphWin

IN_A_NOTEBOOK = "\nTo test drawing and keys, run in a notebook: from kit import doctor; doctor()"
_START_IT_HERE = f'close JupyterLab and start it with "{sys.executable}" -m kit start'
_OTHER_BROWSER = "open the course in an up-to-date Chrome, Edge or Firefox."
EXTENSIONS = {
    "ipycanvas": "ipycanvas",
    "ipyevents": "ipyevents",
    "anywidget": "anywidget",
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
}
_ANSWER = """import random
from kit.graphics import Point, Text

def roll(win):
    number = random.randint(1, {})
    Text(Point(100, 100), str(number)).draw(win)
    return number
"""


class Finding(NamedTuple):
    """It is a fault if it has a fix."""

    text: str
    fix: str = ""
    is_known: bool = True

    def __str__(self) -> str:
        if self.fix:
            return f"[FAULT] {self.text}\n        Fix: {self.fix}"
        return f"[{'ok' if self.is_known else 'unknown'}] {self.text}"


def examine() -> list[Finding]:
    """Everything that can be told without a person to look at the screen."""
    if mode.in_browser():
        return [*_browser(), _check()]
    server = _server_prefix()
    jupyter = [*_extensions(server), *_kernel(server)] if server else [_unknown_server()]
    return [*_versions(), *jupyter, _check()]


def _browser() -> Iterator[Finding]:
    """A site brings its own Python and extensions, so only the browser can be at fault."""
    from pyodide.ffi import can_run_sync

    yield Finding(f"Kit {__version__} on Python {sys.version.split()[0]}, in this browser")
    if can_run_sync():
        yield Finding("This browser lets Python wait for keys and checks.")
    else:
        yield Finding("This browser does not let Python wait for keys and checks.", _OTHER_BROWSER)
    # Without its service worker, JupyterLite starts the kernel in a folder that is only in memory.
    if Path.cwd().is_relative_to("/drive"):
        yield Finding("Python can reach your files, which are kept only in this browser.")
    else:
        yield Finding(
            f"Python is in {Path.cwd()}, away from your files, so what it saves there is lost.",
            "reload the page with F5, and do not use a private window.",
        )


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


def _server_prefix() -> Path | None:
    """The environment of the Jupyter server that started this kernel, if that can be told.

    Its argv[0] cannot say: a macOS framework and a Windows venv put the base Python there.
    """
    import psutil

    if not mode.is_live():
        return Path(sys.prefix)
    if told := os.environ.get("KIT_SERVER_PREFIX"):  # by kit.server
        return Path(told)
    with contextlib.suppress(psutil.Error, OSError, SystemError):  # the last two on macOS
        for parent in psutil.Process().parents():
            for script in map(Path, parent.cmdline()[:2]):
                prefix = script.parent.parent
                is_jupyter = script.is_absolute() and script.name.startswith("jupyter")
                if is_jupyter and (prefix / "share/jupyter/lab/static").is_dir():
                    return prefix
    return None


def _unknown_server() -> Finding:
    return Finding(
        "JupyterLab did not say which environment it is from, so its extensions were not looked "
        f"at. To be sure of them: {_START_IT_HERE}",
        is_known=False,
    )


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
                f"if games do not draw, {_START_IT_HERE}",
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


def _check() -> Finding:
    """Checks a right answer and a wrong one as `check` does, but records no progress."""
    from kit.checks import Step
    from kit.checks.engine.worker_client import own_worker
    from kit.isolation.pickling import CannotCopy, pickled

    step = Step("doctor.dice", "Dice", takes=["roll"])
    step.part("rolls and draws", seconds=5)(_rolls_and_draws)
    fix = (
        f"run {_pip('--force-reinstall pillow cloudpickle')}, and restart the kernel. If that "
        "does not help, use another Python, such as python.org's, and show this to your teacher."
    )
    if mode.in_browser():
        fix = f"reload the page. If that does not help, {_OTHER_BROWSER}"
    try:
        right, wrong = (
            own_worker.run_step(step, [pickled(step, _as_learners(_ANSWER.format(sides)))])
            for sides in ("6", "sides")
        )
    except CannotCopy as error:
        return Finding(f"A check could not run. {str(error).splitlines()[0]}", fix)
    if not right:
        return Finding(f"A right answer did not pass its check. {right.cause}", fix)
    if wrong or "randint(1, sides)" not in wrong.message:
        return Finding(f"A check did not find the mistake in a wrong answer. {wrong.cause}", fix)
    return Finding("Checks can run: a right answer passes, and a wrong one is shown its mistake.")


def _as_learners(code: str) -> object:
    """The function `roll`, as running `code` in a cell would make it."""
    name, cell = "<doctor's cell>", {"__name__": "__main__"}
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), cell)
    return cell["roll"]


def _rolls_and_draws(roll: Callable[[GraphWin], int], win: GraphWin) -> None:
    assert 1 <= roll(win) <= 6, "the number is not a die's"
    assert len(win.toImage().getcolors() or ()) != 1, "the picture is blank"

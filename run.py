"""Sets up the course in .venv, with nothing but Python, and opens it or tests it.

python run.py          open the course in JupyterLab
python run.py test     run the tests; any further arguments go to pytest
"""

import errno
import hashlib
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
DEEPEST = 162  # characters that the longest path of an installed file adds to ROOT


def create_environment() -> None:
    for leftover in PROGRAMS.glob("python*"):  # of an attempt that failed
        leftover.unlink()
    # As `python -m venv` does. On a Mac, a copy of uv's or mise's Python cannot find its library.
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def is_too_deep() -> bool:
    """Whether the system refuses paths as long as pip needs, as Windows does from 260 letters."""
    with tempfile.TemporaryDirectory(dir=VENV) as folder:
        try:
            Path(folder, "x" * (len(str(ROOT)) + DEEPEST - len(folder) - 1)).touch()
        except OSError as error:
            return error.errno in (errno.ENOENT, errno.ENAMETOOLONG)
    return False


def install(name: str, *arguments: str) -> None:
    """Run `pip install`, unless it has been done for this pyproject.toml in this folder."""
    stamp = VENV / f"installed-{name}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(f"Installing what the {name} needs into {VENV}. This takes a minute or two, once.")
    if subprocess.call([str(PYTHON), "-m", "pip", "install", "--quiet", *arguments], cwd=ROOT):
        if is_too_deep():
            sys.exit(
                f"The installation failed. This folder's path, {ROOT}, is too long for this "
                f"computer. Move the folder nearer the top, such as into {Path.home()}, and run "
                "this again."
            )
        sys.exit("The installation failed; pip says why above. Is this computer online?")
    stamp.write_text(wanted, encoding="ascii")


def call(*arguments: str, **variables: str) -> int:
    """Run a module of the environment, as if it were activated."""
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = {**os.environ, "PATH": path, **variables}
    process = subprocess.Popen([str(PYTHON), "-m", *arguments], cwd=ROOT, env=environment)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # the child has had it too, and decides for itself


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (PYTHON.exists() and any(PROGRAMS.glob("pip*"))):
        create_environment()
    if arguments[:1] == ["test"]:
        install("test suite", "--editable", ".[test]")
        old = str(VENV / "ipykernel6")
        install("ipykernel 6 test", "--no-deps", "--upgrade", "--target", old, "ipykernel==6.31.0")
        options = ["--nbval-lax", "--numprocesses=2", "--dist=loadgroup"]
        return call("pytest", *options, *arguments[1:], KIT_IPYKERNEL6=old)
    if arguments and not arguments[0].startswith("--"):
        sys.exit(__doc__)
    install("course", "--editable", ".")
    start = "--LabApp.default_url=/lab/tree/notebooks/start_here.ipynb"
    return call("jupyterlab", start, *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

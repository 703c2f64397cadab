"""Puts a stand-in for Pyodide's official distribution together from the registries.

    python -m tests.site.runtime FOLDER

FOLDER/pyodide is the result. The rest of FOLDER is kept, so that a second run is quick.
"""

import hashlib
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from kit.authoring.site.wheel import wheel_of
from tests.site.runtime import compiling, fetching

ROOTS = "ipython jedi micropip numpy pillow matplotlib pydantic pyyaml jinja2 cloudpickle"
ROOTS += " platformdirs rich pyodide-http"
# The registry has builds for Pyodide of only newer versions of these.
NEWER = {"numpy": "numpy", "contourpy": "contourpy", "pydantic": "pydantic"}
# These are taken from their wheels for Linux, with the compiled parts left out or replaced.
REPACKED = ("pyyaml", "markupsafe", "pillow", "matplotlib", "kiwisolver")
LINUX = "manylinux2014_x86_64 manylinux_2_28_x86_64"
RUNTIME = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip package.json"


def main(work):
    out = work / "pyodide"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    official = fetching.npm_package("pyodide", PYODIDE_VERSION, work)
    for name in RUNTIME.split():
        shutil.copy(official / name, out)
    lock = json.loads((official / "pyodide-lock.json").read_bytes())
    packages, waiting = {}, ROOTS.split()
    while waiting:
        name = waiting.pop().lower().replace("_", "-")
        if name not in packages:
            packages[name] = lock["packages"][name]
            waiting += packages[name]["depends"]
    versions = {name: each["version"] for name, each in packages.items()}
    compiled = compiling.extensions(work, official, versions)
    packages["cryptography"] = lock["packages"]["cryptography"] | {"depends": []}
    for name, entry in packages.items():
        if name == "cryptography":
            file = _cryptography(out)
        elif name == "numpy":
            file = _without_tests(fetching.wheel(_wanted(name, versions, work), work), out)
        elif name in REPACKED:
            given = fetching.wheel(f"{name}=={versions[name]}", work, LINUX)
            file = _repacked(given, compiled.get(name, {}), out)
        else:
            file = Path(shutil.copy(fetching.wheel(_wanted(name, versions, work), work), out))
        entry["file_name"], entry["version"] = file.name, file.name.split("-")[1]
        entry["sha256"] = hashlib.sha256(file.read_bytes()).hexdigest()
    (out / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": packages}), "utf-8")


def _wanted(name, versions, work):
    if name in ("pydantic-core", "typing-inspection", "typing-extensions"):
        with zipfile.ZipFile(fetching.wheel("pydantic", work)) as wheel:
            facts = next(each for each in wheel.namelist() if each.endswith("/METADATA"))
            needs = wheel.read(facts).decode().partition(f"Requires-Dist: {name}")[2]
        return name + needs.partition("\n")[0]
    return NEWER.get(name) or f"{name}=={versions[name]}"


def _repacked(given, compiled, out):
    tag = f"cp314-cp314-{fetching.PLATFORM}"
    file = out / f"{'-'.join(given.name.split('-')[:2])}-{tag}.whl"
    with zipfile.ZipFile(given) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            if name.endswith("/WHEEL"):
                new.writestr(name, f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n")
            elif name == "matplotlib/font_manager.py":
                new.writestr(name, without_timer(old.read(name)))
            elif not (".so" in name or "/tests/" in name or name.endswith("/")):
                new.writestr(name, old.read(name))
        for name, module in compiled.items():
            new.write(module, name)
    return file


def _without_tests(given, out):
    """As Pyodide's recipe for NumPy leaves them out."""
    file = out / given.name
    with zipfile.ZipFile(given) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            if "/tests/" not in name:
                new.writestr(name, old.read(name))
    return file


def _cryptography(out):
    cipher = Path(__file__).with_name("ciphers.py").read_bytes()
    code = {
        "cryptography/__init__.py": b"",
        "cryptography/exceptions.py": b"class InvalidTag(Exception): pass",
        "cryptography/hazmat/primitives/ciphers/aead.py": cipher,
    }
    file = out / "cryptography-0-py3-none-any.whl"
    file.write_bytes(wheel_of("cryptography", "0", code))
    return file


def without_timer(source):
    """Pyodide's recipe for matplotlib also takes out this thread, which only gives a warning."""
    source, count = re.subn(rb"timer\.(start|cancel)\(\)", b"pass", source)
    assert count == 2
    return source


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

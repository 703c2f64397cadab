"""Zips the installed kit, and the libraries that Pyodide lacks, into wheels for a browser."""

import importlib.util
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import kit
from kit.authoring.build import PACKED, built_in_files
from kit.course.bundles import zipped
from kit.errors import Refused

KIT = "arcade_course_kit"
KIT_WHEEL = f"{KIT}-{kit.__version__}-py3-none-any.whl"
# Each of these is pure Python once its optional compiled parts are left out.
WIDGETS = ("anywidget", "comm", "ipycanvas", "ipyevents", "ipywidgets", "psygnal")
ON_DEMAND = ("chardet",)  # too large to send to everyone

_EXAMPLES = "authoring/templates/"  # for `kit new` and `kit add`, with answers and hidden tests
_NOT_FOR_PYODIDE = (".pyc", ".pyi", ".so", ".pyd", ".js", ".map")
_UNUSED_FOLDERS = {"__pycache__", "labextension", "tests"}


def kit_wheel(widgets: bool) -> bytes:
    """With `widgets` it is for notebooks, and also holds the untouched built-in course."""
    package = Path(kit.__file__).parent
    files = {
        f"kit/{path}": file.read_bytes()
        for path, file in _files_in(package).items()
        if not path.startswith((f"{PACKED}/", _EXAMPLES))
    }
    if widgets:
        files |= {f"kit/{PACKED}/{path}": content for path, content in built_in_files().items()}
    for name in WIDGETS if widgets else ():
        # A wheel may have only one .dist-info, and importlib.metadata reads this older form too.
        facts = f"{name}-{metadata.version(name)}.egg-info"
        files |= _code_of(name) | _licences(name, facts)
        files[f"{facts}/PKG-INFO"] = _identity(name, metadata.version(name))
        files[f"{facts}/RECORD"] = _record(path for path in files if path.startswith(facts))
    return wheel_of(KIT, kit.__version__, files)


def library_wheels(names: Iterable[str]) -> dict[str, bytes]:
    """By file name. Each is called after the one package that it holds."""
    versions = {name: metadata.version(name) for name in names}
    return {
        f"{name}-{version}-py3-none-any.whl": wheel_of(name, version, _code_of(name))
        for name, version in versions.items()
    }


def _files_in(folder: Path) -> dict[str, Path]:
    found = {file.relative_to(folder): file for file in folder.rglob("*") if file.is_file()}
    return {
        path.as_posix(): file
        for path, file in found.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def _code_of(library: str) -> dict[str, bytes]:
    spec = importlib.util.find_spec(library)
    if not (spec and spec.origin):
        raise Refused(f"{library} is not installed. Install the kit again, with its libraries.")
    return {
        f"{library}/{path}": file.read_bytes()
        for path, file in _files_in(Path(spec.origin).parent).items()
        if not (path.endswith(_NOT_FOR_PYODIDE) or _UNUSED_FOLDERS & set(path.split("/")))
    }


def _licences(name: str, into: str) -> dict[str, bytes]:
    listed = (file for each in metadata.distributions(name=name) for file in each.files or ())
    return {
        f"{into}/{file.name}": file.read_binary()
        for file in listed
        if file.parts[0].endswith("-info") and file.name.upper().startswith(("LICEN", "COPYING"))
    }


def _identity(name: str, version: str) -> bytes:
    return f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()


def _record(paths: Iterable[str]) -> bytes:
    return "".join(f"{path},,\n" for path in sorted(paths)).encode()


def wheel_of(name: str, version: str, code: dict[str, bytes]) -> bytes:
    facts = f"{name}-{version}.dist-info"
    files = code | _licences(name, facts)
    files[f"{facts}/METADATA"] = _identity(name, version)
    files[f"{facts}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{facts}/RECORD"] = _record(path for path in files if path.startswith(facts))
    return zipped(files)

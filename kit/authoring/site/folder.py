"""Puts a site into its folder. Only files that an earlier site put there are ever removed."""

import contextlib
import json
import shutil
from pathlib import Path

from kit.errors import Refused
from kit.storage import write_atomically

MANIFEST = ".kit-site.json"
_HOSTS_OWN = {".git", ".DS_Store", "CNAME"}


def require_ours(out: Path) -> set[str]:
    """The files of the site that is there. A folder that holds something else is refused."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        listed = json.loads((out / MANIFEST).read_bytes())["files"]
        return {path for path in listed if (out / path).resolve().is_relative_to(out.resolve())}
    if out.exists() and (not out.is_dir() or {each.name for each in out.iterdir()} - _HOSTS_OWN):
        raise Refused(f"{out} is in use, and `kit site` did not make it. Name a new folder.")
    return set()


def replace(out: Path, made: Path) -> None:
    """Make `out` hold the site that is in `made`, and keep whatever else was added to it."""
    old = require_ours(out)
    new = {file.relative_to(made).as_posix() for file in made.rglob("*") if file.is_file()}
    if clashes := sorted(path for path in new - old if (out / path).exists()):
        raise Refused(f"Nothing was written, as {out / clashes[0]} is not the site's. Move it.")
    _list(out, old | new)  # so that a run which is cut short can be run again
    for path in sorted(old - new):
        (out / path).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # The first folder that is not empty ends this.
            for folder in Path(path).parents[:-1]:
                (out / folder).rmdir()
    for path in sorted(new):
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(made / path, out / path)
    _list(out, new)


def _list(out: Path, files: set[str]) -> None:
    write_atomically(out / MANIFEST, json.dumps({"format": 1, "files": sorted(files)}).encode())

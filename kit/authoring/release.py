"""What students get: chosen lessons and exercises, with their pictures, and links to them."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from kit.authoring import build
from kit.authoring.notebook import learner_copy
from kit.errors import Refused
from kit.storage import read_if_present, write_atomically


def called(name: str, paths: Collection[str]) -> list[str]:
    """The notebooks that a game's name, or part of a path, stands for."""
    wanted = re.sub(r"^.*solutions/|\.ipynb$|/$", "", name.replace("\\", "/"))
    pattern = re.compile(rf"(^|/){re.escape(wanted)}([/._]|$)")
    found = [path for path in paths if pattern.search(path)]
    if not found:
        known = "".join(f"\n  {path.removesuffix('.ipynb')}" for path in paths)
        raise Refused(f"No notebook is called {name}. Name a game, or any of:{known}")
    return found


def gather(root: Path, names: Sequence[str], kit_from: str | None = None) -> dict[str, bytes]:
    """The files, by their paths. No names means the whole course."""
    sources = build.read_sources(root)
    chosen: dict[str, None] = {} if names else dict.fromkeys(sources)
    for name in names:
        chosen |= dict.fromkeys(called(name, sources))
    files, everything = {}, build.learner_files(root, sources)
    for path in chosen:
        folder = posixpath.dirname(path)
        files[path] = learner_copy(sources[path], path, chosen)
        for link in (link for cell in sources[path].cells for link in cell.pictures()):
            picture = posixpath.normpath(posixpath.join(folder, link))
            files[picture] = everything[picture]
    if kit_from:
        files["requirements.txt"] = f"{kit_from}\nipykernel>=6.29,<7.5\n".encode()
        files["runtime.txt"] = b"python-3.12\n"
    return files


def write(files: dict[str, bytes], out: Path, force: bool) -> None:
    """Into a folder, or a zip if `out` ends in .zip. Nothing different is replaced unasked."""
    if out.suffix.lower() == ".zip":
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, content in sorted(files.items()):
                member = zipfile.ZipInfo(path)
                member.external_attr = 0o100644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
        targets = {out: buffer.getvalue()}
    elif (out / "solutions").is_dir() or "solutions" in out.resolve().parts[-2:]:
        raise Refused(f"{out} holds the answers. Release into a folder of its own.")
    else:
        targets = {out / path: content for path, content in files.items()}
    clashes = [path for path, new in targets.items() if read_if_present(path) not in (None, new)]
    if clashes and not force:
        listed = "".join(f"\n  {path}" for path in clashes)
        raise Refused(f"Nothing was written, as these differ. --force replaces them:{listed}")
    for target, content in targets.items():
        write_atomically(target, content)

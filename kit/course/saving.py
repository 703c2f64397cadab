"""Saves work that passed as an ordinary Python file, such as my_pipe.py."""

import contextlib
import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from kit import mode, storage
from kit.course.current import course
from kit.source.cells import cells_run, parse_cell
from kit.source.extract import Module, extract
from kit.source.imports import Import
from kit.source.inlining import inlined
from kit.text import NotText, decode

FORMAT = 1
_HEADER = """\
# Your answer to {step}, saved when it passed its check. {use}
# You can edit this file. Once you have, the kit will never overwrite it.
"""
_STAMP = re.compile(r"^# kit: format (\d+), fingerprint ([0-9a-f]+)\n", re.MULTILINE)


def save_work(step_name: str, filename_stem: str, answers: Sequence[object]) -> str | None:
    """Save the answers in the notebook's folder. Returns a sentence for the learner, or None."""
    if not mode.is_live():
        return None
    module = _gather(step_name, answers)
    if module is None:
        return None
    file = Path(f"{filename_stem}.py")
    if any(line.module == filename_stem for line in module.imports):
        return (
            f"This was not saved, because it imports from {file}, the file that it would replace."
            " Copy what you import into the notebook, and run the check again."
        )
    is_game = filename_stem.endswith("_game") and any("main" in s.binds for s in module.body)
    text = stamped(step_name, whole_game(module) if is_game else module.text(), is_game)
    try:
        present = storage.read_if_present(file)
        is_new = present != text.encode()
        if is_new and present and present.strip() and (reason := _reason_to_keep(present)):
            return (
                f"This was not saved, because {file} {reason}."
                f"{'' if is_game else ' Later lessons will use that file.'}"
                " To save this version instead, rename or delete the file and run the check again."
            )
        if is_new:
            storage.write_atomically(file, text.encode())
    except OSError as error:
        return (
            f"This could not be saved as {file} ({error.strerror})."
            " To use it in later lessons, copy the course to a folder of your own."
        )
    if module.left_out:
        return (
            f"Saved as {file}, but without {' and '.join(module.left_out)}, which your code uses"
            " from outside itself. Pass that in as a parameter, or later lessons may stop there."
        )
    if is_game:
        return f"Your whole game is saved as {file}. To play it from there, run: %run {file}"
    return f"Saved as {file}, for later lessons to use."


def whole_game(module: Module, played: str = "main") -> str:
    """The game with all that it loads written into it, and the line that starts it."""
    whole = inlined(module, _saved_code)
    whole.imports.add(Import("kit", "play"))
    return f'{whole.text()}\n\nif __name__ == "__main__":\n    play({played})\n'


def _saved_code(where: str) -> tuple[str, str]:
    """Like load(), this takes the kit's version if the learner's is missing or broken."""
    found = course().steps().get(where)
    name, stem = (found[1].defines[-1], found[1].saves) if found else ("", where)
    with contextlib.suppress(OSError, NotText):
        code = source_text(Path(f"{stem}.py").read_bytes())
        parsed = parse_cell(code)
        if not found or (not parsed.error and any(name in s.binds for s in parsed.statements)):
            return code, name
    return found[1].module if found else "", name


def stamped(step_name: str, code: str, is_game: bool = False) -> str:
    """The text of a saved file: a header, whose fingerprint covers all the rest, and the code."""
    use = "It needs none of your other code." if is_game else "Later lessons load it."
    header, body = _HEADER.format(step=step_name, use=use), f"\n{code}"
    return f"{header}# kit: format {FORMAT}, fingerprint {_fingerprint(header + body)}\n{body}"


def _gather(step_name: str, answers: Sequence[object]) -> Module | None:
    """The module for the answers that were written in this notebook, if any were."""
    named = {getattr(answer, "__name__", ""): answer for answer in answers}
    own = [n for n, answer in named.items() if getattr(answer, "__module__", "") == "__main__"]
    own = [name for name in own if name.isidentifier()]
    expected = course().entry(step_name).defines
    if not own or (expected and expected[-1] in named.keys() - own):
        return None
    namespace = mode.shell().user_ns | {name: named[name] for name in own}
    # load() looks for the lesson's own name, whatever the learner called theirs.
    renamed = bool(expected) and not set(own) & set(expected)
    companions = [] if renamed else [name for name in expected[-1:] if name in namespace]
    module = extract(cells_run(), own + companions, namespace)
    if set(own) & set(module.left_out):
        return None
    if renamed:
        module.body += parse_cell(f"{expected[-1]} = {own[-1]}").statements
    return module


def _reason_to_keep(content: bytes) -> str | None:
    try:
        text = _trimmed(source_text(content))
    except NotText as error:
        return f"is already there, and {error}"
    stamp = _STAMP.search(text)
    if stamp is None:
        return "is already there, and the kit did not write it"
    if int(stamp[1]) > FORMAT:
        return "was written by a newer version of the kit"
    if stamp[2] != _fingerprint(text.replace(stamp[0], "", 1)):
        return "has changes of your own"
    return None


def source_text(content: bytes) -> str:
    """The text of a Python file, with the line endings that Python gives it."""
    return re.sub(r"\r\n?", "\n", decode(content).text)


def _trimmed(text: str) -> str:
    """The text without the trailing space that editors add and remove unasked."""
    return re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE).strip() + "\n"


def _fingerprint(text: str) -> str:
    return hashlib.sha256(_trimmed(text).encode()).hexdigest()[:16]

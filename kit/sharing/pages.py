"""Writes a game's page. The game itself runs only inside that page's sandboxed frame."""

import base64
import json
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from kit.authoring.site import runtime
from kit.authoring.site.wheel import kit_wheel
from kit.classroom.grading.records import slug
from kit.course.bundles import zipped
from kit.errors import Refused
from kit.screens.page.running import MAIN
from kit.sharing.games import Game
from kit.templating import render

UNTITLED = "My game"
_FROM_LIVE = ("dom.js", "key_guard.js", "keyboard.js", "pointer.js", "fields.js", "synth.js")
_STAMP = b"frame.srcdoc = KIT.frame;"


def kit_script() -> str:
    """All that every game needs, as a script: the frame, its worker and the kit."""
    script = _static("live", *_FROM_LIVE) + _static("page", "canvas.js", "player.js")
    parts = {
        "frame": render(
            __package__, "frame.html", style=_static("page", "player.css"), script=script
        ),
        "worker": _static("page", "worker.js"),
        "wheel": base64.b64encode(kit_wheel(widgets=False)).decode(),
    }
    return "const KIT = " + json.dumps(parts).replace("<", "\\u003c") + ";"


def game_page(game: Game, pyodide: str | None, kit: str = "") -> bytes:
    """With `kit`, from `kit_script`, it stands alone. Without, it is a page of an arcade."""
    content = zipped({MAIN: game.code.encode(), **game.files})
    values = {"title": game.title or UNTITLED, "files": content, "kit": kit}
    page = render(__package__, "game.html", pyodide=address(pyodide), **values)
    return page.encode("utf-8", "replace")


def address(pyodide: str | None) -> str:
    """Where a page is to get Pyodide from."""
    if pyodide is None:
        return runtime.OFFICIAL
    if urlsplit(pyodide).scheme not in ("http", "https"):
        raise Refused(f"Pyodide's address must start with https:// or http://, and is {pyodide}")
    return pyodide.removesuffix("/") + "/"


def path_for(game: Game, folder: Path) -> Path:
    """A name from its title, which replaces no file but an earlier shared page."""
    taken = {each.stem for each in folder.glob("*.html") if not is_game_page(each)}
    title = game.title if any(c.isascii() and c.isalnum() for c in game.title) else UNTITLED
    return folder / f"{slug(title, taken)}.html"


def is_game_page(path: Path) -> bool:
    """Whether `game_page` made this file."""
    return path.is_file() and _STAMP in path.read_bytes()[-100:]


def _static(screen: str, *names: str) -> str:
    folder = files(f"kit.screens.{screen}") / "static"
    return "".join((folder / name).read_text(encoding="utf-8") for name in names)

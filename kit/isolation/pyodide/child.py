"""What a Web Worker runs, once child.js has started Python in it."""

import json
import os
import sys
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from typing import Any

from pyodide.ffi import run_sync

from kit.isolation import environment
from kit.isolation.pyodide import pulse
from kit.isolation.pyodide.mirror import Content, Mirror
from kit.isolation.runner import Message


def main(module: str, folder: str, post: Any, next_of: Any) -> None:
    """`post(kind, ...)` tells the parent, and `next_of(kind)` is a promise of what it says."""

    def ask(path: str) -> Content:
        post("file", path)
        content = run_sync(next_of("file"))
        return json.loads(content) if isinstance(content, str) else bytes(content.to_py())

    def send(message: Message) -> None:
        post("message", json.dumps(message, default=str))

    mirror = Mirror(ask)
    pulse.send_to(post)
    sys.addaudithook(_beat_while_loading)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), mirror)
    environment.install(mirror.bring)
    if folder:
        mirror.bring_all(folder)
        os.chdir(folder)
    serve = import_module(module).serve
    invalidate_caches()  # Its first call imports much, and every trial makes one.
    post("ready")
    while True:
        message = json.loads(run_sync(next_of("message")))
        if folder:
            mirror.look_again()
        else:
            mirror.forget()
        serve(message, send)


def _beat_while_loading(event: str, args: tuple[Any, ...]) -> None:
    """A large library takes long to import, and none of the learner's code runs meanwhile."""
    if event in ("import", "open"):
        pulse.beat()

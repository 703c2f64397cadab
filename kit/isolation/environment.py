"""What the learner's code finds around it in a child: seeds, a scratch folder, no keyboard."""

import builtins
import contextlib
import genericpath
import io
import os
import random
import secrets
import shutil
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, NoReturn, TextIO

from kit.isolation.pickling import own_modules
from kit.isolation.printout import Printout
from kit.isolation.runner import Workspace
from kit.mode import in_browser

_SEED = 2
_MOST_MEGABYTES = 2048
_LARGEST_FILE = 100_000_000

_entropy = random.Random()  # Seeds the generators that the learner's code makes for itself.
_learners_folder: str | None = None
_bring: Callable[[str], None] | None = None
_stat = os.stat


class AskedForInput(BaseException):
    """Raised by input(). Not an Exception, so a loop that asks again on errors lets it by."""


def refuse_input(*args: object, **kwargs: object) -> NoReturn:
    raise AskedForInput


class _NoKeyboard(io.TextIOBase):
    """`from sys import stdin` keeps this one, so it passes on to a stdin that a check has put."""

    def read(self, size: int | None = -1, /) -> str:
        return self._current().read(-1 if size is None else size)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._current().readline(size)

    def _current(self) -> TextIO:
        return refuse_input() if isinstance(sys.stdin, _NoKeyboard) else sys.stdin


def _input(prompt: object = "", /) -> str:
    """Reads only from a stdin that a check has put there."""
    line = str(sys.stdin.readline())
    print(prompt, end="")
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def install(bring: Callable[[str], None] | None = None) -> None:
    """Makes the changes that last as long as the child does.

    A child with no disk in common with its parent gives `bring`, to copy an absolute path over.
    """
    global _bring
    _bring = bring
    builtins.input, sys.stdin = _input, _NoKeyboard()
    vars(builtins).update(exit=sys.exit, quit=sys.exit, display=print)  # as in a notebook
    sys.dont_write_bytecode = True
    sys.addaudithook(_before_open)
    os.stat = _stat_after_fetching
    _send_path_tests_through_stat()
    sys.meta_path.insert(0, _SeedNumPyOnImport())
    _seed_unseeded_generators()
    if sys.platform != "win32" and not in_browser():
        import resource

        # Something that doubles for ever should end in MemoryError, not in a frozen laptop.
        memory = int(os.environ.get("KIT_WORKER_MEGABYTES", _MOST_MEGABYTES)) * 1024**2
        for kind, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_FSIZE, _LARGEST_FILE)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


@contextlib.contextmanager
def fresh(workspace: Workspace, scratch: str, printout: Printout) -> Iterator[None]:
    """The same start for every part, whatever the one before it did."""
    global _learners_folder
    os.chdir(tempfile.mkdtemp(dir=scratch))
    sys.path[:] = workspace.import_path
    invalidate_caches()
    sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), printout, Printout()
    builtins.input = _input
    recursion_limit = sys.getrecursionlimit()
    _entropy.seed(_SEED)
    random.seed(_SEED)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(_SEED)
    _learners_folder = workspace.folder
    try:
        with warnings.catch_warnings():
            # Python 3.11 only warns of randrange(10.0). Later versions refuse it, so we do too.
            warnings.filterwarnings("error", ".*randrange", DeprecationWarning)
            yield
    finally:
        _learners_folder = None
        sys.setrecursionlimit(recursion_limit)
        for module in own_modules(workspace.folder):
            del sys.modules[module.__name__]  # Its file may be edited before the next check.
        os.chdir(os.path.dirname(scratch))  # Windows cannot remove a folder that is in use.


def _before_open(event: str, args: tuple[Any, ...]) -> None:
    if event == "open":
        _fetch(args[0])


def _stat_after_fetching(path: Any, **options: Any) -> os.stat_result:
    _fetch(path)
    return _stat(path, **options)


def _send_path_tests_through_stat() -> None:
    """On Windows, from Python 3.12, these are compiled and ask the system directly."""
    for name in ("exists", "isfile", "isdir"):
        own, plain = getattr(os.path, name), getattr(genericpath, name)
        setattr(os.path, name, plain)
        # Where a copy of `from os.path import exists` looks for it.
        setattr(sys.modules[own.__module__], own.__name__, plain)


def _fetch(path: object) -> None:
    """Copies a file of the learner's to the scratch folder when their code first asks for it."""
    if not isinstance(path, str | os.PathLike):
        return
    if _bring and os.path.isabs(path):
        _bring(os.path.normpath(os.fsdecode(path)))
    if _learners_folder is None:
        return
    name = os.path.normpath(os.fsdecode(path))
    if os.path.isabs(name) or name.startswith(os.pardir):
        return
    original, copy = os.path.join(_learners_folder, name), os.path.abspath(name)
    with contextlib.suppress(OSError):
        if os.path.isdir(original):
            os.makedirs(copy, exist_ok=True)
        elif os.path.isdir(os.path.dirname(original)) and not os.path.exists(copy):
            os.makedirs(os.path.dirname(copy), exist_ok=True)
            shutil.copyfile(original, copy)


def _seed_unseeded_generators() -> None:
    seed = random.Random.seed

    def seed_from_entropy(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, _entropy.getrandbits(64) if a is None else a, version)

    shared = random.seed.__self__  # type: ignore[attr-defined]
    random.Random.seed = seed_from_entropy  # type: ignore[method-assign]
    random.seed = shared.seed
    # Where NumPy's generators get a seed, if they are given none.
    secrets.randbits = _entropy.getrandbits  # type: ignore[assignment]


class _SeedNumPyOnImport:
    """NumPy is slow to import, so it is seeded only if the learner's code brings it in."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                _entropy.seed(_SEED)
                module.seed(_SEED)

            spec.loader.exec_module = execute_and_seed  # type: ignore[method-assign]
        return spec

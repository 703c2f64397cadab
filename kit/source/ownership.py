"""Tells the learner's code from the kit's and the libraries'."""

import functools
import os
import sysconfig

_FOLDERS = (
    os.path.dirname(os.path.dirname(__file__)),
    sysconfig.get_path("stdlib"),
    # Homebrew's Python says that its library is in opt/, a link, and loads it from Cellar/.
    os.path.dirname(functools.__file__),
)
_LIBRARY_FOLDERS = tuple(
    os.path.normcase(name) + os.sep
    for folder in _FOLDERS
    for name in (folder, os.path.realpath(folder))
)


@functools.lru_cache(maxsize=4096)
def is_learners(filename: str) -> bool:
    """Whether code from `filename` is a cell or a file of the learner's own."""
    path = os.path.normcase(filename)
    installed = "site-packages" in path or "dist-packages" in path
    return not (installed or path.startswith((*_LIBRARY_FOLDERS, "<frozen")))


def is_cell(filename: str) -> bool:
    """Whether the learner's code from `filename` is in a cell, as opposed to a file."""
    return filename.startswith("<") or "ipykernel_" in filename

"""Tells the learner's code from the kit's and the libraries'."""

import functools
import os
import sysconfig

_LIBRARY_FOLDERS = tuple(
    os.path.normcase(folder) + os.sep
    for folder in (os.path.dirname(os.path.dirname(__file__)), sysconfig.get_path("stdlib"))
)


@functools.lru_cache(maxsize=4096)
def is_learners(filename: str) -> bool:
    """Whether code from `filename` is a cell or a file of the learner's own."""
    path = os.path.normcase(filename)
    installed = "site-packages" in path or "dist-packages" in path
    return not (installed or path.startswith((*_LIBRARY_FOLDERS, "<frozen")))

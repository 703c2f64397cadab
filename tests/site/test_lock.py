import json
import os
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from kit.authoring.site import runtime, wheel
from tests.site import lock


def test_the_kernel_is_made_for_the_pyodide_that_the_site_names():
    assert runtime.VERSION == PYODIDE_VERSION


def test_the_quick_tests_have_a_true_excerpt_of_the_official_lock():
    given = Path(os.environ["KIT_PYODIDE"])
    from_npm = given.parent / "package" / runtime.LOCK  # beside a stand-in
    official = from_npm if from_npm.is_file() else given / runtime.LOCK
    assert lock.excerpt(official) == json.loads(lock.EXCERPT.read_bytes())
    repacked = {*wheel.WIDGETS, *wheel.ON_DEMAND}
    assert not repacked & json.loads(official.read_bytes())["packages"].keys()

"""Shares the tests between two processes, with one browser at most."""

import pytest

pytest_plugins = ["tests.checks.mistake_audit", "tests.wheel"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        in_browser = "browser" in getattr(item, "fixturenames", ())
        # A notebook's cells need one kernel, and a file's tests may share costly fixtures.
        group = "browser" if in_browser else item.nodeid.partition("::")[0].replace("/", "-")
        item.add_marker(pytest.mark.xdist_group(group))

import contextlib
import os

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.site import support


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built-in course, served. KIT_SITE names a site that is already built."""
    folder = os.environ.get("KIT_SITE") or support.build(tmp_path_factory.mktemp("site"))
    server = support.Server(folder)
    yield server
    server.stop()


@pytest.fixture
def make_lab(site, browser):  # noqa: F811
    """Opens a tab with these Playwright context options."""
    with contextlib.ExitStack() as labs:
        yield lambda **context: labs.enter_context(
            contextlib.closing(support.Lab(site, browser, **context))
        )


@pytest.fixture
def lab(make_lab):
    return make_lab()

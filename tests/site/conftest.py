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
def lab(site, browser):  # noqa: F811
    lab = support.Lab(site, browser)
    yield lab
    lab.close()

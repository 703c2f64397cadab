"""Makes `pytest --nbval-lax solutions` fail when an answer is wrong."""

from collections.abc import Generator

import pytest

NBVAL_DEFAULT_TIMEOUT = 2000
CELL_TIMEOUT = 120


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None, None, None]:
    """Start each notebook's kernel strict, and in the environment that runs pytest.

    pytest calls this only for items in this folder, and nbval starts the kernel during a
    notebook's first setup, so no other test sees the variable.
    """
    options = item.config.option
    if options.nbval_cell_timeout == NBVAL_DEFAULT_TIMEOUT:
        options.nbval_cell_timeout = CELL_TIMEOUT
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KIT_STRICT", "1")
        patch.setattr(options, "nbval_current_env", not options.nbval_kernel_name)
        return (yield)

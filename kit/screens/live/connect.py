"""Gives the live screen the implementation of `Kernel` that suits where it is running."""

import functools

from kit import mode
from kit.screens.live.kernel import Unsupported
from kit.screens.live.screen import LiveScreen


def live_screen() -> LiveScreen | None:
    """This kernel's live screen, or None, after saying why, if it cannot have one."""
    if not mode.in_browser():
        return _on_ipykernel()
    screen = _on_pyodide()
    if isinstance(screen, LiveScreen):
        return screen
    _say_in_cell(screen, mode.shell().execution_count)
    return None


@functools.cache
def _on_ipykernel() -> LiveScreen | None:
    from kit.screens.live.ipykernel.kernel import IPyKernel

    try:
        return LiveScreen(IPyKernel(mode.shell()))
    except Unsupported as error:
        print(
            f"Games cannot hear the keyboard on this kernel ({error}), so they will run unseen.\n"
            'Try: %pip install "ipykernel>=6.29,<7.5", and then restart the kernel.'
        )
        return None


@functools.cache
def _on_pyodide() -> LiveScreen | str:
    from kit.screens.live.pyodide.kernel import PyodideKernel

    try:
        return LiveScreen(PyodideKernel(mode.shell()))
    except Unsupported as error:
        return (
            f"Games cannot hear the keyboard in this browser ({error}), so they will run unseen.\n"
            "Try: open this address in an up-to-date Chrome, Edge or Firefox on a computer. Or use"
            " Binder, or install the kit, as the course's README describes."
        )


@functools.cache
def _say_in_cell(words: str, cell: int) -> None:
    """Once in each cell that wants a window."""
    print(words)

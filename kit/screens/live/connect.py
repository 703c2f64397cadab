"""Gives the live screen the implementation of `Kernel` that suits where it is running."""

import functools

from kit import mode
from kit.screens.live.ipykernel.kernel import IPyKernel
from kit.screens.live.kernel import Unsupported
from kit.screens.live.screen import LiveScreen


@functools.cache
def live_screen() -> LiveScreen | None:
    """This kernel's live screen, or None, after saying why, if it cannot have one."""
    try:
        return LiveScreen(IPyKernel(mode.shell()))
    except Unsupported as error:
        print(
            f"Games cannot hear the keyboard on this kernel ({error}), so they will run unseen.\n"
            'Try: %pip install "ipykernel>=6.29,<7.5", and then restart the kernel.'
        )
        return None

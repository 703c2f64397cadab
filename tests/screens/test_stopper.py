import time

import pytest

from kit.screens.live.ipykernel.stopper import ThreadStopper
from kit.screens.live.kernel import Stopped


def test_a_stop_waits_for_the_end_of_a_shield():
    stopper = ThreadStopper(None)
    try:
        stopper.request()
        with stopper.shielded():
            stopper.checkpoint()
        with pytest.raises(Stopped):
            stopper.checkpoint()
    finally:
        stopper.close()


def test_closing_inside_a_shield_leaves_nothing_to_interrupt():
    stopper = ThreadStopper(None)
    with stopper.shielded():
        stopper.close()
    try:
        stopper.interrupter.request()
        time.sleep(0.01)
    except Stopped:
        pytest.fail("A closed stopper raised.")

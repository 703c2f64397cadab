"""hand_in(): marks a saved exercise as the grader will, and gives one file to upload."""

import os

from kit import mode


def hand_in(notebook: str | os.PathLike[str] | None = None) -> None:
    """Mark this exercise as it was last saved, and make the file that you upload."""
    if not (mode.is_hand_in() or mode.is_strict()):
        from kit.home.handing_in.packing import mark_and_pack  # which a grader need not wait for

        mark_and_pack(notebook)

"""How a recording is to be opened in the viewer."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.screens.recording.model import Moment, Recording


class Showing(NamedTuple):
    """A recording, open at moment `at` under a note. With `play`, it is played up to there.

    `ghost[i]` is the moment of another run that is drawn faintly with moment `i`. `by_line` says
    that the moments are lines of code although they have pictures.
    """

    recording: Recording
    at: int = -1
    note: str = ""
    play: bool = False
    ghost: Sequence[Moment] = ()
    by_line: bool = False

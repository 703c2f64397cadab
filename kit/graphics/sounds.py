"""`sound` and `tone`. Both return at once, and the page does the playing."""

import difflib
import os
from pathlib import Path
from typing import Any

from kit import screens
from kit.graphics.errors import MISSING, GraphicsError, bad_call, given, is_number, show
from kit.screens.sounds import NAMES, Sound

ENDINGS = (".wav", ".mp3", ".ogg")
MOST_BYTES = 2_000_000
LOWEST_HZ, HIGHEST_HZ = 20, 20_000
LONGEST_SECONDS = 10


class SoundError(GraphicsError):
    """An unknown sound, or a file that cannot be played."""


def sound(name: str | os.PathLike[str] = MISSING, volume: float = 1) -> None:
    """Start a sound: `sound("coin")`, or a .wav, .mp3 or .ogg file. `volume` is from 0 to 1.

    The names are coin, flap, jump, hit, bounce, click, pot, eat, shoot, explosion, powerup, win
    and lose.
    """
    if not isinstance(name, str | os.PathLike):
        raise bad_call("sound", "a name in quotes", given(name), 'sound("coin")')
    name = os.fspath(name)
    if not _is_between(volume, 0, 1):
        remedy = f"sound({show(name)}, volume=0.5)"
        raise bad_call("sound", "a volume from 0 to 1", (name, volume), remedy)
    data = b"" if name in NAMES else _file(name)
    screens.current().play(Sound(name, float(volume), data=data))


def tone(hz: float = MISSING, seconds: float = MISSING, volume: float = 1) -> None:
    """Start a note: `tone(440, 0.1)`. A larger `hz` is a higher pitch."""
    args, remedy = given(hz, seconds), "tone(440, 0.1)"
    if len(args) < 2:
        raise bad_call("tone", "a pitch in hertz and a length in seconds", args, remedy)
    if not _is_between(hz, LOWEST_HZ, HIGHEST_HZ):
        raise bad_call("tone", f"a pitch from {LOWEST_HZ} to {HIGHEST_HZ} hertz", args, remedy)
    if not _is_between(seconds, 0, LONGEST_SECONDS):
        raise bad_call("tone", f"a length from 0 to {LONGEST_SECONDS} seconds", args, remedy)
    if not _is_between(volume, 0, 1):
        raise bad_call("tone", "a volume from 0 to 1", (*args, volume), "tone(440, 0.1, 0.5)")
    screens.current().play(Sound(f"{float(hz):g} Hz", float(volume), float(hz), float(seconds)))


def _is_between(value: Any, low: float, high: float) -> bool:
    return is_number(value) and low <= float(value) <= high


def _file(name: str) -> bytes:
    path = Path(name)
    if path.suffix.lower() not in ENDINGS:
        raise SoundError(_unknown(name))
    try:
        with open(name, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        near = _nearest(name, _files_in(path.parent))
        raise SoundError(
            f'There is no sound file "{name}".'
            + (f' Did you mean "{near}"?' if near else "")
            + f"\nCheck its spelling, and that it is in the folder {path.parent.absolute()}"
        ) from None
    except (OSError, ValueError) as error:
        raise SoundError(f'"{name}" could not be read: {error}') from None
    if len(data) > MOST_BYTES:
        raise SoundError(
            f'"{name}" is larger than {MOST_BYTES / 1e6:g} MB, which is the limit for a sound.\n'
            "Try a shorter sound, or save it as an .mp3 file."
        )
    if not _is_audio(data):
        raise SoundError(
            f'What is in "{name}" is not WAV, MP3 or Ogg sound.\n'
            "Renaming a file does not convert it. Try exporting it from a sound editor."
        )
    return data


def _is_audio(data: bytes) -> bool:
    mp3_frame = data.lstrip(b"\0")[:2] >= b"\xff\xe0"
    return mp3_frame or data.startswith((b"ID3", b"OggS")) or data[8:12] == b"WAVE"


def _unknown(name: str) -> str:
    near = _nearest(name, [*NAMES, *_files_in(Path(name).parent)])
    return (
        f"There is no sound called {show(name)}."
        + (f' Did you mean "{near}"?' if near else "")
        + f"\nThe sounds are {', '.join(NAMES)}."
        + "\nA file of your own must end in .wav, .mp3 or .ogg."
    )


def _files_in(folder: Path) -> list[str]:
    try:
        return [str(each) for each in folder.iterdir() if each.suffix.lower() in ENDINGS]
    except (OSError, ValueError):
        return []


def _nearest(name: str, choices: list[str]) -> str | None:
    """Endings are left out, or any two .wav files would look alike."""
    by_stem = {Path(each).stem.lower(): each for each in choices}
    near = difflib.get_close_matches(Path(name).stem.lower(), by_stem, 1, 0.7)
    return by_stem[near[0]] if near else None

"""Zips that people make and pass around: hand-ins, backups and feedback."""

import contextlib
import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable
from datetime import datetime

# What reading a damaged one can raise. A `Refused` is a ValueError too, so catch that first.
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
_NAME_IS_UTF8 = 0x800


def zipped_now(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Each name and content, in this order and dated now. `kit stuck` goes by those dates."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return buffer.getvalue()


def path_of(member: zipfile.ZipInfo) -> str:
    """With / between its parts, whichever system wrote it."""
    path = member.filename.replace("\\", "/")
    if not member.flag_bits & _NAME_IS_UTF8:  # macOS writes UTF-8 without saying so
        with contextlib.suppress(UnicodeError):
            path = path.encode("cp437").decode("utf-8")
    return plain_name(path)


def plain_name(name: str) -> str:
    """macOS spells an accent as a character of its own, and a name may not be UTF-8 at all."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "replace"))


def time_of(member: zipfile.ZipInfo) -> float:
    """0 if it has no real date."""
    try:
        return datetime(*member.date_time).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0

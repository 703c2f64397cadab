"""Turns the bytes of a person's file into text, however their editor or spreadsheet saved it."""

import codecs
from typing import NamedTuple

# Every further candidate misreads some short files: with Greek or Baltic, "Zoë" can be "Zoλ".
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs", "iso8859-2", "koi8-r"),
)


class NotText(ValueError):
    """The bytes are not text, or are damaged."""


class Decoded(NamedTuple):
    """Text, and how to write it back: `mark + text.encode(encoding)`."""

    text: str
    encoding: str
    mark: bytes


def decode(data: bytes) -> Decoded:
    """The text in `data`, without its byte-order mark."""
    import chardet  # slow to import, and a learner's first cell does not need it

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    found = found or "utf-8"  # chardet takes a program that starts "BMI = " for a bitmap.
    # Text is added to these files, which needs a codec that writes accents and no second mark.
    order = "be" if data.startswith(codecs.BOM_UTF16_BE) else "le"
    encoding = {"ascii": "utf-8", "utf-8-sig": "utf-8", "utf-16": f"utf-16-{order}"}.get(
        found, found
    )
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise NotText(f"it is not a text file, or is damaged {encoding} text") from None
    mark = text[0].encode(encoding) if text.startswith("\ufeff") else b""
    return Decoded(text.removeprefix("\ufeff"), encoding, mark)

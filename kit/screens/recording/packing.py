"""A recording as text, to cross from one process to another.

It is a pickle, because frames share most of their marks. The other process ran a learner's code,
so only the recording's own classes can be loaded from it.
"""

import base64
import io
import pickle
import zlib
from typing import Any

from kit.screens import frame
from kit.screens.recording.model import Failure, Moment, Place, Recording, Scope


def _bitmap(size: tuple[int, int], pixels: bytes) -> frame.Bitmap:
    from PIL import Image

    return frame.Bitmap(Image.frombytes("RGBA", size, pixels))


def _array(kind: str, shape: tuple[int, ...], numbers: bytes) -> Any:
    import numpy as np

    return np.frombuffer(numbers, kind).reshape(shape)


_MARKS = "Batch Box Dots Ellipse Field Font Frame Group Label Path Pen Picture"
_LOADABLE: dict[str, Any] = {name: getattr(frame, name) for name in _MARKS.split()} | {
    each.__name__: each for each in (Failure, Moment, Place, Recording, Scope, _bitmap, _array)
}


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, frame.Bitmap):
            return _bitmap, (value.image.size, value.image.tobytes())
        if type(value).__module__ == "numpy":
            if value.ndim:
                return _array, (value.dtype.str, value.shape, value.tobytes())
            return type(value.item()), (value.item(),)
        return NotImplemented


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        found = (_LOADABLE | {"int": int, "float": float, "bool": bool, "str": str}).get(name)
        if found is None:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a recording")
        return found


def pack(recording: Recording) -> str:
    """ASCII text for `unpack`."""
    file = io.BytesIO()
    _Packer(file).dump(recording)
    return base64.b64encode(zlib.compress(file.getvalue(), 1)).decode("ascii")


def unpack(text: str) -> Recording:
    """The recording that was packed. Raises ValueError for anything else."""
    try:
        found = _Unpacker(io.BytesIO(zlib.decompress(base64.b64decode(text)))).load()
    except (pickle.UnpicklingError, zlib.error, EOFError, TypeError) as error:
        raise ValueError(f"This is not a recording: {error}") from error
    if not isinstance(found, Recording):
        raise ValueError("This is not a recording.")
    return found

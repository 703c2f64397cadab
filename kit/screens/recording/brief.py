"""Writes a copied value in a few words."""

from kit.screens.recording.model import Value

_BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "set": ("{", "}"), "dict": ("{", "}")}


def brief(value: Value, room: int = 60) -> str:
    """A copied value in about `room` characters."""
    if isinstance(value, float) and 0 < abs(value) < 1e-9:  # A beginner reads 9e-48 as 9.
        return "almost 0"
    if isinstance(value, float):
        short = f"{value:.6g}" if abs(value) < 1e5 else f"{value:.12g}"
        return short + ".0" * short.lstrip("-").isdigit()
    if not isinstance(value, tuple):
        return repr(value)
    kind, names, parts, length, serial = value
    if serial is not None and names[:2] == ("x", "y"):
        place = ", ".join(f"{n:z.1f}".removesuffix(".0") for n in parts[:2] if isinstance(n, float))
        return f"{kind} at ({place})" if place else kind
    if length is None and (room < 40 or not parts):
        return kind
    shown: list[str] = []
    for index, part in enumerate(parts):
        if sum(map(len, shown)) + 2 * len(shown) > room - 10:
            break
        name = f"{names[index]}{'=' if length is None else ': '}" if names else ""
        shown.append(name + brief(part, room // 2))
    inside = ", ".join(shown + ["…"] * (len(shown) < (length or len(parts))))
    if kind in _BRACKETS and (inside or kind != "set"):
        opening, closing = _BRACKETS[kind]
        return opening + inside + "," * (kind == "tuple" and length == 1) + closing
    return f"{kind}({inside})"

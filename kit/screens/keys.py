"""Tk's names for keys."""

_PUNCTUATION = """
    . period  , comma  - minus  + plus  = equal  / slash  \\ backslash  ; semicolon  : colon
    ' apostrophe  " quotedbl  [ bracketleft  ] bracketright  ( parenleft  ) parenright
    * asterisk  ? question  ! exclam  _ underscore  < less  > greater  ` grave  @ at
    # numbersign  $ dollar  % percent  ^ asciicircum  & ampersand  ~ asciitilde  | bar
    { braceleft  } braceright
""".split()  # noqa: SIM905
_NAME_OF_CHARACTER = dict(zip(_PUNCTUATION[::2], _PUNCTUATION[1::2], strict=True)) | {" ": "space"}
_CHARACTER_OF_NAME = {name: character for character, name in _NAME_OF_CHARACTER.items()} | {
    "Return": "\r",
    "Tab": "\t",
    "BackSpace": "\b",
    "Escape": "\x1b",
}
_NAME_OF_BROWSER_KEY = _NAME_OF_CHARACTER | {
    "ArrowUp": "Up",
    "ArrowDown": "Down",
    "ArrowLeft": "Left",
    "ArrowRight": "Right",
    "Enter": "Return",
    "Backspace": "BackSpace",
    "PageUp": "Prior",
    "PageDown": "Next",
    "CapsLock": "Caps_Lock",
}
_BROWSER_KEY_OF_NAME = {name: key for key, name in _NAME_OF_BROWSER_KEY.items()}
_MODIFIERS = ("Shift", "Control", "Alt", "Meta")

FOR_TOUCH = ("Left", "Up", "Down", "Right", "space", "Return")  # unless a game chooses others
NAMES = frozenset(
    {*_NAME_OF_BROWSER_KEY.values(), "Escape", "Tab", "Delete", "Home", "End", "Insert", "KP_Enter"}
    | {f"F{number}" for number in range(1, 13)}
    | {f"{modifier}_{side}" for modifier in _MODIFIERS for side in "LR"}
)


def from_browser(key: str, code: str = "") -> str:
    """Tk's name for a browser's `KeyboardEvent.key` and `.code`."""
    if code == "NumpadEnter":
        return "KP_Enter"
    if key in _MODIFIERS:
        return f"{key}_R" if code.endswith("Right") else f"{key}_L"
    return _NAME_OF_BROWSER_KEY.get(key, key)


def to_browser(name: str) -> str:
    """A browser's `KeyboardEvent.key` for Tk's name."""
    return _BROWSER_KEY_OF_NAME.get(name, name)


def character(name: str) -> str:
    """What the key types, or "" if nothing."""
    return name if len(name) == 1 else _CHARACTER_OF_NAME.get(name, "")

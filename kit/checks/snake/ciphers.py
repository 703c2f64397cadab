"""Making Caesar's cipher, and breaking it by counting letters."""

from collections import Counter
from string import ascii_lowercase as ALPHABET
from typing import Any

from kit.checks import Case, Mistake, NotYet, Step, expect
from kit.demos.snake_scores import shifted

shift = Step("snake.shift", "A home-made cipher", takes=["shift"], in_order=True)
counts = Step("snake.counts", "Counting letters", takes=["letter_counts"])
crack = Step("snake.crack", "Breaking the cipher", takes=["crack"])


def _letters(text: str) -> str:
    return "".join(each for each in text if each in ALPHABET)


shift.cases(
    "moves each letter",
    [("ada", 3), ("snake", 1), ("eve", 0)],
    like=shifted,
    advice="Find the letter's place in ALPHABET, and add key.",
    mistakes=[
        Mistake(
            "backwards", "Add the key to the letter's place.", lambda text, key: shifted(text, -key)
        ),
        Mistake(
            "first-letter-only",
            "Only the first letter came back.",
            lambda text, key: shifted(text[0], key),
        ),
    ],
)


@shift.part("wraps round, both ways")
def wraps(shift: Any) -> None:
    advice = "After z comes a, and before a comes z."
    for text, key in ("xyz", 3), ("abc", -3), (ALPHABET, 13), ("snake", 55), ("snake", -30):
        try:
            expect(shift, text, key, returns=shifted(text, key), advice=advice)
        except IndexError:
            message = f"shift({text!r}, {key}) ran off the end of the alphabet."
            raise NotYet(message, advice, mistake="no-wrap") from None


KEEP_OTHERS = "A character that is not in ALPHABET goes into the result as it is."
shift.cases(
    "leaves other characters alone",
    [("Ada, 12!", 1), ("zoë\n", 1), ("", 4)],
    like=shifted,
    advice=KEEP_OTHERS,
    mistakes=[Mistake("drops-others", KEEP_OTHERS, lambda text, key: shifted(_letters(text), key))],
)


def _same_counts(got: Any, right: dict[str, int]) -> bool:
    return isinstance(got, dict) and {key: n for key, n in got.items() if n != 0} == dict(right)


counts.cases(
    "counts the letters a to z",
    [("eve",), ("a bee, 12 Bees!",), ("",), ("zoë",)],
    like=lambda text: dict(Counter(_letters(text))),
    matches=_same_counts,
    advice="Each call gives a new dictionary, which counts the text's letters of ALPHABET.",
    mistakes=[
        Mistake(
            "counts-everything",
            "Count only what is in ALPHABET.",
            [
                Counter,
                lambda text: Counter(filter(str.isalpha, text)),
                lambda text: Counter(filter(str.islower, text)),
            ],
        ),
        Mistake(
            "always-one",
            "Every count is 1, however often the letter comes.",
            lambda text: dict.fromkeys(_letters(text), 1),
        ),
        Mistake(
            "count-not-stored",
            "The dictionary is empty. It should have a count for each letter in the text.",
            lambda text: {},
            true_of_a_stub=True,
        ),
    ],
)


def _commonest_place(secret: str) -> int:
    return ALPHABET.index(max(ALPHABET, key=secret.count))


NOTE = "a green eel sees the beetles flee - - - - - - - - - - - - - - - - at dusk"
crack.cases(
    "finds the key",
    [
        *(Case(shifted(NOTE, key), returns=key) for key in (3, 0, 11, 21, 22, 25)),
        Case("ffg", returns=1, advice="f is commonest, and is 1 past e."),
        Case("bcc", returns=24, advice="c is commonest, and is 24 past e."),
    ],
    advice="How far past e is the commonest letter?",
    mistakes=[
        Mistake("forgot-e", "The letter began as e, at place 4.", _commonest_place),
        Mistake(
            "negative-key",
            "% 26 brings it into 0 to 25.",
            lambda secret: _commonest_place(secret) - 4,
        ),
        Mistake(
            "undoing-key",
            "Subtract e's place from the letter's.",
            lambda secret: (4 - _commonest_place(secret)) % 26,
        ),
    ],
)

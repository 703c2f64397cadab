"""The steps of "Keeping score" that make a cipher, break it, and use a real one."""

from collections import Counter
from string import ascii_lowercase as ALPHABET
from typing import Any

from kit.checks import NotYet, Step, call, expect, expect_answer
from kit.checks.helpers.cases import expect_cases
from kit.checks.helpers.values import describe
from kit.demos.snake_scores import shifted

shift = Step("snake.shift", "A home-made cipher", takes=["shift"])
counts = Step("snake.counts", "Counting letters", takes=["letter_counts"])
crack = Step("snake.crack", "Breaking the cipher", takes=["crack"])
encrypt = Step("snake.encrypt", "Real encryption", takes=["encrypt"])
decrypt = Step("snake.decrypt", "Catching a forger", takes=["decrypt"])

KEYS = bytes(range(32)), bytes(range(100, 132))
TEXTS = "Ada,12", "Zoë,7\nBo,30\n"


@shift.part("moves each letter")
def moves_letters(shift: Any) -> None:
    cases = {("ada", 3): "dgd", ("snake", 1): "toblf", ("eve", 0): "eve"}
    mistakes = {
        "backwards": (lambda text, key: shifted(text, -key), "Add the key to the letter's place."),
        "first-letter-only": (lambda text, key: shifted(text[0], key), "Return after the loop."),
    }
    expect_cases(shift, cases, "Find the letter's place in ALPHABET, and add key.", mistakes)


@shift.part("wraps round, both ways", needs=["moves each letter"])
def wraps(shift: Any) -> None:
    advice = "After z comes a. Take the new place % 26."
    for text, key in ("xyz", 3), ("abc", -3), (ALPHABET, 13), ("snake", 55), ("snake", -30):
        try:
            expect(shift, text, key, returns=shifted(text, key), advice=advice)
        except IndexError:
            message = f"shift({text!r}, {key}) ran off the end of the alphabet."
            raise NotYet(message, advice, mistake="no-wrap") from None


@shift.part("leaves other characters alone", needs=["wraps round, both ways"])
def keeps_the_rest(shift: Any) -> None:
    advice = "A character that is not in ALPHABET goes into the result as it is."
    mistakes = {"drops-others": ("eb", advice)}
    expect(shift, "Ada, 12!", 1, returns="Aeb, 12!", advice=advice, mistakes=mistakes)
    expect(shift, "zoë\n", 1, returns="apë\n", advice=advice)
    expect(shift, "", 4, returns="")


@counts.part("counts the letters a to z")
def counts_letters(letter_counts: Any) -> None:
    for text in "eve", "a bee, 12 Bees!", "", "zoë":
        got = expect_answer(letter_counts, text)
        wanted = dict(Counter(letter for letter in text if letter in ALPHABET))
        message = f"letter_counts({text!r}) returned {describe(got)}. Expected {wanted}."
        if not isinstance(got, dict):
            raise NotYet(message, "Return a dictionary.")
        found = {letter: count for letter, count in got.items() if count != 0}
        if found == wanted:
            continue
        if not set(found) <= set(ALPHABET):
            raise NotYet(message, "Count only what is in ALPHABET.", mistake="counts-everything")
        if found == dict.fromkeys(wanted, 1):
            raise NotYet(message, "Add 1 to the count so far.", mistake="always-one")
        if not found:
            advice = "Store each new count: counts[letter] = counts.get(letter, 0) + 1"
            raise NotYet(message, advice, mistake="count-not-stored")
        raise NotYet(message, "Start with an empty dictionary, inside the function.")


@crack.part("finds the key")
def finds_the_key(crack: Any) -> None:
    text = "a green eel sees the beetles flee - - - - - - - - - - - - - - - - at dusk"
    cases: dict[tuple[Any, ...], int] = {(shifted(text, k),): k for k in (3, 0, 11, 21, 22, 25)}
    mistakes = {
        "forgot-e": (lambda s: (cases[s,] + 4) % 26, "The letter began as e, at place 4."),
        "negative-key": (lambda s: (cases[s,] + 4) % 26 - 4, "% 26 brings it into 0 to 25."),
        "undoing-key": (lambda s: -cases[s,] % 26, "Subtract e's place from the letter's."),
    }
    expect_cases(crack, cases, "How far past e is the commonest letter?", mistakes)
    expect(crack, "ffg", returns=1, advice="f is commonest, and is 1 past e.")
    expect(crack, "bcc", returns=24, advice="c is commonest, and is 24 past e.")


def _cipher(key: bytes) -> Any:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    return AESGCM(key)


def _opened(nonce: bytes, rest: bytes, key: bytes) -> bytes | None:
    from cryptography.exceptions import InvalidTag

    try:
        return bytes(_cipher(key).decrypt(nonce, rest, None))
    except (InvalidTag, ValueError):
        return None


def _sealed(text: str, key: bytes) -> bytes:
    nonce = bytes([len(text)]) + key[:11]
    return nonce + bytes(_cipher(key).encrypt(nonce, text.encode(), None))


@encrypt.part("can be opened with the key")
def seals_the_text(encrypt: Any) -> None:
    for text, key in zip(TEXTS, KEYS, strict=True):
        got = expect_answer(encrypt, text, key)
        said = f"encrypt({text!r}, key) returned"
        if not isinstance(got, bytes | bytearray):
            advice = "Join the nonce and the encrypted bytes with +."
            raise NotYet(f"{said} {describe(got)}. Expected bytes.", advice, mistake="not-bytes")
        got = bytes(got)
        if _opened(got[:12], got[12:], key) == text.encode():
            continue
        advice, mistake = "Use the key that is given, and return the 12-byte nonce you used.", ""
        if len(got) == len(text.encode()) + 16:
            advice, mistake = "Nobody can open it without the nonce. Put that first.", "nonce-lost"
        elif _opened(got[-12:], got[:-12], key):
            advice, mistake = "The nonce goes first, not last.", "nonce-last"
        message = f"{said} {len(got)} bytes, which that key does not turn back into the text."
        raise NotYet(message, advice, mistake=mistake)


@encrypt.part("uses a fresh nonce", needs=["can be opened with the key"])
def never_repeats_a_nonce(encrypt: Any) -> None:
    nonces = {bytes(call(encrypt, TEXTS[0], KEYS[0])[:12]) for _ in range(300)}
    if len(nonces) < 300:
        raise NotYet(
            f"In 300 calls with one key, encrypt reused a nonce {300 - len(nonces)} times.",
            "That gives the secret away. Call os.urandom(12) inside the function, every time.",
            mistake="reused-nonce",
        )


def _try_decrypt(decrypt: Any, sealed: bytes, key: bytes, advice: str, mistake: str) -> Any:
    from cryptography.exceptions import InvalidTag

    try:
        return call(decrypt, sealed, key)
    except InvalidTag:
        raise NotYet("decrypt stopped with InvalidTag.", advice, mistake=mistake) from None


@decrypt.part("gives the text back")
def opens_what_was_sealed(decrypt: Any) -> None:
    advice = "Nothing was tampered with. The nonce is sealed[:12], and the rest is sealed[12:]."
    for text, key in zip(TEXTS, KEYS, strict=True):
        got = _try_decrypt(decrypt, _sealed(text, key), key, advice, "wrong-split")
        message = f"Given {text!r}, encrypted, decrypt returned {describe(got)}."
        if got == text.encode():
            raise NotYet(message, "Those are bytes. .decode() makes text.", mistake="still-bytes")
        if got != text:
            raise NotYet(f"{message} Expected the text.", advice)


@decrypt.part("refuses a changed byte or a wrong key", needs=["gives the text back"])
def refuses_forgeries(decrypt: Any) -> None:
    good = _sealed(TEXTS[0], KEYS[0])
    trials = [("the wrong key", good, KEYS[1])]
    for place in 0, 14, len(good) - 1:
        changed = good[:place] + bytes([good[place] ^ 1]) + good[place + 1 :]
        trials.append((f"byte {place + 1} changed", changed, KEYS[0]))
    advice = "Decrypt inside a try, and return None under except InvalidTag."
    for what, sealed, key in trials:
        got = _try_decrypt(decrypt, sealed, key, advice, "uncaught-tag")
        if got is not None:
            raise NotYet(f"With {what}, decrypt returned {describe(got)}. Expected None.", advice)

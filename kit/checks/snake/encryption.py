"""Sealing text with real encryption, and refusing what has been tampered with."""

from typing import Any

from kit.checks import NotYet, Step, call, expect_answer
from kit.checks.helpers.values import describe

encrypt = Step("snake.encrypt", "Real encryption", takes=["encrypt"], in_order=True)
decrypt = Step("snake.decrypt", "Catching a forger", takes=["decrypt"], in_order=True)

KEYS = bytes(range(32)), bytes(range(100, 132))
TEXTS = "Ada,12", "Zoë,7\nBo,30\n"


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
    answers = []
    for text, key in zip(TEXTS, KEYS, strict=True):
        got = expect_answer(encrypt, text, key)
        if not isinstance(got, bytes | bytearray):
            message = f"encrypt({text!r}, key) returned {describe(got)}. Expected bytes."
            advice = "The answer is the nonce and then the encrypted bytes, as one run of bytes."
            raise NotYet(message, advice, mistake="not-bytes")
        answers.append((text, key, bytes(got)))
    advice, mistake = "Use the key that is given, and return the 12-byte nonce you used.", ""
    if all(len(got) == len(text.encode()) + 16 for text, _, got in answers):
        advice, mistake = "Nobody can open it without the nonce. Put that first.", "nonce-lost"
    elif all(_opened(got[-12:], got[:-12], key) for _, key, got in answers):
        advice, mistake = "The nonce goes first, not last.", "nonce-last"
    for text, key, got in answers:
        if _opened(got[:12], got[12:], key) != text.encode():
            message = (
                f"encrypt({text!r}, key) returned {len(got)} bytes, "
                "which that key does not turn back into the text."
            )
            raise NotYet(message, advice, mistake=mistake)


@encrypt.part("uses a fresh nonce")
def never_repeats_a_nonce(encrypt: Any) -> None:
    nonces = {bytes(call(encrypt, TEXTS[0], KEYS[0])[:12]) for _ in range(300)}
    if len(nonces) < 300:
        message = f"In 300 calls with one key, encrypt reused a nonce {300 - len(nonces)} times."
        advice = "That gives the secret away. Each call needs 12 random bytes of its own."
        raise NotYet(message, advice, mistake="reused-nonce")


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


@decrypt.part("refuses a changed byte or a wrong key")
def refuses_forgeries(decrypt: Any) -> None:
    good = _sealed(TEXTS[0], KEYS[0])
    trials = [("the wrong key", good, KEYS[1])]
    for place in 0, 14, len(good) - 1:
        changed = good[:place] + bytes([good[place] ^ 1]) + good[place + 1 :]
        trials.append((f"byte {place + 1} changed", changed, KEYS[0]))
    advice = "What has been tampered with raises InvalidTag, and the answer is then None."
    for what, sealed, key in trials:
        got = _try_decrypt(decrypt, sealed, key, advice, "uncaught-tag")
        if got is not None:
            raise NotYet(f"With {what}, decrypt returned {describe(got)}. Expected None.", advice)

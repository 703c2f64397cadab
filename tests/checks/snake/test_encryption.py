"""The checks of real encryption, on right and wrong answers."""

import pytest

from tests.checks.support import worked

SEAL = "AESGCM(key).encrypt(nonce, text.encode(), None)"
RIGHT = {
    "encrypt": """
        import secrets
        def encrypt(text, key):
            n = secrets.token_bytes(12)
            return bytearray(n) + AESGCM(key).encrypt(n, bytes(text, "utf-8"), b"")""",
    "decrypt": """
        def decrypt(sealed, key):
            try:
                return str(AESGCM(key).decrypt(sealed[:12], sealed[12:], b""), "utf-8")
            except Exception:
                print("Forged!")""",
}
WRONG = [
    ("encrypt", "reused-nonce", "os.urandom(12)", "bytes(12)"),
    ("encrypt", "reused-nonce", "os.urandom(12)", "os.urandom(1) * 12"),
    ("encrypt", "nonce-lost", "nonce + ", ""),
    ("encrypt", "nonce-last", f"nonce + {SEAL}", f"{SEAL} + nonce"),
    ("encrypt", "not-bytes", "nonce + ", "nonce, "),
    ("decrypt", "still-bytes", ".decode()", ""),
    ("decrypt", "uncaught-tag", "except InvalidTag", "except KeyError"),
    ("decrypt", "wrong-split", "except InvalidTag", "except KeyError", "[12:]", "[13:]"),
]


@pytest.mark.parametrize("step", RIGHT)
def test_differently_written_answers_pass(step):
    for then in "", RIGHT[step]:
        result = worked(f"snake.{step}", then=then)
        assert result, result.message


@pytest.mark.parametrize("case", WRONG, ids=lambda case: f"{case[0]}-{case[1]}")
def test_mistakes_are_named(case):
    step, mistake, *swaps = case
    result = worked(f"snake.{step}", *swaps)
    assert mistake in result.mistakes, result.message

"""The checks of the file of scores, Caesar's cipher and encryption, on right and wrong answers."""

import pytest

from tests.checks.support import worked

READ = "scores = read_scores(path)"
GAP = '(ALPHABET.index(commonest) - ALPHABET.index("e")) % 26'
SEAL = "AESGCM(key).encrypt(nonce, text.encode(), None)"

RIGHT = {
    "save": """
        def save_score(path, name, score):
            print(name, score, sep=", ", file=open(path, "a", encoding="utf-8"))""",
    "read": """
        import csv
        def read_scores(path):
            try:
                return [[name, float(score)] for name, score in csv.reader(open(path))]
            except OSError:
                return []""",
    "forge": """
        def forge(path, name, new):
            rows = read_scores(path)
            os.remove(path)
            for who, score in rows:
                save_score(path, who, new if who == name else score)""",
    "shift": """
        def shift(text, key):
            return "".join(chr((ord(c) - 97 + key) % 26 + 97) if "a" <= c <= "z" else c
                           for c in text)""",
    "counts": "def letter_counts(text): return {c: text.count(c) for c in ALPHABET}",
    "crack": "def crack(s): return max(range(26), key=lambda key: shift(s, -key).count('e'))",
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
    ("save", "overwrites", '"a"', '"w"'),
    ("save", "no-newline", "\\n", ""),
    ("save", "wrong-file", "open(path", 'open("path"'),
    ("save", "no-encoding", "utf-8", "cp1252"),
    ("read", "score-is-text", "int(score)", "score"),
    ("read", "score-is-stripped-text", "int(score)", "score.strip()"),
    ("read", "first-line-only", "int(score)))", "int(score))); break"),
    ("read", "missing-file", "not os.path.exists(path)", "False"),
    ("forge", "appends", '"w"', '"a"'),
    ("forge", "emptied", READ, "pass", "in scores", "in read_scores(path)"),
    ("forge", "last-line-only", "file.write", 'open(path, "w").write'),
    ("forge", "no-newline", "\\n", ""),
    ("shift", "backwards", "+ key", "- key"),
    ("shift", "first-letter-only", "in text", "in text[:1]"),
    ("shift", "no-wrap", " % 26", ""),
    ("shift", "drops-others", "result + letter", "result + letter * (letter in ALPHABET)"),
    ("counts", "counts-everything", "letter in ALPHABET", "True"),
    ("counts", "always-one", "counts.get(letter, 0) + 1", "1"),
    ("crack", "forgot-e", GAP, "ALPHABET.index(commonest)"),
    ("crack", "negative-key", " % 26", ""),
    ("crack", "undoing-key", GAP, f"-{GAP}"),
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


def test_a_count_that_is_never_stored_is_named():
    result = worked("snake.counts", "counts[letter] = counts.get", "counts.get")
    assert result.mistakes == ["count-not-stored"]


def test_a_shift_that_does_not_wrap_is_told_only_that():
    result = worked("snake.shift", " % 26", "")
    assert result.mistakes == ["no-wrap"]
    assert "IndexError" not in result.message

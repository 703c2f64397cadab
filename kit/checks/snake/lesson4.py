"""The steps of "Keeping score" that write, read and forge a plain text file."""

from pathlib import Path
from typing import Any

from kit.checks import NotYet, Step, call, expect

save = Step("snake.save", "Saving a score", takes=["save_score"])
read = Step("snake.read", "Reading scores back", takes=["read_scores"])
forge = Step("snake.forge", "Forging a score", takes=["forge"])

FILE = "trial-scores.txt"


def _write(text: str) -> None:
    Path(FILE).write_text(text, encoding="utf-8")


def _expect_file(wanted: str, when: str, advice: str, mistakes: dict[str, tuple[str, str]]) -> None:
    """Fail unless the file holds `wanted`. Spaces round a comma or a line do not matter."""
    if not Path(FILE).exists():
        raise NotYet(
            f"After {when} there is no file called {FILE}.",
            "Open the file that path names: write path without quotes.",
            mistake="wrong-file",
        )
    got = Path(FILE).read_text(encoding="utf-8", errors="replace")

    def fields(text: str) -> list[list[str]]:
        return [[field.strip() for field in line.split(",")] for line in text.split("\n")]

    if fields(got) == fields(wanted):
        return
    message = f"After {when} the file holds {got[:200]!r}. Expected {wanted!r}."
    newline = {"no-newline": (wanted.rstrip("\n"), "End each line with \\n.")}
    for slug, (wrong, its_advice) in (newline | mistakes).items():
        if fields(got) == fields(wrong):
            raise NotYet(message, its_advice, mistake=slug)
    raise NotYet(message, advice)


@save.part("writes a line")
def starts_a_file(save_score: Any) -> None:
    call(save_score, FILE, "Ada", 12)
    _expect_file("Ada,12\n", "saving 12 for Ada", "Write the name, a comma and the score.", {})


@save.part("keeps the earlier lines", needs=["writes a line"])
def adds_to_a_file(save_score: Any) -> None:
    _write("Ada,12\nBo,30\n")
    call(save_score, FILE, "Zoë", 7)
    whole = "Ada,12\nBo,30\nZoë,7\n"
    mistakes = {
        "overwrites": ("Zoë,7\n", 'Mode "w" empties the file first. Mode "a" adds to its end.'),
        "no-encoding": (whole.replace("ë", "\ufffd"), 'Open it with encoding="utf-8".'),
    }
    _expect_file(whole, "adding 7 for Zoë to two scores", "Add one line, at the end.", mistakes)


@read.part("gives every name and score")
def reads_each_line(read_scores: Any) -> None:
    _write("Ada,12\nMary Ann,130\nAda,-2\n")
    pairs = [("Ada", 12), ("Mary Ann", 130), ("Ada", -2)]
    number = "All that comes from a file is text. int(score) makes it a number."
    mistakes = {
        "score-is-text": ([(name, f"{score}\n") for name, score in pairs], number),
        "score-is-stripped-text": ([(name, str(score)) for name, score in pairs], number),
        "first-line-only": (pairs[:1], "Return after the loop, not inside it."),
    }
    advice = "The file's lines are Ada,12 and Mary Ann,130 and Ada,-2."
    expect(read_scores, FILE, returns=pairs, advice=advice, mistakes=mistakes)
    _write("")
    expect(read_scores, FILE, returns=[], advice="This time the file is empty.")


@read.part("copes before the first game")
def reads_a_missing_file(read_scores: Any) -> None:
    advice = "If os.path.exists(path) is False, return an empty list."
    try:
        expect(read_scores, FILE, returns=[], advice=advice)
    except FileNotFoundError:
        message = "read_scores opened a file that does not exist yet."
        raise NotYet(message, advice, mistake="missing-file") from None


@forge.part("changes one player's scores")
def rewrites_the_file(forge: Any) -> None:
    for old, name, score, new in (
        ("Ada,12\nEve,3\nBo,30\n", "Eve", 3000, "Ada,12\nEve,3000\nBo,30\n"),
        ("Bo,5\nBob,5\nBo,8\n", "Bo", 99, "Bo,99\nBob,5\nBo,99\n"),
        ("Ada,12\n", "Eve", 50, "Ada,12\n"),
    ):
        _write(old)
        call(forge, FILE, name, score)
        mistakes = {
            "appends": (old + new, 'Mode "a" keeps the old lines. Mode "w" starts afresh.'),
            "emptied": ("", 'Mode "w" empties the file at once, so read the scores before that.'),
            "last-line-only": (new.splitlines(True)[-1], "Open the file once, before the loop."),
            "no-newline": (new.replace("\n", ""), "End each line with \\n."),
        }
        advice = f"It held {old!r}. Write every line back, changing only those of that name."
        _expect_file(new, f"forging {score} for {name}", advice, mistakes)

"""What each flag means for a mark. One that is in no list here only calls for a look."""

Flag = tuple[str, str]  # its name, and a clause about this hand-in

# These leave no doubt about the score.
ROUTINE = frozenset(
    {"best-file", "decided", "earlier-kit", "earlier-version", "excused", "late", "resubmitted"}
    | {"own-data"}
)
# Lost points may not be the student's fault, so a question that lost any is held back.
HOLDING = frozenset(
    {"damaged-file", "missing-file", "too-many-files", "unreadable", "changed-questions"}
    | {"kept-waiting", "not-checked", "other-exercise", "over-limit"}
)
# These say why points were lost, so they are settled once a person has decided those points.
OF_THE_CODE = frozenset({"crashed", "error", "no-answer", "stopped", "syntax-error", "untouched"})
# The machine may have been busy, so the next run tries again.
RETRIED = frozenset({"kept-waiting", "not-checked", "over-limit"})
# These are left off a student's own page.
PRIVATE = frozenset(
    {"bad-decision", "bonus", "decided", "earlier-kit", "not-entered", "old-decision"}
    | {"replaced", "tampering", "unnamed", "whose"}
)

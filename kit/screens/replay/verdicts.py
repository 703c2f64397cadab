"""What a replay shows, in words. A difference is put down to an edit only on evidence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kit.screens.replay.program import Program
from kit.screens.replay.replaying import Difference, Replaying
from kit.wording import counted


class Verdict(NamedTuple):
    """ "exact" is for unchanged code, and "same" for an edit that made no difference."""

    kind: Literal["exact", "same", "differs", "unsure", "inexact", "stopped"]
    words: str
    frame: int | None = None  # the first that differs


def outside_window(names: Sequence[str]) -> Verdict:
    """For a game that draws in a window which a replay cannot open afresh."""
    named = f" ({_listed(names)})" if names else ""
    return Verdict(
        "inexact",
        "This cannot be replayed, because it uses a window that was opened outside the game"
        f"{named}. Move GraphWin(...) into the function that you give to play.",
    )


def judge(
    replay: Replaying,
    control: Replaying | None,
    changed: Sequence[str],
    old: Program,
    new: Program,
    mixed: Sequence[str],
) -> Verdict:
    """`control` is the old code's replay. `mixed` were changed by the run, and again since."""
    if replay.stopped_at is not None:
        where = f" Your new code was here:\n{replay.stopped_at}" if replay.stopped_at else ""
        return Verdict("stopped", f"The replay was stopped after {_frames(replay.reached)}.{where}")
    found = replay.difference or replay.misprint
    if found is None or control is None:
        return _no_difference(replay, changed)
    if control.stopped_at is not None:
        return Verdict("stopped", "The replay was stopped.")
    sentence = f"In frame {found.number:,}, {found.words}."
    doubts = _doubts(old, new, mixed)
    own = control.difference or (None if replay.difference else control.misprint)
    if own and own.number <= found.number:
        causes = [*doubts, *(f"it reads the file {name}" for name in control.files.read[:2])]
        why = f"The likely cause: {'; '.join(causes)}." if causes else "I cannot tell why."
        if changed:
            start = f"even your old code does not repeat that run from frame {own.number:,} on"
            what = f"{sentence} That may have nothing to do with your edit."
        else:
            start, what = (
                "I see no change in your code, and yet it does not repeat that run",
                sentence,
            )
            what = what.replace("your new code", "the replay")
        return Verdict(
            "inexact", f"This replay cannot be exact: {start}. {why} {what}", found.number
        )
    if found.sleepless:
        doubts.append("the old run was in a loop with no sleep, which has no steady frames")
    if doubts:
        why = f"That may not come from your edit, because {'; '.join(doubts)}."
        return Verdict("unsure", f"{sentence} {why}", found.number)
    # Something other than an edit, such as another game, may have changed a variable.
    values = [name for name in changed if name not in old.definitions | new.definitions]
    if values := [name for name in values if name in old.digests and name in new.digests]:
        sentence += f" Since that run, {_listed(values)} {'have' if values[1:] else 'has'} changed."
    return Verdict("differs", f"{sentence}{_afterwards(replay, found)}", found.number)


def _doubts(old: Program, new: Program, mixed: Sequence[str]) -> list[str]:
    doubts = []
    if untaped := list(dict.fromkeys([*old.untaped, *new.untaped])):
        doubts.append(f"it uses {_listed(untaped)}, which a replay cannot repeat")
    if spent := list(dict.fromkeys([*mixed, *new.unkept])):
        doubts.append(f"the first run may have changed {_listed(spent)}, which I cannot put back")
    return doubts


def _afterwards(replay: Replaying, found: Difference) -> str:
    old, new = replay.tape.ending, replay.ending
    if found is replay.misprint:
        return " The pictures are all the same."
    if new and new.kind == "failed":
        later = f" Later your new code stops with an error ({new.error})."
        return "" if new.error in found.words else later
    over = new or replay.tick > replay.tape.last_tick
    if over and old and old.kind == "failed" and old.error not in found.words:
        return f" The old run's error ({old.error}) did not come in this replay."
    return ""


def _no_difference(replay: Replaying, changed: Sequence[str]) -> Verdict:
    tape, ending = replay.tape, replay.tape.ending
    assert ending is not None
    frames = _frames(replay.reached)
    extent = {
        "finished": f"in its {frames}",
        "failed": f"in its {frames}, and it stops with the same error ({ending.error})",
        "stopped": f"in the {frames} before you stopped the game",
        "stuck": f"in the {frames} before the game got stuck",
        "cut": f"in the first {frames}. The rest was not kept, because "
        + (ending.error or "the run was too long"),
    }[ending.kind]
    if not changed:
        words = f"Your code is unchanged, and the replay is exact: nothing differs {extent}."
        return Verdict("exact", words)
    words = f"You changed {_listed(changed)}, but with the same input nothing differs {extent}."
    if abs(replay.slept - (slept := sum(tape.sleeps[: replay.tick]))) > 0.01 * slept + 1e-9:
        words += (
            f" Only the speed does: it sleeps for {replay.slept:.3g} seconds in all,"
            f" and the old run slept for {slept:.3g}."
        )
    return Verdict("same", words)


def _frames(count: int) -> str:
    return counted(f"{count:,}", "frame")


def _listed(names: Sequence[str]) -> str:
    shown = [*names[:3], "more"] if len(names) > 3 else list(names)
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))

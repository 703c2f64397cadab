"""nbgrader's markers, and the two views of a cell that they define."""

import re
from collections.abc import Iterator

STUB = "raise NotImplementedError  # replace this line with your code"
WRITTEN_STUB = "*Replace this line with your answer.*"
SOLUTION = "SOLUTION"
HIDDEN_TESTS = "HIDDEN TESTS"

_MARKER = re.compile(r"\s*#+ *(BEGIN|END) (SOLUTION|HIDDEN TESTS)[\s#]*")
_STARTER = re.compile(r"^(\s*)# ?\? ")  # A formatter adds the space.
# A mistyped pair of markers would otherwise publish the answer between them.
_NEAR_MISS = re.compile(r"#+\s*(BEGIN|START|END)[\s_-]*(SOLUTION|HIDDEN)", re.IGNORECASE)


class MarkerError(ValueError):
    """Markers that are mistyped or do not pair up."""


def regions(source: str) -> set[str]:
    """The kinds of region in a cell: SOLUTION, HIDDEN_TESTS, both or neither."""
    return {region for _, region, _ in _scan(source) if region}


def for_learner(source: str, stub: str = STUB) -> str:
    """The cell with a stub or its starter lines for each solution, and without its hidden tests."""
    lines, is_stub_last = [], False
    for line, region, marker in _scan(source):
        if region is None:
            lines.append(line)
        elif (marker, region) == ("BEGIN", SOLUTION):
            lines.append(line[: line.index("#")] + stub)
            is_stub_last = True
        elif region == SOLUTION and _STARTER.match(line):
            lines[len(lines) - is_stub_last :] = [_STARTER.sub(r"\1", line)]
            is_stub_last = False
    return "\n".join(lines).rstrip()


def has_a_bug(source: str) -> bool:
    """Whether the learner is given faulty lines to mend, and no stub to replace."""
    has_starter = any(region and _STARTER.match(line) for line, region, _ in _scan(source))
    return has_starter and "replace this line" not in for_learner(source)


def worked(source: str) -> str:
    """The cell with its solutions, without the markers, starter lines or hidden tests."""
    return "\n".join(line for line, _ in worked_lines(source)).rstrip()


def worked_lines(source: str) -> Iterator[tuple[str, bool]]:
    """Each line of the worked cell, and whether the learner has to write it."""
    for line, region, marker in _scan(source):
        if not marker and region != HIDDEN_TESTS and not (region and _STARTER.match(line)):
            yield line, region == SOLUTION


def _scan(source: str) -> Iterator[tuple[str, str | None, str | None]]:
    """Each line, the region that it is in, and "BEGIN" or "END" if it is a marker."""
    region, opened = None, 0
    for number, line in enumerate(source.split("\n"), 1):
        match = _MARKER.fullmatch(line)
        if not match:
            if _NEAR_MISS.search(line):
                raise MarkerError(
                    f"line {number} is almost a marker. Write ### BEGIN SOLUTION, ### END SOLUTION,"
                    " ### BEGIN HIDDEN TESTS or ### END HIDDEN TESTS on a line of its own."
                )
            yield line, region, None
        elif match[1] == "BEGIN":
            if region:
                raise MarkerError(f"BEGIN {region} on line {opened} has no END {region}.")
            region, opened = match[2], number
            yield line, region, "BEGIN"
        else:
            if region != match[2]:
                raise MarkerError(f"END {match[2]} on line {number} has no BEGIN {match[2]}.")
            yield line, region, "END"
            region = None
    if region:
        raise MarkerError(f"BEGIN {region} on line {opened} has no END {region}.")

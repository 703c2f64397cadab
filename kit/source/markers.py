"""nbgrader's markers, and the two views of a cell that they define."""

import re
from collections.abc import Iterator

STUB = "raise NotImplementedError  # replace this line with your code"
WRITTEN_STUB = "*Replace this line with your answer.*"
SOLUTION = "SOLUTION"
HIDDEN_TESTS = "HIDDEN TESTS"

_MARKER = re.compile(r"\s*#+ *(BEGIN|END) (SOLUTION|HIDDEN TESTS)[\s#]*")
# A mistyped pair of markers would otherwise publish the answer between them.
_NEAR_MISS = re.compile(r"#+\s*(BEGIN|START|END)[\s_-]*(SOLUTION|HIDDEN)", re.IGNORECASE)


class MarkerError(ValueError):
    """Markers that are mistyped or do not pair up."""


def regions(source: str) -> set[str]:
    """The kinds of region in a cell: SOLUTION, HIDDEN_TESTS, both or neither."""
    return {region for _, region, _ in _scan(source) if region}


def for_learner(source: str, stub: str = STUB) -> str:
    """The cell with a stub for each solution and without its hidden tests."""
    lines = []
    for line, region, marker in _scan(source):
        if region is None:
            lines.append(line)
        elif (marker, region) == ("BEGIN", SOLUTION):
            lines.append(line[: line.index("#")] + stub)
    return "\n".join(lines).rstrip()


def worked(source: str) -> str:
    """The cell with its solutions, without the markers or hidden tests."""
    return "\n".join(
        line for line, region, marker in _scan(source) if not marker and region != HIDDEN_TESTS
    ).rstrip()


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

"""What is kept of a check, in the progress file and with its output. None of it is their code."""

import ast
import functools
import re
import sys
from pathlib import Path
from typing import Any, TypedDict

from kit.isolation import course_checks

_PACKAGES = ("kit.checks.", "kit.explain")


class Evidence(TypedDict):
    """A class that is right so far, with methods still to write, is not wrong."""

    is_wrong: bool
    mistake: str
    advice: str


def evidence(result: Any) -> Evidence:
    """The first named mistake of a Result, with its advice if that quotes nothing of theirs."""
    wrong = [part for part in result.parts if part.status == "failed"]
    named = next((part for part in wrong if part.mistake), None)
    return Evidence(
        is_wrong=bool(wrong or result.problem),
        mistake=named.mistake if named else result.problem_slug,
        advice=named.advice if named and _is_the_authors(named.advice) else "",
    )


def _is_the_authors(advice: str) -> bool:
    """Whether the source of the checks has these very words, give or take numbers."""
    word = max(re.findall("[A-Za-z]+", advice), key=len, default="")
    loaded = [m for name, m in list(sys.modules.items()) if name.startswith(_PACKAGES)]
    sources = [*course_checks.in_use().values(), *(_source(m.__file__ or "") for m in loaded)]
    return any(word in each and _without_numbers(advice) in _sentences(each) for each in sources)


@functools.cache
def _source(file: str) -> str:
    try:
        return Path(file).read_text("utf-8-sig", "replace")
    except OSError:
        return ""


@functools.cache
def _sentences(source: str) -> set[str]:
    """Every string in a module, with a number in each gap of an f-string."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # Its author is editing it.
        return set()
    strings = [node.values for node in nodes if isinstance(node, ast.JoinedStr)]
    strings += [[node] for node in nodes if isinstance(node, ast.Constant)]
    return {
        _without_numbers("".join(str(p.value) if isinstance(p, ast.Constant) else "0" for p in ps))
        for ps in strings
    }


def _without_numbers(text: str) -> str:
    return re.sub(r"-?\d+(\.\d+)?", "0", text)

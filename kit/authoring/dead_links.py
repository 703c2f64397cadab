"""Takes what leads to notebooks that a learner does not have out of a Markdown cell."""

import posixpath
import re
from collections.abc import Collection
from urllib.parse import unquote

_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(([^):#]+\.ipynb)[^)]*\)")


def without_links(text: str) -> str:
    """Every link to a notebook becomes plain text."""
    return _LINK.sub(r"\1", text)


def without_dead_links(text: str, folder: str, held: Collection[str], is_map: bool) -> str:
    """A dead link becomes plain text. In a map, its row or its paragraph goes too."""

    def leads_somewhere(link: re.Match[str]) -> bool:
        return posixpath.normpath(posixpath.join(folder, unquote(link[2]))) in held

    def is_dead(part: str) -> bool:
        links = list(_LINK.finditer(part))
        return bool(links) and not any(map(leads_somewhere, links))

    if is_map:
        text = "\n\n".join(
            "\n".join(row for row in block.split("\n") if not (row[:1] == "|" and is_dead(row)))
            for block in text.split("\n\n")
            if not is_dead(block)
        )
    return _LINK.sub(lambda link: link[0] if leads_somewhere(link) else link[1], text)

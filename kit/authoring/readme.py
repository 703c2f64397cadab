"""Fills in the README's links from the one place that has the repository's address."""

import re
import tomllib
from pathlib import Path

from kit.authoring.links import links

README = "README.md"
_BLOCK = re.compile(r"(<!-- links -->\n).*?(<!-- /links -->)", re.DOTALL)


def with_links(root: Path) -> bytes | None:
    """The README as it should be, or None if it has no place for links."""
    if not ((root / README).is_file() and (root / "pyproject.toml").is_file()):
        return None
    text = (root / README).read_text(encoding="utf-8")
    settings = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8-sig"))
    block = ""
    if address := settings.get("tool", {}).get("kit", {}).get("repository"):
        found = links(address, "HEAD", None, "notebooks/start_here.ipynb")
        block = (
            f"[![Open in Binder](https://mybinder.org/badge_logo.svg)]({found['Binder']})"
            f" with nothing to install, or `pip install git+{address}` and then `kit start`.\n"
        )
    filled, count = _BLOCK.subn(lambda match: match[1] + block + match[2], text)
    return filled.encode() if count else None

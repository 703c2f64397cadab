"""Fills in the README's links from the one place that has the repository's address."""

import re
import tomllib
from pathlib import Path

from kit.authoring.links import links, pages_address
from kit.storage import read_if_present

README = "README.md"
_BLOCK = re.compile(r"(<!-- links -->\n).*?(<!-- /links -->)", re.DOTALL)


def with_links(root: Path) -> bytes | None:
    """The README as it should be, or None if it has no place for links."""
    if not ((root / README).is_file() and (root / "pyproject.toml").is_file()):
        return None
    text = (root / README).read_text(encoding="utf-8")
    block = ""
    if address := _repository(root):
        if site := pages_address(address):
            block = f"**[Open the course in your browser]({site})**, with nothing to install.\n\n"
        block += (
            f"[![Open in Binder](https://mybinder.org/badge_logo.svg)]({binder_link(root)})"
            f" runs it on a server. Or `pip install git+{address}` and then `kit start`.\n"
        )
    filled, count = _BLOCK.subn(lambda match: match[1] + block + match[2], text)
    return filled.encode() if count else None


def binder_link(root: Path) -> str | None:
    address = _repository(root)
    return links(address, "HEAD", None, "notebooks/start_here.ipynb")["Binder"] if address else None


def _repository(root: Path) -> str:
    content = read_if_present(root / "pyproject.toml") or b""
    settings = tomllib.loads(content.decode("utf-8-sig"))
    return str(settings.get("tool", {}).get("kit", {}).get("repository", ""))

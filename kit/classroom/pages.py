"""The instructor's HTML pages."""

from typing import Any

from kit.templating import render


def page(template: str, **values: Any) -> bytes:
    """One whole page. What a student wrote may not be valid Unicode."""
    return render("kit.classroom", template, **values).encode("utf-8", "replace")

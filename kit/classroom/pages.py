"""Renders the instructor's HTML pages, in which everything from a student is escaped."""

from __future__ import annotations

import base64
import functools
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("kit.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = lambda value: f"{value:g}"
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    return environment


def page(template: str, **values: Any) -> bytes:
    """One whole page."""
    return _environment().get_template(template).render(**values).encode("utf-8", "replace")

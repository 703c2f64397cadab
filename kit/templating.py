"""Fills in the kit's HTML templates. Every value is escaped, so what a user wrote stays text."""

from __future__ import annotations

import base64
import functools
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jinja2 import Environment


@functools.cache
def _environment(package: str) -> Environment:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(package, "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = lambda value: f"{value:g}"
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    return environment


def render(package: str, template: str, **values: Any) -> str:
    """A template from the package's templates/ folder."""
    return _environment(package).get_template(template).render(**values)

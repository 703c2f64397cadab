"""Writes a whole site."""

import tempfile
from pathlib import Path

from kit.authoring.site import folder, landing, lite, runtime
from kit.authoring.site.contents import Contents
from kit.authoring.site.wheel import KIT_WHEEL, ON_DEMAND, kit_wheel, library_wheels


def write(
    contents: Contents, out: Path, pyodide: Path | None = None, elsewhere: str | None = None
) -> None:
    """It is made apart first, so a failure leaves the last site as it was."""
    on_demand = library_wheels(ON_DEMAND)
    settings = lite.settings(contents.title, on_demand, local_pyodide=pyodide is not None)
    with tempfile.TemporaryDirectory() as work:
        site = lite.build(Path(work), contents, settings)
        (site / lite.WHEELS).mkdir()
        for name, content in {KIT_WHEEL: kit_wheel(widgets=True), **on_demand}.items():
            (site / lite.WHEELS / name).write_bytes(content)
        if pyodide:
            runtime.copy(pyodide, site / lite.PYODIDE)
        landing.write(site, contents, elsewhere)
        (site / ".nojekyll").touch()  # or GitHub Pages leaves out names that start with _
        folder.replace(out, site)

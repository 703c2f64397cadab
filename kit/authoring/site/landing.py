"""The site's first page, which says where work is kept and turns away an unfit browser."""

import json
from importlib import resources
from pathlib import Path
from urllib.parse import quote

from kit.authoring.learner_files import edition
from kit.authoring.site.contents import Contents
from kit.course.bundles import zipped
from kit.templating import render

_PACKAGE = "kit.authoring.site"
_SCRIPTS, _DOWNLOAD = ("needs.js", "interrupt.js", "editions.js"), "course.zip"


def write(site: Path, contents: Contents, elsewhere: str | None) -> None:
    """`elsewhere` is the address of the same course on Binder or a hub."""
    page = render(
        _PACKAGE,
        "index.html",
        title=contents.title,
        start=f"lab/index.html?path={quote(contents.start)}",
        elsewhere=elsewhere,
        download=None if contents.is_built_in else _DOWNLOAD,
    )
    (site / "index.html").write_bytes(page.encode())
    for name in _SCRIPTS:
        (site / name).write_bytes((resources.files(_PACKAGE) / "templates" / name).read_bytes())
    editions = {
        path: edition(path, content)
        for path, content in contents.files.items()
        if path.endswith(".ipynb") and "/" in path  # Nobody needs a release's newer start notebook.
    }
    (site / "editions.json").write_bytes(json.dumps(editions).encode())
    if not contents.is_built_in:
        (site / _DOWNLOAD).write_bytes(zipped(contents.files))
    scripts = "".join(f'<script src="../{name}"></script>' for name in _SCRIPTS)
    # A bookmark, or a link from a friend, leads straight to the notebooks.
    scripts += '<script>if (kitLacks()) location = "../"</script>'
    lab = site / "lab" / "index.html"
    lab.write_bytes(lab.read_bytes().replace(b"</head>", f"{scripts}</head>".encode(), 1))

"""A Jupyter Server extension that, on Binder only, has the browser keep a copy of the work.

The page's half is a JupyterLab extension, so that it needs no cell to be run and no kernel.
"""

import os
from pathlib import Path
from typing import Any


def _on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: Any) -> None:
    if _on_binder():
        for point in server.extension_manager.extension_points.values():
            if hasattr(point.app, "extra_labextensions_path"):  # JupyterLab and Notebook
                point.app.extra_labextensions_path += [str(Path(__file__).parent / "labextensions")]


def _load_jupyter_server_extension(server: Any) -> None:
    if _on_binder():
        from kit.home.binder.handlers import routes

        os.chdir(server.root_dir)  # The progress file is found from the working folder.
        server.web_app.add_handlers(".*$", routes(server.base_url))

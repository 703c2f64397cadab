"""A Jupyter Server extension that compresses each kernel message, and sends it at once.

A game's frame is nearly the same text as the one before, so it shrinks to about a thirtieth. And by
default the kernel's WebSocket holds a small message back until the one before is acknowledged
(Nagle's algorithm), which delays a frame. Installing the kit turns this on, and
`jupyter server extension disable kit.server` turns it off.
"""

import os
import sys
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class PromptConnection(ZMQChannelsWebsocketConnection):
    """The usual connection, with TCP_NODELAY."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    # Kernels inherit this. It is how doctor() knows which environment JupyterLab is from.
    os.environ["KIT_SERVER_PREFIX"] = sys.prefix
    settings = server.web_app.settings
    if settings.get("websocket_compression_options") is None:
        settings["websocket_compression_options"] = {"compression_level": 6}
    # A gateway or an administrator may have chosen another class, which then stays.
    if settings.get("kernel_websocket_connection_class") is ZMQChannelsWebsocketConnection:
        settings["kernel_websocket_connection_class"] = PromptConnection

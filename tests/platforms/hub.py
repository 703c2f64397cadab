"""A JupyterHub and a git server on loopback, for the accounts that .ci/hub makes."""

import contextlib
import http.server
import json
import socket
import subprocess
import threading
import urllib.request
from urllib.parse import urlsplit

from tests.browser.lab import until


def _free_addresses(count):
    with contextlib.ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{probe.getsockname()[1]}" for probe in probes]


@contextlib.contextmanager
def jupyterhub(folder, users, environment):
    """Gives the address of a hub with the default authenticator and spawner: real accounts."""
    address, internal, proxy = _free_addresses(3)
    settings = {
        "JupyterHub": {"bind_url": address, "hub_bind_url": internal},
        "ConfigurableHTTPProxy": {"api_url": proxy},
        "Authenticator": {"allowed_users": users},
        "Spawner": {
            "environment": environment,
            "args": ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"],
            "http_timeout": 120,
        },
    }
    (folder / "hub.json").write_text(json.dumps(settings), encoding="utf-8")

    def is_up():
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with contextlib.suppress(OSError), opener.open(f"{address}/hub/health"):
            return True

    command = ["jupyterhub", "--config=hub.json"]
    with (
        (folder / "hub.log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as process,
    ):
        try:
            until(is_up, 90, f"JupyterHub; see {folder / 'hub.log'}")
            yield address
        finally:
            process.terminate()  # it stops its proxy and the users' servers


@contextlib.contextmanager
def git_server(folder):
    """Gives the address of the repositories in `folder`.

    Serving them as plain files would not do, since nbgitpuller asks for a shallow clone.
    """

    class Backend(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            address = urlsplit(self.path)
            request = {
                "GIT_PROJECT_ROOT": str(folder),
                "GIT_HTTP_EXPORT_ALL": "1",
                "REQUEST_METHOD": self.command,
                "PATH_INFO": address.path,
                "QUERY_STRING": address.query,
                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            }
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = subprocess.check_output(["git", "http-backend"], input=body, env=request)
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + reply)

        do_POST = do_GET

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Backend) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

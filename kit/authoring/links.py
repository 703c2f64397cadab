"""The addresses that open a repository's notebook in one click."""

import re
from urllib.parse import quote, urlencode

from kit.errors import Refused


def links(repo: str, branch: str, hub: str | None, opens: str) -> dict[str, str]:
    """The nbgitpuller and Binder links that open one file of a repository."""
    repo = _web_address(repo)
    address = re.fullmatch(r"https?://([^/@\s]+)/((?:[^/\s]+/)*([^/\s]+))", repo)
    if not address or "/tree/" in repo or "/blob/" in repo:
        raise Refused(f"--repo needs OWNER/NAME or the repository's own address, not {repo!r}.")
    host, path, folder = address.groups()
    pull = urlencode({"repo": repo, "branch": branch, "urlpath": f"lab/tree/{folder}/{opens}"})
    base = _hub_root(hub or "YOUR-HUB")
    provider = f"gh/{path}" if host == "github.com" else f"git/{quote(repo, safe='')}"
    query = urlencode({"urlpath": f"lab/tree/{opens}"})
    return {
        "nbgitpuller": f"{base}/hub/user-redirect/git-pull?{pull}",
        "Binder": f"https://mybinder.org/v2/{provider}/{quote(branch, safe='')}?{query}",
    }


def pages_address(repo: str) -> str | None:
    """Where GitHub Pages publishes a repository's site, or None if it is not on GitHub."""
    found = re.fullmatch(r"https?://github\.com/([^/]+)/([^/]+)", _web_address(repo))
    if not found:
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" + ("" if found[2].lower() == host else f"{found[2]}/")


def _web_address(repo: str) -> str:
    repo = re.sub(r"^git@([^:]+):", r"https://\1/", repo.strip()).rstrip("/").removesuffix(".git")
    return f"https://github.com/{repo}" if re.fullmatch(r"[\w-]+/[\w.-]+", repo) else repo


def _hub_root(hub: str) -> str:
    """The hub itself, from the address of any of its pages, as copied from a browser."""
    address = re.fullmatch(r"(https?://)?([^/?#@\s]*[^/?#@\s:])(/[^?#\s]*)?([?#]\S*)?", hub.strip())
    if not address:
        raise Refused(f"--hub needs an address such as https://hub.example.org, not {hub!r}.")
    prefix = re.sub(r"(/hub)?/user(-redirect)?/.*|/hub(/(?!hub\b).*)?$", "", address[3] or "")
    return f"{address[1] or 'https://'}{address[2]}{prefix.rstrip('/')}"

"""Keeps official_lock.json: what Pyodide's official lock says of the packages that the site needs.

python -m tests.site.lock FOLDER/package/pyodide-lock.json
"""

import json
import sys
from pathlib import Path

from packaging.utils import canonicalize_name

from kit.authoring.site import runtime

EXCERPT = Path(__file__).with_name("official_lock.json")


def excerpt(lock):
    """A name that the lock lacks is a KeyError."""
    packages = json.loads(Path(lock).read_bytes())["packages"]
    found, waiting = {}, [*runtime.AT_START, *runtime.LATER]
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found:
            entry = packages[name]
            found[name] = {
                "version": entry["version"],
                "imports": sorted(entry["imports"]),
                "depends": sorted(map(canonicalize_name, entry["depends"])),
            }
            waiting += entry["depends"]
    return dict(sorted(found.items()))


if __name__ == "__main__":
    rows = (f' "{name}": {json.dumps(facts)}' for name, facts in excerpt(sys.argv[1]).items())
    EXCERPT.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")

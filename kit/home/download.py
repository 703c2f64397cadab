"""A download link whose bytes are in the page, and never in the saved notebook."""

from __future__ import annotations

import base64
import json
import uuid
from html import escape
from pathlib import Path

from kit import mode

LARGEST_LINK = 100_000_000
_HAND_OVER = """
const text = atob("{content}"), bytes = new Uint8Array(text.length);
for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
window[{key}] = URL.createObjectURL(new Blob([bytes], {{type: "application/octet-stream"}}));
"""
# A page that was loaded later does not have the bytes, and keeps the sentence.
_LINK = """<p><span data-label="{label}" data-name="{name}">To get the link “{label}”, run this cell
again.</span><script>{{
const place = document.currentScript.previousElementSibling, href = window[{key}];
if (href) {{
  const {{label: textContent, name: download}} = place.dataset, style = "font-weight: bold";
  const link = Object.assign(document.createElement("a"), {{href, download, textContent, style}});
  place.replaceChildren(link);
}}
}}</script></p>"""


def offer_download(name: str, content: bytes, label: str, saved_as: Path | None) -> None:
    """In a notebook, show a link that downloads `content` as `name`. Elsewhere, print the path.

    `saved_as` is where the same bytes are on disk, or None if they could not be written.
    """
    where = f"The file is {saved_as}" if saved_as else f"{name} could not be saved."
    if not mode.is_live():
        return print(where)
    if len(content) > LARGEST_LINK:
        how = "\nRight-click it in the file browser, and choose Download." if saved_as else ""
        return print(f"{name} is too large for a link. {where}{how}")
    from IPython.display import DisplayHandle

    key, output = json.dumps(f"kit-download-{uuid.uuid4().hex}"), DisplayHandle()
    script = _HAND_OVER.format(content=base64.b64encode(content).decode(), key=key)
    # The page runs an output as it arrives, and saves only what has replaced it.
    output.display({"application/javascript": script}, raw=True)
    link = _LINK.format(label=escape(label), name=escape(name), key=key)
    output.update({"text/html": link, "text/plain": where}, raw=True)

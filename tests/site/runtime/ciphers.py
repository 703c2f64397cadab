"""Takes the place of `cryptography`, which no registry has for Pyodide, and which needs Rust.

It gives the course's one cipher, from the browser's own AES-GCM, so what it seals can be opened by
an installed kit. This file runs in Pyodide, as cryptography.hazmat.primitives.ciphers.aead.
"""

from cryptography.exceptions import InvalidTag
from pyodide.code import run_js
from pyodide.ffi import run_sync, to_js

# It never rejects, since IPython would show that even if it were caught.
_APPLY = run_js("""async (use, secret, iv, data, additionalData) => {
  const key = await crypto.subtle.importKey("raw", secret, "AES-GCM", false, [use]);
  return crypto.subtle[use]({ name: "AES-GCM", iv, additionalData }, key, data).catch(() => false);
}""")


class AESGCM:
    def __init__(self, key):
        if len(memoryview(key)) not in (16, 24, 32):
            raise ValueError("AESGCM key must be 128, 192, or 256 bits.")
        self._key = bytes(key)

    def encrypt(self, nonce, data, associated_data):
        return self._apply("encrypt", nonce, data, associated_data)

    def decrypt(self, nonce, data, associated_data):
        return self._apply("decrypt", nonce, data, associated_data)

    def _apply(self, use, nonce, data, associated_data):
        if not 8 <= len(nonce) <= 128:
            raise ValueError("Nonce must be between 8 and 128 bytes")
        given = (self._key, nonce, data, associated_data or b"")
        result = run_sync(_APPLY(use, *(to_js(bytes(memoryview(each))) for each in given)))
        if result is False:
            raise InvalidTag
        return result.to_bytes()

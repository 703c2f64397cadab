"""Takes the place of `cryptography`, which no registry has for Pyodide, and which needs Rust.

It gives the course's one cipher, from the browser's own AES-GCM, so what it seals can be opened by
an installed kit. This file runs in Pyodide, as cryptography.hazmat.primitives.ciphers.aead.
"""

import js
from cryptography.exceptions import InvalidTag
from pyodide.ffi import JsException, run_sync, to_js


class AESGCM:
    def __init__(self, key):
        if len(memoryview(key)) not in (16, 24, 32):
            raise ValueError("AESGCM key must be 128, 192, or 256 bits.")
        self._key = bytes(key)

    def encrypt(self, nonce, data, associated_data):
        return self._apply("encrypt", nonce, data, associated_data)

    def decrypt(self, nonce, data, associated_data):
        try:
            return self._apply("decrypt", nonce, data, associated_data)
        except JsException:
            raise InvalidTag from None

    def _apply(self, use, nonce, data, associated_data):
        if not 8 <= len(nonce) <= 128:
            raise ValueError("Nonce must be between 8 and 128 bytes")
        subtle, extra = js.crypto.subtle, _array(associated_data or b"")
        key = run_sync(subtle.importKey("raw", _array(self._key), "AES-GCM", False, to_js([use])))
        method = to_js({"name": "AES-GCM", "iv": _array(nonce), "additionalData": extra})
        return run_sync(getattr(subtle, use)(method, key, _array(data))).to_bytes()


def _array(data):
    return to_js(bytes(memoryview(data)))

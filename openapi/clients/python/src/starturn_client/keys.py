"""The key with which a client signs its commands, and the file that holds it."""

import json
import os
import re
import secrets
from functools import partial
from pathlib import Path
from typing import TypeAlias

from nacl.signing import SigningKey

KeySource: TypeAlias = bytes | str | os.PathLike[str]
"""An Ed25519 private key of 32 bytes, or the path of a file that holds one in hex."""

HEX_KEY = re.compile("[0-9a-fA-F]{64}")
_KEY_BYTES = 32


class Key:
    def __init__(self, source: KeySource | None) -> None:
        """With no source the key is new. A file that does not exist yet gets a new key."""
        if source is None:
            source = secrets.token_bytes(_KEY_BYTES)
        elif isinstance(source, str) and HEX_KEY.fullmatch(source.strip()):
            # Taken as a path, the secret would become a file's name.
            raise ValueError("A text names the key's file. Give the key itself as `bytes.fromhex(key)`.")
        elif not isinstance(source, bytes):
            source = _stored(Path(source))
        if len(source) != _KEY_BYTES:
            raise ValueError(f"A signing key has {_KEY_BYTES} bytes, not {len(source)}.")
        self._key = SigningKey(source)
        self.public = bytes(self._key.verify_key).hex()

    def sign(self, *statement: object) -> str:
        """Signs the canonical JSON of the parts, as the server will read them."""
        as_read = json.loads(json.dumps(statement, allow_nan=False))
        text = json.dumps(as_read, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return self._key.sign(text.encode(errors="surrogatepass")).signature.hex()


def _stored(file: Path) -> bytes:
    if not file.exists() or not file.stat().st_size:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Programs that start together each append a key, and then all read the first.
        with open(file, "a", opener=partial(os.open, mode=0o600)) as output:
            output.write(f"{secrets.token_hex(_KEY_BYTES)}\n")
    words = file.read_text("utf-8-sig", errors="replace").split()
    if not (words and HEX_KEY.fullmatch(words[0])):
        raise ValueError(f"{file} does not hold a signing key of 64 hex digits. Delete it to get a new key.")
    return bytes.fromhex(words[0])

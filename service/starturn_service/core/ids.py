"""Ids of players, matches and deployments: 20 characters of base 32, which is 100 bits."""

import base64
import hmac
import re
import secrets
from typing import Annotated, TypeAlias

from msgspec import Meta

_ID = re.compile("[a-z2-7]{20}")

# `max_length` rejects a trailing line break, which `$` alone would accept.
Id: TypeAlias = Annotated[str, Meta(pattern=f"^{_ID.pattern}$", max_length=20)]


def new_id() -> str:
    return _spell(secrets.token_bytes(32))


def derived_id(secret: bytes, *parts: str) -> str:
    """The same on every node, and unguessable without the deployment's secret."""
    return _spell(derived_key(secret, *parts))


def derived_key(secret: bytes, *parts: str) -> bytes:
    """32 bytes. An id shows some of them, so never derive a key and an id from the same parts."""
    return hmac.digest(secret, ":".join(parts).encode(), "sha256")


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def _spell(material: bytes) -> str:
    return base64.b32encode(material)[:20].decode().lower()

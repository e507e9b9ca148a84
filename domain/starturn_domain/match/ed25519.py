"""The one rule by which players' and notaries' keys and signatures are checked. docs/log.md states it.

Verifiers disagree on edge cases, so this is libsodium's rule, which is the strictest in common use. It is
also twice as fast as OpenSSL's check, and every signed move pays for one.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta
from nacl.bindings import crypto_core_ed25519_is_valid_point, crypto_sign_open
from nacl.exceptions import BadSignatureError

from starturn_domain.kernel import Reason, Refusal

# `max_length` rejects a trailing line break, which `$` alone would accept.
Hex32: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Hex64: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{128}$", max_length=128)]


def require_key(public_key: str) -> None:
    """Anyone can sign for a key of low order, so its owner could deny every signature."""
    if not crypto_core_ed25519_is_valid_point(bytes.fromhex(public_key)):
        detail = "This is not an Ed25519 public key, or it is one of low or mixed order."
        raise Refusal(Reason.MALFORMED, detail, field="public_key")


def verifies(public_key: str, signature: str, statement: bytes) -> bool:
    try:
        crypto_sign_open(bytes.fromhex(signature) + statement, bytes.fromhex(public_key))
    except BadSignatureError:
        return False
    return True


def require_signature(public_key: str, signature: str, statement: bytes, field: str = "signature") -> None:
    if not verifies(public_key, signature, statement):
        detail = f"Key {public_key} did not sign these bytes: {statement.decode()[:1000]}"
        raise Refusal(Reason.BAD_SIGNATURE, detail, field=field)

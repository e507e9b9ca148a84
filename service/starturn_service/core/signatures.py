"""Public keys, seals and receipts as they are published, and how to check them."""

import hashlib
from typing import Literal

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from starturn_domain.kernel import Serial, Value
from starturn_domain.match.ed25519 import Hex32, Hex64
from starturn_domain.match.entry import statement


def key_id(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()[:16]


class Signature(Value):
    key_id: str
    public_key: Hex32
    signature: Hex64

    def covers(self, signed: bytes) -> bool:
        public_key = bytes.fromhex(self.public_key)
        try:
            Ed25519PublicKey.from_public_bytes(public_key).verify(bytes.fromhex(self.signature), signed)
        except InvalidSignature:
            return False
        return self.key_id == key_id(public_key)


class Receipt(Signature, tag_field="type", tag="receipt"):
    """The deployment's word that a match once stood at this link."""

    format: Serial
    match: str
    seq: Serial
    link: Hex32

    @property
    def genuine(self) -> bool:
        return self.covers(statement("receipt", self.format, self.match, self.seq, self.link))


class PublicKey(Value):
    id: str
    algorithm: Literal["Ed25519"]
    public_key: Hex32
    created_at: int
    current: bool

"""The fields with which a client signs a command. REST bodies and socket frames share them."""

import msgspec

from starturn_domain.kernel import Value
from starturn_domain.match.ed25519 import Hex32, Hex64
from starturn_domain.match.entry import Signed

from .decoding import decode


class _AsSent(msgspec.Struct):
    command: dict[str, object]


class SeatSignature(Value, kw_only=True):
    signature: Hex64 | None = None
    seen: Hex32 | None = None
    public_key: Hex32 | None = None
    endorsement: Hex64 | None = None

    def signed(self, envelope: bytes | None = None) -> Signed | None:
        """`envelope` is a move's body or frame. Its command is signed as sent, without its defaults."""
        if not (self.signature or self.seen or self.public_key or self.endorsement):
            return None
        command = decode(envelope, _AsSent).command if envelope else None
        return Signed(self.public_key, self.signature, self.seen, command, self.endorsement)


def seat_key(public_key: str | None) -> Signed | None:
    """Taking a seat logs a key, and is not itself signed."""
    return Signed(public_key) if public_key else None

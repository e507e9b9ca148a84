import hashlib
from collections.abc import Sequence

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_adapters.records import Seal
from starturn_domain.kernel import Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.entry import seal_statement


class PublicKey(Value):
    id: str
    algorithm: str
    public_key: str


class Signer:
    """Signs with the deployment's newest key."""

    def __init__(self, private_keys: Sequence[bytes]) -> None:
        keys = [Ed25519PrivateKey.from_private_bytes(key) for key in private_keys]
        self.public_keys = [_describe(key) for key in keys]
        self._key = keys[-1]

    def seal(self, match: Match) -> Seal:
        statement = seal_statement(match.rules.charter.format, match.id, match.seq, match.link)
        return Seal(self.public_keys[-1].id, self._key.sign(statement))


def new_signing_key() -> bytes:
    return Ed25519PrivateKey.generate().private_bytes_raw()


def _describe(key: Ed25519PrivateKey) -> PublicKey:
    public = key.public_key().public_bytes_raw()
    return PublicKey(hashlib.sha256(public).hexdigest()[:16], "Ed25519", public.hex())

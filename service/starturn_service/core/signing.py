"""The deployment's signing keys. The store lists them all, and every node signs with the newest."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import structlog
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from starturn_adapters.ports import CannotStart
from starturn_adapters.records import Seal, SigningKey
from starturn_adapters.store import Store
from starturn_domain.match.aggregate import Match
from starturn_domain.match.entry import statement
from starturn_domain.match.statements import NO_SIGNATURES, request_statement, signatures_statement

from .background import surviving
from .clock import now
from .notary_frames import SignedRequest
from .signatures import PublicKey, Receipt, key_id

log = structlog.get_logger()

REFRESH_SECONDS = 2


class Signer:
    def __init__(self, store: Store, key: Ed25519PrivateKey) -> None:
        self._store = store
        self._key = key

    def current(self) -> tuple[bytes, Callable[[bytes], bytes]]:
        """The public key, and the function that signs with it."""
        return _public(self._key), self._key.sign

    def seal(self, match: Match) -> Seal:
        signatures_hash = match.state.signing.hash if match.state.signing else NO_SIGNATURES
        return self.seal_at(match.context.created.format, match.id, match.seq, match.link, signatures_hash)

    def seal_at(self, log_format: int, match_id: str, seq: int, link: bytes, signatures_hash: bytes) -> Seal:
        signature, second = self._key.sign(statement("seal", log_format, match_id, seq, link.hex())), b""
        if signatures_hash != NO_SIGNATURES:
            second = self._key.sign(signatures_statement(match_id, link.hex(), signatures_hash.hex()))
        return Seal(key_id(_public(self._key)), signature, second)

    def receipt(self, match: Match) -> Receipt:
        public, about = (
            _public(self._key),
            (match.context.created.format, match.id, match.seq, match.link.hex()),
        )
        return Receipt(
            key_id(public), public.hex(), self._key.sign(statement("receipt", *about)).hex(), *about
        )

    def draw_request(self, match_id: str, number: int, link: str) -> SignedRequest:
        """Only for a request that is committed. Two with one number are proof against the operator."""
        public, signature = _public(self._key), self._key.sign(request_statement(match_id, number, link))
        return SignedRequest(key_id(public), public.hex(), signature.hex(), match_id, number, link)

    async def run(self) -> None:
        """Follows rotations. A newer key that is kept in a file reaches this node only by a restart."""
        warned_of = None
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            with surviving("reading the signing keys"):
                newest = (await self._store.deployment.signing_keys())[-1]
                if newest.private:
                    self._key = Ed25519PrivateKey.from_private_bytes(newest.private)
                elif newest.public not in (_public(self._key), warned_of):
                    warned_of = newest.public
                    log.warning("restart this node with the new signing key", key=key_id(newest.public))


async def open_signer(store: Store, key_file: Path | None, *, may_add: bool) -> Signer:
    """A configured key that the store has not seen becomes the newest. Its private half is not stored."""
    configured = _read_key(key_file) if key_file else None
    while not (keys := await store.deployment.signing_keys()) or (
        configured and not _listed(configured, keys)
    ):
        if not may_add:
            raise CannotStart(
                "That is not this store's signing key. Only `starturn serve` brings in a new one."
            )
        new = SigningKey(_public(configured), None, now()) if configured else _generated()
        await store.deployment.add_signing_key(new, len(keys) + 1)
    newest = keys[-1]
    if configured and _public(configured) != newest.public:
        raise CannotStart(f"The signing key in {key_file} was replaced by key {key_id(newest.public)}.")
    if configured:
        return Signer(store, configured)
    if newest.private is None:
        raise CannotStart(
            f"Signing key {key_id(newest.public)} is kept in a file: name it with --signing-key."
        )
    return Signer(store, Ed25519PrivateKey.from_private_bytes(newest.private))


async def rotate(store: Store) -> None:
    while True:
        keys = await store.deployment.signing_keys()
        if keys and keys[-1].private is None:
            raise CannotStart(
                "The signing key is kept in a file. Restart the nodes with a new --signing-key."
            )
        if await store.deployment.add_signing_key(_generated(), len(keys) + 1):
            return


async def published_keys(store: Store) -> list[PublicKey]:
    keys = await store.deployment.signing_keys()
    return [
        PublicKey(key_id(key.public), "Ed25519", key.public.hex(), key.created_at, key is keys[-1])
        for key in keys
    ]


def _read_key(path: Path) -> Ed25519PrivateKey:
    try:
        key = load_pem_private_key(path.read_bytes(), password=None)
    except OSError as error:
        raise CannotStart(f"Cannot read the signing key's file: {error.strerror}.") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise CannotStart(
            f"{path} is not an unencrypted Ed25519 key in PEM form."
            " `openssl genpkey -algorithm ed25519` makes one."
        )
    return key


def _generated() -> SigningKey:
    key = Ed25519PrivateKey.generate()
    return SigningKey(_public(key), key.private_bytes_raw(), now())


def _listed(key: Ed25519PrivateKey, keys: list[SigningKey]) -> bool:
    return any(each.public == _public(key) for each in keys)


def _public(key: Ed25519PrivateKey) -> bytes:
    return key.public_key().public_bytes_raw()

"""A notary's two secrets: its private key, and its account at one server."""

import hmac
from contextlib import suppress
from pathlib import Path

import msgspec
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.statements import commitment_to

from ..audit.journal import KeyLine
from ..core.clock import now
from ..core.durable_files import write_durably
from ..core.ids import Id
from ..public_log.remote import Remote, Unanswered
from .journal import Journal
from .reports import CannotServe

KEY_FILE = "key.pem"
ACCOUNT_FILE = "account.json"
_PRIVATE = 0o600


class NotaryKey:
    def __init__(self, private: Ed25519PrivateKey) -> None:
        self._private = private
        self.seed = private.private_bytes_raw()
        self.public = private.public_key().public_bytes_raw().hex()

    def sign(self, statement: bytes) -> str:
        return self._private.sign(statement).hex()

    def value(self, match: str, number: int) -> str:
        """It is derived from the private key, so the journal holds no secret and can be shown to anyone."""
        return hmac.digest(self.seed, canonical(["starturn/notary-value", match, number]), "sha256").hex()

    def commitment(self, match: str, number: int) -> str:
        return commitment_to(match, self.public, number, self.value(match, number))


def saved_key(folder: Path, journal: Journal) -> NotaryKey | None:
    """None unless the journal is whole for that key. With a line missing, a value could be opened twice."""
    with suppress(FileNotFoundError, ValueError, TypeError, UnsupportedAlgorithm):
        private = serialization.load_pem_private_key(_read_secret(folder / KEY_FILE), password=None)
        if (
            isinstance(private, Ed25519PrivateKey)
            and (key := NotaryKey(private)).public == journal.public_key
        ):
            return key
    return None


def new_key(folder: Path, journal: Journal) -> NotaryKey:
    private = Ed25519PrivateKey.generate()
    pem = private.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    write_durably(folder / KEY_FILE, pem, _PRIVATE)
    key = NotaryKey(private)
    journal.append(KeyLine(now(), key.public))
    journal.sync()
    return key


class Account(msgspec.Struct, frozen=True):
    """`server_key` is the server's first signing key, which names it at any address."""

    player: Id
    token: str
    server_key: str


class _Registered(msgspec.Struct):
    id: Id
    token: str


async def account_in(folder: Path, remote: Remote, name: str) -> Account:
    """The saved account, or else a new one."""
    path = folder / ACCOUNT_FILE
    try:
        return msgspec.json.decode(_read_secret(path), type=Account)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise CannotServe(
            f"{path} is damaged. Put back a copy, or delete it to sign up as a new player."
        ) from None
    except FileNotFoundError:
        account = await _sign_up(remote, name)
    write_durably(path, msgspec.json.encode(account) + b"\n", _PRIVATE)
    return account


async def _sign_up(remote: Remote, name: str) -> Account:
    try:
        first_key, *_ = await remote.signing_keys()
        new = msgspec.json.decode(await remote.sign_up(name), type=_Registered)
    except (Unanswered, ValueError) as error:
        raise CannotServe(f"Cannot sign up at {remote.url}. {error}") from None
    return Account(new.id, new.token, first_key.public_key)


def _read_secret(path: Path) -> bytes:
    # A file that was copied may have lost its mode.
    path.chmod(_PRIVATE)
    return path.read_bytes()

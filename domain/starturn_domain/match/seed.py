import hashlib
import hmac
from collections.abc import Mapping, Sequence

from starturn_domain.kernel import Draws
from starturn_domain.kernel.canonical import canonical

from .bodies import without_signed

SEED_BYTES = 32
FIRST_LINK = bytes(32)
"""The start of the hash chain: the link before entry 1."""


class Seed:
    """A match's secret. Dice and links use separate keys, so a published link says nothing about a draw."""

    __slots__ = ("_link_key", "dice_key", "secret")

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self.dice_key = hmac.digest(secret, b"starturn/dice", "sha256")
        self._link_key = hmac.digest(secret, b"starturn/link", "sha256")

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()

    def link(self, previous: bytes, body: bytes) -> bytes:
        """An entry's link in the hash chain, from the link before it and its stored bytes."""
        return hmac.digest(self._link_key, previous + without_signed(body), "sha256")

    def draws(self, entropy: str, counters: Mapping[str, int]) -> Draws:
        return Draws(self.dice_key, entropy, counters)


def seed_of(label: object) -> Seed:
    """A seed that anyone can guess, for matches that are played in memory."""
    return Seed(hashlib.sha256(str(label).encode()).digest())


def pooled_entropy(by_seat: Sequence[str | None]) -> str:
    """One hash of what the seats contributed. Every draw depends on it, as well as on the seed."""
    return hashlib.sha256(canonical(by_seat)).hexdigest()

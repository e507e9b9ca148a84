"""Closes the sockets of revoked and expired tokens and of banned players, on every node."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import msgspec

from starturn_adapters.records import Token
from starturn_adapters.store.accounts import AccountStore
from starturn_domain.kernel import Refusal

from ..core.background import surviving
from ..core.checked_clock import CheckedClock
from ..core.problems import Code
from ..core.topics import TopicKind, Topics
from .restrictions import banned
from .tokens import has_expired

CHECK_SECONDS = 1
# Each poll looks this far back, to allow for a revocation that is slow to commit.
OVERLAP_MS = 60_000

_decode = msgspec.msgpack.Decoder(list[bytes]).decode


class Revocations:
    """Revocations are published on the bus. A message can be lost, so each node also polls the store."""

    def __init__(self, store: AccountStore, topics: Topics, clock: CheckedClock) -> None:
        self._store = store
        self._clock = clock
        self._topics = topics
        self._cutters: dict[bytes, dict[Callable[[Refusal], None], Token]] = {}
        self._expiring: dict[bytes, Token] = {}
        topics.connect(TopicKind.REVOKED, self)
        topics.follow(TopicKind.REVOKED, "")

    @contextmanager
    def watching(self, token: Token, cut: Callable[[Refusal], None]) -> Iterator[None]:
        cutters = self._cutters.setdefault(token.hash, {})
        cutters[cut] = token
        if token.expires_at is not None:
            self._expiring[token.hash] = token
        try:
            yield
        finally:
            del cutters[cut]
            if not cutters:
                del self._cutters[token.hash]
                self._expiring.pop(token.hash, None)

    async def announce(self, tokens: Iterable[Token]) -> None:
        hashes = [token.hash for token in tokens]
        self._cut(hashes)
        await self._topics.publish_now(TopicKind.REVOKED, "", msgspec.msgpack.encode(hashes))

    def hear(self, subject: str, data: bytes) -> None:
        self._cut(_decode(data))

    def may_have_missed(self, subject: str) -> None:
        """Nothing to do: the next poll of the store finds any missed revocation."""

    async def run(self) -> None:
        checked_at = self._clock.corrected()
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with surviving("checking for revoked tokens"):
                began = self._clock.corrected()
                self._cut([token.hash for token in self._expiring.values() if has_expired(token, began)])
                if self._cutters:
                    self._cut(await self._store.revoked_since(checked_at - OVERLAP_MS))
                    self.cut_banned(await self._store.banned_since(checked_at - OVERLAP_MS))
                checked_at = began

    def cut_banned(self, tokens: Iterable[Token]) -> None:
        """Other nodes do this at their next poll. A socket that was opened after the ban stays, to watch."""
        for token in tokens:
            for cut, held in self._cutters.get(token.hash, {}).items():
                if token.ban_reason and not held.ban_reason:
                    cut(banned(token.ban_reason))

    def _cut(self, hashes: Iterable[bytes]) -> None:
        for token_hash in hashes:
            for cut in self._cutters.get(token_hash, ()):
                cut(Refusal(Code.UNAUTHORIZED, "The socket's token was revoked, or has expired."))

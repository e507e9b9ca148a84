"""The ports that Redis or memory implements, and the errors of every adapter. See also `store`."""

from collections.abc import Sequence
from typing import Protocol

from .records import (
    Message,
    Projection,
    Rate,
)


class Unavailable(Exception):
    """The backing service did not answer. A write may or may not have happened."""


class LoggedOutage(Unavailable):
    """The adapter logs this outage's start and end, so a caller need not log each call that it fails."""


class Damaged(Unavailable):
    """The database found its own files damaged. Work that reads other pages may still succeed."""


def is_outage(error: Exception) -> bool:
    """Whether waiting may help. Damage is a fault of the rows that were read, and does not pass."""
    return isinstance(error, Unavailable) and not isinstance(error, Damaged)


class CannotStart(Exception):
    """The backing service cannot be used. The message is one line for an operator, free of passwords."""


class ReadModels(Protocol):
    """A cache of data derived from the store. Any of it may be lost."""

    async def ping(self) -> None:
        """Raises `Unavailable`, with the cause, unless the cache, the bus and the buckets can all work."""

    async def put_documents(self, projections: Sequence[Projection]) -> None:
        """Never replaces a document with one of a lower `seq`."""

    async def with_documents(self, match_ids: Sequence[str]) -> list[str]:
        """Those of the matches that have a document."""

    async def document(self, match_id: str) -> Projection | None: ...

    async def drop_document(self, match_id: str) -> None: ...

    async def put_copy(self, name: str, body: bytes, keep_ms: int) -> None: ...

    async def copy(self, name: str) -> bytes | None: ...


class Buckets(Protocol):
    """Token buckets for rate limits."""

    async def spend(self, bucket: str, rate: Rate, cost: int) -> int:
        """Takes `cost` tokens and returns 0, or takes none and returns the milliseconds to wait."""


class Listener(Protocol):
    def hear(self, topic: str, data: bytes) -> None: ...

    def may_have_missed(self, topic: str) -> None:
        """A subscription began or resumed, so earlier messages did not arrive."""


class Bus(Protocol):
    """Delivers a message at most once to every node that follows its topic, including the sender."""

    async def publish(self, messages: Sequence[Message]) -> None: ...

    def is_alone(self, topic: str) -> bool:
        """If so, messages for other nodes may be skipped. A node that joins is told of the gap."""

    def follow(self, topic: str) -> None: ...

    def unfollow(self, topic: str) -> None: ...

    async def listen(self, listener: Listener) -> None:
        """Runs until it is cancelled."""

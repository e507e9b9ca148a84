from collections.abc import Collection, Sequence
from typing import Protocol

from .accounts import AccountStore
from .ledger import LedgerStore
from .records import (
    Append,
    Cursor,
    Deployment,
    Head,
    Listing,
    Membership,
    Message,
    NewMatch,
    Origin,
    Projection,
    Rate,
    Search,
    SigningKey,
    Snapshot,
    StoredEntry,
)


class Unavailable(Exception):
    """The backing service did not answer. A write may or may not have happened."""


class CannotStart(Exception):
    """The backing service cannot be used. The message is one line for an operator, free of passwords."""


class Store(Protocol):
    """The durable record. A write has reached the disk when its call returns."""

    accounts: AccountStore
    ledger: LedgerStore

    async def ping(self) -> None: ...

    async def deployment(self, if_new: Deployment) -> Deployment:
        """The stored deployment; the first caller's becomes it."""

    async def signing_keys(self) -> list[SigningKey]:
        """Oldest first. The last is the one to sign with."""

    async def add_signing_key(self, key: SigningKey, position: int) -> bool:
        """Erases the private halves of the keys before it. False if the position, from 1, is taken."""

    async def add_pack(self, pack_hash: str, game: str, body: bytes) -> None: ...

    async def pack(self, pack_hash: str) -> bytes | None: ...

    async def create_match(self, match: NewMatch) -> bool:
        """False if the id is taken."""

    async def append(self, batch: Sequence[Append]) -> list[bool]:
        """Commits the batch at once, and says which of its entries are now in their logs.

        An entry is left out if its match's head is no longer its previous link, or its key is used.
        """

    async def heads(self, match_ids: Collection[str]) -> list[Head]: ...

    async def due_matches(self, by: int, limit: int) -> list[str]:
        """The matches whose due time has come, the longest overdue first."""

    async def repair_head(self, head: Head, listing: Listing) -> bool:
        """Rewrites all that is derived from the log. False if the match no longer stands at that link."""

    async def match_count(self) -> int: ...

    async def search(self, search: Search, after: Cursor | None, limit: int) -> list[Listing]:
        """Newest first."""

    async def listings(self, match_ids: Collection[str]) -> list[Listing]: ...

    async def memberships(self, players: Collection[str], most: int) -> list[Membership]:
        """Each player's newest seats and newest invitations, up to `most` of either."""

    async def origin(self, match_id: str) -> Origin | None: ...

    async def entries(self, match_id: str, after: int, limit: int) -> list[StoredEntry]: ...

    async def keyed_entry(self, match_id: str, player: str, key: str) -> StoredEntry | None: ...

    async def save_snapshots(self, snapshots: Sequence[Snapshot]) -> None: ...

    async def snapshot(self, match_id: str, at_most: int) -> Snapshot | None:
        """The latest one up to that `seq`."""

    async def append_to_saga(self, saga_id: str, seq: int, body: bytes) -> bool:
        """False if the saga has that entry already."""

    async def saga_ids(self) -> list[str]: ...

    async def saga_entries(self, saga_id: str) -> list[bytes]: ...


class ReadModels(Protocol):
    """Disposable copies of what the store implies."""

    async def ping(self) -> None: ...

    async def put_documents(self, projections: Sequence[Projection]) -> None:
        """Never replaces a document with one of a lower `seq`."""

    async def document(self, match_id: str) -> Projection | None: ...

    async def drop_document(self, match_id: str) -> None: ...

    async def put_copy(self, name: str, body: bytes, keep_ms: int) -> None: ...

    async def copy(self, name: str) -> bytes | None: ...


class Buckets(Protocol):
    """Token buckets for rate limits."""

    async def spend(self, bucket: str, rate: Rate, cost: int) -> int:
        """Takes `cost` and gives 0, or takes nothing and gives the milliseconds until there is enough."""


class Listener(Protocol):
    def hear(self, topic: str, data: bytes) -> None: ...

    def may_have_missed(self, topic: str) -> None:
        """A subscription began or resumed, so earlier messages did not arrive."""


class Bus(Protocol):
    """Carries messages, at most once, to every node that follows their topic, the sender too."""

    async def publish(self, messages: Sequence[Message]) -> None: ...

    def follow(self, topic: str) -> None: ...

    def unfollow(self, topic: str) -> None: ...

    async def listen(self, listener: Listener) -> None:
        """Runs until it is cancelled."""

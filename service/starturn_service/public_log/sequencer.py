"""Appends leaves to the log. Any node may, and each leaf is entered once."""

import asyncio
from collections.abc import Mapping, Sequence

import msgspec
import structlog

from starturn_adapters.ports import CannotStart
from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_adapters.store.public_log import LeafRow
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.aggregate import BrokenChain

from ..core.background import surviving
from ..core.clock import now
from ..core.ids import new_id
from .checkpoints import Note
from .leaves import Cited, Leaf, OriginLeaf, key_of
from .merkle import leaf_hash
from .sources import Sources, key_for
from .tree import StoredTree

log = structlog.get_logger()

RETRY_SECONDS = 5
# Nodes that open the log together each make up a name, and this key lets only one of them in.
_FIRST_ORIGIN = "origin"


class Sequencer:
    def __init__(self, store: Store, secret: bytes) -> None:
        self._store = store
        self._rows = store.public_log
        self._tree = StoredTree(store.public_log)
        self._sources = Sources(store, secret)
        self.opened = asyncio.Event()

    async def enter(self, items: Sequence[OutboxItem]) -> None:
        await self._append({key_for(item): await self._sources.leaf_for(item) for item in items})

    async def open(self) -> None:
        """Enters all that came before the log, and only then gives it an origin.

        There is no checkpoint without an origin, so no audit can find an earlier match missing.
        """
        while not self.opened.is_set():
            with surviving("opening the public log"):
                if (await self._rows.head()).origin is None:
                    await self.catch_up()
                    await self._append({_FIRST_ORIGIN: OriginLeaf(_new_origin(), now(), None)})
                self.opened.set()
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def catch_up(self) -> None:
        """Enters every leaf that the log lacks. One that cannot be made holds up no other."""
        async for items in self._sources.everything():
            entered = {row.key for row in await self._rows.by_key([key_for(item) for item in items])}
            leaves = {}
            for item in items:
                try:
                    if (key := key_for(item)) not in entered:
                        leaves[key] = await self._sources.leaf_for(item)
                except (BrokenChain, msgspec.DecodeError, ValueError) as error:
                    log.error("leaf left out of the public log", leaf=key, error=str(error))
            await self._append(leaves)

    async def take_new_origin(self, published: Note | None) -> OriginLeaf:
        """For a restored store. It cites the later of its own checkpoint and the last one `published`."""
        head = await self._rows.head()
        if head.origin is None:
            raise CannotStart("This store has no public log yet. It gets a new one when a node starts.")
        last = await self._tree.checkpoint(head.origin, head.size)
        if published:
            await self._require_own(published)
            last = max(last, published.checkpoint, key=lambda each: each.size)
        leaf = OriginLeaf(_new_origin(), now(), Cited(last.origin, last.size, last.root.hex()))
        await self._append({key_of(leaf): leaf})
        return leaf

    async def _require_own(self, note: Note) -> None:
        seen = note.checkpoint
        if seen.origin not in await self._rows.origins():
            raise CannotStart("That checkpoint is of an origin that this store's log never had.")
        if not note.signer_among(key.public for key in await self._store.deployment.signing_keys()):
            raise CannotStart("None of this store's keys signed that checkpoint.")

    async def _append(self, leaves: Mapping[str, Leaf]) -> None:
        while leaves:
            # The size is read first, so that if a node enters one of these meanwhile, the append fails.
            size = (await self._rows.head()).size
            entered = {row.key for row in await self._rows.by_key(leaves)}
            leaves = {key: leaf for key, leaf in leaves.items() if key not in entered}
            rows = [_row(position, *each) for position, each in enumerate(leaves.items(), size)]
            if rows and await self._rows.append(rows, await self._tree.hashes_above(rows)):
                return


def _row(position: int, key: str, leaf: Leaf) -> LeafRow:
    body = canonical(leaf)
    return LeafRow(
        position, key, body, leaf_hash(body), leaf.origin if isinstance(leaf, OriginLeaf) else None
    )


def _new_origin() -> str:
    """Random, so that a backup which is restored twice never repeats a name."""
    return f"starturn/{new_id()}"

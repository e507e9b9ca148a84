"""Makes each leaf from what the store holds. It needs no game's code, so it works for any stored match."""

from collections.abc import AsyncIterator, Sequence

from starturn_adapters.records import OutboxItem, Search
from starturn_adapters.store import Store
from starturn_adapters.store.public_log import Source, leaf_item
from starturn_domain.match.aggregate import BrokenChain, Step

from ..core.ids import derived_key
from ..history.search import pages
from ..matches.remains import signatures_hash_of
from ..ratings.items import read_item
from .leaves import KeyLeaf, Leaf, SealLeaf, StartLeaf, hidden, ledger_leaf

_PAGE = 250


def leaf_items(step: Step) -> Sequence[OutboxItem]:
    match = step.after
    if match.seq == 1:
        return [leaf_item(Source.START, match.id, 1, match.state.at)]
    return [leaf_item(Source.SEAL, match.id, match.seq, match.state.at)] if match.state.status.ended else ()


def key_for(item: OutboxItem) -> str:
    """The key of the item's leaf, as it is before any hiding."""
    key = f"{item.subject}:{item.log_id}"
    return f"{key}:{item.seq}" if item.subject == Source.LEDGER else key


def salt_of(secret: bytes, match_id: str) -> str:
    """Not from the seed, which an export reveals to all who read it."""
    return derived_key(secret, "log salt", match_id).hex()


class Sources:
    def __init__(self, store: Store, secret: bytes) -> None:
        self._store = store
        self._secret = secret

    async def everything(self) -> AsyncIterator[list[OutboxItem]]:
        """An item for each leaf that the log should have, a page at a time."""
        keys = enumerate(await self._store.deployment.signing_keys(), 1)
        yield [leaf_item(Source.KEY, key.public.hex(), number, key.created_at) for number, key in keys]
        async for rows in pages(self._store, Search(hidden_too=True)):
            starts = [leaf_item(Source.START, row.match, 1, row.created_at) for row in rows]
            seals = [leaf_item(Source.SEAL, row.match, row.seq, row.at) for row in rows if row.status.ended]
            yield starts + seals
        for game in await self._store.ledger.games():
            after = 0
            while entries := await self._store.ledger.entries(game, after, _PAGE):
                yield [leaf_item(Source.LEDGER, game, entry.position, 0) for entry in entries]
                after = entries[-1].position

    async def leaf_for(self, item: OutboxItem) -> Leaf:
        match Source(item.subject):
            case Source.KEY:
                return KeyLeaf(item.log_id, item.at)
            case Source.LEDGER:
                for entry in await self._store.ledger.entries(item.log_id, item.seq - 1, 1):
                    if entry.position == item.seq:
                        return ledger_leaf(entry.game, read_item(entry.body))
            case Source.START | Source.SEAL:
                for row in await self._store.search.listings([item.log_id]):
                    leaf: StartLeaf | SealLeaf
                    if item.subject == Source.SEAL:
                        leaf = await self._seal(row.match)
                    else:
                        first = await self._store.logs.entries(row.match, 0, 1)
                        link = first[0].link.hex() if first and first[0].seq == 1 else None
                        leaf = StartLeaf(row.match, row.game, row.rated, row.created_at, link)
                    is_public = row.visibility == "public"
                    return leaf if is_public else hidden(leaf, salt_of(self._secret, row.match))
        raise BrokenChain(f"The store no longer has what the leaf {key_for(item)} is of.")

    async def _seal(self, match_id: str) -> SealLeaf:
        (head,), signatures = await self._store.heads.get_many([match_id]), None
        for last in await self._store.logs.entries(match_id, head.seq - 1, 1):
            if last.seal and last.seal.signatures:
                signatures = (await signatures_hash_of(self._store, match_id)).hex()
        return SealLeaf(match_id, head.status, head.seq, head.at, head.link.hex(), signatures)

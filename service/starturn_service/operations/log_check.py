"""Checks the stored public log against itself and against what it records, and mends what can be derived."""

from collections import defaultdict
from collections.abc import AsyncIterator

from starturn_adapters.store import Store
from starturn_adapters.store.public_log import ENTER_IN_LOG, HashRow
from starturn_domain.kernel.canonical import canonical

from ..public_log.merkle import leaf_hash, root_of
from ..public_log.sequencer import Sequencer
from ..public_log.sources import Sources, key_for
from ..public_log.tiles import WIDTH


class LogCheck:
    """Use one for each run. Leaves that nodes append meanwhile are left out."""

    def __init__(self, store: Store, secret: bytes) -> None:
        self._store, self._rows, self._secret = store, store.public_log, secret
        self._beyond_repair: list[str] = []
        self._unmatched: dict[str, int] = {}

    async def verify(self) -> list[str]:
        """What is wrong, in sentences."""
        wrong = [
            f"Hash {row.position} of level {row.level} is wrong. `starturn store rebuild` mends that."
            async for row in self._wrong_hashes()
        ]
        return [*self._beyond_repair, *wrong, *[each async for each in self._differences()]]

    async def rebuild(self) -> list[str]:
        """Gives what it could not mend. A leaf is never changed, since it may have been published."""
        async for row in self._wrong_hashes():
            await self._rows.mend(row)
        if not self._beyond_repair:
            await Sequencer(self._store, self._secret).catch_up()
        return [*self._beyond_repair, *[each async for each in self._differences()]]

    async def _wrong_hashes(self) -> AsyncIterator[HashRow]:
        """Reads every leaf, and gives the right row for each hash above them that is wrong or absent."""
        size, unfilled = (await self._rows.head()).size, defaultdict[int, list[bytes]](list)
        for start in range(0, size, WIDTH):
            end = min(size, start + WIDTH)
            rows = await self._rows.leaves(start, end)
            if len(rows) < end - start:
                self._beyond_repair.append(f"A leaf from {start} to {end - 1} is missing.")
                return
            for row in rows:
                if leaf_hash(row.body) != row.hash:
                    self._beyond_repair.append(f"Leaf {row.position} does not match its hash.")
                elif row.origin is None:
                    self._unmatched[row.key] = row.position
            level, position, unfilled[0] = 0, start, [row.hash for row in rows]
            while len(unfilled[level]) == WIDTH:
                digest, level, position = root_of(unfilled.pop(level)), level + 1, position // WIDTH
                unfilled[level].append(digest)
                if await self._rows.hashes(level, position, position + 1) != [digest]:
                    yield HashRow(level, position, digest)

    async def _differences(self) -> AsyncIterator[str]:
        sources = Sources(self._store, self._secret)
        async for items in sources.everything():
            entered = {row.key: row for row in await self._rows.by_key([key_for(item) for item in items])}
            for item in items:
                self._unmatched.pop(key := key_for(item), None)
                if row := entered.get(key):
                    if row.body != canonical(await sources.leaf_for(item)):
                        yield f"Leaf {row.position}, {key}, is not what the store now holds."
                # The outbox is read first, because its item is deleted after the leaf is written.
                elif not (
                    await self._store.outbox.holds(ENTER_IN_LOG, item.log_id)
                    or await self._rows.by_key([key])
                ):
                    yield f"It lacks the leaf {key}. `starturn store rebuild` enters that."
        for key, position in self._unmatched.items():
            yield f"Leaf {position}, {key}, is of something that the store no longer has."

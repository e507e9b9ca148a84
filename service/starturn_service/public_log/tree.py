"""The log's tree as the store holds it."""

from collections.abc import Sequence

from starturn_adapters.store.public_log import HashRow, LeafRow, PublicLogStore
from starturn_domain.match.aggregate import BrokenChain

from .checkpoints import Checkpoint
from .merkle import root_of
from .tiles import WIDTH, Tile, TiledTree, bundle


class StoredTree:
    def __init__(self, store: PublicLogStore) -> None:
        self._store = store

    async def checkpoint(self, origin: str, size: int) -> Checkpoint:
        return Checkpoint(origin, size, await TiledTree(size, self.tile).root_at(size))

    async def tile(self, tile: Tile) -> bytes:
        if tile.level is not None:
            return b"".join(await self._hashes(tile.level, *tile.span))
        rows = await self._store.leaves(*tile.span)
        _require_all(rows, *tile.span)
        return bundle(row.body for row in rows)

    async def hashes_above(self, leaves: Sequence[LeafRow]) -> list[HashRow]:
        """One for each tile that these new leaves fill, at any level."""
        above: list[HashRow] = []
        level, start, new = 0, leaves[0].position, [leaf.hash for leaf in leaves]
        while start % WIDTH + len(new) >= WIDTH:
            hashes = await self._hashes(level, start - start % WIDTH, start) + new
            new = [root_of(hashes[at : at + WIDTH]) for at in range(0, len(hashes) - WIDTH + 1, WIDTH)]
            level, start = level + 1, start // WIDTH
            above += [HashRow(level, position, digest) for position, digest in enumerate(new, start)]
        return above

    async def _hashes(self, level: int, start: int, end: int) -> list[bytes]:
        hashes = await self._store.hashes(level, start, end)
        _require_all(hashes, start, end)
        return hashes


def _require_all(rows: Sequence[object], start: int, end: int) -> None:
    if len(rows) != end - start:
        raise BrokenChain("Rows of the public log are missing. `starturn store verify` says which.")

"""C2SP tlog-tiles: how a tree's hashes and leaves are cut into files, and read back from them."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from .merkle import Span, consistency_spans, full_subtrees, join, root_of

HEIGHT = 8
WIDTH = 1 << HEIGHT
HASH_BYTES = 32
LONGEST_LEAF = 0xFFFF

_PATH = re.compile(r"(entries|[0-9]{1,2})/((?:x[0-9]{3}/){0,4}[0-9]{3})(?:\.p/([0-9]{1,3}))?")


class BadTile(Exception):
    pass


class Tile(NamedTuple):
    """`level` is None for an entry bundle, which has the leaves that a tile of level 0 has hashes of."""

    level: int | None
    number: int
    width: int = WIDTH

    @property
    def path(self) -> str:
        """What follows `tile/`."""
        *leading, last = f"{self.number:,}".split(",")
        groups = [f"x{group:0>3}" for group in leading] + [f"{last:0>3}"]
        partial = f".p/{self.width}" if self.width < WIDTH else ""
        return f"{'entries' if self.level is None else self.level}/{'/'.join(groups)}{partial}"

    @property
    def span(self) -> Span:
        """Its place among the hashes of its level."""
        return Span(self.number * WIDTH, self.number * WIDTH + self.width)


def parse_tile(path: str) -> Tile | None:
    """None unless this is a tile's one spelling."""
    if not (found := _PATH.fullmatch(path)):
        return None
    level, number, width = found.groups()
    tile = Tile(
        None if level == "entries" else int(level), int(re.sub("[x/]", "", number)), int(width or WIDTH)
    )
    return tile if tile.width and tile.path == path else None


def tile_in(size: int, level: int | None, number: int) -> Tile:
    """That tile, as wide as a tree of `size` leaves makes it."""
    return Tile(level, number, min(WIDTH, (size >> HEIGHT * (level or 0)) - number * WIDTH))


def bundle(leaves: Iterable[bytes]) -> bytes:
    return b"".join(len(leaf).to_bytes(2) + leaf for leaf in leaves)


def leaves_in(tile: Tile, data: bytes) -> list[bytes]:
    leaves: list[bytes] = []
    at = 0
    while at < len(data) and len(leaves) < tile.width:
        start = at + 2
        at = start + int.from_bytes(data[at:start])
        leaves.append(data[start:at])
    if at != len(data) or len(leaves) != tile.width:
        raise BadTile(f"tile/{tile.path} does not hold {tile.width} whole leaves.")
    return leaves


def hashes_in(tile: Tile, data: bytes) -> list[bytes]:
    if len(data) != tile.width * HASH_BYTES:
        raise BadTile(f"tile/{tile.path} does not hold {tile.width} hashes.")
    return [data[at : at + HASH_BYTES] for at in range(0, len(data), HASH_BYTES)]


class TiledTree:
    """A tree of one size, read through its tiles. Nothing here is trusted until it leads to a signed root."""

    def __init__(self, size: int, read: Callable[[Tile], Awaitable[bytes]]) -> None:
        self.size = size
        self._read = read
        self._tiles: dict[Tile, list[bytes]] = {}

    async def root_at(self, size: int) -> bytes:
        return await self._hash(Span(0, size))

    async def consistency_proof(self, old_size: int) -> list[bytes]:
        return [await self._hash(span) for span in consistency_spans(old_size, self.size)]

    async def _hash(self, node: Span) -> bytes:
        return join([await self._full_hash(subtree) for subtree in full_subtrees(node)])

    async def _full_hash(self, subtree: Span) -> bytes:
        level, height = divmod((subtree.end - subtree.start).bit_length() - 1, HEIGHT)
        number, first = divmod(subtree.start >> HEIGHT * level, WIDTH)
        tile = tile_in(self.size, level, number)
        if tile not in self._tiles:
            self._tiles[tile] = hashes_in(tile, await self._read(tile))
        return root_of(self._tiles[tile][first : first + (1 << height)])

"""Everything that the server holds about one player, as JSON Lines."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

import msgspec

from starturn_adapters.records import Search

from ..core import limits
from ..core.pacing import giving_way
from .json_lines import json_line
from .lists import MatchLists
from .search import read_cursor

Source = Callable[[str], Awaitable[Sequence[object]]]


class DataLine(msgspec.Struct):
    type: str
    item: object


class PersonalData:
    def __init__(self, lists: MatchLists) -> None:
        self._lists = lists
        self._sources: dict[str, Source] = {}

    def register(self, kind: str, items_of: Source) -> None:
        """Each feature that stores something about a player adds it here. It must hold no secret."""
        self._sources[kind] = items_of

    async def lines(self, player: str) -> AsyncIterator[bytes]:
        for kind, items_of in self._sources.items():
            if lines := [
                json_line(DataLine(kind, item)) async for item in giving_way(await items_of(player))
            ]:
                yield b"".join(lines)
        for kind, search in {
            "match": Search(player=player, viewer=player),
            "created_match": Search(creator=player, viewer=player),
        }.items():
            async for chunk in self._matches(kind, search):
                yield chunk

    async def _matches(self, kind: str, search: Search) -> AsyncIterator[bytes]:
        page = await self._lists.search(search, None, limits.MATCHES_PER_PAGE)
        while True:
            if page.items:
                yield b"".join(json_line(DataLine(kind, item)) for item in page.items)
            if page.next is None:
                return
            page = await self._lists.search(search, read_cursor(str(page.next)), limits.MATCHES_PER_PAGE)

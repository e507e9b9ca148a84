"""Reads the ledger, the leaderboards and players' ratings."""

from msgspec.structs import asdict, replace

from starturn_adapters.records import Standing
from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal, Status, Value

from ..accounts.players import Players
from ..core import limits
from ..core.ids import is_id
from ..core.list_cache import ListCache
from ..core.pacing import giving_way
from ..core.paging import Page
from ..core.problems import Code, not_found
from ..matches.cache import MatchCache
from .items import LedgerItem, annulment_key, read_item
from .outcomes import is_finished_and_rated, why_unrated


class Leader(Value):
    place: int
    player: str
    name: str
    rating: int
    mu: float
    sigma: float
    matches: int
    wins: int
    provisional: bool


class RatingPoint(Value):
    position: int
    match: str
    at: int
    rating: int
    counts: bool


class Ratings:
    def __init__(self, store: Store, list_cache: ListCache, players: Players, cache: MatchCache) -> None:
        self._ledger = store.ledger
        self._search = store.search
        self._cache = cache
        self._list_cache = list_cache
        self._players = players

    async def leaderboard(self, game: str, after: int, limit: int) -> bytes:
        """A `Page[Leader]` as JSON, through the list cache."""
        limit = min(limit, limits.LEADERBOARD_PLACES - after)
        name = f"leaderboard:{game}:{after}:{limit}"
        return await self._list_cache.get(name, lambda: self._leaders(game, after, limit))

    async def ledger(self, game: str, after: int, limit: int) -> Page[LedgerItem]:
        entries = await self._ledger.entries(game, after, limit + 1)
        following = entries[limit - 1].position if len(entries) > limit else None
        return Page([read_item(entry.body) async for entry in giving_way(entries[:limit])], following)

    async def of_match(self, match_id: str) -> LedgerItem:
        if not is_id(match_id):
            raise not_found("match in a ledger")
        entry = await self._ledger.entry_of(match_id)
        if entry is None:
            raise await self._why_absent(match_id)
        item, annulled = read_item(entry.body), await self._ledger.entry_of(annulment_key(match_id))
        return replace(item, annulment=read_item(annulled.body).annulment) if annulled else item

    async def history(self, player: str, game: str, before: int, limit: int) -> Page[RatingPoint]:
        await self._players.find(player)
        seats = await self._ledger.seats_of(game, player, before, limit + 1)
        points = [
            RatingPoint(each.position, each.match_id, each.at, each.rating, each.counts) for each in seats
        ]
        return Page(points[:limit], points[limit - 1].position if len(points) > limit else None)

    async def _why_absent(self, match_id: str) -> Refusal:
        # The head row is asked first, so that no private match is opened, or shown to exist.
        if any(
            row.rated and row.status is Status.FINISHED for row in await self._search.listings([match_id])
        ):
            match = await self._cache.current(match_id)
            if is_finished_and_rated(match) and (why := why_unrated(match)):
                return Refusal(Code.NOT_RATED, why)
        return not_found("match in a ledger")

    async def of_player(self, player: str) -> bytes:
        """A `Page[Standing]` as JSON, through the list cache."""
        if not is_id(player):
            raise not_found("player")
        return await self._list_cache.get(f"record:{player}", lambda: self._standings(player))

    async def _standings(self, player: str) -> Page[Standing]:
        await self._players.find(player)
        return Page(await self._ledger.standings([player]))

    async def _leaders(self, game: str, after: int, limit: int) -> Page[Leader]:
        rows = await self._ledger.leaders(game, after, limit + 1)
        names = {each.id: each.name for each in await self._players.profiles([row.player for row in rows])}
        leaders: list[Leader] = []
        for number, row in enumerate(rows[:limit], after + 1):
            if not leaders:
                place = 1 + (await self._ledger.count_ahead_of(row) if after else 0)
            elif (leaders[-1].provisional, leaders[-1].rating) != (row.provisional, row.rating):
                place = number
            figures = {name: value for name, value in asdict(row).items() if name != "game"}
            leaders.append(Leader(place=place, name=names[row.player], **figures))
        more = len(rows) > limit and after + limit < limits.LEADERBOARD_PLACES
        return Page(leaders, after + limit if more else None)

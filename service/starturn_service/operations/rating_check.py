"""Works one game's ratings out from its matches, to verify or mend the stored ones."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from starturn_adapters.records import LedgerSeat, Search, Standing
from starturn_adapters.store import Store
from starturn_domain.kernel import Status

from ..core.clock import now
from ..history.search import every
from ..matches.archive import Archive
from ..ratings.checking import Counted, LedgerCheck, alike, counted
from ..ratings.items import Method, read_item
from ..ratings.ledger import RATE_MATCH, entry_for

_PAGE = 500
_Row: TypeAlias = Standing | LedgerSeat


class RatingCheck:
    """Use one for each run. It raises if a match cannot be read, since every later rating depends on it."""

    def __init__(self, store: Store, archive: Archive, game: str) -> None:
        self._store, self._archive, self._game = store, archive, game
        self._check = LedgerCheck(game)
        self._replay = self._check.replay

    async def verify(self) -> list[str]:
        """What is wrong, in sentences."""
        missing = [
            f"Match {each.outcome.match} counts, and is not in the ledger." for each in await self._missing()
        ]
        players = sorted({wrong.player for wrong, _ in await self._differences()})
        figures = [f"The figures of player {player} are not what their matches give." for player in players]
        return [*self._check.beyond_repair, *missing, *self._check.false_items, *figures]

    async def rebuild(self) -> list[str]:
        """Gives what it could not mend. A node may append meanwhile, so it goes on until nothing differs."""
        missing = await self._missing()
        await self._follow(missing)
        while True:
            if differences := await self._differences():
                for wrong, right in differences:
                    await self._store.ledger.mend(wrong, right)
            elif self._check.false_items:
                await self._store.ledger.enter(entry_for(self._game, self._check.correction(now())), [])
            elif missing := [each for each in missing if each.outcome.match not in self._replay.rated]:
                await self._put_back(missing[0], Method.GLICKO)
            else:
                return self._check.beyond_repair

    async def _missing(self) -> list[Counted]:
        """The matches that count, and are neither in the ledger nor on their way to it. Oldest first."""
        found, finished = [], Search(game=self._game, statuses=(Status.FINISHED,), hidden_too=True)
        async for row in every(self._store, finished):
            # The outbox is read first, because its item is deleted after the ledger's is written.
            if (
                row.rated
                and not await self._store.outbox.holds(RATE_MATCH, row.match)
                and not await self._store.ledger.entry_of(row.match)
                and (match := await self._counting(row.match))
            ):
                found.append(match)
        return sorted(found, key=lambda match: match.outcome.at)

    async def _counting(self, match_id: str) -> Counted | None:
        if await self._store.heads.get(match_id) is None:
            return None
        match = counted(await self._archive.latest(match_id))
        return match if match and match.game == self._game else None

    async def _differences(self) -> list[tuple[_Row, _Row | None]]:
        """Each row that is wrong or absent, with the right one."""
        ledger = self._store.ledger
        while True:
            await self._follow([])
            standings, seats = await ledger.standings_in(self._game), await ledger.seats(self._game)
            if await ledger.length(self._game) == self._check.length:
                return [
                    *_compared({each.player: each for each in standings}, self._replay.standings),
                    *_compared({(each.position, each.player): each for each in seats}, self._replay.seats),
                ]

    async def _follow(self, missing: list[Counted]) -> None:
        """Reads on to the ledger's end. It fills each gap with the oldest of the `missing` matches."""
        while page := await self._store.ledger.entries(self._game, self._check.length, _PAGE):
            for entry in page:
                item = read_item(entry.body)
                if entry.position > self._check.length + 1 and missing:
                    await self._put_back(missing.pop(0), item.method)
                    break
                self._check.follow(entry.position, item, await self._counting(entry.key))

    async def _put_back(self, match: Counted, method: Method) -> None:
        records = self._replay.records(self._check.length + 1, match.outcome)
        step = records.rate(match.outcome, self._check.allowed(method, match))
        await self._store.ledger.enter(entry_for(self._game, step.item), [*step.standings, *step.seats])


def _compared(stored: Mapping[Any, _Row], true: Mapping[Any, _Row]) -> list[tuple[_Row, _Row | None]]:
    return [
        (row, true.get(key))
        for key, row in {**true, **stored}.items()
        if not alike(stored.get(key), true.get(key))
    ]

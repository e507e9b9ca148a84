"""Works one game's ratings out from its matches, to verify or mend the stored ones.

The ledger supplies only what no match can: the order, the method, and the annulments.
"""

import math
from collections.abc import Mapping
from typing import Any, TypeAlias

import msgspec

from starturn_adapters.records import LedgerEntry, LedgerSeat, Search, Standing
from starturn_adapters.store import Store
from starturn_domain.kernel import Status
from starturn_domain.match.aggregate import Match

from ..core.clock import now
from ..history.search import every
from ..matches.archive import Archive
from ..ratings.glicko import NEWCOMER
from ..ratings.items import Annulment, LedgerItem, Method, RatingChange, Skill, read_item
from ..ratings.ledger import RATE_MATCH, entry_for
from ..ratings.outcomes import is_finished_and_rated, outcome_of, why_unrated
from ..ratings.replay import RatingReplay
from ..ratings.steps import skill_of

_PAGE = 500
_Row: TypeAlias = Standing | LedgerSeat


class RatingCheck:
    """Use one for each run. It raises if a match cannot be read, since every later rating depends on it."""

    def __init__(self, store: Store, archive: Archive, game: str) -> None:
        self._store, self._archive, self._game = store, archive, game
        self._replay, self._length = RatingReplay(game), 0
        self._published: dict[str, Skill] = {}
        """Where the stored items leave each player, rightly or not."""
        self._false_items: list[str] = []
        """These are settled by a later correction."""
        self._beyond_repair: list[str] = []
        self._old_method_ended = False

    async def verify(self) -> list[str]:
        """What is wrong, in sentences."""
        missing = [f"Match {match.id} counts, and is not in the ledger." for match in await self._missing()]
        players = sorted({wrong.player for wrong, _ in await self._differences()})
        figures = [f"The figures of player {player} are not what their matches give." for player in players]
        return [*self._beyond_repair, *missing, *self._false_items, *figures]

    async def rebuild(self) -> list[str]:
        """Gives what it could not mend. A node may append meanwhile, so it goes on until nothing differs."""
        missing = await self._missing()
        await self._follow(missing)
        while True:
            if differences := await self._differences():
                for wrong, right in differences:
                    await self._store.ledger.mend(wrong, right)
            elif self._false_items:
                await self._store.ledger.enter(entry_for(self._game, self._correction(now())), [])
            elif missing := [match for match in missing if match.id not in self._replay.rated]:
                await self._put_back(missing[0], Method.GLICKO)
            else:
                return self._beyond_repair

    async def _missing(self) -> list[Match]:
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
        return sorted(found, key=lambda match: match.state.at)

    async def _counting(self, match_id: str) -> Match | None:
        if await self._store.heads.get(match_id) is None:
            return None
        match = await self._archive.latest(match_id)
        counts = (
            is_finished_and_rated(match) and match.context.game.id == self._game and not why_unrated(match)
        )
        return match if counts else None

    async def _differences(self) -> list[tuple[_Row, _Row | None]]:
        """Each row that is wrong or absent, with the right one."""
        ledger = self._store.ledger
        while True:
            await self._follow([])
            standings, seats = await ledger.standings_in(self._game), await ledger.seats(self._game)
            if await ledger.length(self._game) == self._length:
                return [
                    *_compared({each.player: each for each in standings}, self._replay.standings),
                    *_compared({(each.position, each.player): each for each in seats}, self._replay.seats),
                ]

    async def _follow(self, missing: list[Match]) -> None:
        """Reads on to the ledger's end. It fills each gap with the oldest of the `missing` matches."""
        while page := await self._store.ledger.entries(self._game, self._length, _PAGE):
            for entry in page:
                if entry.position > self._length + 1:
                    if missing:
                        await self._put_back(missing.pop(0), read_item(entry.body).method)
                        break
                    self._beyond_repair.append(f"The ledger has a gap after item {self._length}.")
                await self._check(entry)
                self._length = entry.position

    async def _put_back(self, match: Match, method: Method) -> None:
        outcome = outcome_of(match)
        step = self._replay.records(self._length + 1, outcome).rate(outcome, self._allowed(method, match))
        await self._store.ledger.enter(entry_for(self._game, step.item), [*step.standings, *step.seats])

    async def _check(self, entry: LedgerEntry) -> None:
        item, replay = read_item(entry.body), self._replay
        position, derived = entry.position, None
        if item.method is Method.CORRECTION:
            derived = replay.note(self._correction(item.at, position))
        elif item.method is Method.ANNULMENT:
            if isinstance(item.annulment, Annulment) and replay.can_annul(item.match):
                derived = replay.annul(position, item.match, item.annulment, item.at)
        elif match := await self._counting(entry.key):
            derived = replay.rate(position, outcome_of(match), self._allowed(item.method, match))
            self._old_method_ended |= derived.method is Method.GLICKO
        self._published |= {change.player: change.after for change in item.changes}
        if derived is None:
            self._beyond_repair.append(f"Item {position} names no match that counts.")
        if not _alike(item, derived):
            self._false_items.append(f"Item {position} is not what the matches give.")
        elif item.method is Method.CORRECTION:
            self._false_items.clear()

    def _allowed(self, method: Method, match: Match) -> Method:
        is_old = match.context.created.match_version < 3 and not self._old_method_ended
        return method if method is Method.PLACKETT_LUCE and is_old else Method.GLICKO

    def _correction(self, at: int, position: int | None = None) -> LedgerItem:
        """The item that takes each player from their published figures to their true ones."""
        true = {player: skill_of(standing) for player, standing in self._replay.standings.items()}
        changes = (
            RatingChange(0, player, 0, self._published.get(player, NEWCOMER), true.get(player, NEWCOMER))
            for player in sorted({*true, *self._published})
        )
        wrong = tuple(change for change in changes if not _alike(change.before, change.after))
        return LedgerItem(position or self._length + 1, "", at, wrong, Method.CORRECTION)


def _compared(stored: Mapping[Any, _Row], true: Mapping[Any, _Row]) -> list[tuple[_Row, _Row | None]]:
    return [
        (row, true.get(key))
        for key, row in {**true, **stored}.items()
        if not _alike(stored.get(key), true.get(key))
    ]


def _alike(one: object, other: object) -> bool:
    """Equal, but for the last digits of a float, which may differ between machines."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, abs_tol=1e-9)
    if isinstance(one, msgspec.Struct) and isinstance(other, msgspec.Struct):
        return _alike(msgspec.structs.astuple(one), msgspec.structs.astuple(other))
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_alike, one, other))
    return one == other

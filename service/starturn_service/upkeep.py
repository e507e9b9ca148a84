"""An operator's passes over every stored match. They are safe while nodes are serving."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress

import msgspec

from starturn_adapters.ports import ReadModels, Store, Unavailable
from starturn_adapters.records import Head, Listing, Search
from starturn_domain.audit.faults import Check, Unsound
from starturn_domain.audit.replay import Replay
from starturn_domain.kernel import AnyGame, Value
from starturn_domain.match.aggregate import BrokenChain, Match
from starturn_domain.match.entry import read_pins
from starturn_domain.match.seed import Seed

from .audit.witness import check_seal
from .catalog import Catalog
from .history.exports import seal_line
from .history.search import every
from .matches.archive import Archive
from .matches.heads import head_of, read_summary, summary_of
from .matches.projector import projection_of

_REBUILD = "`starturn store rebuild` mends that."


class Outcome(Value):
    match: str
    entries: int
    problem: str | None = None


class Upkeep:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
        self._store = store
        self._games = games
        self._archive = Archive(store, Catalog(store, games))

    def verify(self) -> AsyncIterator[Outcome]:
        return self._each(self._verify)

    def rebuild(self, read_models: ReadModels) -> AsyncIterator[Outcome]:
        return self._each(lambda row: self._rebuild(row, read_models))

    async def _each(self, work: Callable[[Listing], Awaitable[None]]) -> AsyncIterator[Outcome]:
        async for row in every(self._store, Search()):
            problem = None
            try:
                await work(row)
            except Unavailable:
                raise
            except Unsound as fault:
                problem = f"Entry {fault.seq} fails the {fault.check} check. {fault.detail}"
            except Exception as error:
                problem = str(error) or repr(error)
            yield Outcome(row.match, row.seq, problem)

    async def _verify(self, row: Listing) -> None:
        head, origin = await self._archive.head(row.match), await self._archive.origin(row.match)
        pack = await self._store.pack(read_pins(origin.first.body).settings.pack)
        if pack is None:
            raise Unsound(1, Check.PACK, "The content pack that it pinned is missing.")
        replay, last = Replay(self._games, pack, Seed(origin.seed), origin.first.body), origin.first
        async for last in self._archive.entries(row.match, 0, head.seq):
            replay.follow(last.body, last.link)
            if replay.match.seq == row.seq:
                _check_listing(row, replay.match)
        if replay.match.state.status.ended:
            check_seal(replay.match, await seal_line(self._store, last))
        await self._check_head(head, replay.match)

    async def _check_head(self, head: Head, match: Match) -> None:
        if head.link != match.link or head.match != match.id:
            raise Unsound(head.seq, Check.HEAD, "The match's head row has another link or id.")
        # The second look tells a head that was set back from a match that has just moved on.
        if (
            await self._store.entries(match.id, head.seq, 1)
            and (await self._archive.head(match.id)).seq == head.seq
        ):
            raise Unsound(head.seq + 1, Check.HEAD, "It lies beyond the match's head row.")
        if head != head_of(match):
            raise Unsound(head.seq, Check.HEAD, f"The head row is not what the log implies. {_REBUILD}")

    async def _rebuild(self, row: Listing, read_models: ReadModels) -> None:
        match = await self._archive.refolded(await self._archive.head(row.match))
        while not await self._store.repair_head(head_of(match), msgspec.json.encode(summary_of(match))):
            head = await self._archive.head(match.id)
            if head.seq == match.seq:
                raise BrokenChain("Its head row has another link than its log.")
            match = await self._archive.at(match.rules, head.seq)
        if not await self._archive.snapshots.flush():
            raise Unavailable("The snapshots could not be saved.")
        await read_models.drop_document(match.id)
        await read_models.put_documents([projection_of(match, match.state.at)])


def _check_listing(row: Listing, match: Match) -> None:
    charter = match.rules.charter
    if (row.game, row.creator, row.tag) != (charter.settings.game, charter.creator, charter.settings.tag):
        raise Unsound(1, Check.HEAD, "The head row has another game, creator or tag.")
    with suppress(msgspec.DecodeError):
        if read_summary(row.summary) == summary_of(match):
            return
    raise Unsound(row.seq, Check.HEAD, f"The summary that searches show is not the log's. {_REBUILD}")

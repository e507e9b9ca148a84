"""Verifies or rebuilds every stored match. Both are safe while nodes are serving."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Literal

import msgspec

from starturn_adapters.ports import ReadModels, Unavailable
from starturn_adapters.records import Head, Listing, Origin, Search
from starturn_adapters.store import Store
from starturn_domain.audit.faults import Check, Unsound
from starturn_domain.audit.replay import Replay
from starturn_domain.kernel import AnyGame, Value
from starturn_domain.match.aggregate import BrokenChain, Match
from starturn_domain.match.entry import read_pins
from starturn_domain.match.seed import Seed
from starturn_domain.saga.events import read_saga_entry
from starturn_domain.saga.state import fold
from starturn_domain.tournament import verifying
from starturn_domain.tournament.events import read_tournament_entry

from ..audit.evidence_check import check_seal, check_sealed_signatures
from ..core.catalog import Catalog
from ..history.exports import seal_line
from ..history.search import every
from ..matches.archive import Archive
from ..matches.heads import head_of, listing_of, read_summary
from ..matches.projector import is_open_to_all, projection_of
from .log_check import LogCheck
from .rating_check import RatingCheck

_REBUILD = "`starturn store rebuild` mends that."
_PROBLEMS_SHOWN = 10


class Outcome(Value):
    kind: Literal["Match", "Saga", "Tournament", "Ledger", "Public log"]
    id: str
    entries: int
    problem: str | None = None


class Upkeep:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
        self._store = store
        self._games = games
        self._archive = Archive(store, Catalog(store, games))

    async def verify(self) -> AsyncIterator[Outcome]:
        async for outcome in self._each(self._verify):
            yield outcome
        for saga_id in await self._store.sagas.ids():
            yield Outcome("Saga", saga_id, 0, await _problem_in(self._verify_saga(saga_id)))
        for each in await self._store.tournaments.ids():
            yield Outcome("Tournament", each, 0, await _problem_in(self._verify_tournament(each)))
        async for outcome in self._each_ledger(RatingCheck.verify):
            yield outcome
        async for outcome in self._public_log(LogCheck.verify):
            yield outcome

    async def rebuild(self, read_models: ReadModels) -> AsyncIterator[Outcome]:
        async for outcome in self._each(lambda row: self._rebuild(row, read_models)):
            yield outcome
        async for outcome in self._each_ledger(RatingCheck.rebuild):
            yield outcome
        async for outcome in self._public_log(LogCheck.rebuild):
            yield outcome

    async def _each_ledger(
        self, work: Callable[[RatingCheck], Awaitable[list[str]]]
    ) -> AsyncIterator[Outcome]:
        for game in await self._store.ledger.games():
            problems = work(RatingCheck(self._store, self._archive, game))
            yield Outcome("Ledger", game, 0, await _problem_in(_require_none(problems)))

    async def _public_log(self, work: Callable[[LogCheck], Awaitable[list[str]]]) -> AsyncIterator[Outcome]:
        """A store that no node of this release has served has no log yet."""
        if origin := (await self._store.public_log.head()).origin:
            problems = work(LogCheck(self._store, (await self._store.deployment.get()).secret))
            yield Outcome("Public log", origin, 0, await _problem_in(_require_none(problems)))

    async def _each(self, work: Callable[[Listing], Awaitable[None]]) -> AsyncIterator[Outcome]:
        async for row in every(self._store, Search(hidden_too=True)):
            yield Outcome("Match", row.match, row.seq, await _problem_in(work(row)))

    async def _verify(self, row: Listing) -> None:
        head, origin = await self._archive.head(row.match), await self._archive.origin(row.match)
        pack = await self._store.packs.get(read_pins(origin.first.body).settings.pack)
        if pack is None:
            raise Unsound(1, Check.PACK, "The content pack that it pinned is missing.")
        replay, last = Replay(self._games, pack, Seed(origin.seed), origin.first.body), origin.first
        async for last in self._archive.entries(row.match, 0, head.seq):
            replay.follow(last.body, last.link)
            if replay.match.seq == row.seq:
                await self._check_listing(row, listing_of(replay.match, _created_at(origin)))
        if replay.match.state.status.ended:
            seal = await seal_line(self._store, last, with_signatures=True)
            check_seal(replay.match, seal)
            check_sealed_signatures(replay.match, seal)
        await self._check_head(head, replay.match)
        await self._check_notaries(replay.match)

    async def _check_notaries(self, match: Match) -> None:
        """The index forgets a match once it has ended, which it may have done meanwhile."""
        for notary in _live_notaries(match):
            is_missing = not await self._store.notaries.has(notary, match.id)
            if is_missing and not (await self._archive.head(match.id)).status.ended:
                raise Unsound(match.seq, Check.HEAD, f"A notary's stream misses it. {_REBUILD}")

    async def _check_listing(self, row: Listing, derived: Listing) -> None:
        if not _same(row, derived):
            raise Unsound(row.seq, Check.HEAD, f"What a search shows of it is not the log's. {_REBUILD}")
        for seat in read_summary(derived.summary).seats:
            theirs = Search(
                player=seat.player, since=row.created_at, until=row.created_at + 1, hidden_too=True
            )
            if seat.player and row.match not in [each.match async for each in every(self._store, theirs)]:
                raise Unsound(row.seq, Check.HEAD, f"A search for its players misses it. {_REBUILD}")

    async def _check_head(self, head: Head, match: Match) -> None:
        if head.link != match.link or head.match != match.id:
            raise Unsound(head.seq, Check.HEAD, "The match's head row has another link or id.")
        # An entry beyond the head is a fault only if the head has not moved meanwhile, so read it again.
        if (
            await self._store.logs.entries(match.id, head.seq, 1)
            and (await self._archive.head(match.id)).seq == head.seq
        ):
            raise Unsound(head.seq + 1, Check.HEAD, "It lies beyond the match's head row.")
        if head != head_of(match):
            raise Unsound(head.seq, Check.HEAD, f"The head row is not what the log implies. {_REBUILD}")

    async def _verify_saga(self, saga_id: str) -> None:
        entries = [read_saga_entry(body) for body in await self._store.sagas.entries(saga_id)]
        if [entry.seq for entry in entries] != list(range(1, len(entries) + 1)):
            raise BrokenChain("Its entries are missing or out of order.")
        for chapter in fold(saga_id, entries).chapters:
            if chapter.result is not None:
                match = await self._archive.latest(chapter.matches[-1])
                if (match.state.result, match.context.created.settings.pack) != (
                    chapter.result,
                    chapter.pack,
                ):
                    raise BrokenChain(f"Chapter {chapter.number} has another result or pack than its match.")

    async def _verify_tournament(self, tournament_id: str) -> None:
        """It reads the results from the head rows, which have been checked against the logs by now."""
        entries = [
            read_tournament_entry(body) for body in await self._store.tournaments.entries(tournament_id)
        ]
        rows = await self._store.search.listings(verifying.matches_in(entries))
        results = {row.match: read_summary(row.summary).result for row in rows}
        if fault := next(verifying.faults(tournament_id, entries, results), None):
            raise BrokenChain(fault)

    async def _rebuild(self, row: Listing, read_models: ReadModels) -> None:
        match = await self._archive.refolded(await self._archive.head(row.match))
        created_at = _created_at(await self._archive.origin(row.match))
        while not await self._store.writer.repair(head_of(match), listing_of(match, created_at)):
            head = await self._archive.head(match.id)
            if head.seq == match.seq:
                raise BrokenChain("Its head row has another link than its log.")
            match = await self._archive.at(match.context, head.seq)
        for notary in _live_notaries(match):
            await self._store.notaries.add(notary, match.id)
        if not await self._archive.snapshots.flush():
            raise Unavailable("The snapshots could not be saved.")
        await self._store.reviews.drop(match.id)
        await read_models.drop_document(match.id)
        if is_open_to_all(match):
            await read_models.put_documents([projection_of(match, match.state.at)])


async def _require_none(found: Awaitable[list[str]]) -> None:
    if problems := await found:
        more = [f"There are {len(problems) - _PROBLEMS_SHOWN} more."] * (len(problems) > _PROBLEMS_SHOWN)
        raise BrokenChain(" ".join([*problems[:_PROBLEMS_SHOWN], *more]))


async def _problem_in(work: Awaitable[None]) -> str | None:
    try:
        await work
    except Unavailable:
        raise
    except Unsound as fault:
        return f"Entry {fault.seq} fails the {fault.check} check. {fault.detail}"
    except Exception as error:
        return str(error) or repr(error)
    return None


def _live_notaries(match: Match) -> tuple[str, ...]:
    return () if match.state.status.ended else match.context.created.settings.notaries or ()


def _created_at(origin: Origin) -> int:
    return int(msgspec.json.decode(origin.first.body)["at"])


def _same(row: Listing, derived: Listing) -> bool:
    """Compares decoded summaries, because an older release may have stored fewer fields."""
    try:
        same_summary = read_summary(row.summary) == read_summary(derived.summary)
    except msgspec.DecodeError:
        return False
    return same_summary and msgspec.structs.replace(row, summary=derived.summary) == derived

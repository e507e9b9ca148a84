"""Reads and appends to the tournaments' logs, and keeps the recently used tournaments in memory.

A log can have thousands of entries, so folding is done in a thread, where it delays no move.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import msgspec

from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_adapters.store.tournaments import TournamentAppend, TournamentHead
from starturn_domain.kernel import Refusal, Status, Value
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.entry import Asked
from starturn_domain.tournament import events as e
from starturn_domain.tournament.document import tournament_item
from starturn_domain.tournament.fold import fold, follow
from starturn_domain.tournament.state import Tournament

from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.problems import Code, key_reused, not_found
from ..matches.outbox import Outbox
from ..matches.slots import wait_for

TIMER = "tournament timer"
CHECK_MATCH = "tournament match"
ANNOUNCE = "tournament notice"

MOST_KEPT = 128
_ANNOUNCED = (
    e.RoundPaired
    | e.TableScored
    | e.TableAnnulled
    | e.TournamentFinished
    | e.TournamentCancelled
    | e.SubstituteOffered
)


class Loaded(Value):
    """`keyed` has the entries that came with an idempotency key, by player and key."""

    tournament: Tournament
    keyed: dict[tuple[str, str], e.TournamentEntry]


class Cause(Value):
    """Who asked for an entry, with what is stored beside it. It is empty for the server's own entries."""

    by: str | None = None
    asked: Asked | None = None
    text: str | None = None
    payer: str | None = None


class TournamentLogs:
    def __init__(self, store: Store, clock: CheckedClock, outbox: Outbox) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Each is told the tournament's id after this node appends to it."""
        self._store = store
        self._clock = clock
        self._outbox = outbox
        self._kept: OrderedDict[str, Loaded] = OrderedDict()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._reads: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, tournament_id: str) -> AsyncIterator[None]:
        """This node's writers take turns, so that they conflict only with other nodes."""
        lock = self._turns.setdefault(tournament_id, asyncio.Lock())
        await wait_for(lock, "The tournament's earlier changes")
        try:
            yield
        finally:
            lock.release()

    async def current(self, tournament_id: str) -> Tournament:
        return (await self.load(tournament_id)).tournament

    async def load(self, tournament_id: str) -> Loaded:
        if loaded := await self.find(tournament_id):
            return loaded
        raise not_found("tournament")

    async def find(self, tournament_id: str) -> Loaded | None:
        if not is_id(tournament_id):
            return None
        if tournament_id in self._kept:
            return await self._caught_up(tournament_id)
        # A crowd that asks for a tournament which is not in memory must not each fold its log.
        async with self._reads.setdefault(tournament_id, asyncio.Lock()):
            return await self._caught_up(tournament_id)

    async def _caught_up(self, tournament_id: str) -> Loaded | None:
        known = self._kept.get(tournament_id)
        if bodies := await self._store.tournaments.entries(
            tournament_id, known.tournament.seq if known else 0
        ):
            known = await asyncio.to_thread(lambda: _after(tournament_id, known, read_entries(bodies)))
        return known and self._keep(known)

    def _keep(self, loaded: Loaded) -> Loaded:
        tournament_id, known = loaded.tournament.id, self._kept.get(loaded.tournament.id)
        if known is None or known.tournament.seq < loaded.tournament.seq:
            known = self._kept[tournament_id] = loaded
        self._kept.move_to_end(tournament_id)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)
        return known

    async def append(
        self, tournament_id: str, before: Loaded | None, events: e.Events, cause: Cause
    ) -> e.TournamentEntry | None:
        """None if another entry came first."""
        seq = before.tournament.seq + 1 if before else 1
        entry = e.TournamentEntry(seq, self._clock.now(), cause.by, cause.asked, tuple(events))
        after = await asyncio.to_thread(_after, tournament_id, before, [entry])
        row = await asyncio.to_thread(
            _row, before.tournament if before else None, after.tournament, entry, cause
        )
        if not await self._store.tournaments.append(row):
            return None
        self._keep(after)
        self._outbox.wake(row.outbox)
        for listener in self.listeners:
            listener(tournament_id)
        return entry

    async def first_answer(self, loaded: Loaded, asked: Asked | None) -> e.TournamentEntry | None:
        entry = loaded.keyed.get((asked.player, asked.key)) if asked else None
        if entry:
            if entry.asked != asked:
                raise key_reused()
            await self._store.sql.confirm()
        return entry


def read_entries(bodies: Sequence[bytes]) -> list[e.TournamentEntry]:
    newer = Refusal(Code.UNSUPPORTED_VERSION, "The tournament was written by a newer node.")
    try:
        entries = [e.read_tournament_entry(body) for body in bodies]
    except msgspec.ValidationError:
        raise newer from None
    created = entries[0].events[0]
    if isinstance(created, e.TournamentCreated) and created.version > e.TOURNAMENT_VERSION:
        raise newer
    return entries


def _after(tournament_id: str, known: Loaded | None, entries: Sequence[e.TournamentEntry]) -> Loaded:
    keyed = {(entry.asked.player, entry.asked.key): entry for entry in entries if entry.asked}
    if known is None:
        return Loaded(fold(tournament_id, entries), keyed)
    return Loaded(follow(known.tournament, entries), known.keyed | keyed)


def _row(
    before: Tournament | None, after: Tournament, entry: e.TournamentEntry, cause: Cause
) -> TournamentAppend:
    settings, summary = after.created.settings, msgspec.json.encode(tournament_item(after, None))
    listed, earlier, players = (
        settings.visibility == "public",
        before.players if before else set(),
        after.players,
    )
    removal = next((event for event in entry.events if isinstance(event, e.TextRemoved)), None)
    return TournamentAppend(
        head=TournamentHead(
            after.id, after.created_at, entry.at, settings.game, after.status, listed, summary, cause.payer
        ),
        seq=entry.seq,
        body=canonical(entry),
        joined=players - earlier,
        left=earlier - players,
        text=cause.text,
        removed_texts=(removal.seq or 1, removal.seq or entry.seq) if removal else None,
        timer=TIMER,
        outbox=list(_items(before, after, entry)),
    )


def _items(before: Tournament | None, after: Tournament, entry: e.TournamentEntry) -> Iterator[OutboxItem]:
    def item(reaction: str, subject: str) -> OutboxItem:
        return OutboxItem(reaction, after.id, entry.seq, subject, entry.at)

    if after.status is Status.RUNNING:
        yield item(TIMER, after.id)
    if any(isinstance(event, _ANNOUNCED) for event in entry.events):
        yield item(ANNOUNCE, after.id)
    # Most matches leave play by ending. After any other entry they may still be open, or running.
    if before and not all(map(_follows_a_match, entry.events)):
        yield from (item(CHECK_MATCH, match) for match in before.sittings.keys() - after.sittings.keys())


def _follows_a_match(event: e.TournamentEvent) -> bool:
    return isinstance(event, e.MatchDropped) or (
        isinstance(event, e.TableScored) and event.ending is e.TableEnding.PLAYED
    )

"""Advances tournaments: scores the tables that have ended, pairs the next round and opens its matches.

A tournament's log and its matches' logs share no transaction. So each step reads both and appends one entry,
and the log's primary key lets only one node's through. Each entry replaces the tournament's timer in the
outbox, which takes the next step at once and then waits for the next deadline.

Matches are created before the entry that names them, so a document never names a match that does not exist.
One whose entry loses a race is called off by its own outbox item.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Iterable
from weakref import WeakValueDictionary

from starturn_adapters.records import OutboxItem
from starturn_domain.kernel import Status
from starturn_domain.match.aggregate import Step
from starturn_domain.tournament import entering, pairing, tables
from starturn_domain.tournament import events as e
from starturn_domain.tournament.fold import evolve
from starturn_domain.tournament.state import Tournament
from starturn_domain.tournament.tables import SeenMatch

from ..core.checked_clock import CheckedClock
from ..core.problems import RateLimited
from ..lobby.series import ADVANCE_TOURNAMENT
from ..matches.draw_waits import DRAW_RETRY_MS
from ..matches.outbox import Later
from .logs import CHECK_MATCH, Cause, TournamentLogs
from .table_matches import TableMatches

# A pass starts no more work after this long, so that the organiser's commands get their turn.
PASS_SECONDS = 1
STRAY_AFTER_MS = 60_000


def tournament_items(step: Step) -> Iterable[OutboxItem]:
    match, state = step.after, step.after.state
    if (fixture := match.context.created.tournament) is None:
        return ()
    if match.seq == 1:
        return [OutboxItem(CHECK_MATCH, fixture.id, 0, match.id, state.at, due_at=state.at + STRAY_AFTER_MS)]
    if state.status.ended or state.invited is not step.before.state.invited:
        return [OutboxItem(ADVANCE_TOURNAMENT, match.id, match.seq, fixture.id, state.at)]
    return ()


class _Passes:
    """One tournament's passes on this node. Callers that wait together share the next."""

    def __init__(self) -> None:
        self.begun = self.last_done = 0
        self.due_at: int | None = None


class Rounds:
    def __init__(
        self,
        logs: TournamentLogs,
        matches: TableMatches,
        clock: CheckedClock,
        barred: Callable[[Collection[str]], Awaitable[Collection[str]]],
    ) -> None:
        self._logs = logs
        self._matches = matches
        self._clock = clock
        self._barred = barred
        self._passes: WeakValueDictionary[str, _Passes] = WeakValueDictionary()
        # One thread is enough, and more would take the interpreter from players more often.
        self._pairing = asyncio.Lock()

    async def after_match(self, item: OutboxItem) -> None:
        await self.advance(item.subject)

    async def on_timer(self, item: OutboxItem) -> Later | None:
        due_at = await self.advance(item.subject)
        return None if due_at is None else Later(due_at)

    async def check_match(self, item: OutboxItem) -> Later | None:
        """Calls off a match that its tournament does not want."""
        if item.subject in (await self._logs.current(item.log_id)).sittings:
            return None
        if not (await self._matches.look_at([item.subject]))[item.subject].status.ended:
            # Its node may have died before it logged the match, which this then does.
            await self.advance(item.log_id)
            is_stray = item.subject not in (await self._logs.current(item.log_id)).sittings
            if is_stray and not await self._matches.call_off(item.subject):
                return Later(self._clock.now() + DRAW_RETRY_MS)
        return None

    async def advance(self, tournament_id: str) -> int | None:
        """Takes the steps that are due, and returns when the next will be."""
        passes = self._passes.setdefault(tournament_id, _Passes())
        earlier = passes.begun
        async with self._logs.turn(tournament_id):
            if passes.last_done <= earlier:
                passes.begun += 1
                passes.due_at = await self._pass(tournament_id)
                passes.last_done = passes.begun
            return passes.due_at

    async def _pass(self, tournament_id: str) -> int | None:
        stop_at = time.monotonic() + PASS_SECONDS
        while True:
            loaded = await self._logs.load(tournament_id)
            if loaded.tournament.status is not Status.RUNNING:
                return None
            events, due_at = await self._step(loaded.tournament, stop_at)
            if not events:
                return due_at
            await self._logs.append(tournament_id, loaded, events, Cause())
            if time.monotonic() > stop_at:
                # Whichever entry was written has set the timer, which carries on.
                return self._clock.now()

    async def _step(self, tournament: Tournament, stop_at: float) -> tuple[e.Events, int | None]:
        """The next entry's events or, if there are none, when to look again."""
        seen, now = await self._matches.look_at(tournament.sittings), self._clock.now()
        if events := tables.extension(tournament, seen, now) or await self._results(
            tournament, seen, now, stop_at
        ):
            return events, None
        if tournament.paused_at is not None:
            return [], None
        if pairing.is_between_rounds(tournament):
            return await self._new_round(tournament), None
        events, retry_at = await self._openings(tournament, stop_at)
        return events, min(filter(None, (retry_at, tables.next_deadline(tournament, seen))), default=None)

    async def _results(
        self, tournament: Tournament, seen: dict[str, SeenMatch], now: int, stop_at: float
    ) -> e.Events:
        events: e.Events = []
        for match_id, table in tournament.sittings.items():
            if events and time.monotonic() > stop_at:
                break
            if tables.must_call_off(tournament, table, seen[match_id], now):
                await self._matches.call_off(match_id)
                seen |= await self._matches.look_at([match_id])
            if seen[match_id].status.ended:
                events.append(tables.conclude(tournament, table, seen[match_id]))
            elif tables.is_overdue(tournament, table, seen[match_id], now):
                events += filter(None, [await self._matches.time_out(table, match_id, now)])
        return events

    async def _new_round(self, tournament: Tournament) -> e.Events:
        barred = await self._barred(tournament.players)
        if events := entering.bar(tournament, barred) or entering.absentees(tournament):
            return events
        async with self._pairing:
            paired = await asyncio.to_thread(pairing.next_round, tournament)
        tournament = await asyncio.to_thread(evolve, tournament, paired, self._clock.now())
        return [paired, *(await self._openings(tournament, time.monotonic() + PASS_SECONDS))[0]]

    async def _openings(self, tournament: Tournament, stop_at: float) -> tuple[e.Events, int | None]:
        """Gives waiting tables their match or walkover. If a limit stops that, it says until when."""
        events: e.Events = []
        retry_at = None
        for table in tables.waiting(tournament):
            if events and time.monotonic() > stop_at:
                break
            if scored := tables.walkover(tournament, table):
                events.append(scored)
            elif retry_at is None:
                try:
                    events.append(await self._matches.open(tournament, table))
                except RateLimited as limited:
                    retry_at = self._clock.now() + 1000 * limited.seconds
        return events, retry_at

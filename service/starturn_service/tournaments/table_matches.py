"""All that a tournament does to its matches. Every step is safe to repeat, on any node."""

from collections import Counter
from collections.abc import Collection

import msgspec
import structlog

from starturn_adapters.ports import is_outage
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Seat
from starturn_domain.match.aggregate import Match, Request
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import AbortMatch
from starturn_domain.match.notaries import DrawPending
from starturn_domain.tournament import events as e
from starturn_domain.tournament import overtime, tables
from starturn_domain.tournament.state import Table, Tournament
from starturn_domain.tournament.tables import SeenMatch

from ..core.ids import derived_id
from ..core.pacing import Pacer
from ..core.problems import Code, RateLimited
from ..core.throttle import Limit, Throttle
from ..lobby.bot_seats import seat_bots
from ..matches.archive import Archive
from ..matches.cache import MatchCache
from ..matches.delay import Delay
from ..matches.heads import read_summary
from ..matches.quota import MatchQuota
from ..matches.referee import Referee

log = structlog.get_logger()

QUOTA_RETRY_SECONDS = 5


class TableMatches:
    def __init__(
        self,
        store: Store,
        archive: Archive,
        cache: MatchCache,
        delay: Delay,
        referee: Referee,
        quota: MatchQuota,
        throttle: Throttle,
        pacer: Pacer,
        secret: bytes,
    ) -> None:
        self._store = store
        self._archive = archive
        self._cache = cache
        self._delay = delay
        self._referee = referee
        self._quota = quota
        self._throttle = throttle
        self._pacer = pacer
        self._secret = secret

    async def look_at(self, match_ids: Collection[str]) -> dict[str, SeenMatch]:
        """Reads the head rows, and opens no log."""
        seen = {}
        for row in await self._store.search.listings(match_ids) if match_ids else ():
            await self._pacer.next_slice()
            summary = read_summary(row.summary)
            seen[row.match] = SeenMatch(row.status, row.at, summary.seats, summary.invited, summary.result)
        return seen

    async def open(self, tournament: Tournament, table: Table) -> e.MatchOpened:
        """Creates the match and seats its bots. It raises `RateLimited` if the organiser has no room yet.

        Every node derives the same id for the same group, so racing nodes create one match.
        """
        await self._pacer.next_slice()
        command, organiser = tables.match_command(tournament, table), tournament.created.organiser
        assert command.tournament is not None
        fixture, group = msgspec.json.encode(command.tournament).decode(), command.tournament.group
        match_id = derived_id(self._secret, "tournament match", fixture, str(len(table.matches)))
        async with self._quota.turn(organiser):
            if await self._store.heads.get(match_id):
                match = await self._cache.current(match_id)
            else:
                await self._pay(tournament, sum(member.bot is not None for member in group), len(group))
                match = await self._referee.create(organiser, command, match_id=match_id)
            await seat_bots(self._referee, match, group)
        return e.MatchOpened(table.number, match_id, tables.present(tournament, table))

    async def _pay(self, tournament: Tournament, bots: int, seats: int) -> None:
        """A match costs the organiser what it would if they created it themselves."""
        organiser = tournament.created.organiser
        try:
            await self._quota.require_room_for_a_match(organiser)
            if bots == seats:
                await self._quota.require_room_for_a_bot_match(organiser)
        except Refusal as refusal:
            if refusal.code != Code.TOO_MANY_MATCHES:
                raise
            raise RateLimited(refusal.detail, QUOTA_RETRY_SECONDS) from None
        if bots:
            payer = await self._store.tournaments.payer(tournament.id)
            await self._throttle.spend_on_bots_from(organiser, payer or organiser, bots)
        await self._throttle.spend(Limit.MATCHES, organiser)

    async def call_off(self, match_id: str) -> bool:
        """Does nothing to a match that has ended, or that people have started to play.

        False if the match is waiting for its notaries, and must be called off later.
        """
        await self._pacer.next_slice()
        try:
            await self._referee.submit(match_id, Request(Actor(ActorKind.CLOCK), AbortMatch()))
        except DrawPending:
            return False
        except Refusal as refusal:
            if refusal.code not in (Reason.MATCH_NOT_RUNNING, Reason.TOO_LATE_TO_ABORT):
                raise
        return True

    async def time_out(self, table: Table, match_id: str, now: int) -> e.TableScored | None:
        """Scores a table at its deadline, from what a spectator can see. None if the match has just ended."""
        try:
            live = await self._cache.current(match_id)
            if live.state.status.ended:
                return None
            shown = await self._delay.shown_to(None, live)
            waits = await self._waits(
                shown, now - 1000 * live.context.created.settings.spectator_delay_seconds
            )
        except Exception as error:
            if is_outage(error) or (isinstance(error, Refusal) and error.code == Code.UNAVAILABLE):
                raise
            # A match that cannot be read must not hold up the round for ever.
            log.exception("timing a table failed", match=match_id)
            return tables.void(table)
        return tables.scored(
            table, e.TableEnding.TIMED_OUT, shown.state.seats, overtime.ranks_by_time(shown, waits)
        )

    async def _waits(self, last: Match, until: int) -> Counter[Seat]:
        match, waits = Match.before_first_entry(last.context), Counter[Seat]()
        async for stored in self._archive.entries(last.id, 0, last.seq):
            await self._pacer.next_slice()
            after = match.follow(stored.body, stored.link).after
            waits.update(overtime.waits_after(match, after.state.at))
            match = after
        return waits + overtime.waits_after(match, until)

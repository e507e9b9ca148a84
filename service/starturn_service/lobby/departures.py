"""Takes a player out of everything in which others could wait for them, at an erasure or a ban."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

import structlog

from starturn_adapters.ports import is_outage
from starturn_adapters.records import Listing, OutboxItem, Search
from starturn_adapters.store import Store
from starturn_domain.kernel import Command, Refusal, Status
from starturn_domain.kernel.values import LARGEST_SERIAL
from starturn_domain.match.endings import left_to_bots
from starturn_domain.match.messages import AbortMatch, LeaveSeat, ResignMatch, WithdrawInvitation
from starturn_domain.match.notaries import DrawPending

from ..core.checked_clock import CheckedClock
from ..core.problems import Code
from ..history.search import every
from ..matches.draw_waits import DRAW_RETRY_MS, DrawWaits
from ..matches.heads import read_summary
from ..matches.outbox import Later
from ..matches.referee import Referee
from .aborts import Aborts
from .sagas import Sagas

log = structlog.get_logger()

LEAVE_MATCH = "leave match"


class Departures:
    def __init__(
        self,
        store: Store,
        referee: Referee,
        aborts: Aborts,
        sagas: Sagas,
        draw_waits: DrawWaits,
        clock: CheckedClock,
    ) -> None:
        self._store = store
        self._referee = referee
        self._aborts = aborts
        self._sagas = sagas
        self._draw_waits = draw_waits
        self._clock = clock
        self._leavers: list[Callable[[str], Awaitable[object]]] = []

    def register(self, leave: Callable[[str], Awaitable[object]]) -> None:
        """`leave` gets the player's id, before they leave their matches. It must be safe to repeat."""
        self._leavers.append(leave)

    async def leave_everything(self, player: str) -> None:
        for leave in self._leavers:
            await _unless_impossible(leave(player), player)
        for saga_id in await self._store.sagas.ids_of(player, "", LARGEST_SERIAL):
            await _unless_impossible(self._sagas.leave(saga_id, player), saga_id)
        async for match_id, command in _commands_to_leave(self._store, player):
            try:
                await _unless_impossible(self._referee.remove(player, match_id, command), match_id)
            except DrawPending:
                # A notary can hold a draw open for an hour, and must not hold up an erasure or a ban.
                await self._store.outbox.add(
                    OutboxItem(LEAVE_MATCH, match_id, 0, player, self._clock.corrected())
                )
        async for row in every(
            self._store, Search(creator=player, statuses=(Status.RUNNING,), hidden_too=True)
        ):
            await _unless_impossible(self._abort_if_left_to_bots(row), row.match)

    async def leave_after_draw(self, item: OutboxItem) -> Later | None:
        """The outbox's reaction, for a match that was waiting for its notaries when the player left."""
        player, match_id = item.subject, item.log_id
        (row,) = await self._store.search.listings([match_id])
        is_own = row.creator == player
        abort = [AbortMatch()] if is_own and row.status is Status.OPEN else []
        try:
            for command in (*abort, *_partings(player)):
                submit = partial(self._referee.remove, player, match_id, command)
                await _unless_impossible(self._draw_waits.carry_out(match_id, submit), match_id)
        except DrawPending:
            return Later(self._clock.now() + DRAW_RETRY_MS)
        (row,) = await self._store.search.listings([match_id])
        if is_own and row.status is Status.RUNNING:
            await _unless_impossible(self._abort_if_left_to_bots(row), match_id)
        return None

    async def _abort_if_left_to_bots(self, row: Listing) -> None:
        """As the operator, since the creator cannot abort a match that is broken or older than version 3."""
        summary = read_summary(row.summary)
        if left_to_bots(row.creator, summary.seats, summary.resigned):
            await self._aborts.abort(row.match)


async def _unless_impossible(parting: Awaitable[object], subject: str) -> None:
    try:
        await parting
    except Refusal as refusal:
        if refusal.code == Code.UNAVAILABLE:
            raise
    except Exception as error:
        if is_outage(error):
            raise
        # Trying again would not help, and the player could never be erased.
        log.exception("parting failed", subject=subject)


async def _commands_to_leave(store: Store, player: str) -> AsyncIterator[tuple[str, Command]]:
    """Every command that might take the player out of a match. Each match refuses those that do not apply."""
    async for row in every(store, Search(creator=player, statuses=(Status.OPEN,), hidden_too=True)):
        yield row.match, AbortMatch()
    for membership in await store.search.memberships([player], LARGEST_SERIAL):
        for command in _partings(player):
            yield membership.match, command


def _partings(player: str) -> tuple[Command, ...]:
    return LeaveSeat(), WithdrawInvitation(player), ResignMatch()

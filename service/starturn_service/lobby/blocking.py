"""What a block does in the lobby. No refusal names the blocker, or says that there is a block."""

from collections.abc import Iterable
from contextlib import suppress

from starturn_adapters.store import Store
from starturn_domain.kernel import Occupant, Reason, Refusal
from starturn_domain.match.messages import WithdrawInvitation
from starturn_domain.match.seating import vacancies

from ..accounts.blocks import BlockItem, Blocks
from ..core import limits
from ..matches.cache import MatchCache
from ..matches.referee import Referee
from .sagas import Sagas


class Blocking:
    def __init__(
        self, store: Store, blocks: Blocks, cache: MatchCache, referee: Referee, sagas: Sagas
    ) -> None:
        self._store = store
        self._blocks = blocks
        self._cache = cache
        self._referee = referee
        self._sagas = sagas

    async def block(self, player: str, other: str) -> BlockItem:
        """It also ends the invitations that either has from the other."""
        block = await self._blocks.add(player, other)
        memberships = await self._store.search.memberships([player, other], limits.MATCHES_PER_INBOX)
        invitees = [(each.match, each.player) for each in memberships if not each.seated]
        listings = await self._store.search.listings({match_id for match_id, _ in invitees})
        creators = {listing.match: listing.creator for listing in listings}
        for match_id, invitee in invitees:
            if {invitee, creators.get(match_id)} == {player, other}:
                await self._end_invitation(player, match_id, invitee)
        return block

    async def require_match_seat(self, match_id: str, player: str) -> None:
        """Whoever the creator invited may sit, or a stranger could take a seat just to keep them out."""
        match = await self._cache.current(match_id)
        if vacancies(match.context, match.state) and player not in match.state.invited:
            await self._require_seat(match.context.created.creator, match.state.seats, player)

    async def require_saga_seat(self, saga_id: str, player: str) -> None:
        saga = await self._sagas.current(saga_id)
        await self._require_seat(saga.created.creator, saga.seats, player)

    async def _require_seat(self, creator: str, seats: Iterable[Occupant], player: str) -> None:
        hosts = {creator, *(seat.player for seat in seats if seat.player)}
        if player not in hosts:
            blocked = await self._blocks.among([player])
            if any(blocked.blocks(host, player) for host in hosts):
                raise Refusal(Reason.FORBIDDEN, "You cannot take a seat here.")

    async def _end_invitation(self, sender: str, match_id: str, invitee: str) -> None:
        # The match may have started, or be one that this node cannot open.
        with suppress(Refusal):
            match = await self._cache.get(match_id)
            # One that waits for its notaries is full, so its invitations are spent.
            if not match.context.created.group and not match.state.draw:
                await self._referee.submit_as(sender, match_id, WithdrawInvitation(invitee))

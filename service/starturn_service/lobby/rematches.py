from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.aggregate import Match
from starturn_domain.match.invitations import no_such_match
from starturn_domain.match.messages import CreateMatch
from starturn_domain.match.seating import require_seat

from ..accounts.blocks import Blocks
from ..accounts.players import Players
from ..core.ids import derived_id
from ..core.problems import Code
from ..core.throttle import Limit, Throttle
from ..matches.cache import MatchCache
from ..matches.delay import Delay
from ..matches.referee import Referee
from .bot_seats import seat_bots


class Rematches:
    """Every player of a match who asks gets the same rematch, since its id follows from the old one's."""

    def __init__(
        self,
        store: Store,
        players: Players,
        blocks: Blocks,
        cache: MatchCache,
        referee: Referee,
        delay: Delay,
        throttle: Throttle,
        secret: bytes,
    ) -> None:
        self._store = store
        self._players = players
        self._blocks = blocks
        self._cache = cache
        self._referee = referee
        self._delay = delay
        self._throttle = throttle
        self._secret = secret

    async def _original(self, match_id: str, player: str) -> Match:
        old = await self._cache.current(match_id)
        if not old.admits(player):
            raise no_such_match()
        require_seat(old.state, player)
        if not old.state.status.ended:
            raise Refusal(Code.MATCH_NOT_ENDED, "A rematch needs a match that has ended.")
        if old.context.created.saga:
            raise Refusal(Reason.FORBIDDEN, "A saga calls its own next match.")
        return old

    async def ask(self, old_id: str, player: str, address: str) -> Match:
        """Players seat themselves, so that each can add entropy after seeing the new commitment."""
        old = await self._original(old_id, player)
        await self._throttle.spend(Limit.MATCHES, player)
        bots = sum(seat.player is None and seat.bot is not None for seat in old.state.seats)
        await self._throttle.spend_on_bots(player, address, bots)
        match_id = await self._rematch_id(old, player)
        if not await self._store.heads.get(match_id):
            await self._create(match_id, old, player)
        new = await self._cache.current(match_id)
        if not new.admits(player):
            raise Refusal(Reason.FORBIDDEN, "Your invitation to the rematch was declined or withdrawn.")
        await seat_bots(self._referee, new, old.state.seats)
        return await self._delay.shown_to(player, await self._cache.current(match_id))

    async def _rematch_id(self, old: Match, player: str) -> str:
        """Once a rematch has ended, asking makes another. If it was declined, only a decliner may ask."""
        last, match_id = None, derived_id(self._secret, "rematch", old.id)
        while (head := await self._store.heads.get(match_id)) and head.status.ended:
            last, match_id = match_id, derived_id(self._secret, "rematch again", match_id)
        declined = (await self._cache.current(last)).state.declined if last and not head else ()
        if declined and player not in declined:
            raise Refusal(
                Reason.FORBIDDEN, "The rematch was declined. Only the player who did so can ask again."
            )
        return match_id

    async def _create(self, match_id: str, old: Match, creator: str) -> None:
        created = old.context.created
        invited = await self._players.present([seat.player for seat in old.state.seats if seat.player])
        if created.settings.rated and len(invited) < len(old.state.seats):
            raise Refusal(
                Reason.FORBIDDEN, "A rated rematch needs the same players, and one has been erased."
            )
        if any(profile.banned for profile in await self._players.profiles(invited)):
            raise Refusal(Reason.FORBIDDEN, "A rematch needs the same players, and one is banned.")
        await self._blocks.require_invitable(creator, invited)
        command = CreateMatch(created.settings, None, invited, created.expiry_seconds, old.id)
        try:
            await self._referee.create(creator, command, match_id=match_id)
        except Refusal as refusal:
            # Another player created it first, with a different list of invited players.
            if refusal.code != Code.KEY_REUSED:
                raise

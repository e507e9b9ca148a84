"""Runs sagas. A saga's log and its matches' logs share no transaction, so every step is safe to repeat.

The saga first logs the id of its next match, which every node derives alike, and then creates that match.
The outbox runs these steps when the group is complete, when a member leaves and when a match ends. A read
runs them too, so that a player who has just finished a match sees the next chapter.
"""

from collections.abc import Sequence

from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal, Seat
from starturn_domain.kernel.values import LARGEST_SERIAL
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.edition import Edition
from starturn_domain.match.notaries import DrawPending
from starturn_domain.match.settings import Settings
from starturn_domain.saga import decisions
from starturn_domain.saga.document import SagaDocument, saga_document
from starturn_domain.saga.events import MemberJoined
from starturn_domain.saga.state import Saga, fold

from ..accounts.players import Players
from ..core.catalog import Catalog
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, new_id
from ..core.pacing import give_way
from ..core.paging import Page
from ..core.problems import Code
from ..matches.cache import MatchCache
from ..matches.draw_waits import DRAW_RETRY_MS
from ..matches.outbox import Later
from ..matches.quota import MatchQuota
from ..matches.referee import Referee
from .bot_seats import seat_bots
from .saga_logs import SagaLogs
from .series import asked_by


def saga_to_advance(step: Step) -> str | None:
    episode = step.after.context.created.saga
    return episode.id if episode and step.after.state.status.ended else None


class Sagas:
    def __init__(
        self,
        store: Store,
        clock: CheckedClock,
        catalog: Catalog,
        cache: MatchCache,
        referee: Referee,
        quota: MatchQuota,
        players: Players,
        secret: bytes,
    ) -> None:
        self._store = store
        self._logs = SagaLogs(store, clock)
        self._clock = clock
        self._catalog = catalog
        self._cache = cache
        self._referee = referee
        self._quota = quota
        self._players = players
        self._secret = secret

    async def create(self, creator: str, settings: Settings, key: str | None) -> Saga:
        """The saga at its first entry. The same creator and key always name the same saga."""
        saga_id = new_id() if key is None else derived_id(self._secret, "saga", creator, key)
        asked = asked_by(creator, saga_id, key, settings)
        while not (entries := await self._logs.entries(saga_id)):
            await self._players.require_notaries(settings)
            edition = await self._catalog.edition(settings.game, settings.pack)
            await self._logs.append(saga_id, [], decisions.create(edition, creator, settings), asked)
        await self._logs.first_answer(entries, asked)
        return fold(saga_id, entries[:1])

    async def join(
        self, saga_id: str, player: str, seat: Seat | None, bot: str | None, key: str | None
    ) -> Seat:
        async with self._quota.turn((await self._logs.load(saga_id))[0].created.creator):
            return await self._join(saga_id, player, seat, bot, key)

    async def _join(
        self, saga_id: str, player: str, seat: Seat | None, bot: str | None, key: str | None
    ) -> Seat:
        asked = asked_by(player, saga_id, key, (seat, bot))
        while True:
            saga, entries = await self._logs.load(saga_id)
            if entry := await self._logs.first_answer(entries, asked):
                break
            decision = decisions.join(
                saga, await self._edition(saga), player, seat, bot, self._next_match(saga)
            )
            if sum(member.free for member in saga.seats) == 1:
                await self._quota.require_room_for_a_match(saga.created.creator)
                if bot and not saga.players:
                    await self._quota.require_room_for_a_bot_match(saga.created.creator)
            if entry := await self._logs.append(saga_id, entries, decision, asked):
                break
        await self.current(saga_id)
        joined = entry.events[0]
        assert isinstance(joined, MemberJoined)
        return joined.seat

    async def leave(self, saga_id: str, player: str, key: str | None = None) -> Saga:
        asked = asked_by(player, saga_id, key, "leave")
        while True:
            # The match must exist first. Otherwise a slow node could create it after the saga has ended.
            advanced = await self.current(saga_id)
            saga, entries = await self._logs.load(saga_id)
            if await self._logs.first_answer(entries, asked):
                return advanced
            decision = decisions.leave(saga, await self._edition(saga), player)
            if saga.seq == advanced.seq and await self._logs.append(saga_id, entries, decision, asked):
                return await self.current(saga_id)

    async def follow_decline(self, match_id: str, player: str) -> None:
        """A member who declines a chapter leaves the saga, or the others would wait for ever."""
        episode = (await self._cache.current(match_id)).context.created.saga
        if episode and player in (await self._logs.load(episode.id))[0].players:
            await self.leave(episode.id, player)

    async def of_player(self, player: str, after: str | None, limit: int) -> Page[SagaDocument]:
        ids = await self._store.sagas.ids_of(player, after or "", limit + 1)
        items = []
        for saga_id in ids[:limit]:
            await give_way()
            saga, _ = await self._logs.load(saga_id)
            if player in saga.players:
                items.append(saga_document(saga))
        return Page(items, ids[limit - 1] if len(ids) > limit else None)

    async def all_of_player(self, player: str) -> Sequence[SagaDocument]:
        return (await self.of_player(player, None, LARGEST_SERIAL - 1)).items

    async def advance(self, saga_id: str) -> Later | None:
        """The outbox's reaction. It also indexes the members of a saga that is older than that index."""
        await self._store.sagas.add_members(saga_id, (await self._logs.load(saga_id))[0].players)
        saga = await self.current(saga_id)
        if saga.left and saga.chapters and saga.created.settings.notaries:
            match = await self._cache.current(saga.chapters[-1].matches[-1])
            if decisions.parting(saga, match):
                return Later(self._clock.now() + DRAW_RETRY_MS)
        return None

    async def current(self, saga_id: str) -> Saga:
        """Advances the saga past every match that has ended, creates its next match, and returns it."""
        while True:
            saga, entries = await self._logs.load(saga_id)
            if saga.match is None:
                if saga.left and saga.chapters and saga.chapters[-1].result is None:
                    await self._without_leavers(saga, saga.chapters[-1].matches[-1])
                return saga
            match = await self._ensure_match(saga, saga.match)
            if not match.state.status.ended:
                return saga
            decision = decisions.conclude(
                saga, await self._edition(saga), match.state.result, self._next_match(saga)
            )
            await self._logs.append(saga_id, entries, decision, None)

    async def _ensure_match(self, saga: Saga, match_id: str) -> Match:
        """Players seat themselves, so that each can add entropy after seeing the match's commitment."""
        if not await self._store.heads.get(match_id):
            await self._referee.create(saga.created.creator, decisions.match_command(saga), match_id=match_id)
        match = await self._without_leavers(saga, match_id)
        await seat_bots(self._referee, match, saga.seats)
        return match

    async def _without_leavers(self, saga: Saga, match_id: str) -> Match:
        match = await self._cache.current(match_id)
        while parting := decisions.parting(saga, match):
            try:
                await self._referee.remove(parting.player, match_id, parting.command)
            except DrawPending:
                # The leaver's outbox item tries again, so that no request has to wait for the notaries.
                break
            except Refusal:
                if (await self._cache.current(match_id)).seq == match.seq:
                    raise
            match = await self._cache.current(match_id)
        return match

    def _next_match(self, saga: Saga) -> str:
        return derived_id(self._secret, "saga match", saga.id, str(saga.seq))

    async def _edition(self, saga: Saga) -> Edition:
        settings = saga.created.settings
        if settings.game not in self._catalog.games:
            raise Refusal(Code.UNSUPPORTED_VERSION, "This node lacks the saga's game.")
        return await self._catalog.edition(settings.game, settings.pack)

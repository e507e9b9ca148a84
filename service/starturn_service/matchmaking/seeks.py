"""What players do with their seeks."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_adapters.store.seeks import StoredSeek
from starturn_domain.kernel import Refusal, Value
from starturn_domain.kernel.document import Clock
from starturn_domain.kernel.values import LARGEST_SERIAL
from starturn_domain.match.aggregate import Request, create_match
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.messages import CreateMatch
from starturn_domain.match.seed import SEED_BYTES, Seed

from ..core import limits
from ..core.catalog import Catalog
from ..core.checked_clock import CheckedClock
from ..core.ids import derived_id, is_id, new_id
from ..core.problems import Code, key_reused, not_found
from ..core.throttle import Throttle
from ..matches.outbox import Outbox
from ..matches.quota import MatchQuota
from .matcher import MATCH_SEEK
from .tables import Tables
from .terms import NewSeek, check_terms, read_terms

# Bots that are due need time to come, even on a node that is busy or restarting.
BOTS_GRACE_MS = 60_000


class Seek(Value):
    id: str
    status: Literal["waiting", "matched", "cancelled", "expired"]
    match: str | None
    game: str
    seats: int
    clock: Clock | None
    rated: bool
    min_rating: int | None
    max_rating: int | None
    live: bool
    created_at: int
    bots_at: int | None
    expires_at: int
    others: int


class Seeks:
    def __init__(
        self,
        store: Store,
        clock: CheckedClock,
        catalog: Catalog,
        quota: MatchQuota,
        throttle: Throttle,
        outbox: Outbox,
        tables: Tables,
        secret: bytes,
    ) -> None:
        self._store = store.seeks
        self._confirm = store.sql.confirm
        self._clock = clock
        self._catalog = catalog
        self._quota = quota
        self._throttle = throttle
        self._outbox = outbox
        self._tables = tables
        self._secret = secret

    async def create(self, player: str, address: str, wanted: NewSeek, key: str | None) -> Seek:
        request = new_id() if key is None else derived_id(self._secret, "seek", player, key)
        terms = msgspec.json.encode(wanted)
        if keyed := await self._store.keyed(request):
            await self._confirm()
        else:
            await self._admit(player, address, wanted)
            seek = _new_seek(player, wanted, terms, self._clock.now())
            await self._store.add_within(seek, request, limits.SEEKS_PER_PLAYER, MATCH_SEEK)
            self._outbox.wake([OutboxItem(MATCH_SEEK, seek.id, seek.revision, seek.id, seek.created_at)])
            keyed = await self._store.keyed(request)
        if keyed is None:
            detail = f"A player waits in at most {limits.SEEKS_PER_PLAYER} queues. Cancel a seek first."
            raise Refusal(Code.TOO_MANY_SEEKS, detail)
        if replace(read_terms(keyed.terms), public_key=wanted.public_key) != wanted:
            raise key_reused()
        return await self.get(player, keyed.seek_id)

    async def _admit(self, player: str, address: str, wanted: NewSeek) -> None:
        """Refuses whatever would refuse the match, since by then nobody is there to be told."""
        check_terms(wanted)
        edition = await self._catalog.edition(wanted.game, None)
        trial = Request(Actor(ActorKind.PLAYER, player=player), CreateMatch(wanted.settings()))
        create_match(new_id(), edition, Seed(bytes(SEED_BYTES)), trial, 0)
        await self._quota.require_room_for_a_match(player)
        if wanted.bots_after_seconds is not None:
            await self._throttle.spend_on_bots(player, address, wanted.seats - 1)

    async def get(self, player: str, seek_id: str) -> Seek:
        return await self._shown(await self._own(player, seek_id))

    async def of_player(self, player: str, limit: int = LARGEST_SERIAL) -> list[Seek]:
        return [await self._shown(seek) for seek in await self._store.of_player(player, limit)]

    async def cancel(self, player: str, seek_id: str) -> None:
        if match_id := await self._end(await self._own(player, seek_id)):
            raise Refusal(Code.ALREADY_MATCHED, f"It is too late: you have a seat in match {match_id}.")

    async def leave(self, player: str) -> None:
        """A table that has claimed the player starts first, so that they leave it like any other match."""
        for seek in await self._store.of_player(player, limits.SEEKS_PER_PLAYER):
            await self._end(seek)

    async def _end(self, seek: StoredSeek) -> str | None:
        """The seek's match, if that came first. It has started by the time that this returns."""
        if seek.status == "waiting":
            await self._store.end(seek, self._clock.corrected())
            seek = await self._own(seek.player, seek.id)
        if seek.match_id:
            await self._tables.start(seek.match_id)
        return seek.match_id

    async def _own(self, player: str, seek_id: str) -> StoredSeek:
        seek = await self._store.get(seek_id) if is_id(seek_id) else None
        if seek is None or seek.player != player:
            raise not_found("seek")
        return seek

    async def _shown(self, seek: StoredSeek) -> Seek:
        """A seek shows its match only once that has started."""
        wanted, now = read_terms(seek.terms), self._clock.corrected()
        status = "waiting" if seek.status == "seating" else seek.status
        others = await self._store.count_waiting(seek.queue, seek.id, now) if status == "waiting" else 0
        return Seek(
            id=seek.id,
            status=status,
            match=seek.match_id if status == "matched" else None,
            game=wanted.game,
            seats=wanted.seats,
            clock=wanted.clock,
            rated=wanted.rated,
            min_rating=wanted.min_rating,
            max_rating=wanted.max_rating,
            live=seek.live,
            created_at=seek.created_at,
            bots_at=seek.bots_at,
            expires_at=seek.expires_at,
            others=others,
        )


def _new_seek(player: str, wanted: NewSeek, terms: bytes, now: int) -> StoredSeek:
    bots_at, expires_at = None, now + 1000 * wanted.lifetime_seconds
    if wanted.bots_after_seconds is not None:
        bots_at = now + 1000 * wanted.bots_after_seconds
        expires_at = max(expires_at, bots_at + BOTS_GRACE_MS)
    return StoredSeek(
        *(new_id(), player, wanted.game, wanted.queue, wanted.is_live, now, terms),
        *(wanted.min_rating, wanted.max_rating, bots_at, expires_at),
    )

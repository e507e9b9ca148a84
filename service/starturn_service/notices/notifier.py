"""Decides whether a notice that has come due is sent now, later or never."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_domain.kernel import Seat
from starturn_domain.match.aggregate import Match

from ..core.checked_clock import CheckedClock
from ..matches.cache import MatchCache
from ..matches.outbox import Later
from .deliveries import Deliveries
from .notice import Facts, NoticeKind
from .occasions import deadline_of

# How long "your move" waits for a player who has the match open.
PRESENCE_DELAY_MS = 20_000

_decode = msgspec.json.Decoder(Facts).decode


class Notifier:
    def __init__(
        self,
        store: Store,
        clock: CheckedClock,
        cache: MatchCache,
        deliveries: Deliveries,
        is_present: Callable[[str, Seat], bool],
    ) -> None:
        self._store = store
        self._clock = clock
        self._cache = cache
        self._deliveries = deliveries
        self._is_present = is_present

    async def handle(self, item: OutboxItem) -> Later | None:
        facts = replace(_decode(item.subject), match=item.log_id, seq=item.seq, at=item.at)
        now = self._clock.now()
        match facts.kind:
            case NoticeKind.YOUR_MOVE if item.due_at == item.at + PRESENCE_DELAY_MS:
                # It has waited for a player who was present, and who may have moved since.
                wanted = await self._match_in_spell(item.log_id, facts) is not None
            case NoticeKind.YOUR_MOVE if self._is_present(item.log_id, facts.seats[0]):
                return Later(item.at + PRESENCE_DELAY_MS)
            case NoticeKind.TIME_LOW:
                wanted, facts = await self._is_still_low(item.log_id, facts, now), replace(facts, at=now)
            case NoticeKind.TURN if await self._ended_during_delay(item.log_id, facts):
                wanted = False
            case _:
                wanted = True
        if wanted:
            await self._deliveries.publish(facts.player or item.log_id, _key(facts), facts)
        return None

    async def _is_still_low(self, match_id: str, facts: Facts, now: int) -> bool:
        match = await self._match_in_spell(match_id, facts)
        deadline = deadline_of(match, facts.seats[0]) if match else None
        return deadline is not None and deadline == facts.deadline and now < deadline

    async def _match_in_spell(self, match_id: str, facts: Facts) -> Match | None:
        """The match, if the notice's spell of waiting still lasts. The head row often saves loading it."""
        head, (seat,), (spell,) = await self._store.heads.get(match_id), facts.seats, facts.spells
        if head is None or seat not in head.awaiting:
            return None
        match = await self._cache.current(match_id)
        return match if match.state.spells.get(seat) == spell else None

    async def _ended_during_delay(self, match_id: str, facts: Facts) -> bool:
        """The ending lifts the spectator delay, so the result has gone out already."""
        head = await self._store.heads.get(match_id) if facts.held_until else None
        return head is not None and head.status.ended and head.at < facts.held_until


def _key(facts: Facts) -> str:
    """Notices with the same key are sent once. Those about a spell of waiting have that spell's."""
    return f"{facts.kind} {facts.match} {facts.seats} {facts.spells or facts.seq}"

"""Turns a group of seeks into a running match.

The seeks are claimed first, in one transaction with an outbox item. Every step after that is safe to repeat.
"""

import secrets
from collections.abc import Sequence

import msgspec

from starturn_adapters.records import OutboxItem
from starturn_adapters.store.seeks import Seeker, SeekStore
from starturn_domain.kernel import Occupant, Reason, Refusal, Status, Value
from starturn_domain.match.context import best_bot
from starturn_domain.match.messages import CreateMatch, TakeSeat

from ..core.catalog import Catalog
from ..core.ids import new_id
from ..core.seat_signatures import seat_key
from ..matches.cache import MatchCache
from ..matches.outbox import Outbox
from ..matches.referee import Referee
from .terms import read_terms

SEAT_TABLE = "seek table"

_SEATED_ALREADY = (Reason.ALREADY_SEATED, Reason.SEAT_TAKEN, Reason.MATCH_NOT_OPEN)


class _Creation(Value):
    creator: str
    command: CreateMatch
    public_keys: dict[str, str | None] = msgspec.field(default_factory=dict)
    """By player."""


class Tables:
    def __init__(
        self, store: SeekStore, catalog: Catalog, cache: MatchCache, referee: Referee, outbox: Outbox
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._cache = cache
        self._referee = referee
        self._outbox = outbox

    async def claim(self, group: Sequence[Seeker], now: int) -> None:
        """Does nothing if one of the seeks has ended or changed. The first one's player is the creator."""
        terms = [read_terms(seeker.terms) for seeker in group]
        bots = [Occupant(bot=best_bot(self._catalog.games[terms[0].game]))] * (terms[0].seats - len(group))
        lineup = [Occupant(player=seeker.player) for seeker in group] + bots
        secrets.SystemRandom().shuffle(lineup)
        settings = terms[0].settings(max(each.bot_pace_ms for each in terms))
        # Should an outage come before the last seat, nobody waits longer than a seek could have.
        command = CreateMatch(settings, expiry_seconds=terms[0].longest_seconds, lineup=tuple(lineup))
        match_id = new_id()
        item = OutboxItem(SEAT_TABLE, match_id, 1, match_id, now)
        keys = {seeker.player: each.public_key for seeker, each in zip(group, terms, strict=True)}
        await self._store.claim(group, msgspec.json.encode(_Creation(group[0].player, command, keys)), item)
        self._outbox.wake([item])

    async def start(self, match_id: str) -> None:
        stored = await self._store.creation(match_id)
        if stored is None:
            return
        creation = msgspec.json.decode(stored, type=_Creation)
        lineup = creation.command.lineup
        await self._referee.create(creation.creator, creation.command, match_id=match_id)
        state = (await self._cache.current(match_id)).state
        for seat, member in enumerate(lineup if state.status is Status.OPEN else ()):
            key = seat_key(creation.public_keys.get(member.player)) if member.player else None
            try:
                await self._referee.submit_as(
                    member.player or creation.creator, match_id, TakeSeat(seat, bot=member.bot), signed=key
                )
            except Refusal as refusal:
                if refusal.code not in _SEATED_ALREADY:
                    raise
        await self._store.seated(match_id, [member.player for member in lineup if member.player])

"""The read side: documents and entries, as one viewer may see them."""

from collections.abc import AsyncIterator

import msgspec

from starturn_domain.kernel import Reason, Refusal, Status, Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import (
    ALL,
    PUBLIC,
    Audience,
    audience_for,
    document,
    narrated,
    own_audience,
    visible_events,
)
from starturn_domain.match.entry import Actor, AnyEntry, read_entry
from starturn_domain.match.invitations import no_such_match
from starturn_domain.match.salvage import OPERATOR, LooseEntry, narrated_loosely, read_loosely
from starturn_domain.match.seating import seat_of

from ..core.pacing import give_way, paced
from .archive import Archive
from .cache import MatchCache
from .delay import Delay
from .health import FailedStage, MatchHealth
from .projector import Projector


class Viewer(Value):
    player: str | None = None
    wanted: Audience | None = None

    def audience(self, match: Match) -> Audience:
        return audience_for(match, self.player, self.wanted)


class SealItem(Value):
    key_id: str
    signature: str


class EntryItem(Value, omit_defaults=True):
    seq: int
    at: int
    actor: Actor
    events: msgspec.Raw
    link: str
    seal: SealItem | None = None
    signed: bool = False


class EncodedDocument(Value):
    """`link` is that of the document's last entry, for a viewer who has a seat that could sign."""

    json: bytes
    link: bytes | None = None


class Reader:
    def __init__(
        self,
        cache: MatchCache,
        archive: Archive,
        projector: Projector,
        delay: Delay,
        match_health: MatchHealth,
    ) -> None:
        self._cache = cache
        self._archive = archive
        self._projector = projector
        self._delay = delay
        self._match_health = match_health

    async def open(self, match_id: str, viewer: Viewer) -> tuple[Match, Audience]:
        """The match as far as the viewer may see it, and the viewer's audience."""
        live = await self._cache.current(match_id)
        audience = viewer.audience(live)
        return await self._delay.shown_to(viewer.player, live), audience

    async def admitting(self, match_id: str, player: str) -> Match:
        """The cached match, whose game says how to decode a command. It refuses whoever may not see it."""
        match = await self._cache.get(match_id)
        if not match.admits(player) and not (match := await self._cache.current(match_id)).admits(player):
            raise no_such_match()
        return match

    async def document(self, match_id: str, viewer: Viewer, at: int | None = None) -> EncodedDocument:
        anonymous = at is None and viewer.player is None and viewer.wanted in (None, PUBLIC)
        if anonymous and (projected := await self._projector.public_document(match_id)):
            return EncodedDocument(projected)
        match, audience = await self.open(match_id, viewer)
        if at is not None and at != match.seq:
            require_reached(match, at, "at")
            match = await paced(self._archive.at, match.context, at)
            # By default a player sees the past as they saw it then: as a spectator until they sat down.
            audience = own_audience(match, viewer.player) if viewer.wanted is None else audience
        with self._match_health.noting(match.id, None, FailedStage.PROJECTION):
            encoded = msgspec.json.encode(document(match, audience))
        may_sign = match.context.takes_signatures and seat_of(match.state, viewer.player) is not None
        return EncodedDocument(encoded, match.link if may_sign else None)

    async def page(
        self, match_id: str, viewer: Viewer, after: int, limit: int
    ) -> tuple[list[EntryItem], int | None]:
        """Some entries, and the `after` of the next page if there is one."""
        match, audience = await self.open(match_id, viewer)
        last = min(after + limit, match.seq)
        items = [item async for item in self.entries(match, audience, after, last)]
        return items, last if last < match.seq else None

    async def entries(
        self, match: Match, audience: Audience, after: int, through: int
    ) -> AsyncIterator[EntryItem]:
        context = match.context
        async for stored in self._archive.entries(match.id, after, through):
            await give_way()
            entry: AnyEntry | LooseEntry
            try:
                entry = read_entry(context.game, stored.body)
                events = narrated(context, visible_events(context, entry.events, audience))
            except Exception as error:
                if match.state.status is not Status.ABORTED:
                    self._match_health.note(match.id, None, FailedStage.PROJECTION, error)
                    raise
                entry = read_loosely(stored.body) or LooseEntry(match.state.at, OPERATOR, [])
                events = narrated_loosely(entry, with_secrets=audience == ALL)
            seal = SealItem(stored.seal.key_id, stored.seal.signature.hex()) if stored.seal else None
            signed = not isinstance(entry, LooseEntry) and entry.has_signature
            yield EntryItem(stored.seq, entry.at, entry.actor, events, stored.link.hex(), seal, signed)


def require_reached(match: Match, seq: int, field: str) -> None:
    if seq > match.seq:
        raise Refusal(Reason.NOT_FOUND, f"The match has only {match.seq} entries.", field=field)

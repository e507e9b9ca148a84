from contextlib import suppress

import msgspec

from starturn_adapters.ports import ReadModels, Unavailable
from starturn_adapters.records import Projection
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.invitations import no_such_match

from ..core import metrics
from ..core.background import BatchSender, surviving
from ..core.clock import now
from ..core.ids import is_id
from .archive import Archive
from .cache import MatchCache
from .health import FailedStage, MatchHealth

# A node can die between a commit and its projection, and either database can be restored from a backup.
# So a document is checked against its match's head row again after this long.
TRUST_MS = 1000
# Between writes, so that many moves share one.
PAUSE_SECONDS = 0.5


class Projector:
    """Keeps public match documents in the read models, and serves them from there.

    A match's first read stores its document. Moves only replace one that is stored, so a match that nobody
    reads this way is never projected.
    """

    def __init__(
        self, read_models: ReadModels, cache: MatchCache, archive: Archive, match_health: MatchHealth
    ) -> None:
        self._read_models = read_models
        self._cache = cache
        self._archive = archive
        self._match_health = match_health
        self.sender: BatchSender[Match | Projection] = BatchSender(
            "projecting", self._write, pause_seconds=PAUSE_SECONDS
        )

    def project(self, match: Match) -> None:
        if is_open_to_all(match):
            self.sender.put(match.id, match)

    async def public_document(self, match_id: str) -> bytes | None:
        """None if the match is private or has a spectator delay."""
        if not is_id(match_id):
            raise no_such_match()
        stored = await self._latest_known(match_id)
        if stored and abs(now() - stored.checked_at) < TRUST_MS:
            return stored.document
        checked = await self._checked(match_id, stored)
        if checked:
            # Its key differs from a move's, so that neither replaces the other before it is written.
            self.sender.put((match_id, "read"), checked)
        return checked.document if checked else None

    async def _latest_known(self, match_id: str) -> Projection | None:
        """The document in the read models, or the one that this node is about to write there."""
        stored = None
        with suppress(Unavailable):
            stored = await self._read_models.document(match_id)
        unsent = self.sender.unsent((match_id, "read"))
        if isinstance(unsent, Projection) and not (stored and stored.checked_at > unsent.checked_at):
            stored = unsent
        known = self._cache.peek(match_id)
        if known and stored and known.seq > stored.seq:
            return self._projection(known, known.state.at)
        return stored

    async def _checked(self, match_id: str, stored: Projection | None) -> Projection | None:
        began = now()
        if stored:
            head = await self._archive.head(match_id)
            if head.link == stored.link:
                return msgspec.structs.replace(stored, checked_at=began)
            if head.seq < stored.seq:
                with suppress(Unavailable):
                    await self._read_models.drop_document(match_id)
        match = await self._cache.current(match_id)
        return self._projection(match, began) if is_open_to_all(match) else None

    def _projection(self, match: Match, checked_at: int) -> Projection:
        with self._match_health.noting(match.id, match.seq, FailedStage.PROJECTION):
            return projection_of(match, checked_at)

    async def _write(self, items: list[Match | Projection]) -> None:
        rechecked, fresh = [item for item in items if isinstance(item, Projection)], []
        await self._read_models.put_documents(rechecked)
        moved = {item.id: item for item in items if isinstance(item, Match)}
        for match_id in await self._read_models.with_documents(list(moved)):
            with surviving("projecting", match=match_id):
                fresh.append(self._projection(moved[match_id], moved[match_id].state.at))
        await self._read_models.put_documents(fresh)
        written_at = now()
        for projection in fresh:
            metrics.projection_lag_seconds.observe(max(0, written_at - projection.checked_at) / 1000)


def is_open_to_all(match: Match) -> bool:
    """Only these matches are projected, so the read models need no access check.

    A salvaged match is left out, since another node may be able to read more of it.
    """
    context = match.context
    return (
        match.admits(None) and not context.created.settings.spectator_delay_seconds and not context.salvaged
    )


def projection_of(match: Match, checked_at: int) -> Projection:
    encoded = msgspec.json.encode(document(match, PUBLIC))
    return Projection(match.id, match.seq, match.link, checked_at, encoded)

"""What a moderator does to a match: abort it, or annul its rating."""

from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal

from ..lobby.aborts import Aborts
from ..matches.archive import Archive
from ..matches.heads import read_summary
from ..ratings.ledger import Ledger
from ..tournaments.logs import TournamentLogs
from .acts import Acts
from .record import Action, ActItem


class Rulings:
    def __init__(
        self,
        store: Store,
        acts: Acts,
        archive: Archive,
        aborts: Aborts,
        ledger: Ledger,
        tournaments: TournamentLogs,
    ) -> None:
        self._store = store
        self._acts = acts
        self._archive = archive
        self._aborts = aborts
        self._ledger = ledger
        self._tournaments = tournaments

    async def abort(self, moderator: str, match_id: str, reason: str) -> ActItem:
        """The log says only that the operator aborted it, so the act is recorded first."""
        act = self._acts.draft(moderator, Action.ABORT, reason, match=match_id)
        head = await self._archive.head(match_id)
        if moderator in head.players:
            raise Refusal(Reason.FORBIDDEN, "A moderator cannot abort a match that they play in.")
        (listing,) = await self._store.search.listings([match_id])
        fixture = read_summary(listing.summary).tournament
        if fixture and (await self._tournaments.current(fixture.id)).entrant_of(moderator) is not None:
            raise Refusal(
                Reason.FORBIDDEN, "A moderator cannot abort a match of a tournament that they entered."
            )
        if head.status.ended:
            raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
        item = await self._acts.record(act)
        await self._aborts.abort(match_id)
        return item

    async def annul(self, moderator: str, match_id: str, reason: str) -> ActItem:
        """The ledger's own entry has the moderator and the reason, so no crash can hide them."""
        act = self._acts.draft(moderator, Action.ANNUL, reason, match=match_id)
        await self._ledger.annul(match_id, moderator, act.reason)
        return await self._acts.record(act)

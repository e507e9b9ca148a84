"""What a moderator does to a tournament. Its own log names the moderator too, so no crash can hide an act."""

from starturn_adapters.store.acts import Act
from starturn_adapters.store.tournaments import TournamentStore
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.tournament.document import NAME_SEQ

from ..tournaments.commands import Caller, Tournaments
from ..tournaments.logs import TournamentLogs
from .acts import Acts
from .record import Action, ActItem


class TournamentRulings:
    def __init__(
        self, store: TournamentStore, acts: Acts, logs: TournamentLogs, tournaments: Tournaments
    ) -> None:
        self._store = store
        self._acts = acts
        self._logs = logs
        self._tournaments = tournaments

    async def rename(self, moderator: str, tournament_id: str, name: str, reason: str) -> ActItem:
        act = await self._draft(moderator, Action.RENAME_TOURNAMENT, tournament_id, reason)
        removed = (await self._store.texts(tournament_id)).get(NAME_SEQ)
        await self._tournaments.rename_as_moderator(Caller(tournament_id, moderator), name)
        return await self._acts.record_removal(act, removed)

    async def delete_text(self, moderator: str, tournament_id: str, seq: int, reason: str) -> ActItem:
        act = await self._draft(moderator, Action.DELETE_TOURNAMENT_TEXT, tournament_id, reason)
        removed = (await self._store.texts(tournament_id)).get(seq)
        await self._tournaments.remove_text_as_moderator(Caller(tournament_id, moderator), seq)
        return await self._acts.record_removal(act, removed)

    async def cancel(self, moderator: str, tournament_id: str, reason: str) -> ActItem:
        act = await self._draft(moderator, Action.CANCEL_TOURNAMENT, tournament_id, reason)
        if (await self._logs.current(tournament_id)).entrant_of(moderator) is not None:
            raise Refusal(Reason.FORBIDDEN, "A moderator cannot cancel a tournament that they entered.")
        await self._tournaments.cancel_as_moderator(Caller(tournament_id, moderator))
        return await self._acts.record(act)

    async def _draft(self, moderator: str, action: Action, tournament_id: str, reason: str) -> Act:
        """The act is on the organiser, who may so read its reason."""
        organiser = (await self._logs.current(tournament_id)).created.organiser
        if organiser == moderator:
            raise Refusal(Reason.FORBIDDEN, "A moderator cannot act on a tournament that they organise.")
        return self._acts.draft(moderator, action, reason, player=organiser, tournament=tournament_id)

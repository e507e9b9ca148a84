"""Appends to a game's ledger: each match that counts once, and each annulment once."""

from collections.abc import Callable

import msgspec

from starturn_adapters.records import LedgerEntry
from starturn_adapters.store import Store
from starturn_adapters.store.public_log import ENTER_IN_LOG
from starturn_domain.kernel import Reason, Refusal
from starturn_domain.match.aggregate import Match, Step

from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.problems import not_found
from ..matches.archive import Archive
from ..matches.outbox import Outbox
from .glicko import REPEAT_WINDOW_MS
from .items import Annulment, LedgerItem, annulment_key, read_item
from .outcomes import is_finished_and_rated, outcome_of, why_unrated
from .steps import LedgerStep, Records

RATE_MATCH = "rating"


def match_to_rate(step: Step) -> str | None:
    return step.after.id if is_finished_and_rated(step.after) else None


class Ledger:
    def __init__(self, store: Store, archive: Archive, clock: CheckedClock, outbox: Outbox) -> None:
        self._ledger = store.ledger
        self._archive = archive
        self._clock = clock
        self._outbox = outbox

    async def enter(self, match_id: str) -> None:
        """Does nothing if the match does not count, or is in the ledger already."""
        match = await self._archive.latest(match_id)
        if why_unrated(match) is None:
            await self._append(match, match_id, lambda records: records.rate(outcome_of(match)))

    async def annul(self, match_id: str, moderator: str, reason: str) -> LedgerItem:
        """The caller checks that this is a moderator, and that the reason is fit to publish for good."""
        entry = await self._ledger.entry_of(match_id) if is_id(match_id) else None
        if entry is None:
            raise not_found("match in a ledger")
        rated, match = read_item(entry.body), await self._archive.latest(match_id)
        if any(change.player == moderator for change in rated.changes):
            raise Refusal(Reason.FORBIDDEN, "A moderator cannot annul a match that they played in.")
        annulment, at = Annulment(moderator, reason), self._clock.now()
        item = await self._append(
            match,
            annulment_key(match_id),
            lambda records: records.annul(rated, outcome_of(match), annulment, at),
        )
        if item is None:
            raise Refusal(Reason.NOTHING_TO_DO, "That rating has been annulled already.")
        return item

    async def _append(
        self, match: Match, key: str, decide: Callable[[Records], LedgerStep]
    ) -> LedgerItem | None:
        """None if the key is taken."""
        game, players = match.context.game.id, [seat.player or "" for seat in match.state.seats]
        while await self._ledger.entry_of(key) is None:
            # The position is read first, so that if the rest changes meanwhile, the insert fails.
            position = await self._ledger.length(game) + 1
            standings = await self._ledger.standings_in(game, players)
            meetings = await self._ledger.meetings(game, players, match.state.at - REPEAT_WINDOW_MS)
            step = decide(Records(game, position, standings, meetings))
            if await self._ledger.enter(entry_for(game, step.item), [*step.standings, *step.seats]):
                self._outbox.wake_reaction(ENTER_IN_LOG)
                return step.item
        return None


def entry_for(game: str, item: LedgerItem) -> LedgerEntry:
    return LedgerEntry(game, item.position, item.key, msgspec.json.encode(item))

"""How each kind of ledger item follows from the standings before it.

Rating a match and checking a ledger both use these, one with rows from the store and one from memory.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from starturn_adapters.records import LedgerSeat, Meetings, Standing

from . import glicko, plackett_luce
from .items import Annulment, LedgerItem, Method, RatingChange, Skill
from .outcomes import Outcome


class LedgerStep(NamedTuple):
    """An item, with the rows that it adds or replaces."""

    item: LedgerItem
    standings: list[Standing]
    seats: list[LedgerSeat]


class Records:
    """All that is known of one match's players, just before the item at `position`."""

    def __init__(
        self, game: str, position: int, standings: Iterable[Standing], meetings: Sequence[Meetings]
    ) -> None:
        self.game, self.position, self._meetings = game, position, meetings
        self._standings = {each.player: each for each in standings}

    def rate(self, outcome: Outcome, method: Method = Method.GLICKO) -> LedgerStep:
        finishers = outcome.finishers
        old = [self._standing(each.player) for each in finishers]
        before = [skill_of(each) for each in old]
        if method is Method.GLICKO:
            repeats = {(each.player, each.other): each.recent for each in self._meetings}
            after = glicko.rated(finishers, before, [each.provisional for each in old], repeats)
        else:
            after = plackett_luce.rated(
                before, [each.team for each in finishers], [each.rank for each in finishers]
            )
        changes = []
        for seat, each in enumerate(finishers):
            change = RatingChange(seat, each.player, each.rank, before[seat], after[seat])
            if method is Method.GLICKO:
                team = UNSET if each.team is None else each.team
                change = replace(change, won=each.won, forfeited=each.forfeited, team=team)
            changes.append(change)
        item = LedgerItem(self.position, outcome.match, outcome.at, tuple(changes), method)
        return LedgerStep(item, self._standings_after(item, outcome, +1), seats_in(self.game, item))

    def annul(self, rated: LedgerItem, outcome: Outcome, annulment: Annulment, at: int) -> LedgerStep:
        changes = []
        for change in rated.changes:
            current = skill_of(self._standing(change.player))
            changes.append(
                replace(change, before=current, after=glicko.without(current, change.before, change.after))
            )
        item = LedgerItem(self.position, rated.match, at, tuple(changes), Method.ANNULMENT, annulment)
        annulled = [replace(seat, counts=False) for seat in seats_in(self.game, rated)]
        return LedgerStep(
            item, self._standings_after(item, outcome, -1), annulled + seats_in(self.game, item)
        )

    def _standing(self, player: str) -> Standing:
        new = glicko.NEWCOMER
        return self._standings.get(player) or Standing(player, self.game, new.rating, new.mu, new.sigma, 0, 0)

    def _standings_after(self, item: LedgerItem, outcome: Outcome, sign: int) -> list[Standing]:
        """`sign` is +1 to count the match, and -1 to take it back."""
        standings = []
        for change, finisher in zip(item.changes, outcome.finishers, strict=True):
            player, old, new = finisher.player, self._standing(finisher.player), change.after
            met = {each.other: each.total for each in self._meetings if each.player == player}
            met |= {
                each.player: met.get(each.player, 0) + sign for each in outcome.finishers if each != finisher
            }
            matches, wins = old.matches + sign, old.wins + sign * finisher.won
            provisional = glicko.is_provisional(matches, sum(total > 0 for total in met.values()))
            standings.append(
                Standing(player, self.game, new.rating, new.mu, new.sigma, matches, wins, provisional)
            )
        return standings


def skill_of(standing: Standing) -> Skill:
    return Skill(standing.rating, standing.mu, standing.sigma)


def seats_in(game: str, item: LedgerItem) -> list[LedgerSeat]:
    counts = item.method in (Method.PLACKETT_LUCE, Method.GLICKO)
    return [
        LedgerSeat(game, item.position, each.player, item.match, item.at, each.after.rating, counts)
        for each in item.changes
    ]

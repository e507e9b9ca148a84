"""One game's ratings in memory, worked out from the outcomes of its matches."""

from bisect import bisect_right, insort
from collections import defaultdict
from itertools import islice, permutations

from starturn_adapters.records import LedgerSeat, Meetings, Standing

from .glicko import OTHERS_TO_ESTABLISH, REPEAT_WINDOW_MS
from .items import Annulment, LedgerItem, Method
from .outcomes import Outcome
from .steps import LedgerStep, Records, seats_in


class RatingReplay:
    def __init__(self, game: str) -> None:
        self.game = game
        self.standings: dict[str, Standing] = {}
        self.seats: dict[tuple[int, str], LedgerSeat] = {}
        self.rated: dict[str, tuple[LedgerItem, Outcome]] = {}
        self._annulled: set[str] = set()
        self._met_at: defaultdict[str, dict[str, list[int]]] = defaultdict(dict)

    def rate(self, position: int, outcome: Outcome, method: Method = Method.GLICKO) -> LedgerItem:
        item = self._apply(self.records(position, outcome).rate(outcome, method))
        self.rated[outcome.match] = item, outcome
        for one, other in permutations(outcome.finishers, 2):
            insort(self._met_at[one.player].setdefault(other.player, []), outcome.at)
        return item

    def can_annul(self, match_id: str) -> bool:
        return match_id in self.rated and match_id not in self._annulled

    def annul(self, position: int, match_id: str, annulment: Annulment, at: int) -> LedgerItem:
        rated, outcome = self.rated[match_id]
        self._annulled.add(match_id)
        item = self._apply(self.records(position, outcome).annul(rated, outcome, annulment, at))
        for one, other in permutations(outcome.finishers, 2):
            met = self._met_at[one.player]
            met[other.player].remove(outcome.at)
            if not met[other.player]:
                del met[other.player]
        return item

    def note(self, correction: LedgerItem) -> LedgerItem:
        """A correction changes no true figure, but it is part of its players' histories."""
        return self._apply(LedgerStep(correction, [], seats_in(self.game, correction)))

    def records(self, position: int, outcome: Outcome) -> Records:
        players, since = [each.player for each in outcome.finishers], outcome.at - REPEAT_WINDOW_MS
        meetings = []
        for player in players:
            met = self._met_at[player]
            # Of those who are not in this match, it matters only whether there are enough to be established.
            enough = islice(met, OTHERS_TO_ESTABLISH + len(players))
            for other in met.keys() & {*players, *enough}:
                total = len(met[other])
                meetings.append(Meetings(player, other, total, total - bisect_right(met[other], since)))
        known = [self.standings[player] for player in players if player in self.standings]
        return Records(self.game, position, known, meetings)

    def _apply(self, step: LedgerStep) -> LedgerItem:
        self.standings |= {each.player: each for each in step.standings}
        self.seats |= {(each.position, each.player): each for each in step.seats}
        return step.item

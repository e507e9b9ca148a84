"""Adds outcomes up into each bot's share of the wins."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from starturn_domain.kernel import Value

from .intervals import anytime_interval, fixed_interval, rules_out
from .outcomes import Effort, Outcome
from .plan import Plan

Verdict: TypeAlias = Literal["better", "worse", "unclear"]
Stop: TypeAlias = Literal["finished", "clear", "interrupted"]


class BotReport(Value):
    name: str
    share: float
    low: float
    high: float
    fair_share: float
    seats: int
    wins: float
    forfeits: int
    decisions: int
    mean_ms: float
    worst_ms: float


class Report(Value):
    game: str
    seats: int
    seed: int
    matches: int
    rotations: int
    stopped: Stop
    verdict: Verdict
    bots: list[BotReport]
    draws: int
    shared_wins: int
    reasons: dict[str, int]
    commands: int
    seconds: float


class Standings:
    """Takes outcomes in order. A match counts once its rotation is whole, so that no seat is favoured."""

    def __init__(self, plan: Plan, sides: Sequence[int], *, sequential: bool) -> None:
        self._plan = plan
        self._sides = sides
        self._sequential = sequential
        self._rotation: list[Outcome] = []
        entrants = range(len(plan.entrants))
        self._fair = [
            sum(each[0] == index for each in plan.lineups) / len(plan.lineups) for index in entrants
        ]
        self._samples: list[Counter[float]] = [Counter() for _ in entrants]
        self._wins = [Fraction() for _ in entrants]
        self._efforts = [Effort() for _ in entrants]
        self._forfeits: Counter[int] = Counter()
        self._reasons: Counter[str] = Counter()
        self._draws = self._shared_wins = self._commands = 0
        self.is_clear = False
        """Whether the sequential test has told the first bot's share from its fair share."""

    def add(self, outcome: Outcome) -> None:
        self._rotation.append(outcome)
        if len(self._rotation) < len(self._plan.lineups):
            return
        before = list(self._wins)
        for each in self._rotation:
            self.count(each)
        for samples, old, new in zip(self._samples, before, self._wins, strict=True):
            samples[float((new - old) / len(self._rotation))] += 1
        self._rotation.clear()
        self.is_clear = self._sequential and rules_out(self._samples[0], self._fair[0])

    def count(self, outcome: Outcome) -> None:
        """Counts a match in the totals. Alone it is no sample, so it leaves the intervals as they were."""
        result, lineup = outcome.result, self._plan.lineup(outcome.number)
        forfeited = {forfeit.entrant for forfeit in outcome.forfeits}
        seats = result.winners or range(len(lineup))
        holders = {self._sides[seat]: lineup[seat] for seat in seats if lineup[seat] not in forfeited}
        for index in holders.values():
            self._wins[index] += Fraction(1, len(holders))
        self._draws += not result.winners
        self._shared_wins += bool(result.winners) and len(holders) > 1
        self._forfeits.update(forfeited)
        self._reasons[result.reason] += 1
        self._commands += outcome.commands
        for total, effort in zip(self._efforts, outcome.efforts, strict=True):
            total.add(effort)

    def report(self, stopped: Stop, seconds: float) -> Report:
        bots = [self._bot_report(index) for index in range(len(self._plan.entrants))]
        first = bots[0]
        return Report(
            game=self._plan.settings.game,
            seats=self._plan.settings.seats,
            seed=self._plan.seed,
            matches=self._reasons.total(),
            rotations=self._samples[0].total(),
            stopped=stopped,
            verdict="better"
            if first.low > first.fair_share
            else "worse"
            if first.high < first.fair_share
            else "unclear",
            bots=bots,
            draws=self._draws,
            shared_wins=self._shared_wins,
            reasons=dict(self._reasons),
            commands=self._commands,
            seconds=round(seconds, 3),
        )

    def _bot_report(self, index: int) -> BotReport:
        low, high = (anytime_interval if self._sequential else fixed_interval)(self._samples[index])
        effort = self._efforts[index]
        return BotReport(
            name=self._plan.entrants[index].name,
            share=float(self._wins[index] / max(self._reasons.total(), 1)),
            low=low,
            high=high,
            fair_share=self._fair[index],
            seats=self._plan.lineups[0].count(index),
            wins=float(self._wins[index]),
            forfeits=self._forfeits[index],
            decisions=effort.decisions,
            mean_ms=round(1000 * effort.seconds / max(effort.decisions, 1), 3),
            worst_ms=round(1000 * effort.worst_seconds, 3),
        )

"""Measures a pack with bot matches: python -m tests.domain.games.terra_prime.balance MATCHES [SEATS...]"""

import sys
from collections import Counter
from random import Random
from statistics import mean, stdev
from types import MappingProxyType

from starturn_domain.games.terra_prime import TerraPrime
from starturn_domain.games.terra_prime import events as e
from starturn_domain.games.terra_prime.bot import Pursuits, StandardBot
from starturn_domain.match.autoplay import play_out, seat_bots
from starturn_domain.match.edition import built_in_edition
from starturn_domain.match.settings import Settings
from tests.support.matches import seed_of

FORGOERS = {f"no-{name}": StandardBot(Pursuits(**{name: False})) for name in Pursuits.__struct_fields__}


class WithForgoers(TerraPrime):
    bots = MappingProxyType({**TerraPrime.bots, **FORGOERS})


EDITION = built_in_edition(WithForgoers())


class BotMatch:
    def __init__(self, bots, seed):
        start = seat_bots(EDITION, Settings(TerraPrime.id, len(bots)), bots, seed_of(seed))[-1].after
        self.events, self.commands = [], 0
        for step in play_out(start, Random(seed)):
            self.events += step.entry.events
            self.commands += 1
        self.state, self.result = step.after.state.game, step.after.state.result

    def share(self, seat):
        return (seat in self.result.winners) / len(self.result.winners)

    def lead(self, seat):
        """Over the mean of the other seats."""
        scores = self.result.scores
        return scores[seat] - mean(scores[:seat] + scores[seat + 1 :])

    def sources(self):
        """All seats' points, by where they came from."""
        points = Counter()
        for event in self.events:
            match event:
                case e.SectorColonized() | e.AliensPacified() | e.OwnerRewarded():
                    points[type(event).__name__] += event.points
                case e.CubesDelivered():
                    points["CubesDelivered"] += event.credits
                case e.ModuleInstalled():
                    points["ModuleInstalled"] -= event.credits
                case e.LeadershipLost():
                    points["LeadershipLost"] -= event.points
        return points


def standing(played):
    """Of one seat in each match, with standard errors."""
    shares = [100 * match.share(seat) for match, seat in played]
    leads = [match.lead(seat) for match, seat in played]
    root = len(played) ** 0.5
    wins = f"{mean(shares):.0f}% ± {stdev(shares) / root:.0f}"
    return f"wins {wins}, lead {mean(leads):+.1f} ± {stdev(leads) / root:.1f}"


def all_standard(seats, count):
    matches = [BotMatch(["standard"] * seats, seed) for seed in range(count)]
    print(f"{seats} seats, {count} matches:", dict(Counter(each.result.reason for each in matches)))
    rounds = sorted(each.state.round for each in matches)
    commands = mean(each.commands for each in matches)
    print(f"  rounds {mean(rounds):.0f} ({rounds[0]} to {rounds[-1]}), commands {commands:.0f}")
    for place in range(seats):
        print(
            f"  place {place + 1}:",
            standing([(each, (each.state.first + place) % seats) for each in matches]),
        )
    points, techs = Counter(), Counter()
    for each in matches:
        points.update(each.sources())
        points["score"] += sum(each.result.scores)
        techs.update(event.tech for event in each.events if isinstance(event, e.TechUpgraded))
    players = seats * count
    print("  for a player:", ", ".join(f"{name} {points[name] / players:.1f}" for name in sorted(points)))
    print(
        f"  {techs.total() / players:.1f} techs:", *(f"{t} {techs[t] / players:.0%}" for t in sorted(techs))
    )


def forgoing(seats, count):
    for name in FORGOERS:
        matches = [BotMatch([name, *["standard"] * (seats - 1)], seed) for seed in range(count)]
        print(f"  {name}:", standing([(each, 0) for each in matches]))


if __name__ == "__main__":
    count, *tables = map(int, sys.argv[1:])
    for seats in tables or (2, 3, 4, 5):
        all_standard(seats, count)
        forgoing(seats, count // 2)

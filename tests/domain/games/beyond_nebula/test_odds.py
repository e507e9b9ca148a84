from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from starturn_domain.games.beyond_nebula import commands as c
from starturn_domain.games.beyond_nebula import events as e
from starturn_domain.games.beyond_nebula.resources import Extractor, Resource
from starturn_domain.games.beyond_nebula.techs import Tech
from tests.domain.games.beyond_nebula.positions import (
    OURS,
    THEIRS,
    WIN,
    Play,
    new_game,
    player,
    position,
    set_up,
    ship,
)
from tests.support.rules import rule

ROLLS = list(product(range(1, 7), repeat=2))


def first_round(lead, dice):
    """A Spy in the defender's hand pauses the Combat, so one round can be seen alone."""
    game = position(
        ship(OURS, "H11", 1 + lead, capacity=8), ship(THEIRS, "H13", 1), them=player(Tech.REVEAL_SPY)
    )
    game.attack()
    tied = dice[0] + lead == dice[1]
    game.do(c.Pass(), [*dice, *WIN * tied])
    return game.all(e.RoundFought)[0].loser


def chance(lead, ours, theirs):
    """Of winning the Combat, following every roll through the rules."""
    start = position(
        ship(OURS, "H11", 1 + lead, capacity=8, durability=ours),
        ship(THEIRS, "H13", 1, durability=theirs),
        them=player(Tech.REVEAL_SPY),
    )
    start.attack()
    outcomes = Counter()
    for dice in ROLLS:
        if dice[0] + lead != dice[1]:
            game = Play(start.setup, start.state)
            game.do(c.Pass(), dice)
            outcomes[
                tuple(game.ships[name].durability if name in game.ships else 0 for name in (OURS, THEIRS))
            ] += 1
    won = sum(
        count * (chance(lead, *left) if all(left) else bool(left[0])) for left, count in outcomes.items()
    )
    return Fraction(won) / outcomes.total()


@rule("BN-38", "BN-79")
@pytest.mark.parametrize(
    ("lead", "rounds", "combat"),
    [
        (0, (15, 6, 15), "1/2"),
        (1, (21, 5, 10), "22491/29791"),
        (2, (26, 4, 6), "1859/2048"),
        (3, (30, 3, 3), "1300/1331"),
        (4, (33, 2, 1), "9801/9826"),
        (5, (35, 1, 0), "1"),
        (6, (36, 0, 0), "1"),
    ],
)
def test_combat_odds(lead, rounds, combat):
    losers = Counter(first_round(lead, dice) for dice in ROLLS)
    assert (losers[THEIRS], losers[None], losers[OURS]) == rounds
    p = Fraction(rounds[0], rounds[0] + rounds[2])
    assert chance(lead, 2, 2) == Fraction(combat) == p**2 * (3 - 2 * p)
    assert [chance(lead, 1, 2), chance(lead, 2, 1), chance(lead, 1, 1)] == [p**2, 1 - (1 - p) ** 2, p]


@rule("BN-9", "BN-12", "BN-13")
@pytest.mark.parametrize(
    ("level", "sides", "mean"),
    [(None, [6], "7/2"), (Extractor.BASE, [6, 10], "9"), (Extractor.SPECIALIZED, [6], "27/2")],
)
def test_harvest_means(level, sides, mean):
    gains = []
    for dice in product(*(range(1, each + 1) for each in sides)):
        game = position(them=player(extractors={Resource.METAL: level} if level else {}))
        game.end_turn([*dice, 1, 1])
        assert game.draws.bounds == [*sides, 6, 6]
        gains.append(game.them.reserves.metal)
    assert Fraction(sum(gains), len(gains)) == Fraction(mean)


@rule("BN-10", "BN-15")
def test_how_often_the_first_harvest_affords_each_building():
    afforded = Counter()
    for dice in product(range(1, 7), repeat=3):
        game = position(round_number=1)
        game.end_turn(dice)
        afforded.update(each.building for each in game.listed(c.Construct))
    assert {building: str(Fraction(count, 216)) for building, count in afforded.items()} == {
        "academy": "5/9",
        "laboratory": "5/9",
        "hangar": "5/18",
    }


@rule("BN-58", "BN-59")
def test_how_often_all_three_planets_land_on_lanes():
    sites = set()
    for dice in product(range(1, 11), range(1, 21)):
        try:
            game = new_game([1, 3, 2, 1, 1, 1, 2, 1, 3, 3, 2, 1, 1, 1, 2, *dice, 1, 1, 1])
        except (IndexError, AssertionError):
            continue  # It was rerolled, with the dice that were meant for the Harvest.
        sites.add(game.last(e.PlanetPlaced).at)
    mapped, total = sum(map(set_up().board.is_mapped, sites)), len(sites) + 2
    assert Fraction(mapped * (mapped - 1) * (mapped - 2), total * (total - 1) * (total - 2)) == Fraction(
        2288, 56259
    )

"""Each seat's chance of winning. docs/review.md says how the weights are fitted."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from starturn_domain.kernel import ChanceModel, Prospects, Seat

from .cards import effects as fx
from .cards.sides import Side
from .rules.ending import GOAL
from .state import Phase, Sector, Take
from .table import Position
from .terms import Catalog, catalog_of

HITS = (0.27, 0.28, 0.28, 0.29, 0.30, 0.32, 0.13, 0.11, 0.09, 0.07, 0.05, 0.026)
"""About how often a roll is allocated to each sector, when a player takes the better of dice and sum."""
FACES = 6
GROWTH = 0.07
"""About how much a seat's VP for a roll grow in a round."""
CREDITS_FOR_A_VP = 3
FORECAST_HITS = 0.1
"""About how often a roll pays sector 13, in the long run."""

WEIGHTS = {
    "vp": (0.177, 0.135),
    "vp_and_colony": (0.306, 0.107),
    "vp_to_come": (0.223, 0.226),
    "credits": (0.0233, 0.00392),
    "credits_a_round": (0.562, 0.0201),
    "income": (0.539, 0.02),
    "income_a_round": (3.32, 0.107),
    "perks_a_round": (5.06, 0.082),
    "charges": (0.652, 0.0185),
    "tokens": (0.747, 0.0499),
    "forecasts": (0.187, 0.0062),
    "turn_in_hand": (0.863, 0.866),
}


class Pay(NamedTuple):
    """What some cards pay. `perks` counts charges and every other effect."""

    vp: float = 0
    credits: float = 0
    income: float = 0
    perks: float = 0


def prospects(position: Position) -> Prospects:
    state, setup = position.state, position.setup
    catalog, seats = catalog_of(setup.content), setup.seats
    consoles = [_console(catalog, player.sectors, player.dice, player.sector_13) for player in state.players]
    engines = [_total([(1, own), (seats - 1, others)]) for own, others in consoles]
    due = [_due(position, catalog, seat) for seat in range(seats)]
    scores = [player.vp + pay.vp for player, pay in zip(state.players, due, strict=True)]
    turns_after = seats - 1 - (state.active - state.first) % seats
    rounds = _rounds_left(position, scores, engines, turns_after)
    unrolled = state.turn.dice is None
    colonies = [setup.cards[card] for card in state.supply.colonies]
    features = []
    for seat, player in enumerate(state.players):
        engine, (own, others) = engines[seat], consoles[seat]
        in_round = (seat - state.first) % seats > seats - 1 - turns_after
        own_rolls = in_round or (seat == state.active and unrolled)
        buys = in_round or (
            seat == state.active and not state.turn.bought and state.phase is not Phase.AFTER_BUY
        )
        later_rounds = max(0, rounds - (turns_after + unrolled) / seats)
        credits, may_buy = player.credits + due[seat].credits, min(1, buys + later_rounds)
        colony = max(
            [card.vp for card in colonies if card.cost <= credits + own_rolls * own.credits], default=0
        )
        sector_13 = _total([(1, _side(catalog.cards[card].station)) for card in player.sector_13])
        features.append(
            {
                "vp": scores[seat],
                # With the VP in it, a colony that is in reach never outweighs the same colony once bought.
                "vp_and_colony": scores[seat] + may_buy * colony,
                "vp_to_come": own_rolls * own.vp
                + (turns_after + unrolled - own_rolls) * others.vp
                + later_rounds * engine.vp,
                "credits": credits * may_buy,
                "credits_a_round": engine.credits * min(1, later_rounds),
                "income": (player.income + due[seat].income) * min(1, later_rounds),
                "income_a_round": engine.income * min(1, later_rounds),
                "perks_a_round": engine.perks * min(1, later_rounds),
                "charges": sum(player.charges.values())
                + len(player.stored_dice)
                + player.bonus_rolls
                + due[seat].perks,
                "tokens": player.tokens * min(1, later_rounds),
                # A cube pays once and goes back, so it is not part of the engine.
                "forecasts": max(0, len(player.forecasts) - 1) * _worth(sector_13) * min(1, later_rounds),
                "turn_in_hand": buys,
            }
        )
    return Prospects(features, rounds)


def _rounds_left(position: Position, scores: list[float], engines: list[Pay], turns_after: int) -> float:
    state, seats = position.state, position.setup.seats
    this_round = (turns_after + (state.turn.dice is None)) / seats
    if state.last_round:
        return this_round
    growth, soonest = GROWTH * (seats + 2), math.inf
    for player, score, engine in zip(state.players, scores, engines, strict=True):
        lacking = max(0, GOAL - score - player.credits / CREDITS_FOR_A_VP / 2)
        pace = engine.vp + engine.credits / CREDITS_FOR_A_VP / 3
        soonest = min(soonest, (math.sqrt(pace**2 + 2 * growth * lacking) - pace) / growth)
    return min(max(this_round, soonest + 0.5), position.setup.options.round_limit - state.round + this_round)


def _due(position: Position, catalog: Catalog, seat: Seat) -> Pay:
    """What the seat's roll is about to pay, so that luck counts when the dice fall."""
    state = position.state
    player = state.players[seat]
    roll = player.roll
    if roll is None:
        return Pay()
    deployed = seat != state.active and not roll.bonus
    if roll.allocated:
        takes = [tuple([each.sector for each in state.work[seat].due])]
    else:
        takes = [roll.sectors(take) for take in ([roll.take] if roll.take else Take)]
    sectors = _sectors(catalog, player.sectors)[deployed]
    pays = [_total([(1, sectors[at - 1]) for at in take if 1 <= at <= fx.SECTORS]) for take in takes]
    return max(pays, key=_worth)


def _worth(pay: Pay) -> float:
    """In credits."""
    return CREDITS_FOR_A_VP * (pay.vp + pay.income / 2) + pay.credits + pay.perks


@lru_cache(maxsize=1024)
def _console(
    catalog: Catalog, sectors: tuple[Sector, ...], dice: tuple[str, ...], upgrades: tuple[str, ...]
) -> tuple[Pay, Pay]:
    """What a seat expects from a roll of its own, and from an opponent's."""
    always = [(1 / FACES, _side(catalog.dice[die].face)) for die in dice]
    always += [(FORECAST_HITS, _side(catalog.cards[card].station)) for card in upgrades]
    own, others = (_total([*zip(HITS, pays, strict=True), *always]) for pays in _sectors(catalog, sectors))
    return own, others


@lru_cache(maxsize=1024)
def _sectors(catalog: Catalog, sectors: tuple[Sector, ...]) -> tuple[list[Pay], list[Pay]]:
    """What each sector pays from its station card, and from its deployed cards."""
    stationed = [() if each.station is None else (each.station,) for each in sectors]
    deployed = [each.deployed for each in sectors]
    return _row(catalog, stationed, False), _row(catalog, deployed, True)


def _row(catalog: Catalog, row: Sequence[tuple[str, ...]], deployed: bool) -> list[Pay]:
    """An arrow counts as the better of the sectors that it points to. Chains are not followed."""
    stacks = [_stack(catalog, cards, deployed) for cards in row]
    pays = []
    for index, (pay, ways) in enumerate(stacks):
        reached = [
            [stacks[at][0] for step in way.offsets if 0 <= (at := index + step) < len(row)] for way in ways
        ]
        pays.append(
            _total([(1, pay), *[(1, max(each, key=sum)) for each in reached if each]]) if ways else pay
        )
    return pays


@lru_cache(maxsize=4096)
def _stack(catalog: Catalog, cards: tuple[str, ...], deployed: bool) -> tuple[Pay, set[fx.Way]]:
    held = [catalog.cards[card] for card in cards]
    sides = [card.deployed if deployed else card.station for card in held if not card.is_colony]
    ways = {effect.way for side in sides for effect in side.reward if isinstance(effect, fx.Arrow)}
    return _total([(1, _side(side)) for side in sides]), ways


@lru_cache(maxsize=4096)
def _side(side: Side) -> Pay:
    pays = [(1.0, _effect(effect)) for effect in side.reward]
    if ability := side.ability:
        share = 0.75 / (max(1, *ability.squares) if ability.linked else 1)
        pays += [(share, _effect(effect)) for effect in ability.effects]
    return _total(pays)


def _effect(effect: fx.Effect) -> Pay:
    match effect:
        case fx.Gain(fx.Resource.VP, amount) | fx.LoseVp(amount):
            return Pay(vp=amount)
        case fx.Gain(fx.Resource.CREDITS, amount):
            return Pay(credits=amount)
        case fx.Gain(fx.Resource.INCOME, amount):
            return Pay(income=amount)
        case fx.Arrow():
            return Pay()
    if parts := fx.parts(effect):
        share = (1 / FACES if isinstance(effect, fx.IfExactRoll) else 1) / len(parts)
        return _total([(share, _effect(inner)) for part in parts for inner in part])
    return Pay(perks=1)


def _total(pays: Iterable[tuple[float, Pay]]) -> Pay:
    vp = credits = income = perks = 0.0
    for times, pay in pays:
        vp += times * pay.vp
        credits += times * pay.credits
        income += times * pay.income
        perks += times * pay.perks
    return Pay(vp, credits, income, perks)


MODEL = ChanceModel(prospects, WEIGHTS)

"""Card counting: what a viewer's events make certain, and how likely the rest is.

Every card changes hands in public, except a stolen Planetary one. So the events are replayed without the
steals that the viewer did not see, and each possible outcome of those is tracked beside the replay.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from typing import TypeAlias

from starturn_domain.kernel import AnyGame, Seat, Value, with_item

from . import events as e
from .cards import NO_CARDS, Cards, Material
from .phases import Outcome, Stage
from .state import State
from .terms import Setup

# With more possibilities than this, the least likely are dropped, unless a later event needs one of them.
MOST_POSSIBILITIES = 1000

Stolen: TypeAlias = tuple[Cards, ...]
"""By seat, the net change of its hand from the unseen steals. Counts may be negative."""


class Count(Value):
    """`state` lacks the unseen steals. `repairs` has each Repair card that was ever paid, undone or not."""

    state: State
    repairs: dict[Seat, Material]
    possibilities: tuple[Stolen, ...]
    weights: tuple[float, ...]


class _Stretch(Value):
    """The events up to an unseen steal, or to the end. `lowest` has each seat's least of each material."""

    lowest: tuple[Cards, ...]
    end: State
    steal: e.PlanetaryStolen | None


def shown(state: State, seat: Seat) -> Cards:
    """The cards that a seat must hold, since it has offered or wagered them. One card can be both."""
    offer, attack = state.offer_by(seat), state.attack
    cards = offer.give if offer else NO_CARDS
    if attack and not (attack.outcome is Outcome.LOSS and attack.stage is not Stage.FORFEIT):
        for wager in (attack.support, *attack.offers):
            if wager and wager.seat == seat:
                cards += cards.lacks(wager.cards)
    return cards


@lru_cache(maxsize=8)
def count(game: AnyGame, setup: Setup, events: tuple[e.AnyEvent, ...]) -> Count:
    """It has no possibilities if the events contradict each other. A search asks again for each sample."""
    stretches, most = _replay(game, setup, events), MOST_POSSIBILITIES
    repairs = {each.seat: each.cards.types[0] for each in events if isinstance(each, e.RepairPaid)}
    while True:
        weights, is_complete = _weigh(stretches, most)
        if weights or is_complete:
            return Count(stretches[-1].end, repairs, tuple(weights), tuple(weights.values()))
        most *= 4


def _replay(game: AnyGame, setup: Setup, events: Sequence[e.AnyEvent]) -> list[_Stretch]:
    state, stretches = game.initial(setup), []
    lowest = _hands(state)
    for event in events:
        if isinstance(event, e.PlanetaryStolen) and event.material is None:
            stretches.append(_Stretch(tuple(lowest), state, event))
            lowest = _hands(state)
            continue
        before, state = state, game.evolve(setup, state, event)
        if state.players is not before.players:
            lowest = [least & hand for least, hand in zip(lowest, _hands(state), strict=True)]
        match event:
            case (
                e.TradeOffered(seat, give=cards)
                | e.PendingOfferMade(seat, give=cards)
                | e.SupportOffered(seat, wager=cards)
            ):
                lowest[seat] &= state.hand(seat) - cards
    return [*stretches, _Stretch(tuple(lowest), state, None)]


def _hands(state: State) -> list[Cards]:
    return [player.hand for player in state.players]


def _weigh(stretches: Sequence[_Stretch], most: int) -> tuple[dict[Stolen, float], bool]:
    """The chance of each possibility that leaves nobody short of a card, and whether none was dropped."""
    weights: dict[Stolen, float] = {(NO_CARDS,) * len(stretches[0].lowest): 1.0}
    is_complete = True
    for stretch in stretches:
        needed = [NO_CARDS - least for least in stretch.lowest]
        possible = [stolen for stolen in weights if all(map(Cards.holds, stolen, needed))]
        is_complete &= len(possible) <= most
        total = sum(weights[stolen] for stolen in possible)
        weights = {
            stolen: weights[stolen] / total for stolen in nlargest(most, possible, weights.__getitem__)
        }
        if stretch.steal:
            weights = _after_steal(weights, stretch.end, stretch.steal.seat, stretch.steal.victim)
    return weights, is_complete


def _after_steal(
    weights: dict[Stolen, float], state: State, thief: Seat, victim: Seat
) -> dict[Stolen, float]:
    after: dict[Stolen, float] = defaultdict(float)
    for stolen, weight in weights.items():
        hand = (state.hand(victim) + stolen[victim]).planetary
        for material in hand.types:
            card = Cards.of(material)
            robbed = with_item(stolen, victim, stolen[victim] - card)
            after[with_item(robbed, thief, stolen[thief] + card)] += weight * hand[material]
    return after

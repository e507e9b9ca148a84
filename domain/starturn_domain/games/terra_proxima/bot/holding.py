"""Which cards to take, steal, part with and swap to make room."""

from starturn_domain.kernel import Command

from .. import commands as c
from ..cards import PLANETARY, Cards
from .situation import Situation

# Keeping the cards leaves more choices for later, so a swap must gain at least this much.
LEAST_TIDYING_GAIN = 0.08


def take_best(situation: Situation) -> Command:
    choices = situation.offered(c.TakeProduction) + situation.offered(c.TakeReward)
    return max(choices, key=lambda choice: situation.gain(situation.hand + choice.cards))


def give_up_least(situation: Situation) -> Command:
    choices = situation.offered(c.Discard) + situation.offered(c.Forfeit)
    return max(choices, key=lambda choice: situation.gain(situation.hand - choice.cards))


def tidy(situation: Situation) -> Command | None:
    """Trades with the Yard or jettisons to make room. Both shrink the hand, so this cannot loop."""
    hand = situation.hand
    hands: dict[Command, Cards] = {
        **{each: hand - each.give + Cards.of(each.take) for each in situation.offered(c.TradeWithYard)},
        **{each: hand - each.cards for each in situation.offered(c.Jettison)},
    }
    gains = {command: situation.gain(after) for command, after in hands.items()}
    worthwhile = [command for command in gains if gains[command] > LEAST_TIDYING_GAIN]
    return max(worthwhile, key=gains.__getitem__, default=None)


def steal(situation: Situation) -> Command:
    worths = _planetary_thefts(situation) | _lunar_thefts(situation)
    return max(worths, key=worths.__getitem__, default=c.SkipSteal())


def _planetary_thefts(situation: Situation) -> dict[Command, float]:
    thefts = situation.offered(c.StealPlanetary)
    if not thefts:
        return {}
    gain = sum(situation.gain(situation.hand + Cards.of(material)) for material in PLANETARY) / len(PLANETARY)
    return {theft: gain + situation.spite(theft.victim) for theft in thefts}


def _lunar_thefts(situation: Situation) -> dict[Command, float]:
    hauls = {
        theft: Cards.counting(card.material for card in theft.cards)
        for theft in situation.offered(c.StealLunar)
    }
    gains = {haul: situation.gain(situation.hand + haul) for haul in set(hauls.values())}
    harm = [situation.spite(seat) / 2 for seat in situation.seats]
    return {
        theft: gains[haul] + sum(harm[card.victim] for card in theft.cards) for theft, haul in hauls.items()
    }

"""Which cards to take, steal, part with and swap to make room."""

from starturn_domain.kernel import Command

from ..cards import NO_CARDS, PLANETARY, Cards
from ..commands import (
    Discard,
    Forfeit,
    Jettison,
    SkipSteal,
    StealLunar,
    StealPlanetary,
    TakeProduction,
    TakeReward,
    TradeWithYard,
)
from .rivalry import spite
from .situation import Situation

# A swap must beat keeping the cards, which leaves the choice open.
LEAST_TIDYING_GAIN = 0.08


def take_best(situation: Situation) -> Command:
    choices: list[TakeProduction | TakeReward] = [
        *situation.offered(TakeProduction),
        *situation.offered(TakeReward),
    ]
    return max(choices, key=lambda choice: situation.gain(situation.hand + choice.cards))


def give_up_least(situation: Situation) -> Command:
    choices: list[Discard | Forfeit] = [*situation.offered(Discard), *situation.offered(Forfeit)]
    return max(choices, key=lambda choice: situation.gain(situation.hand - choice.cards))


def tidy(situation: Situation) -> Command | None:
    """Every swap sheds cards, so a run of them ends."""
    hand = situation.hand
    hands: dict[Command, Cards] = {
        **{each: hand - each.give + Cards.of(each.take) for each in situation.offered(TradeWithYard)},
        **{each: hand - each.cards for each in situation.offered(Jettison)},
    }
    gains = {
        command: gain
        for command, after in hands.items()
        if (gain := situation.gain(after)) > LEAST_TIDYING_GAIN
    }
    return max(gains, key=gains.__getitem__, default=None)


def steal(situation: Situation) -> Command:
    worths = _planetary_thefts(situation) | _lunar_thefts(situation)
    return max(worths, key=worths.__getitem__, default=SkipSteal())


def _planetary_thefts(situation: Situation) -> dict[Command, float]:
    thefts = situation.offered(StealPlanetary)
    if not thefts:
        return {}
    gain = sum(situation.gain(situation.hand + Cards.of(material)) for material in PLANETARY) / len(PLANETARY)
    return {theft: gain + spite(situation, theft.victim) for theft in thefts}


def _lunar_thefts(situation: Situation) -> dict[Command, float]:
    hauls = {
        theft: sum((Cards.of(card.material) for card in theft.cards), NO_CARDS)
        for theft in situation.offered(StealLunar)
    }
    gains = {haul: situation.gain(situation.hand + haul) for haul in set(hauls.values())}
    harm = [spite(situation, seat) / 2 for seat in situation.seats]
    return {
        theft: gains[haul] + sum(harm[card.victim] for card in theft.cards) for theft, haul in hauls.items()
    }

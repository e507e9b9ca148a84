"""Buying pieces, Research Tokens and the Repair, trading with the Yard for any missing cards."""

from collections.abc import Iterator

from starturn_domain.kernel import Command, Value

from .. import commands as c
from ..board import Gate
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, PLANETARY, REFINES_INTO, WEIGHT_LIMIT, Cards
from ..content import Space, Zone
from ..pieces import base_of, scouts_of
from ..rules.building import PIECES_PER_ZONE, REPAIR_CARDS, SCOUT_PRICES
from .situation import Situation

# With more Research Tokens than this, too few rolls remain for a Scout to repay its price.
SCOUTS_PAY_UNTIL = {Zone.OUTER: 0, Zone.MIDDLE: 3}

PAIR_FOR = {material: Cards.of(raw, 2) for raw, refined in REFINES_INTO.items() for material in refined}
_TRIPLES = tuple(Cards.of(material, 3) for material in PLANETARY)


class Purchase(Value):
    command: Command
    price: Cards


class Plan(Value):
    """The Yard trades that get a price's missing cards, and the cards left once it is paid."""

    trades: tuple[c.TradeWithYard | c.PlayPlusOne, ...]
    spare: Cards

    @property
    def is_costly(self) -> bool:
        return any(isinstance(trade, c.PlayPlusOne) or trade.give in _TRIPLES for trade in self.trades)


def build_base(situation: Situation) -> Command | None:
    return next(iter(situation.offered(c.BuildBase)), None)


def buy_cheaply(situation: Situation) -> Command | None:
    """Near the finish we pay any price at once, since attacking first might lose a card that we need."""
    return _buy(situation, costly=situation.is_about_to_win(situation.seat))


def buy_at_any_price(situation: Situation) -> Command | None:
    return _buy(situation, costly=True)


def _buy(situation: Situation, *, costly: bool) -> Command | None:
    for choices in _wanted(situation):
        plans = {each: plan for each in choices if (plan := _plan(situation, each.price))}
        if plans:
            best = max(plans, key=lambda each: (not plans[each].is_costly, situation.gain(plans[each].spare)))
            return _next_step(situation, best, plans[best]) if costly or not plans[best].is_costly else None
    return None


def _wanted(situation: Situation) -> Iterator[list[Purchase]]:
    """What we would buy, the most pressing first, each with every way to pay for it."""
    research, repair = situation.me.research, situation.unpaid_repair
    site = situation.places[situation.cruiser]
    if not situation.public.turn.built and is_building_site(situation, site):
        yield [Purchase(c.BuildScout(site.id, price), price) for price in SCOUT_PRICES]
    # The Cruiser leaves the Outer Board once it has a token, so build the Outer pieces first.
    is_settling = research < Gate.BELT and wants_piece_in(situation, Zone.OUTER)
    if research < Gate.LANDING and not is_settling:
        yield [Purchase(c.BuyResearch(), ONE_OF_EACH_PLANETARY)]
    if repair and (research >= Gate.NEBULA or situation.hand[repair] > REPAIR_CARDS):
        yield [Purchase(c.PayRepair(), Cards.of(repair, REPAIR_CARDS))]


def wants_piece_in(situation: Situation, zone: Zone) -> bool:
    places = situation.places
    built = sum(space.zone is zone for name, space in places.items() if name != situation.cruiser)
    if built >= PIECES_PER_ZONE.get(zone, 0):
        return False
    if base_of(situation.seat) not in places:
        return True
    has_scout_left = any(scout not in places for scout in scouts_of(situation.seat))
    return has_scout_left and situation.me.research <= SCOUTS_PAY_UNTIL[zone]


def is_building_site(situation: Situation, site: Space) -> bool:
    """Whether we would build on this space if our Cruiser stood there."""
    if not site.is_body or not wants_piece_in(situation, site.zone):
        return False
    pieces = situation.public.pieces
    return all(piece.space != site.id for name, piece in pieces.items() if name != situation.cruiser)


def _plan(situation: Situation, price: Cards) -> Plan | None:
    in_hand = situation.hand & price
    missing, spare = price - in_hand, situation.hand - in_hand
    plus_one = situation.me.plus_one
    if missing.value > spare.value + 2 * plus_one or not situation.public.yard.cards.holds(missing):
        return None
    trades: list[c.TradeWithYard | c.PlayPlusOne] = []
    for material in missing.each():
        give = next((cards for cards in (PAIR_FOR[material], *_TRIPLES) if spare.holds(cards)), NO_CARDS)
        if give:
            trades.append(c.TradeWithYard(give, material))
            spare -= give
        elif plus_one:
            trades.append(c.PlayPlusOne(material))
            plus_one = False
        else:
            return None
    return Plan(tuple(trades), spare)


def _next_step(situation: Situation, purchase: Purchase, plan: Plan) -> Command:
    if not plan.trades:
        return purchase.command
    if situation.hand.planetary_count < WEIGHT_LIMIT:
        return plan.trades[0]
    for trade in plan.trades:
        if isinstance(trade, c.TradeWithYard) and trade.give in _TRIPLES:
            return trade
    spares = map(Cards.of, plan.spare.planetary.types)
    return c.Jettison(max(spares, key=lambda card: situation.gain(plan.spare - card)))

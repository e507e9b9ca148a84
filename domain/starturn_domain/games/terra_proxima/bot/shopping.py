"""Buying pieces, Research Tokens and the Repair, by way of the Yard if need be."""

from collections.abc import Iterator

from starturn_domain.kernel import Command, Value

from ..board import Gate
from ..cards import NO_CARDS, ONE_OF_EACH_PLANETARY, PLANETARY, REFINES_INTO, WEIGHT_LIMIT, Cards
from ..commands import BuildBase, BuildScout, BuyResearch, Jettison, PayRepair, PlayPlusOne, TradeWithYard
from ..content import Space, Zone
from ..pieces import base_of, scouts_of
from ..rules.building import PIECES_PER_ZONE, REPAIR_CARDS, SCOUT_PRICES
from .situation import Situation

# With more Research Tokens than this, too few rolls remain for a Scout to repay its price.
SCOUTS_PAY_UNTIL = {Zone.OUTER: 0, Zone.MIDDLE: 3}

_PAIR_FOR = {material: Cards.of(raw, 2) for raw, refined in REFINES_INTO.items() for material in refined}
_TRIPLES = tuple(Cards.of(material, 3) for material in PLANETARY)


class Purchase(Value):
    command: Command
    price: Cards


class Errand(Value):
    """The visits to the Yard that complete a price, and the cards left over once it is paid."""

    visits: tuple[TradeWithYard | PlayPlusOne, ...]
    spare: Cards

    @property
    def is_dear(self) -> bool:
        return any(isinstance(visit, PlayPlusOne) or visit.give in _TRIPLES for visit in self.visits)


def build_base(situation: Situation) -> Command | None:
    return next(iter(situation.offered(BuildBase)), None)


def buy_cheaply(situation: Situation) -> Command | None:
    """Near the finish any price will do: an Attack might lose the card that wins the match."""
    return _buy(situation, dear=situation.is_about_to_win(situation.seat))


def buy_dearly(situation: Situation) -> Command | None:
    return _buy(situation, dear=True)


def _buy(situation: Situation, *, dear: bool) -> Command | None:
    for choices in _wishes(situation):
        errands = {each: errand for each in choices if (errand := _errand(situation, each.price))}
        if errands:
            best = max(
                errands, key=lambda each: (not errands[each].is_dear, situation.gain(errands[each].spare))
            )
            return _next_step(situation, best, errands[best]) if dear or not errands[best].is_dear else None
    return None


def _wishes(situation: Situation) -> Iterator[list[Purchase]]:
    """What we would buy, the most pressing first, each with every way to pay for it."""
    research, repair = situation.me.research, situation.unpaid_repair
    if site := _scout_site(situation):
        yield [Purchase(BuildScout(site.id, price), price) for price in SCOUT_PRICES]
    # The first token sends the Cruiser over the Belt, so the Outer pieces come before it.
    is_settling = research < Gate.BELT and wants_piece_in(situation, Zone.OUTER)
    if research < Gate.LANDING and not is_settling:
        yield [Purchase(BuyResearch(), ONE_OF_EACH_PLANETARY)]
    if repair and (research >= Gate.NEBULA or situation.hand[repair] > REPAIR_CARDS):
        yield [Purchase(PayRepair(), Cards.of(repair, REPAIR_CARDS))]


def wants_piece_in(situation: Situation, zone: Zone) -> bool:
    places = situation.places
    built = sum(space.zone is zone for name, space in places.items() if name != situation.cruiser)
    if built >= PIECES_PER_ZONE.get(zone, 0):
        return False
    if base_of(situation.seat) not in places:
        return True
    has_scout_left = any(scout not in places for scout in scouts_of(situation.seat))
    return has_scout_left and situation.me.research <= SCOUTS_PAY_UNTIL[zone]


def _scout_site(situation: Situation) -> Space | None:
    space = situation.places[situation.cruiser]
    if situation.public.turn.built or not space.is_body or not wants_piece_in(situation, space.zone):
        return None
    is_alone = sum(piece.space == space.id for piece in situation.public.pieces.values()) == 1
    return space if is_alone else None


def _errand(situation: Situation, price: Cards) -> Errand | None:
    in_hand = situation.hand & price
    missing, spare = price - in_hand, situation.hand - in_hand
    if missing.value > spare.value + 2 * situation.me.plus_one or not situation.public.yard.cards.holds(
        missing
    ):
        return None
    visits: list[TradeWithYard | PlayPlusOne] = []
    plus_one = situation.me.plus_one
    for material in missing.each():
        give = next((cards for cards in (_PAIR_FOR[material], *_TRIPLES) if spare.holds(cards)), NO_CARDS)
        if give:
            visits.append(TradeWithYard(give, material))
            spare -= give
        elif plus_one:
            visits.append(PlayPlusOne(material))
            plus_one = False
        else:
            return None
    return Errand(tuple(visits), spare)


def _next_step(situation: Situation, purchase: Purchase, errand: Errand) -> Command:
    if not errand.visits:
        return purchase.command
    if situation.hand.planetary_count < WEIGHT_LIMIT:
        return errand.visits[0]
    for visit in errand.visits:
        if isinstance(visit, TradeWithYard) and visit.give in _TRIPLES:
            return visit
    spares = map(Cards.of, errand.spare.planetary.types)
    return Jettison(max(spares, key=lambda card: situation.gain(errand.spare - card)))

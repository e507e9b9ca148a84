"""Where the Ships should be, and whether getting there is worth a Move."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from starturn_domain.kernel import Command, Value

from .. import commands as c
from ..board import STEPS_PER_MOVE, Board, Gate
from ..cards import LUNAR, Cards, can_pay_for_move
from ..content import Space, SpaceId, Terrain, Zone
from ..pieces import PieceId, base_of
from ..rules.movement import move_payments
from ..rules.reach import closed_spaces
from .shopping import is_building_site
from .situation import Situation
from .worth import cards_per_roll, income_from

LANDING_WORTH = 100.0
BUILDING_SITE_WORTH = 2.0
# What a body's future production is worth, per Planetary card that it yields in a round.
LATER_ROUNDS = 1.0
LEAST_GAIN = 0.05

_ZONE_BEHIND = {
    Gate.NONE: Zone.OUTER,
    Gate.BELT: Zone.MIDDLE,
    Gate.NEBULA: Zone.INNER,
    Gate.LANDING: Zone.CENTRE,
}


class Flight(Value):
    """`gain` is net of the second Move, if the flight needs one."""

    gain: float
    fly: c.Fly
    needs_second_move: bool


class Payment(Value):
    cards: Cards
    cost: float


def launch(situation: Situation) -> Command:
    if flights := situation.offered(c.Fly):
        cruiser = situation.cruiser
        return max(
            flights, key=lambda fly: _site_worth(situation, cruiser, situation.board[fly.to], situation.hand)
        )
    return max(situation.offered(c.PayMove), key=lambda move: situation.gain(situation.hand - move.cards))


def press_inward(situation: Situation) -> Command | None:
    """If a new zone is open, move before buying, so that no purchase spends the Move's cards."""
    is_behind = situation.places[situation.cruiser].zone is not _ZONE_BEHIND[situation.clearance]
    return move(situation) if is_behind else None


def move(situation: Situation) -> Command | None:
    if not situation.public.turn.moves:
        return _first_move(situation)
    payment = _payment(situation, situation.hand) if len(situation.public.turn.moves) == 1 else None
    best = max(_best_flights(situation, situation.hand, payment), key=lambda each: each.gain, default=None)
    if best and payment and best.needs_second_move:
        return c.PayMove(payment.cards, best.fly.ship)
    return best.fly if best else None


def refuel(situation: Situation) -> Command | None:
    """While we hold Plus One we get no free Move (TX-92), so we spend it rather than drift."""
    is_adrift = not situation.public.turn.moves and not situation.products_of(situation.seat)
    if not is_adrift or situation.me.landed or can_pay_for_move(situation.hand):
        return None
    return next(iter(situation.offered(c.PlayPlusOne)), None)


def retreat(situation: Situation) -> Command:
    board = situation.board
    return min(situation.offered(c.Retreat), key=lambda retreat: _ring(board[retreat.to]))


def _ring(space: Space) -> int:
    return max(abs(space.q), abs(space.r), abs(space.q + space.r))


def _first_move(situation: Situation) -> Command | None:
    payment = _payment(situation, situation.hand)
    if payment is None:
        return None
    hand = situation.hand - payment.cards
    gain = sum(flight.gain for flight in _best_flights(situation, hand, _payment(situation, hand)))
    return c.PayMove(payment.cards) if gain > payment.cost else None


def _payment(situation: Situation, hand: Cards) -> Payment | None:
    gains = {cards: situation.gain(hand - cards) for cards in move_payments(hand)}
    if not gains:
        return None
    cards = max(gains, key=gains.__getitem__)
    return Payment(cards, max(0, situation.gain(hand) - gains[cards]))


def _best_flights(situation: Situation, hand: Cards, second: Payment | None) -> Iterator[Flight]:
    """The best flight of each Ship that gains by moving."""
    closed = closed_spaces(
        situation.board, situation.public.pieces.values(), situation.side_of(situation.seat)
    )
    for ship in _mobile_ships(situation):
        near = _near_sites(situation, ship)
        far = _far_sites(situation, ship) if second else []
        staying = _site_worth(situation, ship, situation.places[ship], hand)
        best = None
        for site in (*near, *far):
            if site.id not in closed:
                cost = second.cost if second and site not in near else 0
                gain = _site_worth(situation, ship, site, hand) - staying - cost
                if gain > (best.gain if best else LEAST_GAIN):
                    best = Flight(gain, c.Fly(ship, site.id), site not in near)
        if best:
            yield best


def _mobile_ships(situation: Situation) -> list[PieceId]:
    return [
        name
        for name, space in situation.places.items()
        if name != base_of(situation.seat) and space.terrain is not Terrain.TERRA_PROXIMA
    ]


def _near_sites(situation: Situation, ship: PieceId) -> list[Space]:
    """The sites within reach of the Moves already paid or, if none is paid, of a first Move."""
    if not situation.public.turn.moves:
        return _sites_within(situation, ship, STEPS_PER_MOVE, jumps=False)
    reached = [situation.board[fly.to] for fly in situation.offered(c.Fly) if fly.ship == ship]
    return list(filter(is_site, reached))


def _far_sites(situation: Situation, ship: PieceId) -> list[Space]:
    turn = situation.public.turn
    if turn.moves and all(move.ship != ship for move in situation.offered(c.PayMove)):
        return []
    steps = turn.steps.get(ship, STEPS_PER_MOVE) + STEPS_PER_MOVE
    return _sites_within(situation, ship, steps, jumps=situation.public.round > 1)


def _sites_within(situation: Situation, ship: PieceId, steps: int, *, jumps: bool) -> list[Space]:
    clearance = situation.clearance if ship == situation.cruiser else Gate.NONE
    sites = _sites_from(situation.board, situation.places[ship].id, clearance, jumps)
    return [site for site, distance in sites if distance <= steps]


@lru_cache(maxsize=1024)
def _sites_from(board: Board, origin: SpaceId, clearance: Gate, jumps: bool) -> list[tuple[Space, int]]:
    routes = board.routes(origin, clearance, jumps)
    return [(board[space], route.steps) for space, route in routes.items() if is_site(board[space])]


def is_site(space: Space) -> bool:
    return space.is_body or space.terrain is Terrain.TERRA_PROXIMA


def _site_worth(situation: Situation, ship: PieceId, site: Space, hand: Cards) -> float:
    if site.terrain is Terrain.TERRA_PROXIMA:
        return LANDING_WORTH
    rolls = len(situation.seats)
    income = income_from((situation.places | {ship: site}).values(), rolls)
    coming = replace(situation.appraisal, income=income).worth(hand)
    later = rolls * cards_per_roll(site) / (2 if site.material in LUNAR else 1)
    building = BUILDING_SITE_WORTH if ship == situation.cruiser and is_building_site(situation, site) else 0
    return coming + LATER_ROUNDS * later + building

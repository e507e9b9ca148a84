"""The best places for our Ships, among those that the Moves paid so far can reach."""

from functools import lru_cache

from starturn_domain.kernel import Value, paths

from ..board import STEPS_PER_MOVE, Board, Gate, can_enter, highest_gate
from ..bot.flying import is_site
from ..bot.shopping import is_building_site
from ..bot.worth import income_from
from ..cards import has_stake
from ..content import Space, SpaceId, Terrain
from ..pieces import PieceId
from ..rules.reach import destinations
from ..table import Position
from .fighting import Attacks, danger, planetary_per_roll
from .outlook import Outlook
from .shopping import Holdings

LANDING = 100.0
# More than `READY_TO_LAND`, so that a Cruiser far from the centre spends its last card to get nearer.
MOVE_TOWARDS_LANDING = 10.0
BUILDING_SITE = 2.0
# What a body's production is worth beyond the coming round, per Planetary card that it yields in a round.
LATER_ROUNDS = 0.4
# How much of an Attack's gain counts if it must come before the flight, or must wait for our next turn.
ATTACK_BEFORE_FLYING = 0.8
ATTACK_NEXT_TURN = 0.3
LEAST_GAIN = 0.02


class Placing(Value):
    """`flights` has the Ships that move. `attack` is the gain of the best Attack from where they all end."""

    worth: float
    flights: dict[PieceId, Space]
    attack: float


class Placer:
    """Values places for the seat after it has bought these holdings."""

    def __init__(self, outlook: Outlook, bought: Holdings) -> None:
        self._outlook = outlook
        self._research = bought.research
        self._clearance = highest_gate(bought.research, not bought.repair)
        self._attacks = Attacks(outlook, bought)
        self._sites: dict[tuple[PieceId, str], tuple[float, float]] = {}

    def best(self, position: Position, holdings: Holdings) -> Placing:
        """Improves one Ship's place at a time, and goes round twice, since each changes the others' needs."""
        outlook, board = self._outlook, self._outlook.board
        start = {name: board[piece.space] for name, piece in position.state.pieces_of(outlook.seat).items()}
        choices = {ship: self._choices(position, ship) for ship in position.state.ships_of(outlook.seat)}
        at_once = ATTACK_BEFORE_FLYING * max(self._site(ship, start[ship])[1] for ship in choices)
        may_attack = not outlook.public.turn.attacked and has_stake(holdings.hand)

        def placing(places: dict[PieceId, Space]) -> Placing:
            sites = [self._site(ship, places[ship]) for ship in choices]
            attack = max([gain for _, gain in sites])
            flights = {ship: places[ship] for ship in choices if places[ship] is not start[ship]}
            total = outlook.appraise(holdings, income_from(places.values(), len(outlook.seats)))
            total += sum([site for site, _ in sites]) + ATTACK_NEXT_TURN * attack - LEAST_GAIN * len(flights)
            return Placing(total + may_attack * max(attack, at_once), flights, may_attack * attack)

        best = placing(start)
        for ship in [*choices, *choices][:-1]:
            for site in choices[ship]:
                if site not in best.flights.values():
                    other = placing(start | best.flights | {ship: site})
                    best = other if other.worth > best.worth else best
        return best

    def _choices(self, position: Position, ship: PieceId) -> list[Space]:
        spaces = [self._outlook.board[space] for space in destinations(position, ship)]
        return spaces if self._is_landing(ship) else list(filter(is_site, spaces))

    def _is_landing(self, ship: PieceId) -> bool:
        return ship == self._outlook.cruiser and self._clearance is Gate.LANDING

    def _site(self, ship: PieceId, site: Space) -> tuple[float, float]:
        """The worth of a place apart from the coming production, and the gain of its best Attack."""
        if (ship, site.id) not in self._sites:
            clearance = self._clearance if ship == self._outlook.cruiser else Gate.NONE
            attack = self._attacks.best_from(site.id, clearance)
            self._sites[ship, site.id] = self._lasting_worth(ship, site), attack
        return self._sites[ship, site.id]

    def _lasting_worth(self, ship: PieceId, site: Space) -> float:
        outlook = self._outlook
        if site.terrain is Terrain.TERRA_PROXIMA:
            return LANDING
        total = LATER_ROUNDS * len(outlook.seats) * planetary_per_roll(site)
        if ship == outlook.cruiser and is_building_site(outlook, site):
            total += BUILDING_SITE
        if self._is_landing(ship):
            moves = _moves_to_land(outlook.board)
            total += MOVE_TOWARDS_LANDING * (moves[outlook.places[ship].id] - moves[site.id])
        return total - danger(outlook, site, self._research)


@lru_cache(maxsize=16)
def _moves_to_land(board: Board) -> dict[SpaceId, float]:
    def onward(space: SpaceId) -> list[SpaceId]:
        return [ahead.id for ahead in board.adjacent[space] if can_enter(ahead, Gate.LANDING)]

    steps = paths.distances(board.centre, onward)
    return {space: max(1, steps.get(space, len(steps)) / STEPS_PER_MOVE) for space in board.spaces}

"""Paying for Moves and flying (TX-18 to TX-26, TX-68, TX-72)."""

from functools import lru_cache

from starturn_domain.kernel import Option, Refusal, Seat, breach, require

from ..board import Gate
from ..cards import ONE_OF_EACH_LUNAR, STAKES
from ..commands import Fly, PayMove
from ..content import Space, SpaceId, Terrain
from ..events import MovePaid, ShipMoved
from ..pieces import PieceId, piece_name
from ..table import Position, Table, require_held
from .reach import can_jump, clearance, closed_spaces, destinations, pooled_steps, steps_left
from .turns import land

MOVE_PAYMENTS = (ONE_OF_EACH_LUNAR, *STAKES)
ORDINALS = ("first", "second", "third")


def pay_move(position: Position, seat: Seat, command: PayMove) -> MovePaid:
    state = position.state
    paid = len(state.turn.progress.moves)
    require(paid < 3, "TX-72", "Three Moves is the most in a turn.")
    require(paid < 2 or state.turn.won_attack, "TX-21", "A third Move needs a won Attack.")
    if paid == 0:
        require(command.ship is None, "TX-19", "The first Move serves every Ship, so it names none.")
    else:
        require(state.players[seat].launched, "TX-68", "Fly your Cruiser off its Launch Pad first.")
        _require_mobile_ship(position, seat, command.ship, "TX-20")
    price = "A Move costs one Planetary card, two matching Lunar cards, or one Lunar card of each type."
    require(command.cards in MOVE_PAYMENTS, "TX-18", price)
    require_held(position, seat, command.cards, "TX-18")
    return MovePaid(seat, command.cards, command.ship)


def pay_options(position: Position, seat: Seat) -> list[Option]:
    state = position.state
    paid, hand = len(state.turn.progress.moves), state.hand(seat)
    payments = [cards for cards in MOVE_PAYMENTS if hand.holds(cards)]
    ships: list[PieceId | None] = [*state.ships_of(seat)] if paid else [None]
    candidates = [PayMove(cards, ship) for ship in ships for cards in payments]
    return [_pay_option(command, paid) for command, _ in position.allowed(seat, pay_move, candidates)]


@lru_cache(maxsize=1024)
def _pay_option(command: PayMove, paid: int) -> Option:
    label = f"Pay {command.cards} for a {ORDINALS[paid]} Move"
    if command.ship is None:
        return Option(f"{label}: 3 steps for every Ship", "Move", command.cards.types, command)
    targets = (*command.cards.types, command.ship)
    return Option(f"{label}: 3 more steps for {piece_name(command.ship)}", "Move", targets, command)


def _require_mobile_ship(position: Position, seat: Seat, ship: PieceId | None, rule: str) -> None:
    state = position.state
    piece = state.pieces.get(ship or "")
    if piece is None or piece.owner != seat:
        raise breach(rule, "Name one of your own Ships.", field="command.ship")
    require(piece.is_ship, "TX-32", "A Base never moves.")
    require(ship != state.turn.stopped, "TX-49", "That Ship lost an Attack, and stops for the turn.")
    landed = position.setup.board[piece.space].terrain is Terrain.TERRA_PROXIMA
    require(not landed, "TX-58", "A landed Cruiser never leaves.")


def fly(table: Table, seat: Seat, command: Fly) -> None:
    _require_mobile_ship(table, seat, command.ship, "TX-19")
    route = destinations(table, command.ship).get(command.to)
    if route is None:
        raise _why_not(table, seat, command)
    origin = table.state.pieces[command.ship].space
    table.emit(ShipMoved(seat, command.ship, origin, route.path, route.steps, route.gate))
    if route.gate is Gate.LANDING:
        land(table, seat)


def fly_options(position: Position, seat: Seat) -> list[Option]:
    board = position.setup.board
    return [
        _fly_option(ship, space, board[space].name, route.steps)
        for ship in position.state.ships_of(seat)
        for space, route in destinations(position, ship).items()
    ]


@lru_cache(maxsize=16384)
def _fly_option(ship: PieceId, space: SpaceId, name: str, steps: int) -> Option:
    cost = "1 step" if steps == 1 else f"{steps} steps"
    return Option(f"Fly {piece_name(ship)} to {name} ({cost})", "Move", (ship, space), Fly(ship, space))


def _why_not(position: Position, seat: Seat, command: Fly) -> Refusal:
    """Names the rule that keeps a space out of `destinations`."""
    space = position.setup.board.spaces.get(command.to)
    if space is None:
        return breach("TX-19", "The board has no such space.", field="command.to")
    if not position.state.turn.progress.moves:
        return breach("TX-18", "Pay for a Move before flying.")
    if space.id == position.state.pieces[command.ship].space:
        return breach("TX-19", "The Ship is already there.")
    return _why_no_stop(position, seat, space) or _why_no_route(position, command)


def _why_no_stop(position: Position, seat: Seat, space: Space) -> Refusal | None:
    if space.terrain is Terrain.PAD:
        return breach("TX-24", "No Ship returns to a Launch Pad.")
    if space.terrain is Terrain.OBSTACLE:
        return breach("TX-24", "No Ship stops in the Asteroid Belt or the Nebula.")
    if space.id in closed_spaces(position, seat):
        return breach("TX-23", "No Ship stops on an opponent or on a space with two pieces.")
    return None


def _why_no_route(position: Position, command: Fly) -> Refusal:
    state, ship = position.state, command.ship
    opened, jumps = clearance(state, ship), can_jump(state, ship)

    def in_range(gate: Gate, jumping: bool) -> bool:
        route = position.setup.board.routes(state.pieces[ship].space, gate, jumping).get(command.to)
        return route is not None and route.steps <= pooled_steps(state.turn.progress, ship)

    hop = position.setup.board.routes(state.pieces[ship].space, opened, jumps).get(command.to)
    if hop and hop.steps == 0:
        return breach("TX-96", "This Ship has just jumped: it takes a step or attacks before it jumps again.")
    if in_range(opened, jumps):
        return breach("TX-26", "That flight needs a Move paid after the Research Token that opens it.")
    if in_range(Gate.LANDING, jumps):
        needs = "1 Research Token for the Belt, 3 for the Nebula, and 7 and the Repair to land"
        return breach("TX-25", f"Only a Cruiser crosses, with {needs}.")
    if in_range(opened, True) and state.round == 1:
        return breach("TX-8", "Wormholes are closed on your first turn.")
    if in_range(opened, True):
        return breach("TX-22", "Only a Ship given a second or third Move jumps between wormholes.")
    return breach("TX-19", f"That is too far. Steps left for this Ship: {steps_left(state, ship)}.")

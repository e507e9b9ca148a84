"""Paying for Moves and flying (TX-18 to TX-26, TX-68, TX-72)."""

from collections.abc import Iterable
from functools import lru_cache

from starturn_domain.kernel import Missing, Option, Refusal, Seat, breach, counted, require

from .. import commands as c
from .. import events as e
from ..board import Board, Gate, Route
from ..cards import ONE_OF_EACH_LUNAR, STAKES, Cards
from ..content import SpaceId, Terrain
from ..pieces import PieceId
from ..table import ACTION_TIMING, Move, Position, Table, is_out_of_undos, require_held
from ..targets import in_hand, tally
from ..words import piece_name
from .reach import (
    Reach,
    can_jump,
    clearance,
    closed_to,
    destinations,
    is_grounded,
    pooled_steps,
    reach_of,
    route_to,
    steps_left,
)

MOVE_PAYMENTS = (ONE_OF_EACH_LUNAR, *STAKES)
ORDINALS = ("first", "second", "third")
_RULE_OF_MOVE = ("TX-19", "TX-20", "TX-21")
_PRICE = "A Move costs one Planetary card, two matching Lunar cards, or one Lunar card of each type."
_PAY_FIRST = "Pay for a Move before flying."
_UNAFFORDABLE_MOVE = Missing("Pay for a Move", (), _PRICE, "TX-18")


class PayMove(Move[c.PayMove]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.PayMove]:
        state = position.state
        paid, payments = len(state.turn.progress.moves), move_payments(state.hand(seat))
        if not payments or paid >= 2 + state.turn.won_attack:
            return []
        if not paid:
            return [c.PayMove(cards) for cards in payments]
        ships = state.ships_of(seat) if state.players[seat].launched else ()
        return [
            c.PayMove(cards, ship) for ship in ships if not is_grounded(state, ship) for cards in payments
        ]

    def check(self, position: Position, seat: Seat, command: c.PayMove) -> None:
        state = position.state
        paid = len(state.turn.progress.moves)
        require(paid < 3, "TX-72", "Three Moves is the most in a turn.")
        require(paid < 2 or state.turn.won_attack, "TX-21", "A third Move needs a won Attack.")
        if paid == 0:
            require(command.ship is None, "TX-19", "The first Move serves every Ship, so name none.")
        else:
            require(state.players[seat].launched, "TX-68", "Fly your Cruiser off the Launch Pad first.")
            _require_mobile_ship(position, seat, command.ship, "TX-20")
        require(command.cards in MOVE_PAYMENTS, "TX-18", _PRICE)
        require_held(position, seat, command.cards, "TX-18")

    def play(self, table: Table, seat: Seat, command: c.PayMove) -> None:
        table.emit(e.MovePaid(seat, command.cards, command.ship))

    def option(self, position: Position, seat: Seat, command: c.PayMove) -> Option:
        return _pay_option(command, len(position.state.turn.progress.moves), is_out_of_undos(position))

    def missing(self, position: Position, seat: Seat) -> list[Missing]:
        state = position.state
        return [] if state.turn.progress.moves or move_payments(state.hand(seat)) else [_UNAFFORDABLE_MOVE]


@lru_cache(maxsize=4096)
def move_payments(hand: Cards) -> tuple[Cards, ...]:
    return tuple(filter(hand.holds, MOVE_PAYMENTS))


@lru_cache(maxsize=1024)
def _pay_option(command: c.PayMove, paid: int, final: bool) -> Option:
    targets, steps = in_hand(command.cards), "3 steps for every Ship"
    if command.ship:
        targets, steps = (*targets, command.ship), f"3 more steps for {piece_name(command.ship)}"
    label = f"Pay {command.cards} for a {ORDINALS[paid]} Move: {steps}"
    cost, rule = tally(command.cards), _RULE_OF_MOVE[paid]
    return Option(label, "Move", targets, command, len(targets) > 1, cost, rule=rule, final=final)


def _require_mobile_ship(position: Position, seat: Seat, ship: PieceId | None, rule: str) -> None:
    state = position.state
    piece = state.pieces.get(ship or "")
    if piece is None or piece.owner != seat:
        raise breach(rule, "Name one of your own Ships.", field="command.ship")
    require(piece.is_ship, "TX-32", "A Base never moves.")
    require(ship != state.turn.stopped, "TX-49", "That Ship lost an Attack, and stops for the turn.")
    landed = position.setup.board[piece.space].terrain is Terrain.TERRA_PROXIMA
    require(not landed, "TX-58", "A landed Cruiser never leaves.")


class Fly(Move[c.Fly]):
    timing = ACTION_TIMING

    def legal(self, position: Position, seat: Seat) -> list[c.Fly]:
        if not position.state.turn.progress.moves:
            return []
        ships = position.state.ships_of(seat)
        return [c.Fly(ship, space) for ship in ships for space in destinations(position, ship)]

    def check(self, position: Position, seat: Seat, command: c.Fly) -> None:
        _require_mobile_ship(position, seat, command.ship, "TX-19")
        if route_to(position, command.ship, command.to) is None:
            raise _why_not(position, seat, command)

    def play(self, table: Table, seat: Seat, command: c.Fly) -> None:
        origin, route = table.state.pieces[command.ship].space, route_to(table, command.ship, command.to)
        assert route is not None
        table.emit(e.ShipMoved(seat, command.ship, origin, route.path, route.steps, route.gate))

    def options(self, position: Position, seat: Seat) -> list[Option]:
        turn = position.state.turn
        if not turn.progress.moves:
            return []
        closed, options = closed_to(position, seat), []
        for ship in position.state.ships_of(seat):
            if reach := reach_of(position, ship):
                final = turn.flies_on_locked_moves(ship) or is_out_of_undos(position)
                flights = _flights(position.setup.board, ship, reach, final)
                options += [option for space, option in flights.items() if space not in closed]
        return options

    def expected(self, position: Position, seat: Seat) -> list[Option]:
        ships = position.state.ships_of(seat).items()
        return [
            Option(f"Fly {piece_name(name)}", "Move", (name,), c.Fly(name, ship.space))
            for name, ship in ships
        ]

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        """Each Ship's flight, until a Move is paid. Only a grounded Ship is refused for another reason."""
        state = position.state
        if state.turn.progress.moves:
            return ()
        if state.turn.stopped or state.players[seat].landed:
            return super().missing(position, seat)
        return map(_unpaid_flight, state.ships_of(seat))


@lru_cache(maxsize=64)
def _unpaid_flight(ship: PieceId) -> Missing:
    return Missing(f"Fly {piece_name(ship)}", (ship,), _PAY_FIRST, "TX-18")


@lru_cache(maxsize=4096)
def _flights(board: Board, ship: PieceId, reach: Reach, final: bool) -> dict[SpaceId, Option]:
    """An option for each space within reach, whether or not other pieces close it."""
    stops = board.stops(*reach).items()
    return {space: _fly_option(ship, board.spaces[space].name, route, final) for space, route in stops}


@lru_cache(maxsize=32768)
def _fly_option(ship: PieceId, name: str, route: Route, final: bool) -> Option:
    space, jumps = route.path[-1], route.steps < len(route.path)
    way = counted(route.steps, "step") + (", by wormhole" if jumps else "")
    label, command = f"Fly {piece_name(ship)} to {name} ({way})", c.Fly(ship, space)
    if route.gate is Gate.LANDING:
        detail = "You land for good, and win once every Cruiser of your side has landed."
        return Option(label, "Move", (ship, space), command, detail=detail, rule="TX-56", final=True)
    rule = "TX-25" if route.gate else "TX-22" if jumps else "TX-19"
    return Option(label, "Move", (ship, space), command, rule=rule, final=final)


def _why_not(position: Position, seat: Seat, command: c.Fly) -> Refusal:
    """Names the rule that keeps a space out of `destinations`."""
    space = position.setup.board.spaces.get(command.to)
    if space is None:
        return breach("TX-19", "The board has no such space.", field="command.to")
    if not position.state.turn.progress.moves:
        return breach("TX-18", _PAY_FIRST)
    if space.id == position.state.pieces[command.ship].space:
        return breach("TX-19", "The Ship is already there.")
    if space.terrain is Terrain.PAD:
        return breach("TX-24", "No Ship returns to a Launch Pad.")
    if space.terrain is Terrain.OBSTACLE:
        return breach("TX-24", "No Ship stops in the Asteroid Belt or the Nebula.")
    if space.id in closed_to(position, seat):
        return breach("TX-23", "No Ship stops on an opponent or on a space with two pieces.")
    return _why_no_route(position, command)


def _why_no_route(position: Position, command: c.Fly) -> Refusal:
    state, ship = position.state, command.ship
    opened, jumps = clearance(state, ship), can_jump(state, ship)
    pooled = pooled_steps(state.turn.progress, ship)

    def in_range(gate: Gate, jumping: bool, steps: int = pooled) -> bool:
        route = position.setup.board.routes(state.pieces[ship].space, gate, jumping).get(command.to)
        return route is not None and route.steps <= steps

    if in_range(opened, jumps, steps=0):
        return breach(
            "TX-96", "This Ship has just jumped, and must take a step or attack before the next jump."
        )
    if in_range(opened, jumps):
        return breach("TX-26", "That flight needs a Move paid after the Research Token that opens the way.")
    if in_range(Gate.LANDING, jumps):
        needs = "1 Research Token for the Belt, 3 for the Nebula, and 7 and the Repair to land"
        return breach("TX-25", f"Only a Cruiser crosses, with {needs}.")
    if in_range(opened, True) and state.round == 1:
        return breach("TX-8", "Wormholes are closed on your first turn.")
    if in_range(opened, True):
        return breach("TX-22", "Only a Ship given a second or third Move jumps between wormholes.")
    return breach("TX-19", f"That is too far. Steps left for this Ship: {steps_left(position, ship)}.")

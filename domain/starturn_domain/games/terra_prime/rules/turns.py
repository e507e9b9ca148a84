"""Setup, rounds, turns and the end (TP-1 to TP-11, TP-59 to TP-63, TP-98)."""

from collections.abc import Iterable
from functools import cache

from starturn_domain.kernel import Option, Result, Seat, ranked

from .. import commands as c
from .. import events as e
from ..cubes import COLOURS, CUBES_OF_A_COLOUR
from ..offers import offer
from ..ship import Player
from ..state import CargoShip, State, Trigger
from ..table import Move, Position, Table
from ..terms import Setup
from . import production, stacks
from .hazards import aliens_beside

CARGO_SHIP_CAPACITY = {2: 6, 3: 7, 4: 8, 5: 9}
MARKERS_LEFT_AT_THE_END = 2


def initial(setup: Setup) -> State:
    earth = {colour: setup.board.tracks[colour].start for colour in COLOURS}
    supply = {colour: CUBES_OF_A_COLOUR - cubes for colour, cubes in earth.items()}
    cargo_ship = CargoShip(CARGO_SHIP_CAPACITY[setup.seats])
    players = (Player(),) * setup.seats
    return State(players, supply, earth, cargo_ship, face_down={}, tiles={}, sectors={}, colonies={})


def start(table: Table) -> None:
    if table.setup.deals_at_setup:
        stacks.deal(table)
    first = table.dice.pick(range(table.setup.seats))
    table.emit(e.StartPlayerChosen(first))
    _begin_turn(table, first)


def _begin_turn(table: Table, seat: Seat) -> None:
    state = table.state
    if seat == state.first:
        table.emit(e.RoundBegan(state.round + 1, tuple(filter(state.earth.get, COLOURS))))
    table.emit(e.TurnBegan(seat, state.ship(seat).actions))
    production.produce_at_turn_start(table, seat)


class Pass(Move[c.Pass]):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.Pass]:
        return (c.Pass(),)

    def play(self, table: Table, seat: Seat, command: c.Pass) -> None:
        table.emit(e.ActionPassed(seat))

    def option(self, position: Position, seat: Seat, command: c.Pass) -> Option:
        state = position.state
        if aliens_beside(position, state.players[seat].ship.sector):
            detail = "You then meet the aliens beside you."
        else:
            detail = "Your turn goes on." if state.turn.actions_left > 1 else "Your turn ends."
        return _pass_option(detail)


@cache
def _pass_option(detail: str) -> Option:
    return offer("Pass one action", "Pass", (), c.Pass(), "TP-11", detail)


def end_turn(table: Table) -> None:
    state = table.state
    following = (state.active + 1) % table.setup.seats
    if state.ending and not state.ending.turns_left:
        table.emit(e.ScoresCounted(scores(table)))
        return
    if following == state.first and state.round - state.eventful_round >= table.setup.idle_rounds:
        trigger_end(table, state.active, Trigger.IDLE_ROUNDS)
    _begin_turn(table, following)


def end_if_low_on_markers(table: Table, seat: Seat) -> None:
    if table.state.players[seat].markers_left == MARKERS_LEFT_AT_THE_END:
        trigger_end(table, seat, Trigger.MARKERS)


def next_marker_ends(state: State, seat: Seat) -> bool:
    return not state.ending and state.players[seat].markers_left == MARKERS_LEFT_AT_THE_END + 1


def trigger_end(table: Table, seat: Seat, trigger: Trigger) -> None:
    """Only the first trigger counts (TP-63)."""
    if not table.state.ending:
        table.emit(e.EndTriggered(seat, trigger))


def scores(position: Position) -> tuple[int, ...]:
    return tuple(player.score for player in position.state.players)


def result(position: Position) -> Result | None:
    state = position.state
    if not state.over or state.ending is None:
        return None
    ranks = ranked(scores(position))
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    return Result(winners, ranks, scores(position), state.ending.trigger.value)

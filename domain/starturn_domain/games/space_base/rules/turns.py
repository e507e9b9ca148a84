"""The phases of a turn (SB-9, SB-10, SB-38, SB-121)."""

from starturn_domain.kernel import Seat

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..state import Phase
from ..table import Act, Desk, Move, Shown, Table
from .charges import ready_ability
from .choosing import UseAbility
from .drawing import refill_market, refill_mining_station, refill_shipyard
from .ending import end_round
from .opening import choose_first_player
from .overrun import advance_track
from .rolling import open_allocation, open_roll


def next_phase(table: Table) -> None:
    match table.state.phase:
        case Phase.SETUP:
            _begin_turn(table, choose_first_player(table), 1)
        case Phase.OVERRUN if _window_opens(table, Phase.BEFORE_ROLL):
            pass
        case Phase.OVERRUN | Phase.BEFORE_ROLL:
            open_roll(table)
        case Phase.REROLL:
            open_allocation(table)
        case Phase.ALLOCATE if _window_opens(table, Phase.BEFORE_BUY):
            pass
        case Phase.ALLOCATE | Phase.BEFORE_BUY:
            table.emit(e.PhaseBegan(Phase.BUY, (table.state.active,)))
        case Phase.BUY if _window_opens(table, Phase.AFTER_BUY):
            pass
        case _:
            _end_turn(table)


def _window_opens(table: Table, phase: Phase) -> bool:
    """The active player's own prompts offer its abilities, so it joins only where the order could matter."""
    active, *rivals = (Desk(table, seat) for seat in table.setup.clockwise_from(table.state.active))
    seats = [desk.seat for desk in rivals if not desk.work.resting and UseAbility().possible(desk)]
    if seats:
        first = [active.seat] if phase is not Phase.AFTER_BUY and _reaches_others(active) else []
        table.emit(e.PhaseBegan(phase, (*first, *seats)))
    return bool(seats)


def _reaches_others(desk: Desk) -> bool:
    abilities = (ready_ability(desk, use.card) for use in UseAbility().legal(desk))
    shared = (isinstance(effect, fx.Shared) for ability in abilities for effect in fx.walk(ability.effects))
    return not desk.work.resting and any(shared)


def _begin_turn(table: Table, seat: Seat, number: int) -> None:
    table.emit(e.TurnBegan(seat, number))
    advance_track(table)


def _end_turn(table: Table) -> None:
    refill_shipyard(table)
    refill_market(table)
    refill_mining_station(table, table.state.bag)
    state = table.state
    player, following = state.players[state.active], (state.active + 1) % table.setup.seats
    if player.credits < player.income:
        table.emit(e.IncomeCollected(state.active, player.income - player.credits))
    if following == state.first:
        end_round(table)
    if table.state.phase is not Phase.OVER:
        _begin_turn(table, following, state.round + (following == state.first))


class EndTurn(Move[c.EndTurn]):
    group = "Turn"

    def candidates(self, desk: Desk) -> list[c.EndTurn]:
        return [c.EndTurn()]

    def play(self, act: Act, command: c.EndTurn) -> None:
        next_phase(act.table)

    def show(self, desk: Desk, command: c.EndTurn) -> Shown:
        return Shown("End your turn")

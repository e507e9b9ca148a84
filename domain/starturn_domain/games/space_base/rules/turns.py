"""The phases of a turn (SB-9, SB-10, SB-38, SB-121)."""

from starturn_domain.kernel import Option, Seat

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..state import Phase
from ..table import Move, Position, Table
from .charges import ready_ability
from .choosing import UseAbility
from .drawing import refill_market, refill_mining_station, refill_shipyard
from .ending import end_round
from .light_speed import reveal_drafts
from .opening import choose_first_player
from .overrun import advance_track
from .rolling import open_allocation


def next_phase(table: Table) -> None:
    match table.state.phase:
        case Phase.SETUP:
            reveal_drafts(table)
            _begin_turn(table, choose_first_player(table), 1)
        case Phase.OVERRUN if _open_window(table, Phase.BEFORE_ROLL):
            pass
        case Phase.OVERRUN | Phase.BEFORE_ROLL:
            table.emit(e.PhaseBegan(Phase.ROLL, (table.state.active,)))
        case Phase.REROLL:
            open_allocation(table)
        case Phase.ALLOCATE if _open_window(table, Phase.BEFORE_BUY):
            pass
        case Phase.ALLOCATE | Phase.BEFORE_BUY:
            table.emit(e.PhaseBegan(Phase.BUY, (table.state.active,)))
        case Phase.BUY if _open_window(table, Phase.AFTER_BUY):
            pass
        case _:
            _end_turn(table)


def _open_window(table: Table, phase: Phase) -> bool:
    """Opens an ability window if an opponent can use one, and says whether it did.

    The `roll` and `buy` prompts already offer the active player's abilities. So the active player joins a
    window only with an ability that affects others, which must go before the opponents' (SB-14).
    """
    active, *opponents = table.setup.clockwise_from(table.state.active)
    work, use = table.state.work, UseAbility()
    seats = [seat for seat in opponents if not work[seat].resting and use.is_possible(table, seat)]
    if not seats:
        return False
    if phase is not Phase.AFTER_BUY and not work[active].resting and _can_affect_others(table, active):
        seats.insert(0, active)
    table.emit(e.PhaseBegan(phase, tuple(seats)))
    return True


def _can_affect_others(position: Position, seat: Seat) -> bool:
    abilities = (ready_ability(position, seat, use.card) for use in UseAbility().legal(position, seat))
    return any(isinstance(effect, fx.Shared) for ability in abilities for effect in fx.walk(ability.effects))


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
    timing = "SB-9", "The active player ends the turn in the buy phase."

    def play(self, table: Table, seat: Seat, command: c.EndTurn) -> None:
        next_phase(table)

    def option(self, position: Position, seat: Seat, command: c.EndTurn) -> Option:
        player = position.state.players[seat]
        detail = "You keep your credits."
        if player.credits < player.income:
            detail = f"Your credits then rise to your income of {player.income}."
        return Option("End your turn", "Turn", (), command, detail=detail, rule="SB-38", final=True)

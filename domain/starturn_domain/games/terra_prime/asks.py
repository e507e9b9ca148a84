"""Who may act. Only the active seat is ever asked (TP-97)."""

from enum import StrEnum

from starturn_domain.kernel import Ask, Seat

from .state import State


class Phase(StrEnum):
    """While the match runs, this is also the kind of the active seat's prompt."""

    SETUP = "setup"
    PRODUCTION = "production"
    ACTION = "action"
    ROTATION = "rotation"
    ALIENS = "aliens"
    DAMAGE = "damage"
    SURPLUS = "surplus"
    OVER = "over"


def phase_of(state: State) -> Phase:
    turn = state.turn
    if state.over or not state.round:
        return Phase.OVER if state.over else Phase.SETUP
    if turn.unsupplied:
        return Phase.PRODUCTION
    if turn.discovery:
        return Phase.ROTATION
    if turn.hits:
        return Phase.DAMAGE
    ship = state.players[state.active].ship
    if ship.cargo and ship.room < 0:
        return Phase.SURPLUS
    return Phase.ALIENS if turn.hazards or (turn.foes and state.open_foes) else Phase.ACTION


_ASKS: dict[Phase, Ask] = {
    phase: Ask(phase.value) for phase in Phase if phase not in (Phase.SETUP, Phase.OVER)
}


def asks(state: State) -> dict[Seat, Ask]:
    ask = _ASKS.get(phase_of(state))
    return {state.active: ask} if ask else {}

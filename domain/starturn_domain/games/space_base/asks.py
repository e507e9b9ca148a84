"""Who may act now, and on what. Only public facts decide it (SB-121)."""

from starturn_domain.kernel import Ask, Seat

from .choices import Kind
from .state import Phase, State

_ASKS = {kind: Ask(kind.value) for kind in Kind}
_ALLOCATE, _ABILITY = _ASKS[Kind.ALLOCATE], _ASKS[Kind.ABILITY]
_ASKED_OF_ACTIVE = {
    Phase.ROLL: _ASKS[Kind.ROLL],
    Phase.REROLL: _ASKS[Kind.REROLL],
    Phase.BUY: _ASKS[Kind.BUY],
}


def console_asks(state: State) -> dict[Seat, Ask]:
    """What each seat must decide about its own console. Many seats can have such a prompt at once."""
    found, players = {}, state.players
    for seat, work in enumerate(state.work):
        if work.curing:
            continue
        if work.choices:
            found[seat] = _ASKS[work.choices[0].kind]
        elif (roll := players[seat].roll) is not None and not roll.allocated:
            found[seat] = _ALLOCATE
        elif work.in_window:
            found[seat] = _ABILITY
    return found


def active_ask(state: State) -> Ask | None:
    """What the active seat is asked once nobody has a prompt about a console."""
    return _ASKED_OF_ACTIVE.get(state.phase)


def asks(state: State) -> dict[Seat, Ask]:
    if state.ending:
        return {}
    found = console_asks(state)
    if not found and (ask := _ASKED_OF_ACTIVE.get(state.phase)):
        found[state.active] = ask
    return found

"""Who is asked, and for what. `Kind` is in `state.py`, because the state stores one."""

from starturn_domain.kernel import Ask, Seat

from .state import Kind, Phase, State

_ASKED_IN = {Phase.PROGRESS: Ask(Kind.PROGRESS), Phase.CONFLICT: Ask(Kind.CONFLICT)}


def asks(state: State) -> dict[Seat, Ask]:
    """One seat at most: the seat of the open window, or else the active player."""
    if state.phase not in _ASKED_IN:
        return {}
    if window := state.window:
        return {window.seat: Ask(window.kind)}
    return {state.active: _ASKED_IN[state.phase]}

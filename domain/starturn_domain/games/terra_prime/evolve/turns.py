"""Reducers for setup, rounds, turns and the end."""

from msgspec.structs import replace

from .. import events as e
from ..cubes import adjusted
from ..state import Ending, State, Turn
from ..terms import Setup


def use_action(setup: Setup, state: State, event: e.ActionEvent) -> State:
    return replace(state, turn=replace(state.turn, actions_left=state.turn.actions_left - 1, foes=()))


def turn(setup: Setup, state: State, event: e.TurnBegan) -> State:
    ending = state.ending and replace(state.ending, turns_left=state.ending.turns_left - 1)
    cargo_ship = replace(state.cargo_ship, away=False)
    return replace(state, active=event.seat, turn=Turn(event.actions), cargo_ship=cargo_ship, ending=ending)


def progress(
    setup: Setup,
    state: State,
    event: e.TilesDealt | e.StartPlayerChosen | e.RoundBegan | e.EndTriggered | e.ScoresCounted,
) -> State:
    match event:
        case e.TilesDealt(zone, tiles):
            dealt = dict(zip(setup.board.slots_in(zone), tiles or (), strict=False))
            return replace(state, face_down=state.face_down | dealt)
        case e.StartPlayerChosen(seat):
            return replace(state, first=seat)
        case e.RoundBegan(number, consumed):
            earth, supply = adjusted(state.earth, consumed, -1), adjusted(state.supply, consumed, +1)
            return replace(state, round=number, earth=earth, supply=supply)
        case e.EndTriggered(seat, trigger):
            return replace(state, ending=Ending(trigger, seat, len(state.players)))
        case e.ScoresCounted():
            return replace(state, over=True, turn=Turn())

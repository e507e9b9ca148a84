"""Reducers for attacks on a ship, and for its attempts against aliens."""

from msgspec.structs import replace

from .. import events as e
from ..content import SlotId
from ..edits import earn, eventful, spend, unfit, with_player, with_ship, with_turn
from ..equipment import Module
from ..state import State
from ..terms import Setup


def meeting(setup: Setup, state: State, event: e.HazardsMet) -> State:
    foes = [hazard.slot for hazard in event.hazards if hazard.slot and hazard.is_alien]
    return with_turn(state, hazards=event.hazards, foes=tuple(foes))


def attack(setup: Setup, state: State, event: e.ShipAttacked) -> State:
    hazards = [each for each in state.turn.hazards if each != event.hazard]
    return with_turn(state, hazards=tuple(hazards), hits=event.hits)


def damage(setup: Setup, state: State, event: e.LeadershipLost | e.ModuleDestroyed | e.ShuttleLost) -> State:
    turn = state.turn
    match event:
        case e.LeadershipLost(seat, hits, points):
            return with_turn(earn(state, seat, points=-points) if points else state, hits=turn.hits - hits)
        case e.ModuleDestroyed(seat, module):
            return with_turn(unfit(state, seat, module), hits=turn.hits - 1)
        case e.ShuttleLost(seat):
            return unfit(state, seat, Module.SHUTTLE)


def aliens(setup: Setup, state: State, event: e.AlienEvent) -> State:
    match event:
        case e.AliensFought(_, slot, _, successes):
            return _attempted(state, slot, successes)
        case e.AliensCourted(seat, slot, cubes, _, successes):
            return _attempted(spend(state, seat, cubes), slot, successes)
        case e.AliensPacified(seat, slot, points):
            tiles = state.tiles | {slot: replace(state.tiles[slot], aliens=0, pacified_by=seat)}
            return _marker_placed(earn(replace(state, tiles=tiles), seat, points=points), event)
        case e.FireHeld():
            return with_turn(state, foes=())


def _attempted(state: State, slot: SlotId, successes: int) -> State:
    hazards = [
        replace(hazard, dice=hazard.dice - successes) if hazard.slot == slot else hazard
        for hazard in state.turn.hazards
    ]
    return with_turn(state, hazards=tuple(hazard for hazard in hazards if hazard.dice > 0), foes=())


def _marker_placed(state: State, event: e.AliensPacified) -> State:
    player = state.players[event.seat]
    if event.marker is e.MarkerSource.RESERVE:
        return eventful(with_player(state, event.seat, reserve=player.reserve - 1))
    if event.marker is e.MarkerSource.SHIP:
        return eventful(with_ship(state, event.seat, markers=player.ship.markers - 1))
    return state

"""Planets, movement, zones and Combat."""

from msgspec.structs import replace

from .. import events as e
from ..edits import (
    add_regiments,
    arrived,
    move_regiments,
    with_combat,
    with_planet,
    with_player,
    with_ship,
    with_turn,
)
from ..pieces import Hold, Standing
from ..state import Combat, Dial, State
from .registry import applies


@applies
def _regiments_transferred(state: State, event: e.RegimentsTransferred) -> State:
    state = move_regiments(state, event.source, event.target, event.regiments)
    return with_turn(state, transfers=state.turn.transfers + 1)


@applies
def _planet_colonized(state: State, event: e.PlanetColonized) -> State:
    state = move_regiments(state, event.ship, event.planet, event.regiments)
    return with_planet(state, event.planet, standing=Standing.CONTROLLED, controller=event.seat)


@applies
def _planet_turned_neutral(state: State, event: e.PlanetTurnedNeutral) -> State:
    state = with_planet(state, event.planet, standing=Standing.NEUTRAL, controller=None)
    # Only Regiments produced in the turn under way stay new for whoever takes the planet next.
    return state if event.seat == state.active else with_planet(state, event.planet, new_regiments=0)


@applies
def _planet_captured(state: State, event: e.PlanetCaptured) -> State:
    return with_planet(state, event.planet, controller=event.seat, new_regiments=0)


@applies
def _ship_moved(state: State, event: e.ShipMoved) -> State:
    ship = state.ships[event.ship]
    state = arrived(state, event.ship, event.path[-1], event.ahead)
    moved, crossings = ship.moved + len(event.path), ship.crossings - event.crossings
    return with_ship(state, event.ship, moved=moved, crossings=crossings)


@applies
def _ship_slowed(state: State, event: e.ShipSlowed) -> State:
    return with_ship(state, event.ship, hold=Hold.SLOWED)


@applies
def _ship_halted(state: State, event: e.ShipHalted) -> State:
    return with_turn(with_ship(state, event.ship, hold=Hold.HALTED), ahead=())


@applies
def _radiation_rolled(state: State, event: e.RadiationRolled) -> State:
    if event.struck:
        state = add_regiments(state, event.ship, -1)
    return state if state.ships[event.ship].regiments else with_turn(state, ahead=())


@applies
def _zone_explored(state: State, event: e.ZoneExplored) -> State:
    return replace(state, explored=(*state.explored, event.at))


@applies
def _colour_picked(state: State, event: e.ColourPicked) -> State:
    return replace(state, window=None)


@applies
def _tech_discovered(state: State, event: e.TechDiscovered) -> State:
    return with_player(state, event.seat, techs=state.players[event.seat].techs | {event.tech: Dial()})


@applies
def _combat_started(state: State, event: e.CombatStarted) -> State:
    ships = (event.ship, event.against) if event.seat == 0 else (event.against, event.ship)
    return with_turn(replace(state, combat=Combat(ships, event.seat)), mover=event.ship)


@applies
def _passed(state: State, event: e.Passed) -> State:
    state = replace(state, window=None)
    if state.combat is None or state.hits:
        return state
    return with_combat(state, passed=(*state.combat.passed, event.seat))


@applies
def _round_fought(state: State, event: e.RoundFought) -> State:
    assert state.combat is not None
    if event.loser is None:
        return state
    state = with_combat(state, rounds=state.combat.rounds + 1, priority=state.active, passed=())
    return replace(state, hits=(event.loser,))


@applies
def _ship_damaged(state: State, event: e.ShipDamaged) -> State:
    return replace(with_ship(state, event.ship, durability=event.durability), hits=state.hits[1:])


@applies
def _ship_destroyed(state: State, event: e.ShipDestroyed) -> State:
    return replace(
        state,
        ships={name: ship for name, ship in state.ships.items() if name != event.ship},
        hits=tuple(name for name in state.hits if name != event.ship),
    )


@applies
def _combat_ended(state: State, event: e.CombatEnded) -> State:
    return replace(state, combat=None)

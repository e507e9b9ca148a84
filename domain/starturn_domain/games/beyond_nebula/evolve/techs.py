"""The use of a tech, and what each one does."""

from msgspec.structs import replace

from .. import events as e
from ..edits import (
    add_new_regiments,
    add_regiments,
    arrived,
    move_regiments,
    with_combat,
    with_dial,
    with_player,
    with_ship,
    with_turn,
)
from ..state import State, opponent
from ..techs import Tech
from .registry import applies


@applies
def _tech_used(state: State, event: e.TechUsed) -> State:
    state = with_dial(state, event.seat, Tech.HACK if event.hack else event.tech, cooldown=event.cooldown)
    # A shield answers a hit, and leaves the order of the Combat's own window as it was.
    if state.combat and not state.hits:
        state = with_combat(state, priority=opponent(event.seat), passed=())
    return replace(state, window=None)


@applies
def _tech_barred(state: State, event: e.TechBarred) -> State:
    return with_dial(state, event.seat, event.tech, barred=True)


@applies
def _cooldown_stalled(state: State, event: e.CooldownStalled) -> State:
    return with_dial(state, event.seat, event.tech, stalled=True)


@applies
def _ship_pulsed(state: State, event: e.ShipPulsed) -> State:
    return with_ship(state, event.ship, pulsed=True)


@applies
def _ship_irradiated(state: State, event: e.ShipIrradiated) -> State:
    return replace(state, hits=(*state.hits, event.ship))


@applies
def _splash_rolled(state: State, event: e.SplashRolled) -> State:
    return replace(state, hits=(*state.hits, event.ship)) if event.struck else state


@applies
def _ship_repaired(state: State, event: e.ShipRepaired) -> State:
    return with_ship(state, event.ship, durability=event.durability)


@applies
def _speed_raised(state: State, event: e.SpeedRaised) -> State:
    return with_turn(state, extra_steps=state.turn.extra_steps + 1)


@applies
def _cargo_improved(state: State, event: e.CargoImproved) -> State:
    return with_ship(state, event.ship, capacity=event.capacity)


@applies
def _spy_revealed(state: State, event: e.SpyRevealed) -> State:
    assert state.combat is not None
    spies = list(state.combat.spies)
    spies[event.seat] += 1
    return with_combat(state, spies=tuple(spies))


@applies
def _ship_shielded(state: State, event: e.ShipShielded) -> State:
    return replace(state, hits=state.hits[1:])


@applies
def _combat_avoided(state: State, event: e.CombatAvoided) -> State:
    return with_turn(replace(state, combat=None), excused=(*state.turn.excused, event.ships))


@applies
def _planet_bombarded(state: State, event: e.PlanetBombarded) -> State:
    state = add_regiments(state, event.planet, -event.regiments)
    return with_player(state, event.seat, supernovas_fired=state.players[event.seat].supernovas_fired + 1)


@applies
def _reserves_balanced(state: State, event: e.ReservesBalanced) -> State:
    reserves = replace(state.players[event.seat].reserves, **{event.target.value: event.amount})
    return with_turn(with_player(state, event.seat, reserves=reserves), balanced=True)


@applies
def _ship_resupplied(state: State, event: e.ShipResupplied) -> State:
    for source in event.sources:
        state = move_regiments(state, source.planet, event.ship, source.regiments)
    return state


@applies
def _crossing_permitted(state: State, event: e.CrossingPermitted) -> State:
    return with_ship(state, event.ship, crossings=state.ships[event.ship].crossings + 1)


@applies
def _regiments_cloned(state: State, event: e.RegimentsCloned) -> State:
    for placement in event.placements:
        state = add_new_regiments(state, placement.planet, placement.regiments)
    return with_turn(state, cloned=True)


@applies
def _penalty_cancelled(state: State, event: e.PenaltyCancelled) -> State:
    return with_turn(with_player(state, event.seat, penalty=None), free_exchange=True)


@applies
def _ship_jumped(state: State, event: e.ShipJumped) -> State:
    return arrived(state, event.ship, event.to)

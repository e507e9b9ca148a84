"""Small changes of state that several events share."""

from typing import Any

from msgspec.structs import replace

from starturn_domain.kernel import Seat, with_item

from .content import SectorId
from .cubes import Cubes, adjusted, without
from .equipment import MODULES, Module
from .state import State


def with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def with_player(state: State, seat: Seat, **changes: Any) -> State:
    return replace(state, players=with_item(state.players, seat, replace(state.players[seat], **changes)))


def with_ship(state: State, seat: Seat, **changes: Any) -> State:
    player = state.players[seat]
    player = replace(player, ship=replace(player.ship, **changes))
    return replace(state, players=with_item(state.players, seat, player))


def earn(state: State, seat: Seat, *, points: int = 0, credits: int = 0) -> State:
    player = state.players[seat]
    return with_player(state, seat, leadership=player.leadership + points, credits=player.credits + credits)


def unload(state: State, seat: Seat, cubes: Cubes) -> State:
    return with_ship(state, seat, cargo=without(state.ship(seat).cargo, cubes))


def spend(state: State, seat: Seat, cubes: Cubes) -> State:
    return replace(unload(state, seat, cubes), supply=adjusted(state.supply, cubes, +1))


def restock(state: State, sectors: tuple[SectorId, ...], *, stocked: bool) -> State:
    changed = {sector: replace(state.colonies[sector], stocked=stocked) for sector in sectors}
    return replace(state, colonies=state.colonies | changed)


def fit(state: State, seat: Seat, module: Module) -> State:
    modules = sorted((*state.ship(seat).modules, module), key=MODULES.index)
    return with_ship(state, seat, modules=tuple(modules))


def unfit(state: State, seat: Seat, module: Module) -> State:
    modules = list(state.ship(seat).modules)
    modules.remove(module)
    return with_ship(state, seat, modules=tuple(modules))


def eventful(state: State) -> State:
    return replace(state, eventful_round=state.round)

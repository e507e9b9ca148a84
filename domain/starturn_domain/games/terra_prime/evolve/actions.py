"""Reducers for travel, colonies, cargo and outfitting."""

from msgspec.structs import replace

from .. import events as e
from ..content import PRODUCT_OF
from ..cubes import adjusted, load
from ..edits import earn, eventful, fit, restock, spend, unfit, unload, with_player, with_ship, with_turn
from ..equipment import TRACK_OF, Module
from ..laying import sectors_with
from ..ship import Visit
from ..state import Colony, Discovery, LaidTile, State
from ..terms import Setup


def flight(setup: Setup, state: State, event: e.ShipMoved) -> State:
    return with_ship(state, event.seat, sector=event.to, visit=Visit())


def tile(setup: Setup, state: State, event: e.TileRevealed | e.TilePlaced | e.TileScanned) -> State:
    match event:
        case e.TileRevealed(_, slot, tile, to):
            state = with_turn(state, discovery=Discovery(slot, tile, to), explored=state.turn.explored + 1)
            face_down = {other: hidden for other, hidden in state.face_down.items() if other != slot}
            return eventful(replace(state, face_down=face_down))
        case e.TilePlaced(_, slot, tile, rotation, corners):
            tiles = state.tiles | {slot: LaidTile(tile, rotation, corners, setup.board.tiles[tile].aliens)}
            sectors = state.sectors | sectors_with(setup.board, state.sectors, slot, corners)
            return with_turn(replace(state, tiles=tiles, sectors=sectors), discovery=None)
        case e.TileScanned(seat, slot, seen):
            if seen:
                state = replace(state, face_down=state.face_down | {slot: seen})
            scanned = dict.fromkeys((*state.players[seat].scanned, slot))
            return with_player(state, seat, scanned=tuple(scanned))


def colony(setup: Setup, state: State, event: e.ColonyEvent) -> State:
    match event:
        case e.ColoniesProduced(_, sectors, cubes):
            state = replace(restock(state, sectors, stocked=True), supply=adjusted(state.supply, cubes, -1))
            empty = [sector for sector in state.turn.unsupplied if sector not in sectors]
            hopeful = [sector for sector in empty if state.supply[state.colonies[sector].produces]]
            return with_turn(state, unsupplied=tuple(hopeful))
        case e.SupplyRanShort(_, sectors):
            return with_turn(state, unsupplied=sectors)
        case e.SectorColonized(seat, sector, site, points):
            colony = Colony(seat, site, PRODUCT_OF[site], setup.board.shops.get(site))
            state = eventful(replace(state, colonies=state.colonies | {sector: colony}))
            return earn(with_ship(state, seat, markers=state.ship(seat).markers - 1), seat, points=points)
        case e.MarkersRefilled(seat, markers):
            state = with_ship(state, seat, markers=state.ship(seat).markers + markers)
            return with_player(state, seat, reserve=state.players[seat].reserve - markers)
        case e.OwnerRewarded(seat, _, points):
            return earn(state, seat, points=points)


def cargo(setup: Setup, state: State, event: e.CargoEvent) -> State:
    match event:
        case e.CubeCollected(seat, sector, cube):
            state = restock(state, (sector,), stocked=False)
            return with_ship(state, seat, cargo=load((*state.ship(seat).cargo, cube)))
        case e.CubesDiscarded(seat, cubes):
            return spend(state, seat, cubes)
        case e.CubesDelivered(seat, cubes, credits, by_shuttle):
            cargo_ship = replace(state.cargo_ship, cubes=load(state.cargo_ship.cubes + cubes))
            state = earn(replace(unload(state, seat, cubes), cargo_ship=cargo_ship), seat, credits=credits)
            return unfit(state, seat, Module.SHUTTLE) if by_shuttle else state
        case e.CargoShipDeparted(stocked, returned):
            earth, supply = adjusted(state.earth, stocked, +1), adjusted(state.supply, returned, +1)
            cargo_ship = replace(state.cargo_ship, cubes=(), away=True)
            return replace(state, earth=earth, supply=supply, cargo_ship=cargo_ship)


def outfit(setup: Setup, state: State, event: e.OutfitEvent) -> State:
    ship = state.ship(event.seat)
    match event:
        case e.ModuleInstalled(seat, module, credits):
            state = with_ship(state, seat, visit=replace(ship.visit, installed=True))
            return earn(fit(state, seat, module), seat, credits=-credits)
        case e.TechUpgraded(seat, tech, cubes):
            visit = replace(ship.visit, upgraded=(*ship.visit.upgraded, TRACK_OF[tech]))
            return with_ship(spend(state, seat, cubes), seat, techs=(*ship.techs, tech), visit=visit)
        case e.ShuttleFitted(seat):
            return fit(state, seat, Module.SHUTTLE)
        case e.ShuttleDiscarded(seat):
            return unfit(state, seat, Module.SHUTTLE)

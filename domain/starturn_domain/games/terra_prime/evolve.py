"""How each event changes the state."""

from msgspec.structs import replace

from . import events as e
from .board import Board
from .content import PRODUCT_OF, SlotId
from .cubes import adjusted, load
from .edits import amend_player, amend_ship, amend_turn, earn, eventful, fit, restock, spend, unfit, unload
from .equipment import TRACK_OF, Module
from .laying import sectors_with
from .ship import Visit
from .state import Colony, Discovery, Ending, LaidTile, State, Turn


def evolve(board: Board, state: State, event: e.AnyEvent) -> State:
    if isinstance(event, e.ActionEvent):
        state = amend_turn(state, actions_left=state.turn.actions_left - 1, foes=())
    if isinstance(event, e.TurnEvent):
        return _turn(board, state, event)
    if isinstance(event, e.TravelEvent):
        return _travel(board, state, event)
    if isinstance(event, e.ColonyEvent):
        return _colony(board, state, event)
    if isinstance(event, e.CargoEvent):
        return _cargo(state, event)
    if isinstance(event, e.OutfitEvent):
        return _outfit(state, event)
    return _damage(state, event) if isinstance(event, e.DamageEvent) else _aliens(state, event)


def _turn(board: Board, state: State, event: e.TurnEvent) -> State:
    match event:
        case e.TilesDealt(zone, tiles):
            dealt = dict(zip(board.slots_in(zone), tiles or (), strict=False))
            return replace(state, face_down=state.face_down | dealt)
        case e.StartPlayerChosen(seat):
            return replace(state, first=seat)
        case e.RoundBegan(number, consumed):
            earth, supply = adjusted(state.earth, consumed, -1), adjusted(state.supply, consumed, +1)
            return replace(state, round=number, earth=earth, supply=supply)
        case e.TurnBegan(seat, actions):
            ending = state.ending and replace(state.ending, turns_left=state.ending.turns_left - 1)
            cargo_ship = replace(state.cargo_ship, away=False)
            return replace(state, active=seat, turn=Turn(actions), cargo_ship=cargo_ship, ending=ending)
        case e.ActionPassed():
            return state
        case e.EndTriggered(seat, trigger):
            return replace(state, ending=Ending(trigger, seat, len(state.players)))
        case e.ScoresCounted():
            return replace(state, over=True, turn=Turn())


def _travel(board: Board, state: State, event: e.TravelEvent) -> State:
    match event:
        case e.ShipMoved(seat, _, to):
            return amend_ship(state, seat, sector=to, visit=Visit())
        case e.TileRevealed(_, slot, tile, to):
            state = amend_turn(state, discovery=Discovery(slot, tile, to), explored=state.turn.explored + 1)
            face_down = {other: hidden for other, hidden in state.face_down.items() if other != slot}
            return eventful(replace(state, face_down=face_down))
        case e.TilePlaced(_, slot, tile, rotation, corners):
            tiles = state.tiles | {slot: LaidTile(tile, rotation, corners, board.tiles[tile].aliens)}
            sectors = state.sectors | sectors_with(board, state.sectors, slot, corners)
            return amend_turn(replace(state, tiles=tiles, sectors=sectors), discovery=None)
        case e.TileScanned(seat, slot):
            scanned = dict.fromkeys((*state.players[seat].scanned, slot))
            return amend_player(state, seat, scanned=tuple(scanned))


def _colony(board: Board, state: State, event: e.ColonyEvent) -> State:
    match event:
        case e.ColoniesProduced(_, sectors, cubes):
            state = replace(restock(state, sectors, stocked=True), supply=adjusted(state.supply, cubes, -1))
            empty = [sector for sector in state.turn.unsupplied if sector not in sectors]
            hopeful = [sector for sector in empty if state.supply[state.colonies[sector].produces]]
            return amend_turn(state, unsupplied=tuple(hopeful))
        case e.SupplyRanShort(_, sectors):
            return amend_turn(state, unsupplied=sectors)
        case e.SectorColonized(seat, sector, site, points):
            colony = Colony(seat, site, PRODUCT_OF[site], board.shops.get(site))
            state = eventful(replace(state, colonies=state.colonies | {sector: colony}))
            return earn(amend_ship(state, seat, markers=state.ship(seat).markers - 1), seat, points=points)
        case e.MarkersRefilled(seat, markers):
            state = amend_ship(state, seat, markers=state.ship(seat).markers + markers)
            return amend_player(state, seat, reserve=state.players[seat].reserve - markers)
        case e.OwnerRewarded(seat, _, points):
            return earn(state, seat, points=points)


def _cargo(state: State, event: e.CargoEvent) -> State:
    match event:
        case e.CubeCollected(seat, sector, cube):
            state = restock(state, (sector,), stocked=False)
            return amend_ship(state, seat, cargo=load((*state.ship(seat).cargo, cube)))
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


def _outfit(state: State, event: e.OutfitEvent) -> State:
    ship = state.ship(event.seat)
    match event:
        case e.ModuleInstalled(seat, module, credits):
            state = amend_ship(state, seat, visit=replace(ship.visit, installed=True))
            return earn(fit(state, seat, module), seat, credits=-credits)
        case e.TechUpgraded(seat, tech, cubes):
            visit = replace(ship.visit, upgraded=(*ship.visit.upgraded, TRACK_OF[tech]))
            return amend_ship(spend(state, seat, cubes), seat, techs=(*ship.techs, tech), visit=visit)
        case e.ShuttleFitted(seat):
            return fit(state, seat, Module.SHUTTLE)


def _damage(state: State, event: e.DamageEvent) -> State:
    turn = state.turn
    match event:
        case e.HazardsMet(_, hazards):
            foes = tuple(hazard.slot for hazard in hazards if hazard.is_alien and hazard.slot)
            return amend_turn(state, hazards=hazards, foes=foes)
        case e.ShipAttacked(hazard=hazard, hits=hits):
            return amend_turn(
                state, hazards=tuple(each for each in turn.hazards if each != hazard), hits=hits
            )
        case e.ModuleDestroyed(seat, module):
            return amend_turn(unfit(state, seat, module), hits=turn.hits - 1)
        case e.ShuttleLost(seat):
            return unfit(state, seat, Module.SHUTTLE)
        case e.LeadershipLost(seat, hits, points):
            return amend_turn(earn(state, seat, points=-points), hits=turn.hits - hits)


def _aliens(state: State, event: e.AlienEvent) -> State:
    match event:
        case e.AliensFought(_, slot, _, successes):
            return _attempted(state, slot, successes)
        case e.AliensCourted(seat, slot, cubes, _, successes):
            return _attempted(spend(state, seat, cubes), slot, successes)
        case e.AliensPacified(seat, slot, points):
            tiles = state.tiles | {slot: replace(state.tiles[slot], aliens=0, pacified_by=seat)}
            return _marker_placed(earn(replace(state, tiles=tiles), seat, points=points), event)
        case e.FireHeld():
            return amend_turn(state, foes=())


def _attempted(state: State, slot: SlotId, successes: int) -> State:
    hazards = [
        replace(hazard, dice=hazard.dice - successes) if hazard.slot == slot else hazard
        for hazard in state.turn.hazards
    ]
    return amend_turn(state, hazards=tuple(hazard for hazard in hazards if hazard.dice > 0), foes=())


def _marker_placed(state: State, event: e.AliensPacified) -> State:
    player = state.players[event.seat]
    if event.marker is e.MarkerSource.RESERVE:
        return eventful(amend_player(state, event.seat, reserve=player.reserve - 1))
    if event.marker is e.MarkerSource.SHIP:
        return eventful(amend_ship(state, event.seat, markers=player.ship.markers - 1))
    return state

"""What attacks a ship after an action (TP-47 to TP-49, TP-57, TP-58, TP-81 to TP-84)."""

from starturn_domain.kernel import Seat

from ..content import SectorId, SlotId
from ..events import HazardsMet, ShipAttacked, ShipMoved, TilePlaced
from ..ship import HIT
from ..state import Danger, Hazard
from ..table import Events, Position, Table


def aliens_beside(position: Position, sector: SectorId) -> list[tuple[SlotId, int]]:
    tiles, slots = position.state.tiles, position.setup.board.slots_at[sector]
    return [(slot, tiles[slot].aliens) for slot in slots if slot in tiles and tiles[slot].aliens]


def met_after(position: Position, seat: Seat, action: Events) -> Events:
    state, at = position.state, position.state.ship(seat).sector
    faces = position.setup.board.tiles
    placed = {event.slot: faces[event.tile] for event in action if isinstance(event, TilePlaced)}
    met = [Hazard(Danger.STRAYS, slot, tile.strays) for slot, tile in placed.items()]
    if any(isinstance(event, ShipMoved) for event in action):
        is_own = at in state.colonies and state.colonies[at].owner == seat
        met.append(Hazard(Danger.FIELD, None, state.sector(at).asteroids - is_own))
    met += [
        Hazard(Danger.NEW_ALIENS if slot in placed else Danger.ALIENS, slot, symbols)
        for slot, symbols in aliens_beside(position, at)
    ]
    hazards = tuple(hazard for hazard in met if hazard.dice > 0)
    return [HazardsMet(seat, hazards)] if hazards else []


def roll(table: Table, dice: int, needed: int) -> tuple[tuple[int, ...], int]:
    """The dice, and how many of them reach the number needed."""
    faces = tuple(table.dice.roll() for _ in range(dice))
    return faces, sum(face >= needed for face in faces)


def attack(table: Table, seat: Seat, hazard: Hazard) -> Events:
    ship = table.state.ship(seat)
    dice, hits = roll(table, hazard.dice, HIT)
    shield_dice, cancelled = roll(table, ship.shield_dice if hits else 0, ship.cancels_on)
    return [ShipAttacked(seat, hazard, dice, shield_dice, max(hits - cancelled, 0))]


def forced_attack(table: Table, seat: Seat) -> Events:
    """Asteroids come first. Aliens wait if the player could act first, or has their order to choose."""
    hazards = table.state.turn.hazards
    if hazards and (not hazards[0].is_alien or (len(hazards) == 1 and not table.state.open_foes)):
        return attack(table, seat, hazards[0])
    return []

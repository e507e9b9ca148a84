"""What attacks a ship after an action (TP-47 to TP-49, TP-57, TP-58, TP-81 to TP-84)."""

from typing import TypeAlias

from starturn_domain.kernel import Dice, Seat

from .. import events as e
from ..content import SectorId, SlotId
from ..equipment import Module
from ..ship import HIT
from ..state import Danger, Hazard, State
from ..table import Position, Table

Aliens: TypeAlias = tuple[tuple[SlotId, int], ...]
"""Tiles with hostile aliens: the slot and the symbols of each."""


def aliens_beside(position: Position, sector: SectorId) -> Aliens:
    tiles = position.state.tiles
    found: Aliens = ()
    for slot in position.setup.board.slots_at[sector]:
        if slot in tiles and tiles[slot].aliens:
            found += ((slot, tiles[slot].aliens),)
    return found


def field_dice(state: State, seat: Seat, sector: SectorId) -> int:
    is_own = sector in state.colonies and state.colonies[sector].owner == seat
    return max(state.sector(sector).asteroids - is_own, 0)


def meet_hazards(table: Table, seat: Seat, action: list[e.AnyEvent]) -> None:
    """Queues the attacks that follow an action's events, in the order of TP-81."""
    state, met, placed = table.state, [], None
    at = state.players[seat].ship.sector
    for event in action:
        if type(event) is e.TilePlaced:
            placed = event.slot
            if strays := table.setup.board.tiles[event.tile].strays:
                met.append(Hazard(Danger.STRAYS, placed, strays))
        elif type(event) is e.ShipMoved and at in state.sectors and (dice := field_dice(state, seat, at)):
            met.append(Hazard(Danger.FIELD, None, dice))
    for slot, symbols in aliens_beside(table, at):
        met.append(Hazard(Danger.NEW_ALIENS if slot == placed else Danger.ALIENS, slot, symbols))
    if met:
        table.emit(e.HazardsMet(seat, tuple(met)))


def roll(dice: Dice, count: int, needed: int) -> tuple[tuple[int, ...], int]:
    """The faces, and how many of them reach the number needed."""
    faces, successes = [], 0
    for _ in range(count):
        faces.append(face := dice.roll())
        successes += face >= needed
    return tuple(faces), successes


def attack(table: Table, seat: Seat, hazard: Hazard) -> None:
    ship, dice = table.state.ship(seat), table.dice
    faces, hits = roll(dice, hazard.dice, HIT)
    shields, cancelled = roll(dice, ship.shield_dice, ship.cancels_on) if hits else ((), 0)
    table.emit(e.ShipAttacked(seat, hazard, faces, shields, max(hits - cancelled, 0)))


def forced_attack(table: Table, seat: Seat) -> None:
    """Asteroids attack at once. Aliens wait if the player can go first, or can choose who attacks next."""
    state, hazards = table.state, table.state.turn.hazards
    if not hazards:
        if table.setup.skips_empty_choices and not _could_win(state, seat):
            table.emit(e.FireHeld(seat))
    elif not hazards[0].is_alien or not (state.open_foes or _order_matters(table, seat)):
        attack(table, seat, hazards[0])


def _could_win(state: State, seat: Seat) -> bool:
    """Once every attack is over, an attempt with fewer dice than symbols can change nothing."""
    ship = state.ship(seat)
    return any(max(ship.weapon_dice, len(ship.cargo)) >= state.tiles[slot].aliens for slot in state.open_foes)


def _order_matters(position: Position, seat: Seat) -> bool:
    """It matters only between unequal attacks, if a hit could cost a shield die or bring a choice."""
    hazards = position.state.turn.hazards
    if len(hazards) == 1 or not position.setup.skips_empty_choices:
        return len(hazards) > 1
    exposed = set(position.state.ship(seat).exposed)
    return len({hazard.dice for hazard in hazards}) > 1 and (len(exposed) > 1 or Module.SHIELD in exposed)

"""The kernel's types for this game, and the checks that many rules share."""

from typing import TypeAlias, TypeVar

from starturn_domain import kernel
from starturn_domain.kernel import Command, Seat, breach

from .events import AnyEvent
from .pieces import Planet, PlanetId, Ship, ShipId
from .resources import Resources
from .state import Player, State
from .techs import Building
from .terms import Setup
from .words import NAMES

CommandT = TypeVar("CommandT", bound=Command)

Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]
Move: TypeAlias = kernel.Move[Setup, State, AnyEvent, CommandT]

PURCHASE_TIMING = "BN-63", "Purchases belong to Progress, which is over for this turn."
CONFLICT_TIMING = "BN-7", "Ships move and fight in Conflict, so begin Conflict first."


def own_ship(position: Position, seat: Seat, name: ShipId, rule: str) -> Ship:
    ship = position.state.ships.get(name)
    if ship is None or ship.owner != seat:
        raise breach(rule, "Name one of your own Ships.")
    return ship


def opposing_ship(position: Position, seat: Seat, name: ShipId, rule: str) -> Ship:
    ship = position.state.ships.get(name)
    if ship is None or ship.owner == seat:
        raise breach(rule, "Name one of your opponent's Ships.")
    return ship


def own_planet(position: Position, seat: Seat, name: PlanetId, rule: str) -> Planet:
    planet = position.state.planets.get(name)
    if planet is None or planet.controller != seat:
        raise breach(rule, "Name a planet that you control.")
    return planet


def require_funds(position: Position, seat: Seat, price: Resources, rule: str) -> None:
    reserves = position.state.players[seat].reserves
    if not reserves.covers(price):
        raise breach(rule, shortfall(price, reserves))


def shortfall(price: Resources, reserves: Resources) -> str:
    return f"That costs {price}, and you have {reserves}."


def require_building(position: Position, seat: Seat, building: Building, rule: str) -> None:
    player = position.state.players[seat]
    if building not in player.buildings:
        raise breach(*lacking(player, building, rule))


def lacking(player: Player, building: Building, rule: str) -> tuple[str, str]:
    """The rule and the sentence for a player who has no such building yet."""
    if building in player.under_construction:
        return "BN-16", f"Your {NAMES[building]} arrives on your next turn."
    return rule, f"That needs the {NAMES[building]}."

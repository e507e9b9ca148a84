from typing import TypeAlias

from starturn_domain import kernel

from .content import OUTPOST
from .cubes import Cubes, holds
from .events import AnyEvent
from .ship import Ship
from .state import State
from .terms import Setup

Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]
Events: TypeAlias = list[AnyEvent]


def require_home(ship: Ship, rule: str, deed: str) -> None:
    kernel.require(ship.sector == OUTPOST, rule, f"Your ship must be at the Outpost to {deed}.")


def require_aboard(ship: Ship, cubes: Cubes, rule: str) -> None:
    kernel.require(cubes, rule, "Name at least one cube.")
    kernel.require(holds(ship.cargo, cubes), rule, "Your ship does not carry those cubes.")

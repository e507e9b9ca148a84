from typing import TypeAlias

from starturn_domain import kernel

from .cards import Cards
from .events import AnyEvent
from .state import State
from .terms import Setup

Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]


def require_held(position: Position, seat: kernel.Seat, cards: Cards, rule: str) -> None:
    kernel.require(position.state.hand(seat).holds(cards), rule, "You do not hold those cards.")


def require_room(hand_after: Cards, rule: str = "TX-9") -> None:
    kernel.require(hand_after.within_weight_limit, rule, "Nobody may hold over 8 Planetary or 8 Lunar cards.")

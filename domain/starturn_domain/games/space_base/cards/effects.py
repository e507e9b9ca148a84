"""The effects that a card can have. The rules work on these, and never look at which card it is."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Value

SECTORS = 12
SECTOR_13 = 13
MOST_EFFECTS = 12
DEEPEST_NESTING = 3

Amount: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Level: TypeAlias = Annotated[int, Meta(ge=1, le=3)]
Pips: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
ShipSector: TypeAlias = Annotated[int, Meta(ge=1, le=SECTORS)]
Offset: TypeAlias = Annotated[int, Meta(ge=-3, le=3)]


class Resource(StrEnum):
    CREDITS = "credits"
    INCOME = "income"
    VP = "vp"
    TOKENS = "tokens"


class Way(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    EITHER = "either"

    @property
    def offsets(self) -> tuple[int, ...]:
        return _OFFSETS[self]


_OFFSETS = {Way.LEFT: (-1,), Way.RIGHT: (1,), Way.EITHER: (-1, 1)}


class Crossing(StrEnum):
    UP = "up"
    UP_RIGHT = "up_right"
    DOWN = "down"
    DOWN_RIGHT = "down_right"

    @property
    def to_deployed(self) -> bool:
        return self in (Crossing.UP, Crossing.UP_RIGHT)

    @property
    def offset(self) -> int:
        return int(self in (Crossing.UP_RIGHT, Crossing.DOWN_RIGHT))


class _Effect(Value, tag_field="type"): ...


class Gain(_Effect, tag="gain"):
    resource: Resource
    """What is gained."""
    amount: Amount
    """How much."""


class LoseVp(_Effect, tag="lose_vp"):
    amount: Amount
    """The VP that each opponent loses."""


class Arrow(_Effect, tag="arrow"):
    way: Way
    """Which neighbouring sector also pays."""


class CrossArrow(_Effect, tag="cross_arrow"):
    crossing: Crossing
    """Up leads to deployed cards and down to a station card, in this sector or the next."""


class Double(_Effect, tag="double"): ...


class SetDie(_Effect, tag="set_die"): ...


class Reroll(_Effect, tag="reroll"): ...


class ShiftSum(_Effect, tag="shift_sum"):
    offsets: Annotated[tuple[Offset, ...], Meta(min_length=1, max_length=6)]
    """The steps to choose from. A negative one is to the left."""


class ModifyDie(_Effect, tag="modify_die"): ...


class BonusRoll(_Effect, tag="bonus_roll"): ...


class PrivateRoll(_Effect, tag="private_roll"): ...


class StoreDie(_Effect, tag="store_die"):
    way: Way
    """The direction in which the stored die shifts a sum."""


class PlaceCharge(_Effect, tag="place_charge"): ...


class MoveCharge(_Effect, tag="move_charge"): ...


class Buy(_Effect, tag="buy"):
    count: Count
    """How many extra cards may be bought."""


class Wares(StrEnum):
    SHIP = "ship"
    CARD = "card"


class BuyInto(_Effect, tag="buy_into"):
    wares: Wares
    """Whether only a ship may be bought, or a colony too."""
    first: ShipSector
    """The lowest sector that it may go to."""
    last: ShipSector
    """The highest sector that it may go to."""


class Claim(_Effect, tag="claim"):
    count: Count
    """The most ships that may be taken."""
    level: Level
    """Their row of the shipyard."""


class SearchDeck(_Effect, tag="search_deck"):
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=3)]
    """The decks to choose from."""


class SwapSectors(_Effect, tag="swap_sectors"):
    one: ShipSector
    """One sector."""
    other: ShipSector
    """The other sector."""


class Exchange(_Effect, tag="exchange"): ...


class SwapStationDeployed(_Effect, tag="swap_station_deployed"): ...


class MoveDeployed(_Effect, tag="move_deployed"): ...


class DeployAny(_Effect, tag="deploy_any"): ...


class Overrun(_Effect, tag="overrun"):
    level: Level
    """The deck that the face-down card comes from."""


class Cure(_Effect, tag="cure"): ...


class Win(_Effect, tag="win"): ...


class PostponeEnd(_Effect, tag="postpone_end"): ...


class ChooseOne(_Effect, tag="choose_one"):
    branches: "Annotated[tuple[Effects, ...], Meta(min_length=2, max_length=4)]"
    """The alternatives."""


class May(_Effect, tag="optional"):
    effects: "Effects"
    """What may be gained or declined."""


class EachPlayer(_Effect, tag="each_player"):
    effects: "Effects"
    """What every player gains."""


class IfExactRoll(_Effect, tag="if_exact_roll"):
    one: Pips
    """The number on one die."""
    other: Pips
    """The number on the other die."""
    effects: "Effects"
    """What that roll adds."""


DiceEffect: TypeAlias = Double | SetDie | Reroll | ShiftSum | ModifyDie
"""These belong to abilities that are used on a roll, and not in an ability window."""
Shared: TypeAlias = LoseVp | Buy | BuyInto | Claim | SearchDeck | Overrun | EachPlayer | Win
"""These affect more than their owner's console, so they are queued and resolve in turn order (SB-121)."""
Rearranging: TypeAlias = SwapSectors | Exchange | SwapStationDeployed | MoveDeployed | DeployAny
Lasting: TypeAlias = PrivateRoll | PostponeEnd
Effect: TypeAlias = (
    (Gain | Arrow | CrossArrow | BonusRoll | StoreDie | PlaceCharge | MoveCharge | Cure)
    | (DiceEffect | Shared | Rearranging | Lasting)
    | (ChooseOne | May | IfExactRoll)
)
Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=MOST_EFFECTS)]


def parts(effect: Effect) -> tuple[Effects, ...]:
    if isinstance(effect, ChooseOne):
        return effect.branches
    return (effect.effects,) if isinstance(effect, May | EachPlayer | IfExactRoll) else ()


def walk(effects: Effects) -> Iterator[Effect]:
    """Every effect, the nested ones too."""
    waiting = list(reversed(effects))
    while waiting:
        yield (effect := waiting.pop())
        waiting += reversed([inner for part in parts(effect) for inner in part])


def nesting(effects: Effects) -> int:
    depth = 0
    while effects := tuple(inner for effect in effects for part in parts(effect) for inner in part):
        depth += 1
    return depth

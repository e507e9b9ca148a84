from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Command

from .content import SectorId, Site, SlotId
from .cubes import Colour
from .equipment import Module, Tech

Load: TypeAlias = Annotated[tuple[Colour, ...], Meta(max_length=8)]


class Produce(Command):
    sector: SectorId


class Move(Command):
    to: SectorId


class Explore(Command):
    to: SectorId


class PlaceTile(Command):
    """`rotation` is in sixths of a turn, clockwise."""

    rotation: Annotated[int, Meta(ge=0, le=5)]


class Scan(Command):
    slot: SlotId


class Colonize(Command):
    site: Site


class Refill(Command):
    pass


class Collect(Command):
    pass


class Discard(Command):
    cube: Colour


class Deliver(Command):
    cubes: Load


class SendShuttle(Command):
    cubes: Load


class Install(Command):
    module: Module


class Upgrade(Command):
    tech: Tech


class Pass(Command):
    pass


class Fight(Command):
    slot: SlotId


class Negotiate(Command):
    slot: SlotId
    cubes: Load


class Endure(Command):
    slot: SlotId


class HoldFire(Command):
    pass


class LoseModule(Command):
    module: Module


AnyCommand: TypeAlias = (
    Produce
    | Move
    | Explore
    | PlaceTile
    | Scan
    | Colonize
    | Refill
    | Collect
    | Discard
    | Deliver
    | SendShuttle
    | Install
    | Upgrade
    | Pass
    | Fight
    | Negotiate
    | Endure
    | HoldFire
    | LoseModule
)

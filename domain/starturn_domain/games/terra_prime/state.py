from enum import StrEnum

from starturn_domain.kernel import Seat, Value

from .content import Corner, SectorId, Site, SlotId, TileId
from .cubes import Colour, Counts, Cubes
from .equipment import TILES, Module
from .ship import Player, Ship


class Trigger(StrEnum):
    MARKERS = "markers"
    YELLOW_TILES = "yellow_tiles"
    IDLE_ROUNDS = "idle_rounds"


class Danger(StrEnum):
    STRAYS = "strays"
    FIELD = "field"
    NEW_ALIENS = "new_aliens"
    ALIENS = "aliens"


class Hazard(Value):
    """An attack that is yet to be rolled."""

    kind: Danger
    """What attacks. `new_aliens` were revealed by this action, and strike first."""
    slot: SlotId | None
    """The slot of the attacker's tile. Null for a field."""
    dice: int
    """How many dice it rolls."""

    @property
    def is_alien(self) -> bool:
        return self.kind in (Danger.NEW_ALIENS, Danger.ALIENS)


class LaidTile(Value):
    """A face-up tile."""

    tile: TileId
    """Its id in the pack."""
    rotation: int
    """How far it was turned clockwise, in sixths of a turn."""
    corners: tuple[Corner, ...]
    """Its corners as they lie, clockwise from the top, without planets lost to TP-80."""
    aliens: int
    """The alien symbols that are still hostile."""
    pacified_by: Seat | None = None
    """The seat that defeated or befriended the aliens, or null."""


class Sector(Value):
    """What the face-up tiles show in a sector."""

    planets: tuple[Site, ...] = ()
    """The colour of each planet."""
    asteroids: int = 0
    """The total in its fields."""
    points: int = 0
    """The LP that a marker there scores (TP-20, TP-21)."""

    @property
    def sites(self) -> list[Site]:
        return [*dict.fromkeys(self.planets), *([Site.FIELD] if self.asteroids else [])]


DEEP_SPACE = Sector()


class Colony(Value):
    """A colony or a mine."""

    owner: Seat
    """The seat whose marker it is."""
    site: Site
    """The colour of its planet, or `field` for a mine."""
    produces: Colour
    """The colour of its cubes."""
    sells: Module | None
    """The module that it sells. Null for a mine."""
    stocked: bool = False
    """Whether its cube is waiting."""


class CargoShip(Value):
    """The ship that takes delivered cubes to Earth."""

    capacity: int
    """How many cubes fill it."""
    cubes: Cubes = ()
    """The cubes aboard."""
    away: bool = False
    """Whether it has departed in this turn."""

    @property
    def room(self) -> int:
        return self.capacity - len(self.cubes)


class Discovery(Value):
    """A tile that is revealed but not yet turned."""

    slot: SlotId
    """Its slot."""
    tile: TileId
    """Its id in the pack."""
    to: SectorId
    """The sector that the explorer will enter."""


class Ending(Value):
    """The last turns of the game."""

    trigger: Trigger
    """What caused the end. It is also the `reason` of the match's result."""
    seat: Seat
    """The seat that plays last."""
    turns_left: int
    """The turns that are yet to begin."""


class Turn(Value):
    """`foes` are the aliens met after the last action, until the player fights, negotiates or holds fire."""

    actions_left: int = 0
    explored: int = 0
    unsupplied: tuple[SectorId, ...] = ()
    discovery: Discovery | None = None
    hazards: tuple[Hazard, ...] = ()
    foes: tuple[SlotId, ...] = ()
    hits: int = 0


class State(Value):
    """`face_down` is the only secret. From rules version 2 on, it has only the tiles that were scanned.

    `eventful_round` is the last round in which a tile was revealed or a marker placed (TP-98).
    """

    players: tuple[Player, ...]
    supply: Counts
    earth: Counts
    cargo_ship: CargoShip
    face_down: dict[SlotId, TileId]
    tiles: dict[SlotId, LaidTile]
    sectors: dict[SectorId, Sector]
    colonies: dict[SectorId, Colony]
    round: int = 0
    eventful_round: int = 0
    first: Seat | None = None
    active: Seat = 0
    turn: Turn = Turn()
    ending: Ending | None = None
    over: bool = False

    def ship(self, seat: Seat) -> Ship:
        return self.players[seat].ship

    def sector(self, sector: SectorId) -> Sector:
        return self.sectors.get(sector, DEEP_SPACE)

    def stock(self, module: Module) -> int:
        return self.stocks[module]

    @property
    def stocks(self) -> dict[Module, int]:
        left = TILES.copy()
        for player in self.players:
            for module in player.ship.modules:
                left[module] -= 1
        return left

    @property
    def open_foes(self) -> list[SlotId]:
        """The aliens that the active ship could fight or court right now (TP-54, TP-56)."""
        ship, turn = self.ship(self.active), self.turn
        if not turn.foes or not (ship.weapon_dice or ship.cargo):
            return []
        unstruck = [hazard.slot for hazard in turn.hazards if hazard.kind is Danger.NEW_ALIENS]
        return [slot for slot in turn.foes if slot not in unstruck]

from enum import StrEnum

from msgspec import field

from starturn_domain.kernel import Seat, Value

from .content import BlockId
from .pieces import Planet, PlanetId, Ship, ShipId
from .resources import Extractor, Resource, Resources
from .techs import Building, Tech

SEATS = (0, 1)


def opponent(seat: Seat) -> Seat:
    return 1 - seat


class Phase(StrEnum):
    """Maintenance and Harvest hold no choices, so a turn never rests in them."""

    SETUP = "setup"
    PROGRESS = "progress"
    CONFLICT = "conflict"
    OVER = "over"


class Ending(StrEnum):
    CONQUEST = "conquest"
    ELIMINATION = "elimination"
    AGREEMENT = "agreement"
    ROUND_LIMIT = "round_limit"


class Kind(StrEnum):
    """What a seat is asked."""

    PROGRESS = "progress"
    CONFLICT = "conflict"
    BEFORE_COMBAT = "before_combat"
    BETWEEN_ROUNDS = "between_rounds"
    DAMAGE = "damage"
    ZONE_COLOUR = "zone_colour"
    DRAW = "draw"
    AFTER_MOVE = "after_move"


class Window(Value):
    """A question that interrupts the turn (BN-81)."""

    seat: Seat
    """The seat that is asked."""
    kind: Kind
    """The kind of prompt."""


class Dial(Value):
    """A revealed tech. An Electric Charge bars or stalls it for its owner's coming or current turn.

    A Charge that strikes during its owner's turn waits in `barred_next` or `stalled_next` until that ends.
    """

    cooldown: int = 0
    barred: bool = False
    stalled: bool = False
    barred_next: bool = False
    stalled_next: bool = False


class Project(Value):
    """A tech under research. Which one is the game's only secret."""

    tech: Tech
    """The tech."""
    turns: int
    """Its owner's turns until it is ready."""


class Player(Value):
    """`penalty` is the resource whose extractor sits out the next Harvest."""

    reserves: Resources = field(default_factory=Resources)
    extractors: dict[Resource, Extractor] = field(default_factory=dict)
    penalty: Resource | None = None
    buildings: tuple[Building, ...] = ()
    under_construction: tuple[Building, ...] = ()
    techs: dict[Tech, Dial] = field(default_factory=dict)
    research: tuple[Project, ...] = ()
    supernovas_fired: int = 0

    def owns(self, tech: Tech) -> bool:
        return tech in self.techs or any(project.tech is tech for project in self.research)


class Combat(Value):
    """A fight between two Ships."""

    ships: tuple[ShipId, ShipId]
    """The two Ships, by seat."""
    priority: Seat
    """The seat that is asked first."""
    rounds: int = 0
    """The rounds fought, without ties."""
    spies: tuple[int, int] = (0, 0)
    """The extra Regiments from Reveal Spy, by seat."""
    passed: tuple[Seat, ...] = ()
    """The seats that have passed since the last tech or round."""


class Turn(Value):
    """What the active player has done so far in this turn."""

    exchanged: bool = False
    """Whether the turn's Exchange is made."""
    free_exchange: bool = False
    """Whether Free Exchange covers it."""
    recruited: int = 0
    """The Regiments bought, which Clone can double."""
    balanced: bool = False
    """Whether Balance has been used."""
    cloned: bool = False
    """Whether Clone has been used."""
    extra_steps: int = 0
    """The steps that Battle Speed adds to each Ship."""
    transfers: int = 0
    """The transfers made."""
    draw_offered: bool = False
    """Whether a draw has been offered."""
    excused: tuple[tuple[ShipId, ShipId], ...] = ()
    """The pairs of Ships, each by seat, that Invisibility Field keeps from fighting."""
    mover: ShipId | None = None
    """The Ship that last moved or attacked, or null."""
    ahead: tuple[BlockId, ...] = ()
    """What remains of that Ship's path."""
    jumped: bool = False
    """Whether Jumpgate has been used."""


class State(Value):
    """`ships` and `planets` are kept in id order. `hits` are the Ships that are about to lose Durability."""

    players: tuple[Player, ...]
    planets: dict[PlanetId, Planet] = field(default_factory=dict)
    ships: dict[ShipId, Ship] = field(default_factory=dict)
    explored: tuple[BlockId, ...] = ()
    arrivals: int = 0
    round: int = 0
    first: Seat | None = None
    active: Seat = 0
    phase: Phase = Phase.SETUP
    turn: Turn = field(default_factory=Turn)
    combat: Combat | None = None
    hits: tuple[ShipId, ...] = ()
    window: Window | None = None
    ending: Ending | None = None
    winner: Seat | None = None
    reaction_due: bool = False
    """A Ship has moved, and the passive player, who has a tech ready, has yet to answer (BN-81)."""

    def ships_of(self, seat: Seat) -> dict[ShipId, Ship]:
        return {name: ship for name, ship in self.ships.items() if ship.owner == seat}

    def fleet_size(self, seat: Seat) -> int:
        size = 0
        for ship in self.ships.values():
            if ship.owner == seat:
                size += 1
        return size

    def planets_of(self, seat: Seat) -> dict[PlanetId, Planet]:
        return {name: planet for name, planet in self.planets.items() if planet.controller == seat}

    def planet_at(self, block: BlockId) -> PlanetId | None:
        return next((name for name, planet in self.planets.items() if planet.at == block), None)

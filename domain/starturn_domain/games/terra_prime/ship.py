"""A player, and what their modules and tech add up to."""

from starturn_domain.kernel import Value

from .content import OUTPOST, SectorId, SlotId
from .cubes import Cubes
from .equipment import BUILT_IN, RAISES_LIMIT, Module, Tech, Track

MARKERS = 16
CUBES_IN_A_HOLD = 2
HOLDS_FOR_A_SHUTTLE = 2
CUBES_IN_A_SHUTTLE = 3
HIT = 4


class Visit(Value):
    """What has been bought since the ship came to its sector (TP-70)."""

    installed: bool = False
    """Whether a module was installed."""
    upgraded: tuple[Track, ...] = ()
    """The tech tracks that were advanced."""


class Ship(Value):
    """A player's ship."""

    sector: SectorId = OUTPOST
    """Where it is."""
    cargo: Cubes = ()
    """Its cubes."""
    markers: int = 1
    """The markers aboard."""
    modules: tuple[Module, ...] = ()
    """One entry for each module, without the built-in Hold and Cell (TP-8)."""
    techs: tuple[Tech, ...] = ()
    """Its techs, in the order bought."""
    visit: Visit = Visit()
    """What it has bought since it entered its sector."""

    def fitted(self, module: Module) -> int:
        return self.modules.count(module) + (module in BUILT_IN)

    def limit(self, module: Module) -> int:
        if module is Module.SHUTTLE:
            return int(Tech.CARGO_2A in self.techs)
        return 4 if RAISES_LIMIT[module] in self.techs else 2

    def price(self, module: Module) -> int:
        return 1 + self.modules.count(module)

    @property
    def has_shuttle(self) -> bool:
        return Module.SHUTTLE in self.modules

    @property
    def exposed(self) -> list[Module]:
        """The modules that a hit can destroy (TP-75)."""
        return [module for module in self.modules if module is not Module.SHUTTLE]

    @property
    def capacity(self) -> int:
        displaced = CUBES_IN_A_HOLD * HOLDS_FOR_A_SHUTTLE - CUBES_IN_A_SHUTTLE if self.has_shuttle else 0
        return CUBES_IN_A_HOLD * self.fitted(Module.CARGO_HOLD) - displaced

    @property
    def room(self) -> int:
        return self.capacity - len(self.cargo)

    @property
    def marker_capacity(self) -> int:
        return 3 if Tech.CARGO_2B in self.techs else 1

    @property
    def actions(self) -> int:
        return 1 + self.fitted(Module.FUEL_CELL) + (Tech.FUEL_3 in self.techs)

    @property
    def explores(self) -> int:
        return 2 if Tech.FUEL_2 in self.techs else 1

    @property
    def weapon_dice(self) -> int:
        return self.modules.count(Module.WEAPON) + (Tech.WEAPONS_2 in self.techs)

    @property
    def hits_on(self) -> int:
        return 3 if Tech.WEAPONS_3 in self.techs else HIT

    @property
    def shield_dice(self) -> int:
        return self.modules.count(Module.SHIELD) + (Tech.SHIELDS_2 in self.techs)

    @property
    def cancels_on(self) -> int:
        return 4 if Tech.SHIELDS_3 in self.techs else 5


class Player(Value):
    """`reserve` is the player's supply of markers, without those on tech tracks or aboard (TP-6, TP-7)."""

    ship: Ship = Ship()
    reserve: int = MARKERS - len(Track) - 1
    credits: int = 2
    leadership: int = 0
    scanned: tuple[SlotId, ...] = ()

    @property
    def markers_left(self) -> int:
        return self.reserve + self.ship.markers

    @property
    def score(self) -> int:
        return self.leadership + self.credits

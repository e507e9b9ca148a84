"""The position reduced to what decides a conquest, so that the bot can try many plans on it.

Sides are numbered from the bot: it is `US`, whatever its seat. Techs are paid for in payments, each of which
has the Laboratory take 1 off a cooldown.
"""

from typing import NamedTuple

from msgspec.structs import replace

from starturn_domain.kernel import Value, with_item

from ..content import BlockId
from ..pieces import COLONY, GARRISON_LIMIT, PlanetId, ShipId
from ..techs import Colour, Tech

US, THEM = 0, 1
NEVER = 1000
"""More payments than anyone can make."""

PLANNED = (Tech.JUMPGATE, Tech.PATHFINDER, Tech.SUICIDE, Tech.ELECTROMAGNETIC_PULSE, Tech.ELECTRIC_CHARGE)
JUMPGATE, PATHFINDER, SUICIDE, PULSE, CHARGE = range(len(PLANNED))


class Craft(Value):
    """A Ship, with what it can still do in its owner's current or coming turn."""

    name: ShipId
    at: BlockId
    crew: int
    capacity: int
    durability: int
    steps: int
    can_jump: bool
    crossings: int


class Site(Value):
    """A planet. `home` is the side in whose field it lies, and `fresh` are the Regiments that cannot move."""

    name: PlanetId
    at: BlockId
    colour: Colour
    home: int
    root: bool
    owner: int | None
    garrison: int
    fresh: int

    @property
    def spare(self) -> int:
        return self.garrison - max(self.fresh, 0 if self.root else COLONY)

    @property
    def crew_needed(self) -> int:
        return COLONY - self.garrison if self.owner is None else 1


class Token(NamedTuple):
    """The payments before a tech's next use, and before each use after that."""

    wait: int
    recharge: int

    def price(self, uses: int) -> int:
        return self.wait + (uses - 1) * self.recharge if uses else 0

    def uses(self, payments: int) -> int:
        return 0 if payments < self.wait else 1 + (payments - self.wait) // self.recharge


class Side(Value):
    """One player's means. `fleet` is in order of arrival, and `tokens` in the order of `PLANNED`."""

    fleet: tuple[Craft, ...]
    tokens: tuple[Token, ...]
    payments: int
    borrowed: int
    """How many of the payments need Balance or Exchange. They are made last."""
    mined: bool
    """Whether Suicide is ready to meet an attack."""
    lead: int
    """What ready techs add to the rolls of a Combat."""
    armour: int
    """The extra hits that ready techs are worth in a Combat."""
    used: int = 0
    """The uses of techs so far in the plan."""
    finds: int = 0
    """The zones explored so far in the plan."""

    def using(self, tech: int, uses: int = 1) -> "Side":
        if not uses:
            return self
        token = self.tokens[tech]
        return replace(
            self,
            tokens=with_item(self.tokens, tech, Token(token.recharge, token.recharge)),
            payments=self.payments - token.price(uses),
            mined=self.mined and tech != SUICIDE,
            used=self.used + uses,
        )

    def without(self, lost: list[Craft]) -> "Side":
        return replace(self, fleet=tuple([craft for craft in self.fleet if craft not in lost]))


class Forecast(Value, cache_hash=True):
    sites: tuple[Site, ...]
    sides: tuple[Side, ...]

    def with_side(self, side: int, changed: Side) -> "Forecast":
        return Forecast(self.sites, with_item(self.sides, side, changed))

    def port(self, side: int, block: BlockId) -> Site | None:
        for site in self.sites:
            if site.at == block and site.owner == side:
                return site
        return None

    def crew_range(self, side: int, craft: Craft) -> tuple[int, int]:
        """The fewest and the most Regiments that transfers on its block could leave aboard."""
        pool, room = craft.crew, 0
        for other in self.sides[side].fleet:
            if other.at == craft.at and other is not craft:
                pool, room = pool + other.crew, room + other.capacity - other.crew
        if port := self.port(side, craft.at):
            pool, room = pool + port.spare, room + GARRISON_LIMIT - port.garrison
        return max(0, craft.crew - room), min(pool, craft.capacity)

    def mustered(self, side: int, block: BlockId, extra: int = 0) -> "Forecast":
        """With the block's Regiments, and `extra`, aboard its Ships. It fills the soundest Ship first."""
        own, port, sites = self.sides[side], self.port(side, block), self.sites
        here = [craft for craft in own.fleet if craft.at == block]
        pool, crews = extra + sum([craft.crew for craft in here]) + (port.spare if port else 0), {}
        for craft in sorted(here, key=lambda craft: -craft.durability):
            crews[craft.name] = min(pool, craft.capacity)
            pool -= crews[craft.name]
        if port and pool != port.spare:
            sites = with_item(
                sites, sites.index(port), replace(port, garrison=port.garrison - port.spare + pool)
            )
        fleet = [
            replace(craft, crew=crews[craft.name]) if craft.at == block else craft for craft in own.fleet
        ]
        return Forecast(sites, with_item(self.sides, side, replace(own, fleet=tuple(fleet))))

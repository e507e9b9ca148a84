"""Another valid pack: a small map with holes in it, where everything is cheap and Ships soon meet."""

from itertools import pairwise, product

from starturn_domain.games.beyond_nebula import BeyondNebula
from starturn_domain.games.beyond_nebula.content import (
    Block,
    BuildingPrice,
    Content,
    Field,
    Lane,
    ResearchPrice,
    Zone,
)
from starturn_domain.games.beyond_nebula.techs import Building, Tier
from starturn_domain.kernel import Pack

_ZONES = {
    (2, 3): Zone.RADIOACTIVE,
    (4, 5): Zone.RADIOACTIVE,
    (3, 2): Zone.UNEXPLORED,
    (2, 6): Zone.UNEXPLORED,
}


def _block(x, y):
    field, row = (Field.NORTH, y + 1) if y < 4 else (Field.SOUTH, 8 - y)
    return Block(f"x{x}y{y}", f"{{Sector}} «{x}·{y}»", field, row, x + 1, x, y, _ZONES.get((row, x)))


SKIRMISH = Content(
    blocks=tuple(_block(x, y) for x, y in product(range(8), repeat=2) if (x, y) not in ((0, 0), (6, 7))),
    lanes=tuple(
        Lane(f"x{x}y{top}", f"x{x}y{bottom}") for x in (2, 5) for top, bottom in pairwise(range(1, 7))
    ),
    buildings=tuple(BuildingPrice(building, 2, 2, 2) for building in Building),
    research=tuple(ResearchPrice(building, tier, 0, 0, 1) for building, tier in product(Building, Tier)),
    rows=4,
    columns=8,
    base_extractor_price=1,
    specialized_extractor_price=2,
    regiment_price=2,
    ship_price=6,
    cooldown_price=5,
)


class Skirmish(BeyondNebula):
    def pack(self):
        return Pack(self.id, "Skirmish", "Made for tests.", SKIRMISH)

"""The designers' map and prices. Both fields are one sheet, and the north's is turned half round."""

from functools import cache
from itertools import pairwise

from starturn_domain.kernel import Pack

from .content import Block, BuildingPrice, Content, Field, Lane, ResearchPrice, Zone
from .techs import Building, Tier

_ROWS = "ABCDEFGHIJ"
_COLUMNS = 20

_CHAINS = """
G2-F2-F3-F4-G4-H5-G6-H6-I7-I8-I9-J9
F3-E4-F4
G4-F5-E4-D4-C4-B3-B4-A5-B6-B7
C4-D5
H6-H7-I7
H7-G8-G9-H9-I9
G8-F9-E8-E7-E6
E7-D7
E8-D8-D9-C9-B9-A9
D8-C9
G9-G10-H11-I11-I12-J12
G10-F11-E10
H11-G11-G12-F11-E12-F13-G12
E12-E13-E14-E15
E13-D14-E14
D14-D13-C13-B13-B14-B15-B16-B17
C13-B12
H11-H12-H13-H14-G15-G16-G17-H18-I18-I19
G15-F16
H18-G18-G19-F20-E19-E20
G17-F18-G19
E17-F18-E19
"""
_CROSSINGS = (Lane("south-J9", "north-J12"), Lane("south-J12", "north-J9"))
_ZONES = {
    **dict.fromkeys(("D4", "D13", "F9", "G17", "I12"), Zone.RADIOACTIVE),
    **dict.fromkeys(("B7", "B17", "E20", "F13", "G6"), Zone.UNEXPLORED),
}
_BUILDINGS = (
    BuildingPrice(Building.ACADEMY, 13, 11, 12),
    BuildingPrice(Building.HANGAR, 12, 14, 13),
    BuildingPrice(Building.LABORATORY, 12, 11, 13),
)
_RESEARCH = (
    ResearchPrice(Building.ACADEMY, Tier.BASIC, 6, 4, 5),
    ResearchPrice(Building.ACADEMY, Tier.ADVANCED, 9, 7, 8),
    ResearchPrice(Building.HANGAR, Tier.BASIC, 4, 6, 5),
    ResearchPrice(Building.HANGAR, Tier.ADVANCED, 7, 9, 8),
    ResearchPrice(Building.LABORATORY, Tier.BASIC, 4, 5, 6),
    ResearchPrice(Building.LABORATORY, Tier.ADVANCED, 7, 8, 9),
)
_ORIGIN = (
    "The map and prices are by Guilherme Portela, João Monteiro and Pedro Ordaz, from the board of "
    "Beyond Nebula (2017). The two lanes between the fields are inferred from where their sheets meet."
)


@cache
def standard_pack() -> Pack[Content]:
    rows, columns = range(1, len(_ROWS) + 1), range(1, _COLUMNS + 1)
    content = Content(
        blocks=tuple(_block(field, row, column) for field in Field for row in rows for column in columns),
        lanes=(*_lanes(Field.SOUTH), *_lanes(Field.NORTH), *_CROSSINGS),
        buildings=_BUILDINGS,
        research=_RESEARCH,
        rows=len(rows),
        columns=len(columns),
        base_extractor_price=5,
        specialized_extractor_price=10,
        regiment_price=4,
        ship_price=4,
        cooldown_price=4,
    )
    return Pack("beyond-nebula", "Galactic Map", _ORIGIN, content)


def _block(field: Field, row: int, column: int) -> Block:
    square = f"{_ROWS[row - 1]}{column}"
    x, y = (column - 1, 2 * len(_ROWS) - row) if field is Field.SOUTH else (_COLUMNS - column, row - 1)
    return Block(
        f"{field}-{square}", f"{field.title()} {square}", field, row, column, x, y, _ZONES.get(square)
    )


def _lanes(field: Field) -> list[Lane]:
    chains = (chain.split("-") for chain in _CHAINS.split())
    return [Lane(f"{field}-{start}", f"{field}-{end}") for chain in chains for start, end in pairwise(chain)]

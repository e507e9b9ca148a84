"""Starturn's own board, tiles, prices and tech costs."""

from collections import Counter
from functools import cache

from starturn_domain.kernel import Pack

from .board import sectors_of
from .content import Content, Corner, Outpost, PriceTrack, Shop, Site, Slot, TechCost, Tile, TileId, Zone
from .cubes import Colour
from .equipment import Module, Tech

GREEN, BLUE, YELLOW, BROWN, RED = Colour

ROWS = {"A": Zone.GREEN, "B": Zone.GREEN, "C": Zone.YELLOW, "D": Zone.YELLOW, "E": Zone.RED, "F": Zone.RED}
COLUMNS = 7

# Six corners clockwise, and then `a` and the aliens or `s` and the strays.
FACES = {
    Zone.GREEN: """G..... G..... G..... B..... B..... B..... G.B... G.B... Y..... G..1.. B..1..
        ...... ...... ......""",
    Zone.YELLOW: """Y..... Y..... Y.G... Y.B... Y..1.. G..2.. B..2.. Y.....s1 G.1...s1 Y..2..s2
        Y.Y...a1 Y.G...a1 B..1..a1 Y.B...a2""",
    Zone.RED: """R..... R.Y... R..3.. Y.B.2. R.G...s2 Y..3..s2 R..2..s3
        Y.G...a2 R.R...a2 R.Y...a2 R..2..a2 R.B...a3 R.Y.2.a3 R.R.Y.a3""",
}
LETTERS = dict(zip(".GBYR123", Corner, strict=True))

PRICES = {
    GREEN: (3, 3, 2, 2, 1, 1, 1),
    BLUE: (3, 3, 2, 2, 1, 1, 1),
    YELLOW: (4, 4, 3, 3, 2, 2, 1),
    BROWN: (5, 4, 4, 3, 3, 2, 2),
    RED: (7, 6, 5, 5, 4, 3, 3),
}
CUBES_AT_THE_START = 3

COSTS = {
    Tech.CARGO_1: (GREEN,),
    Tech.CARGO_2A: (BROWN,),
    Tech.CARGO_2B: (GREEN, BLUE),
    Tech.FUEL_1: (BLUE,),
    Tech.FUEL_2: (YELLOW,),
    Tech.FUEL_3: (BLUE, YELLOW),
    Tech.WEAPONS_1: (GREEN,),
    Tech.WEAPONS_2: (YELLOW,),
    Tech.WEAPONS_3: (YELLOW, RED),
    Tech.SHIELDS_1: (BLUE,),
    Tech.SHIELDS_2: (YELLOW,),
    Tech.SHIELDS_3: (BROWN, RED),
}

SHOPS = (
    Shop(Site.GREEN, Module.CARGO_HOLD),
    Shop(Site.BLUE, Module.FUEL_CELL),
    Shop(Site.YELLOW, Module.SHIELD),
    Shop(Site.RED, Module.SHUTTLE),
)


@cache
def standard_pack() -> Pack[Content]:
    slots = tuple(
        Slot(f"{letter}{column + 1}", column - row // 2, row, zone)
        for row, (letter, zone) in enumerate(ROWS.items())
        for column in range(COLUMNS)
    )
    tips = tuple(sectors_of(slot)[0] for slot in slots[:COLUMNS])
    return Pack(
        game="terra-prime",
        name="Starturn board",
        origin="The layout, tiles, prices, shops and tech costs are Starturn's own design, not the game's.",
        content=Content(
            slots=slots,
            outposts=(Outpost((2, 3), 6, -5, tips[2:5]), Outpost((4, 5), 6, -5, tips[1:6])),
            tiles=tuple(
                read_tile(f"{zone}-{number}", zone, face, copies)
                for zone, faces in FACES.items()
                for number, (face, copies) in enumerate(Counter(faces.split()).items(), 1)
            ),
            tracks=tuple(PriceTrack(colour, CUBES_AT_THE_START, each) for colour, each in PRICES.items()),
            techs=tuple(TechCost(tech, cost) for tech, cost in COSTS.items()),
            shops=SHOPS,
        ),
    )


def read_tile(name: TileId, zone: Zone, face: str, copies: int = 1) -> Tile:
    centre = dict(zip(face[6::2], map(int, face[7::2]), strict=True))
    corners = tuple(LETTERS[letter] for letter in face[:6])
    return Tile(name, zone, copies, corners, centre.get("a", 0), centre.get("s", 0))

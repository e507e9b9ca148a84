"""The base game's cards.

The figures come from three public transcriptions: github.com/babeltimeus-fu-rayjo/Collection,
github.com/khoi-h-tran/spacebase-frontend and github.com/megalo3/space-base. They have not been checked
against printed cards. The names are Starturn's own.
"""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase

from ..cards.effects import SECTORS
from ..cards.notation import read_side
from ..content import Card, CardKind

# Station side and deployed side, from sector 1 up.
STARTERS = (
    ("credits 1", "credits 1"),
    ("credits 1", "credits 1"),
    ("credits 1", "credits 1"),
    ("credits 1", "credits 1"),
    ("credits 1", "credits 1"),
    ("credits 1", "credits 1"),
    ("credits 3", "credits 2"),
    ("credits 3", "credits 2"),
    ("income 1", "credits 3"),
    ("income 1", "credits 3"),
    ("income 1", "credits 4"),
    ("income 1", "credits 5"),
)

# Sector, cost, station side and deployed side.
LEVEL_1 = (
    (1, 2, "credits 1", "credits 1"),
    (1, 2, "vp 1", "credits 1"),
    (1, 3, "credits 2", "credits 1"),
    (1, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (2, 2, "credits 1", "credits 1"),
    (2, 2, "vp 1", "credits 1"),
    (2, 3, "credits 2", "credits 1"),
    (2, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (3, 2, "credits 1", "credits 1"),
    (3, 2, "vp 1", "credits 1"),
    (3, 3, "credits 2", "credits 1"),
    (3, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (4, 2, "credits 1", "credits 1"),
    (4, 2, "vp 1", "credits 1"),
    (4, 3, "credits 2", "credits 1"),
    (4, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (5, 2, "vp 1", "credits 1"),
    (5, 3, "credits 1", "credits 1"),
    (5, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (5, 4, "credits 2", "credits 1"),
    (6, 2, "vp 1", "credits 1"),
    (6, 3, "credits 1", "credits 1"),
    (6, 4, "green 1: shift 1", "green linked 2: shift 1"),
    (6, 4, "credits 2", "credits 1"),
    (7, 2, "credits 4", "credits 3"),
    (7, 3, "vp 2", "credits 2 + vp 1"),
    (7, 3, "credits 2 + income 1", "credits 3"),
    (7, 4, "credits 1 + arrow right", "credits 1 + arrow right"),
    (8, 2, "credits 5", "credits 3"),
    (8, 2, "vp 2", "credits 2 + vp 1"),
    (8, 3, "credits 2 + income 1", "credits 4"),
    (8, 5, "arrow either", "arrow either"),
    (9, 2, "credits 6", "credits 4"),
    (9, 3, "credits 3 + income 1", "income 1"),
    (9, 4, "vp 3", "vp 2"),
    (9, 5, "arrow either", "arrow either"),
    (10, 2, "credits 7", "credits 5"),
    (10, 3, "credits 4 + income 1", "credits 1 + income 1"),
    (10, 3, "vp 3", "vp 2"),
    (10, 5, "arrow either", "arrow either"),
    (11, 2, "credits 8", "credits 6"),
    (11, 3, "credits 5 + income 1", "credits 2 + income 1"),
    (11, 4, "vp 4", "vp 3"),
    (11, 5, "arrow either", "arrow either"),
    (12, 2, "credits 9", "credits 7"),
    (12, 3, "vp 4", "vp 3"),
    (12, 3, "credits 6 + income 1", "credits 4 + income 1"),
    (12, 4, "vp 3 + arrow left", "vp 1 + arrow left"),
)
LEVEL_2 = (
    (1, 7, "credits 3", "credits 2"),
    (1, 8, "vp 2", "vp 1"),
    (1, 9, "green 1: shift 1 2", "green 1: shift 1"),
    (1, 9, "credits 1; blue linked 3/3/2: swap sectors 6 7", "income 1"),
    (2, 7, "credits 3", "credits 2"),
    (2, 8, "vp 2", "vp 1"),
    (2, 8, "blue 1: credits 4 + buy 1", "blue 1: credits 3 + buy 1"),
    (2, 9, "green 1: shift 1 2", "green 1: shift 1"),
    (3, 6, "blue 3: reroll + credits 1", "blue 2: reroll"),
    (3, 7, "credits 3", "credits 2"),
    (3, 8, "credits 3", "vp 1"),
    (3, 8, "vp 2", "vp 1"),
    (4, 7, "credits 3", "credits 2"),
    (4, 8, "vp 2", "vp 1"),
    (4, 8, "income 1", "income 1"),
    (4, 9, "green 1: shift 1 2", "green 1: shift 1"),
    (5, 8, "credits 3", "vp 1"),
    (5, 8, "vp 2", "vp 1"),
    (5, 8, "credits 3", "credits 2"),
    (5, 9, "green 1: shift 1 2", "green 1: shift 1"),
    (6, 8, "vp 2", "vp 1"),
    (6, 8, "credits 3", "credits 2"),
    (6, 8, "credits 3", "vp 1"),
    (6, 9, "credits 1; blue linked 4/3/2: swap sectors 5 8", "income 1"),
    (7, 7, "credits 4 + income 1", "credits 1 + income 1"),
    (7, 7, "credits 6", "credits 5"),
    (7, 7, "credits 2; blue linked 3/3/2: swap sectors 4 9", "blue 1: vp 2 + buy 1"),
    (7, 9, "vp 4", "vp 2"),
    (8, 7, "blue 1: double", "red 1: double"),
    (8, 7, "credits 7", "credits 5"),
    (8, 7, "credits 5 + income 1", "credits 1 + income 1"),
    (8, 8, "vp 4", "vp 2"),
    (9, 7, "credits 6 + income 1", "credits 2 + income 1"),
    (9, 7, "credits 8", "credits 6"),
    (9, 7, "green 1: exchange", "green 1: exchange"),
    (9, 9, "vp 5", "vp 3"),
    (10, 7, "income 3", "income 2"),
    (10, 7, "credits 9", "credits 6"),
    (10, 7, "credits 4; blue linked 3/3/2: swap sectors 2 11", "blue 1: set die + credits 4"),
    (10, 8, "vp 5", "vp 3"),
    (11, 7, "credits 10", "vp 4"),
    (11, 7, "credits 10", "credits 7"),
    (11, 7, "credits 8 + income 1", "credits 3 + income 1"),
    (11, 9, "vp 6", "vp 4"),
    (12, 7, "credits 9 + income 1", "credits 4 + income 1"),
    (12, 7, "blue 1: claim 3 level 1", "blue 1: claim 1 level 2"),
    (12, 7, "credits 11", "credits 8"),
    (12, 9, "vp 7", "vp 4"),
)
LEVEL_3 = (
    (1, 12, "blue 2: set die + credits 1", "blue 1: set die"),
    (1, 12, "credits 4", "credits 4"),
    (1, 14, "vp 3", "vp 2"),
    (2, 12, "credits 4", "credits 4"),
    (2, 13, "blue linked 4/3/2: credits 20", "credits 2 + vp 1"),
    (2, 14, "vp 3", "vp 2"),
    (3, 12, "credits 4", "credits 4"),
    (3, 13, "blue 3: credits 3", "green 2: credits 3"),
    (3, 14, "vp 3", "vp 2"),
    (4, 12, "credits 4", "credits 4"),
    (4, 12, "blue 2: set die + credits 1", "blue 1: set die"),
    (4, 14, "vp 3", "vp 2"),
    (5, 12, "credits 4", "credits 4"),
    (5, 14, "vp 3", "vp 2"),
    (5, 14, "credits 2; blue linked 3/3/2: swap sectors 4 10", "credits 2 + vp 1"),
    (6, 12, "credits 4", "credits 4"),
    (6, 13, "green linked 2/2/1: place charge", "green linked 2: place charge"),
    (6, 14, "vp 3", "vp 2"),
    (7, 13, "credits 3 + income 3", "credits 3 + income 2"),
    (7, 13, "blue 1: lose vp 4 + buy 2", "blue 1: lose vp 3 + buy 1"),
    (7, 14, "vp 6", "vp 3"),
    (8, 13, "claim 2 level 1", "blue 1: claim 1 level 2"),
    (8, 14, "green 1: place charge + may (move charge)", "green 1: place charge"),
    (8, 14, "vp 6", "vp 3"),
    (9, 13, "claim 1 level 2 + claim 1 level 1", "blue 1: claim 1 level 2"),
    (9, 13, "credits 6; blue linked 3/3/2: swap sectors 1 12", "vp 3"),
    (9, 14, "vp 7", "vp 4"),
    (10, 13, "claim 2 level 2", "blue 1: claim 1 level 3"),
    (10, 13, "blue 3: buy ship into 7 to 12", "blue 1: buy ship into 7 to 12"),
    (10, 14, "vp 7", "vp 4"),
    (11, 13, "claim 1 level 3 + claim 1 level 1", "blue 1: claim 1 level 3"),
    (11, 13, "credits 14", "credits 8"),
    (11, 14, "vp 8", "vp 5"),
    (12, 14, "green linked 5/4/3: win", "blue 1: credits 10"),
    (12, 14, "credits 18", "credits 10"),
    (12, 14, "vp 9", "vp 5"),
)


def base_cards() -> Iterator[Card]:
    for sector, (station, deployed) in enumerate(STARTERS, 1):
        yield Card(
            f"starter-{sector}",
            f"Starter {sector}",
            CardKind.STARTER,
            sector=sector,
            station=read_side(station),
            deployed=read_side(deployed),
        )
    for level, (name, rows) in enumerate(
        (("Courier", LEVEL_1), ("Frigate", LEVEL_2), ("Cruiser", LEVEL_3)), 1
    ):
        seen: Counter[int] = Counter()
        for sector, cost, station, deployed in rows:
            mark = f"{sector}{ascii_lowercase[seen[sector]]}"
            seen[sector] += 1
            yield Card(
                f"{name.lower()}-{mark}",
                f"{name} {mark.upper()}",
                CardKind.SHIP,
                level,
                sector,
                cost=cost,
                station=read_side(station),
                deployed=read_side(deployed),
            )
    for sector in range(1, SECTORS + 1):
        cost, vp = 3 * sector + 6, sector + 2
        yield Card(f"colony-{sector}", f"Colony {sector}", CardKind.COLONY, sector=sector, cost=cost, vp=vp)

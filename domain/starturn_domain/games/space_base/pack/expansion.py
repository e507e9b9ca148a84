"""The expansion's pieces. Every card that can be bought is a stand-in, not the published card.

Names, discovery numbers and levels follow the expansion's list of components. The spread of sectors and
squares, and the faces of the dice, follow github.com/megalo3/space-base. The rest is Starturn's design.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from ..cards.notation import read_side
from ..content import Card, CardKind, Die, Track

# Discovery number: name, level, sector, cost, station side and deployed side.
SHIPS = {
    1: ("Zartas", 1, 1, 3, "credits 1 + arrow up", "blue linked 2: credits 3"),
    2: ("Worlorn", 1, 2, 4, "credits 1 + arrow up right", "blue linked 2: bonus roll"),
    3: ("Baltar", 1, 3, 3, "credits 1 + arrow up", "blue linked 2: credits 3"),
    4: ("Armitage", 1, 4, 4, "credits 1 + arrow up right", "blue linked 2: bonus roll"),
    5: ("Nezu", 1, 5, 4, "credits 1 + arrow up", "blue linked 2: credits 3"),
    6: ("Clavius", 1, 6, 5, "arrow up right", "blue linked 2: bonus roll"),
    7: ("Yamato", 1, 1, 5, "tokens 1", "blue linked 2: tokens 1"),
    8: ("Nolan", 2, 3, 7, "credits 1 + tokens 1", "blue linked 2: credits 1 + tokens 1"),
    9: ("Klaatu", 2, 5, 8, "credits 1 + tokens 1", "blue linked 2: credits 1 + tokens 1"),
    10: ("Zira", 2, 8, 7, "credits 3 + bonus roll", "credits 1 + bonus roll"),
    11: ("Molock", 2, 10, 7, "credits 5 + bonus roll", "credits 2 + bonus roll"),
    12: ("Horrison", 3, 1, 13, "vp 2 + tokens 1", "vp 1 + credits 2"),
    13: ("Villiana", 3, 3, 13, "vp 1 + bonus roll", "arrow down"),
    14: ("Scarleth", 3, 8, 13, "vp 4 + bonus roll", "vp 2 + tokens 1"),
    15: ("Lupin", 3, 11, 13, "vp 5 + bonus roll + bonus roll", "vp 3 + bonus roll"),
    16: ("Nemesis", 3, 7, 14, "vp 4; blue 1: bonus roll", "vp 2; blue 1: bonus roll"),
    17: ("Asogi", 1, 7, 4, "credits 2 + arrow up", "credits 1 + arrow down"),
    18: ("Ursus", 1, 8, 4, "credits 2 + arrow up right", "credits 2 + arrow down right"),
    19: ("Zaius", 1, 9, 4, "credits 3 + arrow up", "credits 2 + arrow down"),
    20: ("Cornelius", 1, 10, 4, "credits 3 + arrow up right", "credits 2 + arrow down right"),
    21: ("Rotwang", 1, 11, 4, "credits 4 + arrow up right", "credits 3 + arrow down right"),
    22: ("Kyoko", 1, 12, 3, "credits 5 + arrow up", "credits 4 + arrow down"),
    23: ("Enders", 1, 7, 3, "credits 3; green 3: modify die", "credits 2; green 2: modify die"),
    24: ("Gavryn", 1, 8, 3, "credits 4; green 3: modify die", "credits 2; green 2: modify die"),
    25: ("Shaene", 1, 9, 3, "credits 5; green 3: modify die", "credits 3; green 2: modify die"),
    26: ("Camdon", 1, 10, 3, "credits 6; green 3: modify die", "credits 4; green 2: modify die"),
    27: ("Darinell", 1, 11, 3, "credits 7; green 3: modify die", "credits 5; green 2: modify die"),
    28: ("Larris", 1, 12, 3, "credits 8; green 3: modify die", "credits 6; green 2: modify die"),
    29: ("Bennell", 2, 6, 8, "credits 2 + if roll 6 6 (vp 2)", "credits 1 + if roll 6 6 (vp 1)"),
    30: ("Thade", 2, 7, 8, "credits 3; blue 1: bonus roll", "credits 2; blue 1: bonus roll"),
    31: ("Morbius", 2, 9, 8, "vp 3 + bonus roll", "vp 1 + bonus roll"),
    32: ("Brodo", 2, 11, 8, "vp 4 + bonus roll", "vp 2 + bonus roll"),
    45: ("Soundwave", 2, 1, 8, "credits 1; green 3: shift -1 1", "green 1: shift -1 1"),
    46: ("Roebuck", 2, 2, 8, "credits 1; blue 1: place charge", "blue 1: place charge"),
    47: ("Anvil", 2, 12, 7, "credits 7; blue 1: claim 1 level 2", "credits 4; blue 1: claim 1 level 1"),
    48: ("Delorian", 2, 2, 9, "orange 2: private roll", "orange 3: private roll"),
    49: ("Zarinah", 3, 2, 12, "credits 5 or income 2", "credits 3 or income 1"),
    50: ("Genesis", 3, 6, 14, "vp 1; orange 3: vp 1", "orange 3: vp 1"),
    51: ("Stirling", 3, 4, 12, "credits 3; green 1: shift -2 -1 1 2", "credits 1; green 1: shift -1 1"),
    52: ("Tesla", 3, 9, 13, "vp 5 + place charge; blue 1: place charge", "vp 3; blue 1: place charge"),
    53: ("Mandemis", 2, 4, 7, "credits 2; orange 4: credits 3", "credits 1; orange 2: credits 1"),
    54: ("Quaritch", 2, 5, 9, "vp 1; orange 4: vp 1", "credits 1; orange 2: credits 1"),
    55: ("Gort", 2, 6, 8, "credits 2; blue 1: credits 1 + buy 1", "credits 1; blue 1: buy 1"),
    56: ("Pakal", 2, 2, 8, "vp 1 + tokens 1", "blue linked 2: vp 1 + tokens 1"),
    57: ("Sulaco", 2, 4, 8, "vp 1 + tokens 1", "blue linked 2: vp 1 + tokens 1"),
    58: ("Antoniyev", 3, 5, 14, "vp 2 + arrow up", "vp 1 + credits 2"),
    59: ("Mézières", 3, 10, 13, "vp 4 + arrow up + arrow right", "vp 2 + arrow down"),
    60: ("Blaike", 3, 12, 13, "vp 10 + each player (credits 1)", "vp 4 + tokens 1"),
}

# Discovery number: name, sector, cost, VP and reward.
ALIEN_COLONIES = {
    33: ("Abasheli", 4, 16, 6, "orange: postpone end"),
    34: ("Cadus", 2, 13, 3, "yellow: search level 1 2"),
    35: ("Mayhew", 8, 30, 7, "orange: set die"),
    36: ("Orin", 6, 24, 7, "yellow: bonus roll"),
    37: ("Quaglia", 3, 15, 5, "yellow: each player (may (move deployed))"),
    38: ("Trysch", 11, 39, 11, "yellow: lose vp 2"),
    39: ("Baum", 5, 21, 6, "yellow: swap cards"),
    40: ("Kleiser", 1, 10, 2, "orange: credits 1"),
    41: ("Newth", 7, 27, 6, "orange: vp 1"),
    42: ("Prak", 9, 33, 10, "yellow: claim 1 level 3"),
    43: ("Selsia", 10, 36, 11, "yellow: place charge + place charge + income 2"),
    44: ("Zimmer", 12, 42, 12, "yellow: bonus roll + bonus roll"),
}

# Discovery number: name, cost in income and reward.
UPGRADES = {
    61: ("Surge Generator", 2, "credits 2"),
    62: ("Solar Conversion Hub", 1, "income 1"),
    63: ("Zener Diode", 2, "vp 1"),
    64: ("Cryptoshroom Detector", 1, "tokens 1"),
    65: ("Crystek Catalyst", 5, "vp 2"),
    66: ("Phase Spectrum Converter", 3, "credits 3 or vp 1"),
    67: ("Matrix Encoder Module", 1, "place charge"),
    68: ("Phase Calibrator", 2, "green 2: shift -1 1"),
    69: ("Pulse Equalizer", 3, "green 2: modify die"),
    70: ("Helios Beacon", 5, "blue 1: buy card into 7 to 12"),
    71: ("Quantum Adapter", 5, "bonus roll"),
    72: ("Photon Field Capacitor", 2, "green 1: shift 1 2"),
    73: ("Mycoethros Regulator", 4, "credits 2 + vp 1"),
    74: ("Delta Wave Node", 1, "arrow left"),
    75: ("Datacode Hub Emitter", 2, "blue 2: reroll + credits 1"),
    76: ("Tachyon Transformer", 1, "blue 1: set die"),
    77: ("Particle Disintegrator", 1, "blue 1: deploy any"),
    78: ("Voltage Accelerator", 3, "credits 4"),
    79: ("Power Grid Amplifier", 3, "green 1: double"),
    80: ("Transmission Terminal", 2, "blue 1: credits 2 + buy 1"),
    81: ("Metamorphosis Facilitator", 4, "blue 1: swap cards"),
    82: ("Flux Capacitor", 4, "blue linked 2: vp 4"),
    83: ("Sensor Array", 3, "blue 1: claim 1 level 1"),
    84: ("Neuromycelia Inverter", 1, "orange 2: credits 2"),
}

BOARDS = {
    CardKind.CONVERTER: ("Neuromycelia Converter", "credits 3 or cure"),
    CardKind.SCANNER: ("Cryptoshroom Scanner", "income 1 or tokens 1"),
}
ORANGE_DICE = {
    "bonus roll": 4,
    "credits 3": 2,
    "credits 4": 2,
    "vp 2": 2,
    "vp 3": 2,
    "income 1": 2,
    "income 2": 1,
}
GREEN_DICE = {"store right": 7, "store either": 3}

# The blank spaces before each overrun, by the fewest and the most players.
TRACK_GAPS = {(2, 3): 3, (4, 5): 5, (6, 7): 7}
OVERRUNS = (1, 1, 2, 2, 3, 3)


def expansion_cards() -> Iterator[Card]:
    for sector in (7, 8):
        yield Card(
            f"craft-{sector}",
            f"McCaffery Craft {sector}",
            CardKind.CRAFT,
            sector=sector,
            deployed=read_side("blue linked 3: credits 3"),
            stand_in=True,
        )
    yield from sorted(_discoveries(), key=lambda card: card.discovery or 0)
    for kind, (name, reward) in BOARDS.items():
        yield Card(kind.value, name, kind, station=read_side(reward))


def _discoveries() -> Iterator[Card]:
    for number, (name, level, sector, cost, station, deployed) in SHIPS.items():
        ship = _discovery(number, name, CardKind.SHIP, cost, station)
        yield replace(ship, level=level, sector=sector, deployed=read_side(deployed))
    for number, (name, sector, cost, vp, reward) in ALIEN_COLONIES.items():
        yield replace(_discovery(number, name, CardKind.ALIEN_COLONY, cost, reward), sector=sector, vp=vp)
    for number, (name, cost, reward) in UPGRADES.items():
        yield _discovery(number, name, CardKind.UPGRADE, cost, reward)


def _discovery(number: int, name: str, kind: CardKind, cost: int, station: str) -> Card:
    side = read_side(station)
    return Card(f"discovery-{number}", name, kind, cost=cost, station=side, discovery=number, stand_in=True)


def dice() -> Iterator[Die]:
    for colour, counts in (("orange", ORANGE_DICE), ("green", GREEN_DICE)):
        faces = (face for face, count in counts.items() for _ in range(count))
        yield from (Die(f"{colour}-{number}", read_side(face)) for number, face in enumerate(faces, 1))


def tracks() -> Iterator[Track]:
    for (fewest, most), gap in TRACK_GAPS.items():
        spaces = tuple(space for level in OVERRUNS for space in (*[0] * gap, level))
        yield Track(fewest, most, spaces, stand_in=True)

"""Almanac, a plug-in game whose content has every shape that a pack may have. It plays like Tally."""

import os
import re
from enum import IntEnum, StrEnum
from types import MappingProxyType
from typing import Annotated, Literal, NewType

from msgspec import Meta, field
from msgspec.structs import replace

from starturn_domain.kernel import Chapter, Flaw, Notation, Pack, Shapes, Value, require
from tests.support import tally

# A spreadsheet would take each of these for a number, a date, a truth value or a formula.
TRICKY = (
    *(
        "7,0",
        "-1,2",
        "1-3",
        "1 3 5",
        "007",
        "1e3",
        "1.10",
        "1,000",
        "12345678901234567890",
        "5%",
        "$5",
        "(3)",
    ),
    *("1/2", "1:2", "3 am", "Jan 3", "MARCH1", "Mär 3", "Dec-12", "2024-01-02", "TRUE", "wahr", "#N/A", "#1"),
    *("=1+1", '="x"', "+2 gold", "-x", "@sum", "'Tis", "''", 'a "b" , c', "a;b", "a|b", "3", "-3", "Café"),
)


class Suit(StrEnum):
    RED_DWARF = "red_dwarf"
    PULSAR = "pulsar"


class Level(IntEnum):
    LOW = 1
    HIGH = 2


class Gain(Value):
    amount: Annotated[int, Meta(le=9)]
    what: str


def read_gain(text):
    if not (found := re.fullmatch(r"\+(\d+)(\w+)", text)):
        raise ValueError(f"Write a gain like +2gold, not {text}")
    return Gain(int(found[1]), found[2])


def write_gain(gain):
    return f"+{gain.amount}{gain.what}"


OneGain = Annotated[Gain, Notation(read_gain, write_gain)]
Gains = Annotated[
    tuple[Gain, ...],
    Notation(
        lambda text: tuple(read_gain(each) for each in text.split("; ") if each),
        lambda gains: "; ".join(map(write_gain, gains)),
    ),
]
Cost = Annotated[int, Meta(ge=0, le=5000)]
CardId = NewType("CardId", str)


class Card(Value, omit_defaults=True):
    id: CardId
    name: Annotated[str, Meta(min_length=1, max_length=20)]
    cost: Cost
    suit: Suit
    gains: Gains = ()
    stand_in: bool = False
    sectors: tuple[Annotated[int, Meta(ge=1, le=12)], ...] = ()
    note: str | None = None
    back: str = "plain blue"


class Oddity(Value, rename={"from_": "from"}):
    from_: Annotated[Cost | None, Meta(description="Where it starts.")] = 3
    level: Level = Level.LOW
    size: Literal["s", "S", 4] = "s"
    uses: int | Literal["all"] = 1
    bonus: OneGain | None = None
    each: tuple[OneGain, ...] = ()
    at: tuple[int, Suit] | None = None
    tags: tuple[str, ...] | None = None
    prices: dict[str, int] = field(default_factory=dict)


class Saying(Value):
    text: str


class Track(Value):
    length: Cost
    prize: OneGain | None
    stops: tuple[int, ...] = ()


class Content(Value):
    cards: Annotated[tuple[Card, ...], Meta(min_length=1)]
    oddities: tuple[Oddity, ...]
    sayings: tuple[Saying, ...]
    track: Track
    supply: dict[Suit, Cost]
    sides: Annotated[int, Meta(ge=0, le=20)]
    opening: Gains
    name: str
    limit: int | None = 5
    grid: tuple[tuple[int, int], ...] = ()
    trouble: str = ""


CONTENT = Content(
    cards=(
        Card(
            "a1", "Comète", 3, Suit.RED_DWARF, (Gain(2, "gold"), Gain(1, "ore")), True, (1, 3, 5), "“Rare” €"
        ),
        Card("b2", "Tug, heavy", 1200, Suit.PULSAR, sectors=(7,)),
    ),
    oddities=(
        Oddity(),
        Oddity(None, Level.HIGH, "S", "all", Gain(1, "x"), (Gain(2, "y"),) * 2, (-1, Suit.PULSAR), ()),
        Oddity(0, size=4, tags=("7,0", "b"), prices={"a": 1}),
    ),
    sayings=tuple(map(Saying, TRICKY)),
    track=Track(9, None, (2, 4)),
    supply={Suit.PULSAR: 4, Suit.RED_DWARF: 0},
    sides=6,
    opening=(Gain(5, "gold"),),
    name='The "inner" name \\',
    limit=None,
    grid=((0, 1), (2, 3)),
)


class Options(tally.Options):
    hard: bool = False


class Almanac(tally.Tally):
    """Its content's `trouble` names a way to go wrong that `flaws` does not foresee."""

    id = "almanac"
    title = "Almanac"
    shapes = Shapes(Options, Content, tally.State, tally.Tally.shapes.command, tally.Tally.shapes.event)
    bots = MappingProxyType({"standard": lambda *_: tally.Roll()})
    house_endings = frozenset({"time"})

    def pack(self):
        return Pack(self.id, "Everything", "Made for tests.", CONTENT)

    def flaws(self, content):
        assert content.trouble != "in flaws", "oops"
        ids = [card.id for card in content.cards]
        for index, card in enumerate(content.cards):
            if card.id in ids[:index]:
                yield Flaw("That id is taken.", "cards", index, "id")
        if content.sides == 1:
            yield Flaw("A die needs two sides.", "sides")

    def chapters(self, content):
        later = replace(content, sides=0) if content.trouble == "in a chapter" else content
        return [Chapter("One", "", (), {}, content), Chapter("Two", "", (), {}, later)]

    def set_up(self, terms):
        trouble = terms.content.trouble
        require(trouble != "refused" and (trouble, terms.seats) != ("crowded", 4), "AL-1", "Too few cards.")
        require(trouble != "endless, only hard" or terms.options.hard, "AL-2", "Play the hard game.")
        return terms

    def decide(self, table, seat, command):
        trouble = table.setup.content.trouble
        while trouble == "loop":
            pass
        if trouble == "exit":
            os._exit(1)
        if trouble == "when hard" and table.setup.options.hard:
            raise KeyError("hard")
        if not trouble.startswith("endless"):
            super().decide(table, seat, command)

    def evolve(self, setup, state, event):
        state = super().evolve(setup, state, event)
        return replace(state, done=(0, 1, 2, 3)) if setup.content.trouble == "stuck" else state

    def result(self, position):
        result = super().result(position)
        return (
            replace(result, reason="time")
            if result and position.setup.content.trouble == "drawn out"
            else result
        )

    def describe(self, setup, event):
        assert setup.content.trouble != "in describe", "no words"
        return super().describe(setup, event)

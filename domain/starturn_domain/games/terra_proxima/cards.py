"""Material cards: three Lunar types, held face up, and six Planetary types, held in secret."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from starturn_domain.kernel import Value

WEIGHT_LIMIT = 8


class Material(StrEnum):
    ORE = "ore"
    ORGANICS = "organics"
    WATER = "water"
    METAL = "metal"
    FUEL = "fuel"
    FOOD = "food"
    MEDICINE = "medicine"
    DRINKING_WATER = "drinking_water"
    OXYGEN = "oxygen"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


MATERIALS = tuple(Material)
LUNAR = MATERIALS[:3]
PLANETARY = MATERIALS[3:]

REFINES_INTO = {
    Material.ORE: (Material.METAL, Material.FUEL),
    Material.ORGANICS: (Material.FOOD, Material.MEDICINE),
    Material.WATER: (Material.DRINKING_WATER, Material.OXYGEN),
}

Count = Annotated[int, Meta(ge=0, le=20)]


class Cards(Value, omit_defaults=True):
    """How many of each material. In JSON, a material that is left out counts as none."""

    ore: Count = 0
    """Lunar. Two buy a metal or a fuel."""
    organics: Count = 0
    """Lunar. Two buy a food or a medicine."""
    water: Count = 0
    """Lunar. Two buy a drinking water or an oxygen."""
    metal: Count = 0
    """Planetary, refined from ore."""
    fuel: Count = 0
    """Planetary, refined from ore."""
    food: Count = 0
    """Planetary, refined from organics."""
    medicine: Count = 0
    """Planetary, refined from organics."""
    drinking_water: Count = 0
    """Planetary, refined from water."""
    oxygen: Count = 0
    """Planetary, refined from water."""

    @staticmethod
    @cache
    def of(material: Material, count: int = 1) -> "Cards":
        return Cards(*(count if each is material else 0 for each in MATERIALS))

    @staticmethod
    def counting(materials: Iterable[Material]) -> "Cards":
        return sum(map(Cards.of, materials), NO_CARDS)

    def __getitem__(self, material: Material) -> int:
        count: int = getattr(self, material)
        return count

    # The three commonest operations name each field, which is several times faster than a loop.
    def __add__(self, other: "Cards") -> "Cards":
        return Cards(
            self.ore + other.ore,
            self.organics + other.organics,
            self.water + other.water,
            self.metal + other.metal,
            self.fuel + other.fuel,
            self.food + other.food,
            self.medicine + other.medicine,
            self.drinking_water + other.drinking_water,
            self.oxygen + other.oxygen,
        )

    def __sub__(self, other: "Cards") -> "Cards":
        return Cards(
            self.ore - other.ore,
            self.organics - other.organics,
            self.water - other.water,
            self.metal - other.metal,
            self.fuel - other.fuel,
            self.food - other.food,
            self.medicine - other.medicine,
            self.drinking_water - other.drinking_water,
            self.oxygen - other.oxygen,
        )

    def holds(self, other: "Cards") -> bool:
        return (
            self.ore >= other.ore
            and self.organics >= other.organics
            and self.water >= other.water
            and self.metal >= other.metal
            and self.fuel >= other.fuel
            and self.food >= other.food
            and self.medicine >= other.medicine
            and self.drinking_water >= other.drinking_water
            and self.oxygen >= other.oxygen
        )

    def __and__(self, other: "Cards") -> "Cards":
        return Cards(*map(min, astuple(self), astuple(other)))

    def __bool__(self) -> bool:
        return self != NO_CARDS

    def __str__(self) -> str:
        return _in_words(self)

    def lacks(self, price: "Cards") -> "Cards":
        return price - (self & price)

    def each(self) -> Iterator[Material]:
        for material in self.types:
            yield from [material] * self[material]

    @property
    def types(self) -> tuple[Material, ...]:
        return _types(self)

    @property
    def lunar(self) -> "Cards":
        return Cards(self.ore, self.organics, self.water)

    @property
    def planetary(self) -> "Cards":
        return Cards(
            0, 0, 0, self.metal, self.fuel, self.food, self.medicine, self.drinking_water, self.oxygen
        )

    @property
    def lunar_count(self) -> int:
        return self.ore + self.organics + self.water

    @property
    def planetary_count(self) -> int:
        return self.metal + self.fuel + self.food + self.medicine + self.drinking_water + self.oxygen

    @property
    def value(self) -> int:
        return self.lunar_count + 2 * self.planetary_count

    @property
    def within_weight_limit(self) -> bool:
        return self.lunar_count <= WEIGHT_LIMIT and self.planetary_count <= WEIGHT_LIMIT


@lru_cache(maxsize=4096)
def _types(cards: Cards) -> tuple[Material, ...]:
    return tuple([material for material, count in zip(MATERIALS, astuple(cards), strict=True) if count])


@lru_cache(maxsize=4096)
def _in_words(cards: Cards) -> str:
    return ", ".join(f"{cards[material]} {material.words}" for material in cards.types) or "nothing"


NO_CARDS = Cards()
ONE_OF_EACH_LUNAR = Cards.counting(LUNAR)
ONE_OF_EACH_PLANETARY = Cards.counting(PLANETARY)
FULL_YARD = Cards(*[20] * len(LUNAR), *[18] * len(PLANETARY))
STAKES = (*(Cards.of(material, 2) for material in LUNAR), *map(Cards.of, PLANETARY))


def has_stake(hand: Cards) -> bool:
    """Reveals nothing: it reads only the Lunar cards and the number of Planetary ones, which are public."""
    return hand.planetary_count > 0 or hand.ore >= 2 or hand.organics >= 2 or hand.water >= 2


def can_pay_for_move(hand: Cards) -> bool:
    return has_stake(hand) or hand.holds(ONE_OF_EACH_LUNAR)


def selections(cards: Cards, size: int) -> list[Cards]:
    """Every distinct way to pick `size` of the cards, or all of them if there are no more."""
    if cards.lunar_count + cards.planetary_count <= size:
        return [cards]
    picks = map(Cards.counting, combinations_with_replacement(cards.types, size))
    return [pick for pick in picks if cards.holds(pick)]


def loads(hand: Cards, offered: Cards) -> list[Cards]:
    """Every way to take as many of the offered cards as the weight limit allows."""
    if (hand + offered).within_weight_limit:
        return [offered]
    return [
        lunar + planetary
        for lunar in selections(offered.lunar, WEIGHT_LIMIT - hand.lunar_count)
        for planetary in selections(offered.planetary, WEIGHT_LIMIT - hand.planetary_count)
    ]

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Value

from .effects import DiceEffect, Effect, Effects, Gain, walk

Squares: TypeAlias = Annotated[int, Meta(ge=0, le=9)]


class Colour(StrEnum):
    """When an ability works (SB-21, SB-70)."""

    BLUE = "blue"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"
    ORANGE = "orange"

    @property
    def spends_cubes(self) -> bool:
        return self not in _FREE


_FREE = (Colour.YELLOW, Colour.ORANGE)


class Ability(Value):
    """What a card's charges pay for, or its immediate or ongoing reward."""

    colour: Colour
    """When it works."""
    squares: tuple[Squares, Squares, Squares, Squares]
    """The charges that it holds with 2, 3, 4 and more players."""
    linked: bool
    """Whether a use needs every square full, and spends them all."""
    effects: Effects
    """What it does."""

    @property
    def on_dice(self) -> DiceEffect | None:
        for effect in self.effects:
            if isinstance(effect, DiceEffect):
                return effect
        return None

    @property
    def in_windows(self) -> bool:
        """Whether it is used by a command of its own, and not on a roll (SB-22)."""
        return self.colour.spends_cubes and not self.on_dice


class Side(Value, omit_defaults=True):
    """Half a card, or the face of a die."""

    reward: Effects = ()
    """What it pays when it is activated."""
    ability: Ability | None = None
    """Its ability, if it has one."""
    text: Annotated[str, Meta(max_length=2000)] = ""
    """All of it in words. The rules never read this."""

    @property
    def every_effect(self) -> Iterator[Effect]:
        """Those of the reward and of the ability, the nested ones too."""
        return walk((*self.reward, *(self.ability.effects if self.ability else ())))


BLANK = Side()


class Haul(Value, omit_defaults=True):
    """Resources gained together. Any that is 0 is left out."""

    credits: int = 0
    """Credits."""
    income: int = 0
    """Income."""
    vp: int = 0
    """Victory points."""
    tokens: int = 0
    """Patrol tokens."""

    @classmethod
    def of(cls, effects: Effects) -> "Haul":
        """The resources among the effects, leaving out nested ones."""
        totals: dict[str, int] = {}
        for effect in effects:
            if isinstance(effect, Gain):
                totals[effect.resource.value] = totals.get(effect.resource.value, 0) + effect.amount
        return cls(**totals)

    def __add__(self, other: "Haul") -> "Haul":
        return Haul(
            self.credits + other.credits,
            self.income + other.income,
            self.vp + other.vp,
            self.tokens + other.tokens,
        )

    def __bool__(self) -> bool:
        return bool(self.credits or self.income or self.vp or self.tokens)

from enum import StrEnum

from msgspec.structs import asdict

from starturn_domain.kernel import Amounts, Value

RESERVE_LIMIT = 35


class Resource(StrEnum):
    METAL = "metal"
    GAS = "gas"
    CRYSTAL = "crystal"


class Extractor(StrEnum):
    BASE = "base"
    SPECIALIZED = "specialized"


class Resources(Value):
    """So much of each resource: a player's reserves, or a price."""

    metal: int = 0
    """Metal, which buys Regiments."""
    gas: int = 0
    """Gas, which buys Ships."""
    crystal: int = 0
    """Crystal, which shortens cooldowns."""

    @classmethod
    def of(cls, resource: Resource, amount: int) -> "Resources":
        return cls(**{resource.value: amount})

    def __getitem__(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def __add__(self, other: "Resources") -> "Resources":
        return Resources(self.metal + other.metal, self.gas + other.gas, self.crystal + other.crystal)

    def __sub__(self, other: "Resources") -> "Resources":
        return Resources(self.metal - other.metal, self.gas - other.gas, self.crystal - other.crystal)

    def covers(self, price: "Resources") -> bool:
        return self.metal >= price.metal and self.gas >= price.gas and self.crystal >= price.crystal

    def as_amounts(self) -> Amounts | None:
        return {name: amount for name, amount in asdict(self).items() if amount} or None

    def __str__(self) -> str:
        parts = (
            f"{self.metal} metal" if self.metal else "",
            f"{self.gas} gas" if self.gas else "",
            f"{self.crystal} crystal" if self.crystal else "",
        )
        return ", ".join(filter(None, parts)) or "nothing"

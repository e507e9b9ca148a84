"""What the bot buys once it has its extractors."""

from typing import NamedTuple, TypeAlias

from ..techs import Building, Tech


class Army(NamedTuple):
    regiments: int


class Fleet(NamedTuple):
    ships: int


class Savings(NamedTuple):
    """Crystal that is kept for the Laboratory."""

    payments: int


Step: TypeAlias = Building | Tech | Army | Fleet | Savings

BUILD_ORDER: dict[int, tuple[Step, ...]] = {
    # Electromagnetic Pulse is ready in round 6, in time for the earliest Ship that could jump.
    3: (Building.ACADEMY,),
    4: (Tech.ELECTROMAGNETIC_PULSE, Building.LABORATORY),
    # In round 8 one Ship can destroy a planet's guards by Suicide, and a second can capture the planet.
    5: (Tech.JUMPGATE,),
    6: (Building.HANGAR, Tech.SUICIDE),
    7: (Fleet(2), Army(4), Savings(3)),
    9: (Tech.BALANCE, Army(12), Fleet(3), Savings(3), Tech.ELECTRIC_CHARGE),
    10: (Tech.PATHFINDER, Tech.CLONE, Tech.REVEAL_SPY, Army(18), Fleet(4)),
    12: (Tech.ENERGY_SHIELD, Tech.RADIOACTIVE_RAY, Tech.IMPROVED_CARGO, Army(24), Fleet(5)),
    14: (Tech.REPAIR, Tech.MOTHERSHIP, Tech.SUPERNOVA_CANNON, Army(40), Fleet(6)),
}
"""For each round, what the bot wants to have by its end."""

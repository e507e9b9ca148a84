"""What each tech does. Hack has no effect of its own: it borrows any of these."""

from typing import Any

from ..techs import Tech
from . import academy, hangar, laboratory, navigation
from .effect import Effect

_ALL: tuple[Effect[Any], ...] = (
    academy.ElectricCharge(),
    academy.ElectromagneticPulse(),
    academy.Suicide(),
    academy.RadioactiveRay(),
    academy.Repair(),
    hangar.BattleSpeed(),
    hangar.ImprovedCargo(),
    hangar.RevealSpy(),
    hangar.EnergyShield(),
    hangar.InvisibilityField(),
    hangar.SupernovaCannon(),
    laboratory.Balance(),
    laboratory.Mothership(),
    navigation.Pathfinder(),
    laboratory.Clone(),
    laboratory.FreeExchange(),
    navigation.Jumpgate(),
)
EFFECTS: dict[Tech, Effect[Any]] = {effect.use.uses: effect for effect in _ALL}

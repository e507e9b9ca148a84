"""Uses of techs that the forecast leaves out."""

from starturn_domain.kernel import Command

from .. import commands as c
from ..bot.fighting import harass, resupply
from ..techs import Tech
from .means import means_of
from .survey import Survey


def before_sorties(survey: Survey) -> Command | None:
    """The standard bot's free shots, except for the two that the plan may need."""
    shot = harass(survey)
    return None if isinstance(shot, c.UseElectromagneticPulse | c.UseElectricCharge) else shot


def after_sorties(survey: Survey) -> Command | None:
    loads = (resupply(survey, name) for name in survey.fleet)
    return _charge_pulse(survey) or harass(survey) or next(filter(None, loads), None)


def _charge_pulse(survey: Survey) -> Command | None:
    """Otherwise an opponent who pays for Pulse after Pulse could stop the whole fleet in every turn."""
    pulse, charge = (
        survey.rival.techs.get(Tech.ELECTROMAGNETIC_PULSE),
        survey.me.techs.get(Tech.ELECTRIC_CHARGE),
    )
    if pulse is None or charge is None or pulse.barred or pulse.stalled or charge.barred or not survey.fleet:
        return None
    if not charge.cooldown:
        return c.UseElectricCharge(Tech.ELECTROMAGNETIC_PULSE)
    stopped = any(ship.pulsed for ship in survey.fleet.values())
    if stopped and charge.cooldown <= means_of(survey, survey.seat).from_crystal():
        return survey.find(c.LowerCooldown, lambda command: command.tech is Tech.ELECTRIC_CHARGE)
    return None

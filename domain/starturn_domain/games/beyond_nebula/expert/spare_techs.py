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
    return _break_lock(survey) or harass(survey) or next(filter(None, loads), None)


def _break_lock(survey: Survey) -> Command | None:
    """Charges the tech that stopped our Ships in this turn, or else it could stop them in every turn."""
    stopped = survey.grounded or any(ship.pulsed for ship in survey.fleet.values())
    tech = Tech.ELECTRIC_CHARGE if survey.grounded else Tech.ELECTROMAGNETIC_PULSE
    target, charge = survey.rival.techs.get(tech), survey.me.techs.get(Tech.ELECTRIC_CHARGE)
    if not stopped or target is None or charge is None or target.barred or target.stalled or charge.barred:
        return None
    if not charge.cooldown:
        return c.UseElectricCharge(tech)
    if charge.cooldown <= means_of(survey, survey.seat).from_crystal():
        return survey.find(c.LowerCooldown, lambda command: command.tech is Tech.ELECTRIC_CHARGE)
    return None

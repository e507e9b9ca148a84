"""Answers the prompts that interrupt a turn."""

from msgspec.structs import replace

from starturn_domain.kernel import Command

from .. import commands as c
from ..bot.fighting import in_combat
from ..techs import Colour
from .forecast import SUICIDE, THEM, US, Forecast
from .sorties import chance_against
from .survey import Survey
from .tactics import Tactician


def fight(survey: Survey) -> Command | None:
    """The standard bot's techs, except that the forecast decides on Suicide."""
    combat = survey.view.combat
    assert combat is not None
    name = combat.ships[survey.seat]
    suicide = survey.find(c.UseSuicide, lambda use: use.ship == name)
    if suicide and _is_better_dead(survey, name):
        return suicide
    command = in_combat(survey)
    return None if isinstance(command, c.UseSuicide) else command


def _is_better_dead(survey: Survey, name: str) -> bool:
    tactician, attacking = Tactician(survey), survey.view.active == survey.seat
    forecast, near = tactician.seen, survey.board.around(survey.fleet[name].at)
    own, rival = forecast.sides
    ours, theirs = ([craft for craft in side.fleet if craft.at in near] for side in forecast.sides)
    spent = replace(own.without(ours).using(SUICIDE), payments=own.payments)
    blast = Forecast(forecast.sites, (spent, rival.without(theirs)))
    if attacking:
        fighter = next(craft for craft in ours if craft.name == name)
        chance = chance_against(own, fighter, rival, theirs)
        won, lost = (
            forecast.with_side(THEM, rival.without(theirs)),
            forecast.with_side(US, own.without([fighter])),
        )
        fought, blasted = (
            [tactician.carry_on(each).value for each in group] for group in ((won, lost), (blast,))
        )
    else:
        fighter = next(craft for craft in theirs if craft.name == survey.view.turn.mover)
        chance = 1 - chance_against(rival, fighter, own, ours)
        won, lost = (
            forecast.with_side(THEM, rival.without([fighter])),
            forecast.with_side(US, own.without(ours)),
        )
        fought, blasted = (list(map(tactician.appraiser.value, group)) for group in ((won, lost), (blast,)))
    return blasted[0] > chance * fought[0] + (1 - chance) * fought[1]


def pick_colour(survey: Survey) -> Command | None:
    """Red techs do the least for a race, and green ones the most."""
    picks = survey.listed(c.PickColour)
    return min(picks, key=lambda pick: (Colour.RED, Colour.YELLOW, Colour.GREEN).index(pick.colour))

from starturn_domain.kernel import Chance, Command, Knowledge

from .. import commands as c
from ..bot import standard_bot
from ..bot.planning import burden
from ..state import Kind
from .orders import next_command
from .purchases import purchase
from .spare_techs import after_sorties, before_sorties
from .survey import Survey
from .tactics import Tactician
from .windows import fight, pick_colour


def think(knowledge: Knowledge, chance: Chance) -> Command:
    survey = Survey(knowledge)
    match survey.prompt.kind:
        case Kind.PROGRESS:
            command = _progress(survey)
        # The forecast has no way to give up a colony, and the standard bot has.
        case Kind.CONFLICT if not burden(survey):
            command = _conflict(survey)
        case Kind.BEFORE_COMBAT | Kind.BETWEEN_ROUNDS:
            command = fight(survey)
        case Kind.ZONE_COLOUR:
            command = pick_colour(survey)
        case _:
            command = standard_bot(knowledge.document, knowledge.content, chance)
    return command or survey.default


def _progress(survey: Survey) -> Command | None:
    return purchase(Tactician(survey)) or survey.find(c.BeginConflict)


def _conflict(survey: Survey) -> Command | None:
    tactician = Tactician(survey)
    return before_sorties(survey) or next_command(tactician, tactician.plan()) or after_sorties(survey)

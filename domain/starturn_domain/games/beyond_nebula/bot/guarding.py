"""Which planets could be captured, and the Ships that stay to prevent it."""

from ..pieces import SPEED, PlanetId, ShipId
from ..state import opponent
from ..techs import Building, Tech
from ..views import PlanetView
from .situation import Situation


def _takeable(situation: Situation, planet: PlanetView) -> bool:
    return all(theirs.colour is not planet.colour for theirs in situation.theirs.values())


def _within_raid(situation: Situation, planet: PlanetView) -> bool:
    """Jumps, with the Laboratory to repeat them, reach almost anywhere."""
    jumps = Tech.JUMPGATE in situation.view.players[opponent(situation.seat)].techs
    return any(
        jumps or planet.root or situation.board.distance(foe.at, planet.at) <= SPEED + 1
        for foe in situation.foes.values()
    )


def threatened(situation: Situation) -> list[PlanetId]:
    """Our own Root comes first."""
    exposed = [
        name
        for name, planet in situation.holdings.items()
        if _takeable(situation, planet) and _within_raid(situation, planet)
    ]
    return sorted(exposed, key=lambda name: name != situation.root_id)


def raid_looms(situation: Situation) -> bool:
    """A Hangar that is begun in answer to theirs is just in time to launch a guard."""
    them = situation.view.players[opponent(situation.seat)]
    return Building.HANGAR in them.buildings + them.under_construction and _takeable(
        situation, situation.root
    )


def guards(situation: Situation) -> list[ShipId]:
    """At each threatened planet, the Ship that came last."""
    fleet = situation.fleet
    posts = (
        [name for name, ship in fleet.items() if ship.at == situation.holdings[planet].at]
        for planet in threatened(situation)
    )
    return [max(ships, key=lambda name: fleet[name].arrival) for ships in posts if ships]

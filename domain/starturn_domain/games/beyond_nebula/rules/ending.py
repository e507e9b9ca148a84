"""Who wins (BN-5, BN-6)."""

from starturn_domain.kernel import Result, ranked

from .. import events as e
from ..content import FIELDS
from ..state import SEATS, Ending, State, opponent
from ..table import Position
from ..techs import Colour

_COLOURS = len(Colour)


def due_ending(state: State) -> e.GameEnded | None:
    controllers = [planet.controller for planet in state.planets.values()]
    if 0 < controllers.count(0) < _COLOURS and 0 < controllers.count(1) < _COLOURS:
        return None
    held = [list(state.planets_of(seat).values()) for seat in SEATS]
    for seat, planets in enumerate(held):
        at_home = [planet for planet in planets if planet.field is FIELDS[seat]]
        if len(planets) == _COLOURS > len(at_home) and any(planet.root for planet in at_home):
            return e.GameEnded(Ending.CONQUEST, seat)
    return next((e.GameEnded(Ending.ELIMINATION, opponent(seat)) for seat in SEATS if not held[seat]), None)


def scores(position: Position) -> tuple[int, ...]:
    return tuple(len(position.state.planets_of(seat)) for seat in SEATS)


def result(position: Position) -> Result | None:
    state = position.state
    if state.ending is None:
        return None
    winners = () if state.winner is None else (state.winner,)
    return Result(winners, ranked([seat in winners for seat in SEATS]), scores(position), state.ending.value)

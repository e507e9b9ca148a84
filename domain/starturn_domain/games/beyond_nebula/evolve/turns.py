"""Setup, the turn's frame and the end."""

from msgspec.structs import replace

from .. import events as e
from ..content import FIELDS
from ..edits import with_player, with_turn
from ..pieces import Planet, Standing
from ..state import Dial, Phase, State, Turn, Window, opponent
from .registry import applies


@applies
def _first_player_chosen(state: State, event: e.FirstPlayerChosen) -> State:
    return replace(state, first=event.seat)


@applies
def _planet_placed(state: State, event: e.PlanetPlaced) -> State:
    standing, controller = (Standing.CONTROLLED, event.seat) if event.root else (Standing.UNCOLONIZED, None)
    planet = Planet(FIELDS[event.seat], event.colour, event.at, event.root, standing, controller)
    return replace(state, planets=dict(sorted((state.planets | {event.planet: planet}).items())))


@applies
def _turn_began(state: State, event: e.TurnBegan) -> State:
    other = opponent(event.seat)
    planets = {
        name: replace(planet, new_regiments=0)
        if planet.new_regiments and planet.controller != other
        else planet
        for name, planet in state.planets.items()
    }
    ships = {name: replace(ship, new=False) for name, ship in state.ships_of(event.seat).items() if ship.new}
    return replace(
        state,
        planets=planets,
        ships=state.ships | ships,
        round=event.round,
        active=event.seat,
        phase=Phase.PROGRESS,
        turn=Turn(),
    )


@applies
def _conflict_began(state: State, event: e.ConflictBegan) -> State:
    return replace(state, phase=Phase.CONFLICT)


@applies
def _window_opened(state: State, event: e.WindowOpened) -> State:
    return replace(state, window=Window(event.seat, event.kind))


@applies
def _turn_ended(state: State, event: e.TurnEnded) -> State:
    rested = {
        name: replace(ship, pulsed=False, hold=None, moved=0, crossings=0)
        for name, ship in state.ships_of(event.seat).items()
    }
    techs = {tech: Dial(dial.cooldown) for tech, dial in state.players[event.seat].techs.items()}
    return with_player(replace(state, ships=state.ships | rested), event.seat, techs=techs)


@applies
def _draw_offered(state: State, event: e.DrawOffered) -> State:
    return with_turn(state, draw_offered=True)


@applies
def _draw_declined(state: State, event: e.DrawDeclined) -> State:
    return replace(state, window=None)


@applies
def _game_ended(state: State, event: e.GameEnded) -> State:
    state = with_turn(state, ahead=())
    return replace(state, phase=Phase.OVER, window=None, ending=event.ending, winner=event.winner)

"""Maintenance, Harvest and Progress."""

from msgspec.structs import replace

from .. import events as e
from ..edits import add_new_regiments, paid, received, with_dial, with_player, with_turn
from ..pieces import Ship
from ..resources import Resources
from ..state import Dial, Project, State
from .registry import applies


@applies
def _building_completed(state: State, event: e.BuildingCompleted) -> State:
    player = state.players[event.seat]
    return with_player(
        state,
        event.seat,
        buildings=(*player.buildings, event.building),
        under_construction=tuple(each for each in player.under_construction if each is not event.building),
    )


@applies
def _counters_lowered(state: State, event: e.CountersLowered) -> State:
    player = state.players[event.seat]
    for tech in event.cooldowns:
        state = with_dial(state, event.seat, tech, cooldown=player.techs[tech].cooldown - 1)
    research = tuple(Project(project.tech, project.turns - 1) for project in player.research)
    return with_player(state, event.seat, research=research)


@applies
def _research_completed(state: State, event: e.ResearchCompleted) -> State:
    player = state.players[event.seat]
    research = tuple(project for project in player.research if project.tech is not event.tech)
    return with_player(state, event.seat, research=research, techs=player.techs | {event.tech: Dial()})


@applies
def _kick_received(state: State, event: e.KickReceived) -> State:
    return received(state, event.seat, event.resources)


@applies
def _harvested(state: State, event: e.Harvested) -> State:
    gain = Resources(**{each.resource.value: each.gained for each in event.yields})
    return received(state, event.seat, gain, penalty=None)


@applies
def _extractor_built(state: State, event: e.ExtractorBuilt) -> State:
    extractors = state.players[event.seat].extractors | {event.resource: event.level}
    return paid(state, event.seat, event.price, extractors=extractors)


@applies
def _exchanged(state: State, event: e.Exchanged) -> State:
    change = Resources.of(event.take, event.amount) - Resources.of(event.pay, event.amount)
    state = received(state, event.seat, change, penalty=event.pay if event.penalized else None)
    return with_turn(state, exchanged=True)


@applies
def _construction_started(state: State, event: e.ConstructionStarted) -> State:
    started = (*state.players[event.seat].under_construction, event.building)
    return paid(state, event.seat, event.price, under_construction=started)


@applies
def _regiments_produced(state: State, event: e.RegimentsProduced) -> State:
    state = add_new_regiments(paid(state, event.seat, event.price), event.planet, event.regiments)
    return with_turn(state, recruited=state.turn.recruited + event.regiments)


@applies
def _ship_produced(state: State, event: e.ShipProduced) -> State:
    ship = Ship(event.seat, state.planets[event.planet].at, state.arrivals + 1, new=True)
    ships = dict(sorted((state.ships | {event.ship: ship}).items()))
    return replace(paid(state, event.seat, event.price), ships=ships, arrivals=ship.arrival)


@applies
def _research_started(state: State, event: e.ResearchStarted) -> State:
    assert event.tech is not None
    research = (*state.players[event.seat].research, Project(event.tech, event.turns))
    return paid(state, event.seat, event.price, research=research)


@applies
def _cooldown_lowered(state: State, event: e.CooldownLowered) -> State:
    return with_dial(paid(state, event.seat, event.price), event.seat, event.tech, cooldown=event.cooldown)

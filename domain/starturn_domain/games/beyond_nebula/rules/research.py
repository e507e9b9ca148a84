"""Research, cooldowns and Specialty (BN-20 to BN-23, BN-64, BN-65)."""

from functools import lru_cache

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..resources import Resources
from ..state import State
from ..table import Position, require_building, require_funds
from ..techs import BUILDING_OF, TOKENS, TURNS, Building, Colour, Tech
from ..words import NAMES

_RESEARCHED_IN = tuple((tech, BUILDING_OF[TOKENS[tech].colour]) for tech in Tech)


def specialties(state: State, seat: Seat) -> tuple[Colour, ...]:
    buildings = state.players[seat].buildings
    held = [planet.colour for planet in state.planets.values() if planet.controller == seat]
    return tuple(
        [colour for colour, building in BUILDING_OF.items() if colour in held and building in buildings]
    )


def cooldown_after_use(state: State, seat: Seat, tech: Tech) -> int:
    token = TOKENS[tech]
    return TURNS[token.tier] - (token.colour in specialties(state, seat))


def research(position: Position, seat: Seat, command: c.Research) -> e.ResearchStarted:
    token, price = TOKENS[command.tech], position.setup.prices.research[command.tech]
    require_building(position, seat, BUILDING_OF[token.colour], "BN-21")
    require(not position.state.players[seat].owns(command.tech), "BN-22", "A tech is researched only once.")
    require_funds(position, seat, price, "BN-21")
    return e.ResearchStarted(seat, command.tech, token.colour, token.tier, TURNS[token.tier], price)


def research_options(position: Position, seat: Seat) -> list[Option]:
    player, prices = position.state.players[seat], position.setup.prices.research
    begun = [project.tech for project in player.research]
    candidates = [
        c.Research(tech)
        for tech, building in _RESEARCHED_IN
        if tech not in player.techs
        and tech not in begun
        and building in player.buildings
        and player.reserves.covers(prices[tech])
    ]
    return [
        _research_option(command, event.turns, event.price)
        for command, event in position.allowed(seat, research, candidates)
    ]


@lru_cache(maxsize=256)
def _research_option(command: c.Research, turns: int, price: Resources) -> Option:
    label = f"Research {NAMES[command.tech]} in {turns} turns for {price}: it {TOKENS[command.tech].summary}"
    return Option(label, "Research", (command.tech,), command)


def lower_cooldown(position: Position, seat: Seat, command: c.LowerCooldown) -> e.CooldownLowered:
    require_building(position, seat, Building.LABORATORY, "BN-20")
    player, price = position.state.players[seat], position.setup.prices.cooldown
    dial = player.techs.get(command.tech)
    if dial is None and player.owns(command.tech):
        raise breach("BN-64", "The Laboratory never shortens research.")
    if dial is None or not dial.cooldown:
        raise breach("BN-20", "Name a tech of yours that is cooling down.")
    require(not dial.stalled, "BN-40", "An Electric Charge has stalled that cooldown for this turn.")
    require_funds(position, seat, price, "BN-20")
    return e.CooldownLowered(seat, command.tech, dial.cooldown - 1, price)


def cooldown_options(position: Position, seat: Seat) -> list[Option]:
    techs = position.state.players[seat].techs
    candidates = [c.LowerCooldown(tech) for tech in TOKENS if tech in techs and techs[tech].cooldown]
    return [
        Option(
            f"Lower the cooldown of {NAMES[event.tech]} to {event.cooldown} for {event.price}",
            "Laboratory",
            (Building.LABORATORY, event.tech),
            command,
        )
        for command, event in position.allowed(seat, lower_cooldown, candidates)
    ]

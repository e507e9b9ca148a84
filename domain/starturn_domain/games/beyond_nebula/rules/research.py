"""Research, cooldowns and Specialty (BN-20 to BN-23, BN-64, BN-65)."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import attrgetter

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..board import Prices
from ..resources import Resources
from ..state import Player, State
from ..table import Move, Position, Table, require_building, require_funds
from ..techs import BUILDING_OF, TOKENS, TURNS, Building, Colour, Tech
from ..words import NAMES
from .purchases import Purchase, Stock

_tech_of = attrgetter("tech")
_ORDER = {tech: place for place, tech in enumerate(Tech)}
_TECHS = {
    building: tuple(tech for tech in Tech if TOKENS[tech].colour is colour)
    for colour, building in BUILDING_OF.items()
}


def has_specialty(state: State, seat: Seat, colour: Colour) -> bool:
    if BUILDING_OF[colour] in state.players[seat].buildings:
        for planet in state.planets.values():
            if planet.controller == seat and planet.colour is colour:
                return True
    return False


def specialties(state: State, seat: Seat) -> tuple[Colour, ...]:
    held = [planet.colour for planet in state.planets.values() if planet.controller == seat]
    return _specialties(state.players[seat].buildings, *held)


@cache
def _specialties(buildings: tuple[Building, ...], *held: Colour) -> tuple[Colour, ...]:
    return tuple(
        [colour for colour, building in BUILDING_OF.items() if colour in held and building in buildings]
    )


def cooldown_after_use(state: State, seat: Seat, tech: Tech) -> int:
    token = TOKENS[tech]
    return TURNS[token.tier] - has_specialty(state, seat, token.colour)


def jump_is_spent(position: Position) -> bool:
    return position.setup.options.one_jumpgate_per_turn and position.state.turn.jumped


class Research(Purchase[c.Research]):
    def stock(self, prices: Prices, player: Player) -> Stock:
        return _unresearched(prices, player.buildings, *player.techs, *map(_tech_of, player.research))

    def check(self, position: Position, seat: Seat, command: c.Research) -> None:
        tech = command.tech
        require_building(position, seat, BUILDING_OF[TOKENS[tech].colour], "BN-21")
        require(not position.state.players[seat].owns(tech), "BN-22", "A tech is researched only once.")
        require_funds(position, seat, position.setup.prices.research[tech], "BN-21")

    def play(self, table: Table, seat: Seat, command: c.Research) -> None:
        token, price = TOKENS[command.tech], table.setup.prices.research[command.tech]
        table.emit(e.ResearchStarted(seat, command.tech, token.colour, token.tier, TURNS[token.tier], price))

    def option(self, position: Position, seat: Seat, command: c.Research) -> Option:
        return _research_option(command, position.setup.prices.research[command.tech])


@lru_cache(maxsize=2048)
def _unresearched(prices: Prices, buildings: tuple[Building, ...], *owned: Tech) -> Stock:
    """Only the first tech that is left in each building is expected. It is Basic if a Basic one is left."""
    left = {
        building: [_priced(prices, tech) for tech in techs if tech not in owned]
        for building, techs in _TECHS.items()
        if building in buildings
    }
    options = [(price, option) for techs in left.values() for price, option, _ in techs]
    return Stock(options, [left[building][0] for building in buildings if left[building]])


@lru_cache(maxsize=256)
def _priced(prices: Prices, tech: Tech) -> tuple[Resources, Option, str]:
    price = prices.research[tech]
    return price, _research_option(c.Research(tech), price), f"Research {NAMES[tech]}"


def _research_option(command: c.Research, price: Resources) -> Option:
    token = TOKENS[command.tech]
    label = f"Research {NAMES[command.tech]} in {TURNS[token.tier]} turns for {price}: {token.summary}"
    return Option(
        label, "Research", (command.tech,), command, cost=price.as_amounts(), rule="BN-21", final=True
    )


class LowerCooldown(Move[c.LowerCooldown]):
    timing = "BN-63", "The Laboratory works on your own turn, outside Combat."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.LowerCooldown]:
        player = position.state.players[seat]
        if Building.LABORATORY not in player.buildings or not player.reserves.covers(
            position.setup.prices.cooldown
        ):
            return ()
        cooling = [tech for tech, dial in player.techs.items() if dial.cooldown and not dial.stalled]
        return map(c.LowerCooldown, sorted(cooling, key=_ORDER.__getitem__))

    def check(self, position: Position, seat: Seat, command: c.LowerCooldown) -> None:
        require_building(position, seat, Building.LABORATORY, "BN-20")
        player = position.state.players[seat]
        dial = player.techs.get(command.tech)
        if dial is None and player.owns(command.tech):
            raise breach("BN-64", "The Laboratory never shortens research.")
        if dial is None or not dial.cooldown:
            raise breach("BN-20", "Name a tech of yours that is cooling down.")
        require(not dial.stalled, "BN-40", "An Electric Charge has stalled that cooldown for this turn.")
        require_funds(position, seat, position.setup.prices.cooldown, "BN-20")

    def play(self, table: Table, seat: Seat, command: c.LowerCooldown) -> None:
        left = table.state.players[seat].techs[command.tech].cooldown - 1
        table.emit(e.CooldownLowered(seat, command.tech, left, table.setup.prices.cooldown))

    def option(self, position: Position, seat: Seat, command: c.LowerCooldown) -> Option:
        left = position.state.players[seat].techs[command.tech].cooldown - 1
        detail = _cooldown_detail(position, seat, command.tech, left)
        return _cooldown_option(command, left, position.setup.prices.cooldown, detail)


@lru_cache(maxsize=256)
def _cooldown_option(command: c.LowerCooldown, left: int, price: Resources, detail: str | None) -> Option:
    return Option(
        f"Lower the cooldown of {NAMES[command.tech]} to {left} for {price}",
        "Laboratory",
        (Building.LABORATORY, command.tech),
        command,
        any_order=True,
        cost=price.as_amounts(),
        detail=detail,
        rule="BN-20",
        final=True,
    )


def _cooldown_detail(position: Position, seat: Seat, tech: Tech, left: int) -> str | None:
    """It warns against paying for a tech that still could not be used."""
    turn = position.state.turn
    spent = {Tech.BALANCE: turn.balanced, Tech.CLONE: turn.cloned, Tech.JUMPGATE: jump_is_spent(position)}
    if spent.get(tech) or position.state.players[seat].techs[tech].barred:
        return f"Even so, you cannot use {NAMES[tech]} for the rest of this turn."
    return None if left else f"{NAMES[tech]} is then ready at once."

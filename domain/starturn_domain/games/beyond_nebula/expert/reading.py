"""Makes a forecast from the bot's document."""

from ..content import FIELDS
from ..pieces import SPEED, Hold, ShipId
from ..state import opponent
from ..techs import TOKENS, TURNS, Tech
from ..views import PlayerView, ShipView
from .forecast import JUMPGATE, NEVER, PLANNED, THEM, US, Craft, Forecast, Side, Site, Token
from .means import means_of
from .survey import Survey

_FEARED = (Tech.JUMPGATE, Tech.SUICIDE, Tech.PATHFINDER)
"""What the opponent's research is taken to be, where its colour and tier fit."""
_ARMOUR = (Tech.ENERGY_SHIELD, Tech.REPAIR, Tech.RADIOACTIVE_RAY)


def forecast_of(survey: Survey) -> Forecast:
    """The active player has what is left of this turn. A passive opponent has their whole next turn."""
    view, seats = survey.view, (survey.seat, opponent(survey.seat))
    sites = [
        Site(
            name,
            planet.at,
            planet.colour,
            seats.index(FIELDS.index(planet.field)),
            planet.root,
            None if planet.controller is None else seats.index(planet.controller),
            planet.regiments,
            planet.new_regiments if planet.controller == view.active else 0,
        )
        for name, planet in view.planets.items()
    ]
    return Forecast(tuple(sites), (_side(survey, seats[US]), _side(survey, seats[THEM])))


def mustered(forecast: Forecast) -> Forecast:
    """With our Regiments where they will be at the end of the turn. So transfers never change a plan."""
    for block in dict.fromkeys(craft.at for craft in forecast.sides[US].fleet):
        forecast = forecast.mustered(US, block)
    return forecast


def is_ready(player: PlayerView, tech: Tech) -> bool:
    return tech in player.techs and not player.techs[tech].cooldown


def _side(survey: Survey, seat: int) -> Side:
    view, player = survey.view, survey.view.players[seat]
    now = seat == view.active
    tokens = [_token(player, tech, now) for tech in PLANNED]
    if not now and tokens[JUMPGATE].wait == NEVER and is_ready(survey.me, Tech.JUMPGATE):
        tokens[JUMPGATE] = _token(player, Tech.HACK, now)
    if survey.one_jump:
        tokens[JUMPGATE] = Token(NEVER if now and view.turn.jumped else tokens[JUMPGATE].wait, NEVER)
    means = means_of(survey, seat)
    plain, total = means.from_crystal(), means.payments()
    ships = sorted(view.ships.items(), key=lambda each: each[1].arrival)
    return Side(
        fleet=tuple([_craft(name, ship, now) for name, ship in ships if ship.owner == seat]),
        tokens=tuple(tokens),
        payments=total,
        borrowed=total - plain,
        mined=is_ready(player, Tech.SUICIDE),
        lead=is_ready(player, Tech.REVEAL_SPY),
        armour=sum(is_ready(player, tech) for tech in _ARMOUR),
    )


def _token(player: PlayerView, tech: Tech, now: bool) -> Token:
    colour, tier, _ = TOKENS[tech]
    recharge, dial = TURNS[tier] - (colour in player.specialties), player.techs.get(tech)
    if dial is None:
        due = any((each.colour, each.tier, each.turns) == (colour, tier, 1) for each in player.research)
        return Token(0 if due and not now and tech in _FEARED else NEVER, recharge)
    if dial.barred or dial.stalled:
        return Token(NEVER if dial.barred or dial.cooldown else 0, NEVER)
    return Token(dial.cooldown if now else max(0, dial.cooldown - 1), recharge)


def _craft(name: ShipId, ship: ShipView, now: bool) -> Craft:
    stopped = ship.pulsed or (now and (ship.new or ship.hold is Hold.HALTED))
    steps = 0 if stopped else ship.steps if now else SPEED
    can_jump = not stopped and ship.hold is None
    return Craft(
        name, ship.at, ship.regiments, ship.capacity, ship.durability, steps, can_jump, ship.crossings
    )

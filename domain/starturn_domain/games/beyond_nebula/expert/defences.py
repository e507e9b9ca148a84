"""The techs with which a turn can end, to blunt the opponent's next one."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from starturn_domain.kernel import Command, with_item

from .. import commands as c
from ..techs import Tech
from .forecast import CHARGE, JUMPGATE, NEVER, PULSE, SUICIDE, THEM, US, Forecast, Token
from .survey import Survey


class Defence(NamedTuple):
    """`tech` is the first to make ready, and `command` its use. Suicide has none: it waits for an attack."""

    value: float
    payments: int
    """Those that are left afterwards."""
    tech: Tech | None = None
    command: Command | None = None


def best_defence(survey: Survey, forecast: Forecast, value: Callable[[Forecast], float]) -> Defence:
    best = Defence(value(forecast), forecast.sides[US].payments)
    for pulsed, pulse in _pulses(forecast):
        first = (Tech.ELECTROMAGNETIC_PULSE, pulse) if pulse else None
        options = [Defence(value(pulsed), pulsed.sides[US].payments, *first)] if first else []
        if mined := _mined(pulsed):
            options.append(Defence(value(mined), mined.sides[US].payments, *(first or (Tech.SUICIDE, None))))
        if charged := _charged(survey, pulsed):
            charge = first or (Tech.ELECTRIC_CHARGE, c.UseElectricCharge(Tech.JUMPGATE))
            mean = sum(map(value, charged)) / len(charged)
            options.append(Defence(mean, charged[0].sides[US].payments, *charge))
        best = max([best, *options], key=lambda defence: defence.value)
    return best


def _pulses(forecast: Forecast) -> Iterator[tuple[Forecast, Command | None]]:
    """No Pulse, and then one more each time, on the Ships that could carry the most. Each with the first."""
    yield forecast, None
    crews = {
        craft: forecast.crew_range(THEM, craft)[1] for craft in forecast.sides[THEM].fleet if craft.steps
    }
    targets = sorted(filter(crews.get, crews), key=lambda craft: -crews[craft])
    own = forecast.sides[US]
    for craft in targets[: own.tokens[PULSE].uses(own.payments)]:
        own, rival = forecast.sides
        fleet = with_item(rival.fleet, rival.fleet.index(craft), replace(craft, steps=0, can_jump=False))
        forecast = Forecast(forecast.sites, (own.using(PULSE), replace(rival, fleet=fleet)))
        yield forecast, c.UseElectromagneticPulse(targets[0].name)


def _mined(forecast: Forecast) -> Forecast | None:
    own = forecast.sides[US]
    wait = own.tokens[SUICIDE].wait
    if own.mined or not own.fleet or wait > own.payments:
        return None
    return forecast.with_side(US, replace(own, mined=True, payments=own.payments - wait))


def _charged(survey: Survey, forecast: Forecast) -> list[Forecast]:
    """Electric Charge bars Jumpgate or stalls it, each half the time (BN-40)."""
    own, rival = forecast.sides
    dial = survey.rival.techs.get(Tech.JUMPGATE)
    if dial is None or dial.barred or not own.tokens[CHARGE].uses(own.payments):
        return []
    tokens = [Token(NEVER, NEVER), Token(NEVER if dial.cooldown else 0, NEVER)]
    return [
        Forecast(
            forecast.sites,
            (own.using(CHARGE), replace(rival, tokens=with_item(rival.tokens, JUMPGATE, token))),
        )
        for token in tokens
    ]

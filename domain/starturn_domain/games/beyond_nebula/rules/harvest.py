"""Harvest, extractors and Exchange (BN-9 to BN-14, BN-61, BN-62)."""

from itertools import permutations

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..resources import RESERVE_LIMIT, Extractor, Resource, Resources
from ..table import Position, Table, require_funds

KICK = Resources(10, 10, 10)
SPECIALIZED_BONUS = 10

_EXCHANGES = tuple(permutations(Resource, 2))
_YIELDS = {Extractor.BASE: "1d6 + 1d10", Extractor.SPECIALIZED: f"1d6 + {SPECIALIZED_BONUS}"}


def harvest(table: Table, seat: Seat) -> None:
    if table.state.round == 1:
        table.emit(e.KickReceived(seat, KICK))
    table.emit(e.Harvested(seat, tuple(_extract(table, seat, resource) for resource in Resource)))


def _extract(table: Table, seat: Seat, resource: Resource) -> e.Yield:
    player = table.state.players[seat]
    extractor = None if player.penalty is resource else player.extractors.get(resource)
    dice = tuple(
        table.dice.roll(sides, by=seat) for sides in ((6, 10) if extractor is Extractor.BASE else (6,))
    )
    bonus = SPECIALIZED_BONUS if extractor is Extractor.SPECIALIZED else 0
    return e.Yield(resource, dice, bonus, min(sum(dice) + bonus, RESERVE_LIMIT - player.reserves[resource]))


def build_extractor(position: Position, seat: Seat, command: c.BuildExtractor) -> e.ExtractorBuilt:
    built = position.state.players[seat].extractors.get(command.resource)
    if command.level is Extractor.BASE:
        rule = "BN-12"
        require(built is None, rule, "Each resource has only one extractor.")
    else:
        rule = "BN-13"
        require(built is Extractor.BASE, rule, "Only a Base Extractor can be specialized.")
    price = position.setup.prices.extractor(command.resource, command.level)
    require_funds(position, seat, price, rule)
    return e.ExtractorBuilt(seat, command.resource, command.level, price)


def extractor_options(position: Position, seat: Seat) -> list[Option]:
    built = position.state.players[seat].extractors
    candidates = [
        c.BuildExtractor(resource, Extractor.SPECIALIZED if resource in built else Extractor.BASE)
        for resource in Resource
        if built.get(resource) is not Extractor.SPECIALIZED
    ]
    return [
        Option(
            f"Build a {event.level} {event.resource} extractor for {event.price}: {_YIELDS[event.level]}",
            "Extractors",
            (event.resource,),
            command,
        )
        for command, event in position.allowed(seat, build_extractor, candidates)
    ]


def exchange(position: Position, seat: Seat, command: c.Exchange) -> e.Exchanged:
    turn, reserves = position.state.turn, position.state.players[seat].reserves
    require(not turn.exchanged, "BN-14", "You may Exchange once in a turn.")
    require(command.pay is not command.take, "BN-14", "Exchange one resource for another.")
    require(reserves[command.pay] >= command.amount, "BN-14", "You do not have that much to pay.")
    require(reserves[command.take] + command.amount <= RESERVE_LIMIT, "BN-61", "No reserve may pass 35.")
    return e.Exchanged(seat, command.pay, command.take, command.amount, penalized=not turn.free_exchange)


def exchange_options(position: Position, seat: Seat) -> list[Option]:
    """Half and all of what could be paid. A form takes the other amounts."""
    if position.state.turn.exchanged:
        return []
    reserves, candidates = position.state.players[seat].reserves, []
    for pay, take in _EXCHANGES:
        most = min(reserves[pay], RESERVE_LIMIT - reserves[take])
        candidates += [c.Exchange(pay, take, amount) for amount in (most // 2, most) if amount]
    return [
        Option(
            f"Exchange {event.amount} {event.pay} for {event.take}"
            + (f"; the next {event.pay} Harvest is only 1d6" if event.penalized else ""),
            "Exchange",
            (event.pay, event.take),
            command,
        )
        for command, event in position.allowed(seat, exchange, candidates)
    ]

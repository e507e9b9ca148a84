"""Harvest, extractors and Exchange (BN-9 to BN-14, BN-61, BN-62)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from msgspec.structs import asdict, astuple

from starturn_domain.kernel import Dice, Option, Seat, require

from .. import commands as c
from .. import events as e
from ..board import Prices
from ..resources import RESERVE_LIMIT, Extractor, Resource, Resources
from ..state import Phase, Player
from ..table import Move, Position, Table, require_funds
from .purchases import Purchase, Stock

KICK = Resources(10, 10, 10)
SPECIALIZED_BONUS = 10

_EXCHANGES = tuple(permutations(Resource, 2))
_FOR_CRYSTAL = tuple(pair for pair in _EXCHANGES if pair[1] is Resource.CRYSTAL)
_RESOURCES = tuple(Resource)
_NEXT_LEVEL = {None: Extractor.BASE, Extractor.BASE: Extractor.SPECIALIZED, Extractor.SPECIALIZED: None}
_RULES = {Extractor.BASE: "BN-12", Extractor.SPECIALIZED: "BN-13"}
_YIELDS = {Extractor.BASE: "1d6 + 1d10", Extractor.SPECIALIZED: f"1d6 + {SPECIALIZED_BONUS}"}


def harvest(table: Table, seat: Seat) -> None:
    if table.state.round == 1:
        table.emit(e.KickReceived(seat, KICK))
    player, dice = table.state.players[seat], table.dice
    table.emit(e.Harvested(seat, tuple([_extract(player, seat, dice, resource) for resource in _RESOURCES])))


def _extract(player: Player, seat: Seat, dice: Dice, resource: Resource) -> e.Yield:
    extractor = None if player.penalty is resource else player.extractors.get(resource)
    pips = (
        (dice.roll(6, by=seat), dice.roll(10, by=seat))
        if extractor is Extractor.BASE
        else (dice.roll(6, by=seat),)
    )
    bonus = SPECIALIZED_BONUS if extractor is Extractor.SPECIALIZED else 0
    return e.Yield(resource, pips, bonus, min(sum(pips) + bonus, RESERVE_LIMIT - player.reserves[resource]))


class BuildExtractor(Purchase[c.BuildExtractor]):
    def stock(self, prices: Prices, player: Player) -> Stock:
        return _upgrades(prices, *player.extractors.items())

    def check(self, position: Position, seat: Seat, command: c.BuildExtractor) -> None:
        built = position.state.players[seat].extractors.get(command.resource)
        if command.level is Extractor.BASE:
            require(built is None, "BN-12", "Each resource has only one extractor.")
        else:
            require(built is Extractor.BASE, "BN-13", "Only a Base Extractor can be specialized.")
        price = position.setup.prices.extractor(command.resource, command.level)
        require_funds(position, seat, price, _RULES[command.level])

    def play(self, table: Table, seat: Seat, command: c.BuildExtractor) -> None:
        price = table.setup.prices.extractor(command.resource, command.level)
        table.emit(e.ExtractorBuilt(seat, command.resource, command.level, price))

    def option(self, position: Position, seat: Seat, command: c.BuildExtractor) -> Option:
        return _extractor_option(command, position.setup.prices.extractor(command.resource, command.level))


@lru_cache(maxsize=256)
def _upgrades(prices: Prices, *built: tuple[Resource, Extractor]) -> Stock:
    stock, levels = Stock([], []), dict(built)
    for resource in Resource:
        if level := _NEXT_LEVEL[levels.get(resource)]:
            command, price = c.BuildExtractor(resource, level), prices.extractor(resource, level)
            stock.add(price, _extractor_option(command, price), f"Build a {level} {resource} extractor")
    return stock


@lru_cache(maxsize=64)
def _extractor_option(command: c.BuildExtractor, price: Resources) -> Option:
    resource, level = command.resource, command.level
    return Option(
        f"Build a {level} {resource} extractor for {price}",
        "Extractors",
        (resource,),
        command,
        cost=price.as_amounts(),
        detail=f"Each later Harvest gives {_YIELDS[level]} {resource}.",
        rule=_RULES[level],
        final=True,
    )


def is_exchange_time(position: Position) -> bool:
    return position.state.phase is Phase.PROGRESS or position.setup.exchange_in_conflict


def can_exchange(position: Position, seat: Seat) -> bool:
    state = position.state
    if state.window or state.turn.exchanged or not is_exchange_time(position):
        return False
    # Unless every reserve is empty or every one is full, one can pay and another has room.
    return 0 < sum(astuple(state.players[seat].reserves)) < RESERVE_LIMIT * len(_RESOURCES)


class Exchange(Move[c.Exchange]):
    timing = "BN-63", "In this match Exchange belongs to Progress, which is over for this turn."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Exchange]:
        return [each for trade in _largest_trades(position, seat) for each in _exchanges(*trade)]

    def check(self, position: Position, seat: Seat, command: c.Exchange) -> None:
        require(is_exchange_time(position), *self.timing)
        reserves = position.state.players[seat].reserves
        require(not position.state.turn.exchanged, "BN-14", "You may Exchange once in a turn.")
        require(command.pay is not command.take, "BN-14", "Exchange one resource for another.")
        require(reserves[command.pay] >= command.amount, "BN-14", "You do not have that much to pay.")
        require(reserves[command.take] + command.amount <= RESERVE_LIMIT, "BN-61", "No reserve may pass 35.")

    def play(self, table: Table, seat: Seat, command: c.Exchange) -> None:
        penalized = not table.state.turn.free_exchange
        table.emit(e.Exchanged(seat, command.pay, command.take, command.amount, penalized))

    def option(self, position: Position, seat: Seat, command: c.Exchange) -> Option:
        return _exchange_option(command, position.state.turn.free_exchange)

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        options: list[Option] = []
        for pay, take, most in _largest_trades(position, seat):
            options += _exchange_options(pay, take, most, position.state.turn.free_exchange)
        return options


def _largest_trades(position: Position, seat: Seat) -> Iterable[tuple[Resource, Resource, int]]:
    """Conflict lists only what can still be spent in it: crystal, while a tech is cooling."""
    state, player, pairs = position.state, position.state.players[seat], _EXCHANGES
    if state.turn.exchanged or not is_exchange_time(position):
        return ()
    if state.phase is not Phase.PROGRESS:
        pairs = _FOR_CRYSTAL if any(dial.cooldown for dial in player.techs.values()) else ()
    held = asdict(player.reserves)
    return [(pay, take, min(held[pay], RESERVE_LIMIT - held[take])) for pay, take in pairs]


@lru_cache(maxsize=256)
def _exchanges(pay: Resource, take: Resource, most: int) -> list[c.Exchange]:
    """The largest amount and half of it. A form takes other amounts."""
    return [c.Exchange(pay, take, amount) for amount in (most // 2, most) if amount]


@lru_cache(maxsize=512)
def _exchange_options(pay: Resource, take: Resource, most: int, free: bool) -> list[Option]:
    return [_exchange_option(each, free) for each in _exchanges(pay, take, most)]


def _exchange_option(command: c.Exchange, free: bool) -> Option:
    pay, take, amount = command.pay, command.take, command.amount
    penalty = "" if free else f"; your next {pay} Harvest is only 1d6"
    return Option(
        f"Exchange {amount} {pay} for {take} (once a turn{penalty})",
        "Exchange",
        (pay, take),
        command,
        cost={pay.value: amount},
        gain={take.value: amount},
        rule="BN-14",
        final=True,
    )

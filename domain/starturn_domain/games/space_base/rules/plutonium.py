"""The patrol die and Shy Plutonium (SB-49 to SB-60, SB-74)."""

from collections.abc import Iterable
from operator import itemgetter

from starturn_domain.kernel import Missing, Option, Seat, amounts, counted, require

from .. import commands as c
from .. import events as e
from ..cards.text import effects_text
from ..choices import Origin
from ..state import Supply
from ..table import Move, Position, Table, check_price, missing_for_price
from .rewards import gain

PATROL_FACES = (5, 6)
SYMBOL_FACE = 6
MOST_SEATS_ROLLING_EVERY_TURN = 3


def roll_patrol_die(table: Table) -> None:
    ship = table.dice.roll() in PATROL_FACES
    table.emit(e.PatrolRolled(ship, _first_without_token(table.state.supply) if ship else None))


def _first_without_token(supply: Supply) -> str | None:
    spots = (berth for column in zip(*reversed(supply.shipyard), strict=True) for berth in column)
    return next((berth.card for berth in spots if berth.card and not berth.token), None)


def roll_plutonium(table: Table, seat: Seat) -> None:
    owned = table.state.players[seat].dice
    if not owned or (seat == table.state.active and table.setup.seats > MOST_SEATS_ROLLING_EVERY_TURN):
        return
    dice = table.dice
    showing = tuple([die for die in owned if dice.roll(by=seat) == SYMBOL_FACE])
    table.emit(e.PlutoniumRolled(seat, len(owned), showing))
    for die in map(table.setup.dice.__getitem__, showing):
        if die.way:
            table.emit(e.DieStored(seat, die.id))
        else:
            # An orange die shows only resources and bonus rolls, so there are no choices to open.
            gain(table, seat, die.face.reward, Origin(die.id))


def _slot(position: Position, die: str) -> int:
    return position.state.supply.mining_station.index(die)


def _price(position: Position, die: str) -> int:
    return position.setup.content.die_prices[_slot(position, die)]


class BuyDie(Move[c.BuyDie]):
    timing = "SB-56", "Dice are bought on your own turn, after the rewards."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyDie]:
        tokens, station = position.state.players[seat].tokens, position.state.supply.mining_station
        prices = position.setup.content.die_prices
        if not station or tokens < min(prices):
            return ()
        return [c.BuyDie(die) for price, die in zip(prices, station, strict=True) if die and price <= tokens]

    def check(self, position: Position, seat: Seat, command: c.BuyDie) -> None:
        on_offer = command.die in position.state.supply.mining_station
        require(on_offer, "SB-56", "That die is not on the mining station.")
        check_price(_price(position, command.die), position.state.players[seat].tokens, "SB-56", "token")

    def play(self, table: Table, seat: Seat, command: c.BuyDie) -> None:
        table.emit(e.DieBought(seat, command.die, _price(table, command.die)))

    def option(self, position: Position, seat: Seat, command: c.BuyDie) -> Option:
        die, price = command.die, _price(position, command.die)
        label = f"Buy the die in slot {_slot(position, die) + 1} for {counted(price, 'token')}"
        turns = "every" if position.setup.seats <= MOST_SEATS_ROLLING_EVERY_TURN else "each opponent's"
        return Option(
            f"{label}: one roll in six gives {effects_text(position.setup.dice[die].face.reward)}",
            "Shy Plutonium",
            (die,),
            command,
            cost=amounts(tokens=price),
            gain={"dice": 1},
            detail=f"It rolls on {turns} turn.",
            rule="SB-56",
            final=True,
        )

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        slots = zip(position.setup.content.die_prices, position.state.supply.mining_station, strict=False)
        if not (on_offer := [(price, die) for price, die in slots if die]):
            return ()
        (price, die), tokens = min(on_offer, key=itemgetter(0)), position.state.players[seat].tokens
        return missing_for_price("Buy the cheapest die", die, price, tokens, "SB-56", "token")

"""The patrol die and Shy Plutonium (SB-49 to SB-60, SB-74)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards.wording import counted
from ..choices import Origin
from ..state import Supply
from ..table import Act, Desk, Move, Shown, Table
from .placing import printed
from .rewards import resolve

PATROL_FACES = (5, 6)
SYMBOL_FACE = 6
MOST_SEATS_ROLLING_EVERY_TURN = 3


def roll_patrol_die(table: Table) -> None:
    ship = table.dice.roll() in PATROL_FACES
    table.emit(e.PatrolRolled(ship, _first_without_token(table.state.supply) if ship else None))


def _first_without_token(supply: Supply) -> str | None:
    spots = (berth for column in zip(*reversed(supply.shipyard), strict=True) for berth in column)
    return next((berth.card for berth in spots if berth.card and not berth.token), None)


def roll_plutonium(act: Act) -> None:
    owned = act.player.dice
    if not owned or (act.seat == act.state.active and act.setup.seats > MOST_SEATS_ROLLING_EVERY_TURN):
        return
    dice = act.table.dice
    showing = tuple(die for die in owned if dice.roll(by=act.seat) == SYMBOL_FACE)
    act.emit(e.PlutoniumRolled(act.seat, len(owned), showing))
    for die in map(act.setup.dice.__getitem__, showing):
        if die.way:
            act.emit(e.DieStored(act.seat, die.id))
        else:
            resolve(act, die.face.reward, Origin(die.id))


def _slot(desk: Desk, die: str) -> int:
    return desk.state.supply.mining_station.index(die)


def _price(desk: Desk, die: str) -> int:
    return desk.setup.content.die_prices[_slot(desk, die)]


class BuyDie(Move[c.BuyDie]):
    group = "Shy Plutonium"

    def candidates(self, desk: Desk) -> Iterator[c.BuyDie]:
        tokens, station = desk.player.tokens, desk.state.supply.mining_station
        return (c.BuyDie(die) for die in station if die and _price(desk, die) <= tokens)

    def check(self, desk: Desk, command: c.BuyDie) -> None:
        on_offer = command.die in desk.state.supply.mining_station
        require(on_offer, "SB-56", "That die is not on the mining station.")
        require(_price(desk, command.die) <= desk.player.tokens, "SB-56", "You lack the tokens for that die.")

    def play(self, act: Act, command: c.BuyDie) -> None:
        act.emit(e.DieBought(act.seat, command.die, _price(act, command.die)))

    def show(self, desk: Desk, command: c.BuyDie) -> Shown:
        die = command.die
        price, face = counted(_price(desk, die), "token"), desk.setup.dice[die].face
        return Shown(f"Buy the die in slot {_slot(desk, die) + 1} ({price}){printed(face.text)}", (die,))

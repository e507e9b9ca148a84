"""Random draws from the decks and the bag, and refilling the table (SB-37, SB-48, SB-58, SB-102)."""

from collections.abc import Sequence

from .. import events as e
from ..decks import cards_left
from ..state import Berth
from ..table import Table

MARKET_SIZE = 3


def draw(table: Table, pool: Sequence[str], count: int) -> tuple[str, ...]:
    if not count:
        return ()
    left = list(pool)
    return tuple(left.pop(table.dice.pick(range(len(left)))) for _ in range(min(count, len(left))))


def draw_ships(table: Table, level: int, count: int) -> tuple[str, ...]:
    deck, (top, bottom) = table.state.decks[level - 1], cards_left(table.state, level)
    ships = draw(table, deck.top, min(count, top))
    return ships + draw(table, deck.bottom, min(count - len(ships), bottom))


def _can_slide(filled: list[bool]) -> bool:
    return filled != sorted(filled, reverse=True)


def refill_shipyard(table: Table) -> None:
    for level, row in enumerate(table.state.supply.shipyard, 1):
        if Berth() in row:
            filled = [berth.card is not None for berth in row]
            ships = draw_ships(table, level, filled.count(False))
            slid = table.setup.expansion and _can_slide(filled)
            if ships or slid:
                table.emit(e.ShipyardRefilled(level, ships, slid))


def refill_market(table: Table) -> None:
    if upgrades := draw(table, table.state.upgrades, MARKET_SIZE - len(table.state.supply.market)):
        table.emit(e.MarketRefilled(upgrades))


def refill_mining_station(table: Table, pool: Sequence[str]) -> None:
    if None not in table.state.supply.mining_station:
        return
    filled = [die is not None for die in table.state.supply.mining_station]
    if (dice := draw(table, pool, filled.count(False))) or _can_slide(filled):
        table.emit(e.MiningStationRefilled(dice))

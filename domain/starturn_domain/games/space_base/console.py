"""Reading one player's console."""

from collections.abc import Iterator, Mapping

from .cards.effects import SECTOR_13
from .cards.sides import Ability, Side
from .content import Card
from .state import Player
from .terms import Setup


def cards_in(player: Player, sector: int, deployed: bool) -> tuple[str, ...]:
    """The cards on one side of a sector. Sector 13's count as both (SB-104)."""
    if sector == SECTOR_13:
        return player.sector_13
    held = player.sectors[sector - 1]
    if deployed:
        return held.deployed
    return (held.station,) if held.station else ()


def side_in(card: Card, sector: int, deployed: bool) -> Side:
    return card.deployed if deployed and sector != SECTOR_13 else card.station


def places(player: Player) -> Iterator[tuple[str, int, bool]]:
    """Each card with its sector and whether it is deployed."""
    for number, sector in enumerate(player.sectors, 1):
        if sector.station:
            yield sector.station, number, False
        for card in sector.deployed:
            yield card, number, True
    for card in player.sector_13:
        yield card, SECTOR_13, False


def places_of(player: Player, wanted: frozenset[str]) -> list[tuple[str, int, bool]]:
    """The `places` of some cards. It is quick when the console has none of them."""
    for sector in player.sectors:
        if sector.station in wanted or not wanted.isdisjoint(sector.deployed):
            break
    else:
        if wanted.isdisjoint(player.sector_13):
            return []
    return [place for place in places(player) if place[0] in wanted]


def place_of(player: Player, card: str) -> tuple[int, bool] | None:
    if card in player.sector_13:
        return SECTOR_13, False
    for number, sector in enumerate(player.sectors, 1):
        if sector.station == card or card in sector.deployed:
            return number, sector.station != card
    return None


def ability_of(cards: Mapping[str, Card], player: Player, card: str) -> Ability | None:
    """The ability on the side that is showing."""
    # Nearly every card lies in its printed sector, which saves searching the console.
    if (known := cards.get(card)) and known.sector:
        printed = player.sectors[known.sector - 1]
        if printed.station == card:
            return known.station.ability
        if card in printed.deployed:
            return known.deployed.ability
    place = place_of(player, card)
    return side_in(cards[card], *place).ability if place else None


def squares(setup: Setup, ability: Ability | None) -> int:
    return ability.squares[setup.squares_index] if ability else 0


def has_room(setup: Setup, player: Player, card: str) -> bool:
    return player.charges.get(card, 0) < squares(setup, ability_of(setup.cards, player, card))


def has_colony(cards: Mapping[str, Card], player: Player, sector: int) -> bool:
    station = player.sector(sector).station
    return station is not None and cards[station].is_colony

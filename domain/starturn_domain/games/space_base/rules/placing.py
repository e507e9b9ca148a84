"""Putting a card on a console (SB-36, SB-40, SB-70, SB-87, SB-94)."""

from collections.abc import Iterator

from starturn_domain.kernel import breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Colour
from ..choices import Choice, Kind, Origin
from ..console import has_colony
from ..content import Card
from ..table import Act, Desk, Move, Shown, sector_target
from .rewards import resolve


def printed_sectors(card: Card) -> range:
    assert card.sector is not None
    return range(card.sector, (fx.SECTORS if card.or_higher else card.sector) + 1)


def check_sector(sector: int, allowed: range, rule: str) -> None:
    require(sector != fx.SECTOR_13, "SB-87", "Sector 13 takes only upgrades.")
    require(sector in allowed, rule, "The card cannot go in that sector.")


def check_no_colony(desk: Desk, sector: int) -> None:
    if has_colony(desk.setup.cards, desk.player, sector):
        raise breach("SB-40", "Your colony closes that sector.")


def vacate(act: Act, sector: int) -> None:
    if ship := act.player.sector(sector).station:
        act.emit(e.CardDeployed(act.seat, ship, sector))


def station(act: Act, card: str, sector: int) -> None:
    if act.player.sector(sector).overrun:
        act.emit(e.CardDeployed(act.seat, card, sector))
    else:
        vacate(act, sector)
        act.emit(e.CardStationed(act.seat, card, sector))


def _yellow(card: Card) -> fx.Effects:
    ability = card.station.ability
    return ability.effects if ability and ability.colour is Colour.YELLOW else ()


def install(act: Act, card: Card, sector: int | None) -> None:
    """Places a bought card and gives its immediate reward. A search comes before the placing (SB-106)."""
    searches = [effect for effect in _yellow(card) if isinstance(effect, fx.SearchDeck)]
    for search in searches:
        act.ask(Choice(Kind.DECK, Origin(card.id), search))
    if searches and sector:
        act.ask(Choice(Kind.PLACE, Origin(card.id, sector)))
    else:
        _finish_installing(act, card, sector)


def _finish_installing(act: Act, card: Card, sector: int | None) -> None:
    if sector:
        station(act, card.id, sector)
    rest = tuple(effect for effect in _yellow(card) if not isinstance(effect, fx.SearchDeck))
    resolve(act, rest, Origin(card.id))


def _card(desk: Desk) -> Card:
    assert desk.asked.origin.card is not None
    return desk.setup.cards[desk.asked.origin.card]


def _sectors(desk: Desk) -> range:
    chosen = desk.asked.origin.sector
    return range(chosen, chosen + 1) if chosen else printed_sectors(_card(desk))


class PlaceCard(Move[c.PlaceCard]):
    """For a cured ship (SB-96), a first ship that has a choice of sectors, and a colony after its search."""

    group = "Place"

    def candidates(self, desk: Desk) -> Iterator[c.PlaceCard]:
        return (c.PlaceCard(sector, deployed) for sector in _sectors(desk) for deployed in (False, True))

    def check(self, desk: Desk, command: c.PlaceCard) -> None:
        check_sector(command.sector, _sectors(desk), "SB-96")
        if command.deployed:
            require(isinstance(desk.asked.effect, fx.Cure), "SB-36", "This card must be stationed.")
        else:
            check_no_colony(desk, command.sector)
            overrun = desk.player.sector(command.sector).overrun
            require(not overrun, "SB-94", "A ship can only be deployed in an overrun sector.")

    def play(self, act: Act, command: c.PlaceCard) -> None:
        if command.deployed:
            act.emit(e.CardDeployed(act.seat, _card(act).id, command.sector))
        else:
            _finish_installing(act, _card(act), command.sector)

    def show(self, desk: Desk, command: c.PlaceCard) -> Shown:
        card = _card(desk)
        verb, side = ("Deploy", card.deployed) if command.deployed else ("Station", card.station)
        label = f"{verb} {card.name} in sector {command.sector}{printed(side.text)}"
        return Shown(label, (card.id, sector_target(command.sector)))


def whole_card(card: Card) -> str:
    score = f"{card.vp} VP." if card.vp else ""
    deployed = card.deployed.text and f"Deployed: {card.deployed.text}"
    return printed(" ".join(filter(None, (score, card.station.text, deployed))))


def printed(text: str) -> str:
    return f": {text.removesuffix('.')}" if text else ""

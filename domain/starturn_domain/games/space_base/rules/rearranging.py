"""Moving cards about a console (SB-31, SB-108, SB-109, SB-114)."""

from collections.abc import Iterator

from starturn_domain.kernel import breach, require

from .. import commands as c
from .. import events as e
from ..cards.effects import SECTOR_13, SECTORS
from ..choices import Choice, Kind
from ..console import place_of, places
from ..table import SHIP_SECTORS, Act, Desk, Move, Shown, sector_target
from .placing import vacate


def _ship_place(desk: Desk, card: str, rule: str) -> tuple[int, bool]:
    place = place_of(desk.player, card)
    if place and place[0] == SECTOR_13:
        raise breach("SB-87", "The cards of sector 13 stay there.")
    if place is None or not desk.setup.cards[card].is_ship:
        raise breach(rule, "Only ships on your console can trade places.")
    return place


class SwapCards(Move[c.SwapCards]):
    group = "Swap"

    def candidates(self, desk: Desk) -> Iterator[c.SwapCards]:
        held, own = list(places(desk.player)), desk.asked.origin.card
        if desk.asked.kind is Kind.EXCHANGE:
            return (c.SwapCards(card, other) for card, *_ in held if card == own for other, *_ in held)
        stationed, deployed = ([card for card, _, side in held if side is each] for each in (False, True))
        return (c.SwapCards(card, other) for card in stationed for other in deployed)

    def check(self, desk: Desk, command: c.SwapCards) -> None:
        rule = "SB-31" if desk.asked.kind is Kind.EXCHANGE else "SB-109"
        sides = [_ship_place(desk, card, rule)[1] for card in (command.card, command.other)]
        if desk.asked.kind is Kind.EXCHANGE:
            itself = command.card == desk.asked.origin.card != command.other
            require(itself, rule, "Name the exchanging card, and then another ship.")
        else:
            require(sides == [False, True], rule, "Name a stationed ship, and then a deployed one.")

    def play(self, act: Act, command: c.SwapCards) -> None:
        act.emit(e.CardsSwapped(act.seat, command.card, command.other))

    def show(self, desk: Desk, command: c.SwapCards) -> Shown:
        cards = command.card, command.other
        return Shown("Swap " + " with ".join(_located(desk, card) for card in cards), cards)


def _located(desk: Desk, card: str) -> str:
    sector, deployed = _ship_place(desk, card, "SB-31")
    return f"{desk.name(card)} ({'deployed' if deployed else 'stationed'} in {sector})"


class MoveDeployed(Move[c.MoveDeployed]):
    group = "Move"

    def candidates(self, desk: Desk) -> Iterator[c.MoveDeployed]:
        return map(c.MoveDeployed, SHIP_SECTORS)

    def check(self, desk: Desk, command: c.MoveDeployed) -> None:
        require(command.sector < SECTORS, "SB-108", "Cards cannot move into or out of sector 13.")
        require(desk.player.sector(command.sector).deployed, "SB-108", "You have no cards deployed there.")

    def play(self, act: Act, command: c.MoveDeployed) -> None:
        act.emit(e.DeployedMoved(act.seat, command.sector))

    def show(self, desk: Desk, command: c.MoveDeployed) -> Shown:
        label = f"Move the deployed cards of sector {command.sector} to sector {command.sector + 1}"
        return Shown(label, (sector_target(command.sector),))


class Deploy(Move[c.Deploy]):
    group = "Deploy"

    def candidates(self, desk: Desk) -> Iterator[c.Deploy]:
        return map(c.Deploy, SHIP_SECTORS)

    def check(self, desk: Desk, command: c.Deploy) -> None:
        card = desk.player.sector(command.sector).station if command.sector in SHIP_SECTORS else None
        require(card and desk.setup.cards[card].is_ship, "SB-114", "Only a stationed ship can be deployed.")

    def settles(self, choice: Choice) -> bool:
        return False

    def play(self, act: Act, command: c.Deploy) -> None:
        vacate(act, command.sector)

    def show(self, desk: Desk, command: c.Deploy) -> Shown:
        card = desk.player.sector(command.sector).station
        assert card is not None
        return Shown(f"Deploy {desk.name(card)} in sector {command.sector}", (card,))

"""Moving cards about a console (SB-31, SB-108, SB-109, SB-114)."""

from collections.abc import Iterable

from starturn_domain.kernel import Option, Seat, amounts, breach, require

from .. import commands as c
from .. import events as e
from ..cards.effects import SECTOR_13, SECTORS
from ..choices import Kind
from ..console import place_of, places
from ..table import SHIP_SECTORS, Move, Position, Table, choice_of, settle_choice
from ..words import sector_target
from .charges import charges_lost
from .placing import vacate


def _ship_place(position: Position, seat: Seat, card: str, rule: str) -> tuple[int, bool]:
    place = place_of(position.state.players[seat], card)
    if place and place[0] == SECTOR_13:
        raise breach("SB-87", "The cards of sector 13 stay there.")
    if place is None or not position.setup.cards[card].is_ship:
        raise breach(rule, "Only ships on your console can trade places.")
    return place


class SwapCards(Move[c.SwapCards]):
    timing = "SB-31", "No effect lets you swap cards now."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.SwapCards]:
        cards, choice = position.setup.cards, choice_of(position, seat)
        held = [place for place in places(position.state.players[seat]) if cards[place[0]].is_ship]
        if choice.kind is Kind.EXCHANGE:
            own = choice.origin.card
            return (
                c.SwapCards(card, other)
                for card, *_ in held
                if card == own
                for other, *_ in held
                if other != own
            )
        stationed, deployed = ([card for card, _, side in held if side is each] for each in (False, True))
        return (c.SwapCards(card, other) for card in stationed for other in deployed)

    def check(self, position: Position, seat: Seat, command: c.SwapCards) -> None:
        choice = choice_of(position, seat)
        rule = "SB-31" if choice.kind is Kind.EXCHANGE else "SB-109"
        deployed = [_ship_place(position, seat, card, rule)[1] for card in (command.card, command.other)]
        if choice.kind is Kind.EXCHANGE:
            itself = command.card == choice.origin.card != command.other
            require(itself, rule, "Name the exchanging card, and then another ship.")
        else:
            require(deployed == [False, True], rule, "Name a stationed ship, and then a deployed one.")

    def play(self, table: Table, seat: Seat, command: c.SwapCards) -> None:
        settle_choice(table, seat)
        table.emit(e.CardsSwapped(seat, command.card, command.other))

    def option(self, position: Position, seat: Seat, command: c.SwapCards) -> Option:
        cards = command.card, command.other
        one, other = (_name_and_place(position, seat, card) for card in cards)
        return Option(
            f"Swap {one} with {other}",
            "Swap",
            cards,
            command,
            any_order=True,
            detail="Charges that no longer fit are lost.",
            rule="SB-31" if choice_of(position, seat).kind is Kind.EXCHANGE else "SB-109",
            final=True,
        )


def _name_and_place(position: Position, seat: Seat, card: str) -> str:
    sector, deployed = _ship_place(position, seat, card, "SB-31")
    return f"{position.setup.name(card)} ({'deployed' if deployed else 'stationed'} in {sector})"


class MoveDeployed(Move[c.MoveDeployed]):
    timing = "SB-108", "No effect lets you move deployed cards now."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.MoveDeployed]:
        return map(c.MoveDeployed, SHIP_SECTORS)

    def check(self, position: Position, seat: Seat, command: c.MoveDeployed) -> None:
        require(command.sector < SECTORS, "SB-108", "Cards cannot move into or out of sector 13.")
        deployed = position.state.players[seat].sector(command.sector).deployed
        require(deployed, "SB-108", "You have no cards deployed there.")

    def play(self, table: Table, seat: Seat, command: c.MoveDeployed) -> None:
        settle_choice(table, seat)
        table.emit(e.DeployedMoved(seat, command.sector))

    def option(self, position: Position, seat: Seat, command: c.MoveDeployed) -> Option:
        label = f"Move the deployed cards of sector {command.sector} to sector {command.sector + 1}"
        return Option(
            label,
            "Move",
            (sector_target(command.sector),),
            command,
            detail="The station cards stay.",
            rule="SB-108",
            final=True,
        )


class Deploy(Move[c.Deploy]):
    """The choice stays open, since the seat may deploy any number of ships."""

    timing = "SB-114", "No effect lets you deploy a ship now."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Deploy]:
        return map(c.Deploy, SHIP_SECTORS)

    def check(self, position: Position, seat: Seat, command: c.Deploy) -> None:
        player, cards = position.state.players[seat], position.setup.cards
        card = player.sector(command.sector).station if command.sector in SHIP_SECTORS else None
        require(card and cards[card].is_ship, "SB-114", "Only a stationed ship can be deployed.")

    def play(self, table: Table, seat: Seat, command: c.Deploy) -> None:
        vacate(table, seat, command.sector)

    def option(self, position: Position, seat: Seat, command: c.Deploy) -> Option:
        card = position.state.players[seat].sector(command.sector).station
        assert card is not None
        return Option(
            f"Deploy {position.setup.name(card)} in sector {command.sector}",
            "Deploy",
            (card,),
            command,
            cost=amounts(charges=charges_lost(position, seat, command.sector)),
            detail="The sector is left with no station card.",
            rule="SB-114",
            final=True,
        )

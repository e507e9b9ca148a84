"""The light-speed purchases (SB-6). From version 2, seats pick in secret and pay when all have chosen."""

from collections.abc import Iterable

from starturn_domain import kernel
from starturn_domain.kernel import Option, Seat

from .. import commands as c
from .. import events as e
from ..edits import with_player, without
from ..table import Position, Table
from .buying import BuyCard
from .placing import card_and_sector, station


def credits_left(position: Position, seat: Seat) -> int:
    picks, cards = position.state.drafts[seat].picks, position.setup.cards
    return position.state.players[seat].credits - sum(cards[pick.card].cost for pick in picks)


def _as_if_open(position: Position, seat: Seat) -> Position:
    """The position with the seat's secret ships on offer, and its picks paid for."""
    draft = position.state.drafts[seat]
    if not draft.ships:
        return position
    drawn = without(draft.ships, *(pick.card for pick in draft.picks))
    state = with_player(position.state, seat, drawn=drawn, credits=credits_left(position, seat))
    return kernel.Position(position.setup, state)


class BuyAtLightSpeed(BuyCard):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyCard]:
        return super().legal(_as_if_open(position, seat), seat)

    def check(self, position: Position, seat: Seat, command: c.BuyCard) -> None:
        super().check(_as_if_open(position, seat), seat, command)

    def play(self, table: Table, seat: Seat, command: c.BuyCard) -> None:
        if table.state.drafts[seat].ships:
            table.emit(e.ShipPicked(seat, command.card, card_and_sector(table, command)[1]))
        else:
            super().play(table, seat, command)

    def _options_for(self, position: Position, seat: Seat, commands: list[c.BuyCard]) -> list[Option]:
        return super()._options_for(_as_if_open(position, seat), seat, commands)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        return super().expected(_as_if_open(position, seat), seat)


def reveal_drafts(table: Table) -> None:
    for seat, draft in enumerate(table.state.drafts):
        if draft.ships:
            table.emit(e.ShipsRevealed(seat, draft.ships))
            for pick in draft.picks:
                cost = table.setup.cards[pick.card].cost
                table.emit(e.CardBought(seat, pick.card, cost, extra=True, token=False))
                station(table, seat, pick.card, pick.sector)
            if rest := table.state.players[seat].drawn:
                table.emit(e.ShipsReturned(seat, rest))

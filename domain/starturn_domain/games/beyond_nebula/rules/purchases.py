"""What buildings, extractors and research share: a price is all that keeps one off the menu."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import NamedTuple, cast

from starturn_domain.kernel import Missing, Option, Seat

from ..board import Prices
from ..resources import Resources
from ..state import Player
from ..table import PURCHASE_TIMING, CommandT, Move, Position, shortfall


class Stock(NamedTuple):
    """What a player could buy with enough resources."""

    options: list[tuple[Resources, Option]]
    """Each option, with its price."""
    expected: list[tuple[Resources, Option, str]]
    """Those to explain if they cost too much, each with a label that leaves out the price."""

    def add(self, price: Resources, option: Option, label: str) -> None:
        self.options.append((price, option))
        self.expected.append((price, option, label))


class Purchase(Move[CommandT]):
    timing = PURCHASE_TIMING

    @abstractmethod
    def stock(self, prices: Prices, player: Player) -> Stock:
        """It changes only with what the player owns, so subclasses cache it by that."""

    def legal(self, position: Position, seat: Seat) -> Iterable[CommandT]:
        player = position.state.players[seat]
        stock = self.stock(position.setup.prices, player).options
        return cast(
            "list[CommandT]", [each.command for price, each in stock if player.reserves.covers(price)]
        )

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        player, options = position.state.players[seat], []
        for price, option in self.stock(position.setup.prices, player).options:
            if player.reserves.covers(price):
                options.append(option)
        return options

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        player, missing = position.state.players[seat], []
        for price, option, label in self.stock(position.setup.prices, player).expected:
            if not player.reserves.covers(price):
                missing.append(Missing(label, option.targets, shortfall(price, player.reserves), option.rule))
        return missing

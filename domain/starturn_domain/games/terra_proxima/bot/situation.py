"""What a seat knows when it is asked, read from its document."""

from functools import cached_property
from typing import TypeVar

from starturn_domain.kernel import Command, Seat

from ..board import Board, Gate, highest_gate
from ..cards import PLANETARY, STAKES, Cards, Material
from ..content import Space
from ..pieces import PieceId, cruiser_of
from ..rules.building import REPAIR_CARDS
from ..views import Document
from .worth import Appraisal, income_from, worth_tables

CommandT = TypeVar("CommandT", bound=Command)

# The price of one Research Token and the Repair.
CARDS_FROM_WINNING = len(PLANETARY) + REPAIR_CARDS

SPITE = 0.2
SPITE_PER_TOKEN_OF_LEAD = 0.1
SPITE_FOR_NEAR_WINNER = 0.4
ALLY_CARD = 0.7


class Situation:
    def __init__(self, document: Document, board: Board) -> None:
        assert document.seat is not None
        assert document.prompt is not None
        private = document.view.private[document.seat]
        assert private is not None
        self.board = board
        self.prompt = document.prompt
        self.public = document.view.public
        self.seat = document.seat
        self.seats = range(len(document.seats))
        self.me = self.public.players[self.seat]
        self.hand = private.hand
        self.unpaid_repair = None if self.me.repaired else private.repair
        self.cruiser = cruiser_of(self.seat)
        self.clearance = highest_gate(self.me.research, self.me.repaired)
        self._worths: dict[Cards, float] = {}
        self._sides = [seat if each.team is None else each.team for seat, each in enumerate(document.seats)]

    def offered(self, kind: type[CommandT]) -> list[CommandT]:
        return [option.command for option in self.prompt.options if isinstance(option.command, kind)]

    def side_of(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if self._sides[other] == self._sides[seat]]

    def is_ally(self, seat: Seat) -> bool:
        return self._sides[seat] == self._sides[self.seat]

    def places_of(self, seat: Seat) -> dict[PieceId, Space]:
        pieces = self.public.pieces
        return {name: self.board[piece.space] for name, piece in pieces.items() if piece.owner == seat}

    def products_of(self, seat: Seat) -> list[Material]:
        return [space.material for space in self.places_of(seat).values() if space.material]

    @cached_property
    def places(self) -> dict[PieceId, Space]:
        return self.places_of(self.seat)

    def cards_to_go(self, seat: Seat) -> float:
        """The Planetary cards that a seat's side has yet to pay, per member."""
        side = [self.public.players[member] for member in self.side_of(seat)]
        tokens = sum(Gate.LANDING - player.research for player in side)
        repairs = sum(not player.repaired for player in side)
        return (tokens * len(PLANETARY) + repairs * REPAIR_CARDS) / len(side)

    def lead_of(self, seat: Seat) -> float:
        """How many Research Tokens' worth a seat's side is ahead of ours."""
        return (self.cards_to_go(self.seat) - self.cards_to_go(seat)) / len(PLANETARY)

    def is_about_to_win(self, seat: Seat) -> bool:
        return self.cards_to_go(seat) <= CARDS_FROM_WINNING

    def spite(self, seat: Seat) -> float:
        """Our gain when the seat loses a Planetary card. It is negative for an ally."""
        if self.is_ally(seat):
            return -ALLY_CARD
        urgency = SPITE_FOR_NEAR_WINNER if self.is_about_to_win(seat) else 0
        return max(0, SPITE + SPITE_PER_TOKEN_OF_LEAD * self.lead_of(seat)) + urgency

    @cached_property
    def appraisal(self) -> Appraisal:
        # Once landed, we collect for the ally who is furthest behind.
        served = self.side_of(self.seat) if self.me.landed else [self.seat]
        research = min(self.public.players[seat].research for seat in served)
        income = income_from(self.places.values(), len(self.seats))
        return Appraisal(worth_tables(research, self.unpaid_repair), income)

    def worth(self, hand: Cards) -> float:
        if hand not in self._worths:
            self._worths[hand] = self.appraisal.worth(hand)
        return self._worths[hand]

    def gain(self, hand: Cards) -> float:
        """How much better off we would be with this hand."""
        return self.worth(hand) - self.worth(self.hand)

    @cached_property
    def stakes(self) -> list[Cards]:
        """The stakes that we hold, starting with the one that we can best spare."""
        return sorted(filter(self.hand.holds, STAKES), key=lambda stake: -self.worth(self.hand - stake))

    @property
    def stake_cost(self) -> float:
        return -self.gain(self.hand - self.stakes[0])

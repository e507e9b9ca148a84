"""A match's options, and what is fixed once they are chosen."""

from typing import Annotated

from msgspec import Meta

from starturn_domain.kernel import Terms, Value, breach

from .board import board_of, prices_of
from .content import Content, Field
from .techs import Colour


class Options(Value):
    quick_start: Annotated[bool, Meta(description="Planets are rerolled until they land on a lane.")] = False
    round_limit: Annotated[
        int, Meta(ge=1, le=10_000, description="This many turns each without a winner is a draw.")
    ] = 100
    draw_offers: Annotated[bool, Meta(description="The players may agree to a draw.")] = True
    transfers_per_turn: Annotated[
        int, Meta(ge=10, le=1000, description="The most transfers of Regiments in one turn.")
    ] = 100


class Setup:
    def __init__(self, terms: Terms[Options, Content]) -> None:
        self.options = terms.options
        self.board = board_of(terms.content)
        self.prices = prices_of(terms.content)
        if self.options.quick_start and any(
            len(self.board.sites(field, mapped_only=True)) < len(Colour) for field in Field
        ):
            detail = "A quick start needs three mapped blocks without a zone in each field."
            raise breach("BN-58", detail, field="options.quick_start")

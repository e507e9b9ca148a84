"""The kernel's types for this game, and the checks that many rules share."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from starturn_domain import kernel
from starturn_domain.kernel import Command, Missing, Reason, Refusal, Seat, breach, require

from . import commands as c
from .cards import Cards
from .events import AnyEvent
from .phases import Offer, Stage
from .state import State
from .terms import Setup

CommandT = TypeVar("CommandT", bound=Command)

Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]
Move: TypeAlias = kernel.Move[Setup, State, AnyEvent, CommandT]

ACTION_TIMING = "TX-7", "Answer your prompt first: actions belong to your own Action Phase."


class Answer(Move[CommandT]):
    """A move whose command carries the number of the open Attack."""

    def candidates(self, position: Position, seat: Seat) -> Iterable[CommandT]:
        command: Any = self.command
        return [command(position.state.open_attack.number)]

    def check(self, position: Position, seat: Seat, command: CommandT) -> None:
        check_still_open(position.state, command)


def check_still_open(state: State, command: Command) -> None:
    """Refuses a late answer to an offer or an Attack as stale (TX-94)."""
    attack = state.attack
    if isinstance(command, c.OfferAnswer):
        numbered(command.offer, (state.offer, *state.turn.pending_offers))
    if isinstance(command, c.AttackAnswer) and (
        attack is None
        or attack.number != command.attack
        or (isinstance(command, c.OfferSupport | c.DeclineSupport) and attack.stage is not Stage.SUPPORT)
    ):
        raise Refusal(Reason.STALE_PROMPT, "That Attack has moved on.", rule="TX-94", field="command.attack")


def numbered(number: int, offers: Iterable[Offer | None]) -> Offer:
    for offer in offers:
        if offer and offer.number == number:
            return offer
    raise Refusal(Reason.STALE_PROMPT, "That offer is not open.", rule="TX-94", field="command.offer")


def is_out_of_undos(position: Position) -> bool:
    """If so, even an action that could be undone is final (TX-96)."""
    return position.state.turn.undos >= position.setup.options.undos_per_turn


def require_held(position: Position, seat: Seat, cards: Cards, rule: str) -> None:
    hand = position.state.hand(seat)
    if not hand.holds(cards):
        raise breach(rule, _shortfall(hand, cards))


@lru_cache(maxsize=8192)
def unaffordable(label: str, hand: Cards, price: Cards, rule: str, *targets: str) -> tuple[Missing, ...]:
    """The move as missing, in the words of `require_held`, unless the hand can pay.

    Most prompts lack several purchases, and raising a refusal for each would be slow.
    """
    return () if hand.holds(price) else (Missing(label, targets, _shortfall(hand, price), rule),)


@lru_cache(maxsize=8192)
def _shortfall(hand: Cards, price: Cards) -> str:
    return f"You lack {hand.lacks(price)}."


def require_room(hand_after: Cards, rule: str = "TX-9") -> None:
    require(hand_after.within_weight_limit, rule, "Nobody may hold over 8 Planetary or 8 Lunar cards.")

"""The kernel's types for this game, and the look-ups and checks that many rules share."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias, TypeVar

from starturn_domain import kernel
from starturn_domain.kernel import Command, Missing, Seat, breach, counted, require

from .cards.effects import SECTORS
from .choices import Choice
from .events import AnyEvent, ChoiceSettled, ChoicesOpened
from .state import Pair, Roll, Shopping, State
from .terms import Setup

CommandT = TypeVar("CommandT", bound=Command)
Position: TypeAlias = kernel.Position[Setup, State]
Table: TypeAlias = kernel.Table[Setup, State, AnyEvent]
Move: TypeAlias = kernel.Move[Setup, State, AnyEvent, CommandT]

SHIP_SECTORS = range(1, SECTORS + 1)
PIPS = range(1, 7)
_SHOPPING_OVER = "You used an ability after a purchase, which ended your buy phase."


def open_choices(table: Table, seat: Seat, choices: Iterable[Choice]) -> None:
    """Opens the choices in one event, so that they are asked in this order and before any older ones."""
    if opened := tuple(choices):
        table.emit(ChoicesOpened(seat, opened))


def choice_of(position: Position, seat: Seat) -> Choice:
    """The choice that the seat is being asked."""
    return position.state.work[seat].choices[0]


def settle_choice(table: Table, seat: Seat, *, skipped: bool = False) -> Choice:
    """Closes and returns the seat's choice. A move calls this first, unless it leaves the choice open."""
    choice = choice_of(table, seat)
    table.emit(ChoiceSettled(seat, choice.kind, skipped))
    return choice


def roll_of(position: Position, seat: Seat) -> Roll:
    roll = position.state.players[seat].roll
    assert roll is not None
    return roll


def distinct_dice(position: Position, dice: Pair) -> tuple[int, ...]:
    """The indexes of the dice to list. From version 2, the second die of a double is left out."""
    return (0,) if dice[0] == dice[1] and position.setup.rules_version > 1 else (0, 1)


def counts_as_active(position: Position, seat: Seat) -> bool:
    """A bonus roll is taken as though on one's own turn (SB-61)."""
    return seat == position.state.active or position.state.players[seat].on_bonus_roll


def has_uses_left(position: Position, seat: Seat) -> bool:
    return position.state.work[seat].uses < position.setup.options.use_limit


def check_use_limit(position: Position, seat: Seat) -> None:
    if not has_uses_left(position, seat):
        limit = position.setup.options.use_limit
        raise breach("SB-123", f"The house limit on ability uses and cube moves in one turn is {limit}.")


def check_price(price: int, held: int, rule: str, noun: str, plural: str | None = None) -> None:
    if price > held:
        raise breach(rule, _too_dear(price, held, noun, plural))


def _too_dear(price: int, held: int, noun: str, plural: str | None) -> str:
    return f"It costs {counted(price, noun, plural)}, and you have {held}."


@lru_cache(maxsize=1024)
def missing_for_price(
    label: str, target: str, price: int, held: int, rule: str, noun: str, plural: str | None = None
) -> tuple[Missing, ...]:
    """What a prompt says of a purchase if `check_price` would refuse it."""
    return (Missing(label, (target,), _too_dear(price, held, noun, plural), rule),) if price > held else ()


def may_shop(position: Position) -> bool:
    """The `buy` prompt spans phases 5 to 7, but purchases belong to phase 6 alone (SB-10)."""
    return position.state.turn.shopping is not Shopping.OVER


def check_shopping(position: Position) -> None:
    require(may_shop(position), "SB-22", _SHOPPING_OVER)


def missing_after_shopping(label: str, target: str) -> tuple[Missing, ...]:
    """What a prompt says of a purchase that `check_shopping` refuses."""
    return (Missing(label, (target,), _SHOPPING_OVER, "SB-22"),)

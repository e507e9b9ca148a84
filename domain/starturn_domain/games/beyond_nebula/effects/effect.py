from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from starturn_domain.kernel import Seat

from ..commands import Use
from ..content import BlockId
from ..state import Kind
from ..table import Position, Table

UseT = TypeVar("UseT", bound=Use)

# When a tech may be used (BN-63, BN-81, BN-82).
OWN_TURN = (Kind.PROGRESS, Kind.CONFLICT)
OWN_CONFLICT = (Kind.CONFLICT,)
IN_COMBAT = (Kind.BEFORE_COMBAT, Kind.BETWEEN_ROUNDS)
ANY_CONFLICT = (*OWN_CONFLICT, *IN_COMBAT)

WEAPON_RANGE = 5


class Effect(ABC, Generic[UseT]):
    """What one tech does, whether its owner uses it or Hack copies it. It reads only public facts."""

    use: ClassVar[type[Use]]
    rule: ClassVar[str]
    timing: ClassVar[tuple[Kind, ...]]

    @abstractmethod
    def candidates(self, position: Position, seat: Seat) -> Iterable[UseT]:
        """The uses to list, if `check` accepts them."""

    def check(self, position: Position, seat: Seat, command: UseT) -> None:
        """Refuses a use that the tech's own rule forbids."""

    @abstractmethod
    def apply(self, table: Table, seat: Seat, command: UseT) -> None: ...

    @abstractmethod
    def label(self, position: Position, seat: Seat, command: UseT) -> str: ...

    def targets(self, command: UseT) -> tuple[str, ...]:
        """What to click after the tech's token: the Ship, for the many techs that name one."""
        ship = getattr(command, "ship", None)
        return (ship,) if ship else ()

    def options(self, position: Position, seat: Seat) -> list[tuple[UseT, str]]:
        allowed = position.allowed(seat, self.check, self.candidates(position, seat))
        return [(command, self.label(position, seat, command)) for command, _ in allowed]


def in_range(position: Position, seat: Seat, block: BlockId) -> bool:
    distance = position.setup.board.distance
    return any(distance(ship.at, block) <= WEAPON_RANGE for ship in position.state.ships_of(seat).values())

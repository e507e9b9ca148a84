"""Colonies' cubes at the start of a turn (TP-10, TP-93)."""

from collections.abc import Iterable, Sequence

from starturn_domain.kernel import Option, Seat, require

from .. import commands as c
from .. import events as e
from ..content import SectorId
from ..cubes import load
from ..offers import offer
from ..state import State
from ..table import Move, Position, Table


class Produce(Move[c.Produce]):
    timing = "TP-10", "Colonies produce as your turn begins."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Produce]:
        return map(c.Produce, position.state.turn.unsupplied)

    def check(self, position: Position, seat: Seat, command: c.Produce) -> None:
        waiting = position.state.turn.unsupplied
        require(command.sector in waiting, "TP-93", "Name a colony of yours that awaits a cube.")

    def play(self, table: Table, seat: Seat, command: c.Produce) -> None:
        _produce(table, seat, [command.sector])

    def option(self, position: Position, seat: Seat, command: c.Produce) -> Option:
        at = command.sector
        cube, place = position.state.colonies[at].produces, position.setup.board.names[at]
        detail = "The cube waits there for anyone to collect."
        return offer(f"Produce the {cube} cube at {place}", "Produce", (at,), command, "TP-93", detail)


def produce_at_turn_start(table: Table, seat: Seat) -> None:
    state = table.state
    # Sorted, since a snapshot need not keep the order of the colonies.
    empty = sorted(
        [
            sector
            for sector, colony in state.colonies.items()
            if colony.owner == seat and not colony.stocked and state.supply[colony.produces]
        ]
    )
    if not empty:
        return
    covered = _covered(state, empty)
    _produce(table, seat, covered)
    if short := tuple(sector for sector in empty if sector not in covered):
        table.emit(e.SupplyRanShort(seat, short))


def forced_production(table: Table, seat: Seat) -> None:
    """A discarded cube returns to the supply, which may then have enough for the waiting colonies."""
    _produce(table, seat, _covered(table.state, table.state.turn.unsupplied))


def _covered(state: State, sectors: Sequence[SectorId]) -> list[SectorId]:
    """The sectors that can produce at once: the supply has a cube for every one of their colour."""
    wanted = [state.colonies[sector].produces for sector in sectors]
    return [at for at, cube in zip(sectors, wanted, strict=True) if wanted.count(cube) <= state.supply[cube]]


def _produce(table: Table, seat: Seat, sectors: list[SectorId]) -> None:
    if sectors:
        cubes = load(table.state.colonies[sector].produces for sector in sectors)
        table.emit(e.ColoniesProduced(seat, tuple(sectors), cubes))

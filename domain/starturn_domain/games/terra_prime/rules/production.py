"""Colonies' cubes at the start of a turn (TP-10, TP-93)."""

from collections.abc import Sequence

from starturn_domain.kernel import Option, Seat, require

from ..commands import Produce
from ..content import SectorId
from ..cubes import load
from ..events import ColoniesProduced, SupplyRanShort
from ..state import State
from ..table import Events, Position


def produce_at_turn_start(state: State, seat: Seat) -> Events:
    # Sorted, since a snapshot need not keep the order of the colonies.
    empty = sorted(
        sector
        for sector, colony in state.colonies.items()
        if colony.owner == seat and not colony.stocked and state.supply[colony.produces]
    )
    covered = _covered(state, empty)
    short = tuple(sector for sector in empty if sector not in covered)
    return _produced(state, seat, covered) + ([SupplyRanShort(seat, short)] if short else [])


def forced_production(position: Position, seat: Seat) -> Events:
    """A discarded cube can end the shortage."""
    state = position.state
    return _produced(state, seat, _covered(state, state.turn.unsupplied))


def _covered(state: State, sectors: Sequence[SectorId]) -> list[SectorId]:
    """The colonies of those colours that the supply has enough of."""
    wanted = [state.colonies[sector].produces for sector in sectors]
    return [at for at, cube in zip(sectors, wanted, strict=True) if wanted.count(cube) <= state.supply[cube]]


def _produced(state: State, seat: Seat, sectors: list[SectorId]) -> Events:
    cubes = load(state.colonies[sector].produces for sector in sectors)
    return [ColoniesProduced(seat, tuple(sectors), cubes)] if sectors else []


def produce(position: Position, seat: Seat, command: Produce) -> Events:
    state = position.state
    require(command.sector in state.turn.unsupplied, "TP-93", "Name a colony of yours that awaits a cube.")
    return _produced(state, seat, [command.sector])


def produce_options(position: Position, seat: Seat) -> list[Option]:
    state, names = position.state, position.setup.board.names
    return [
        Option(
            f"Produce the {state.colonies[at].produces} cube at {names[at]}", "Produce", (at,), Produce(at)
        )
        for at in state.turn.unsupplied
    ]

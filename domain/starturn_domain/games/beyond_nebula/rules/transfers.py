"""Loading and unloading Regiments (BN-19, BN-30, BN-31, BN-66, BN-67, BN-70)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from ..events import RegimentsTransferred
from ..pieces import COLONY, Allotment, PieceId, Planet, Ship
from ..state import State
from ..table import Position, Table
from ..words import NAMES, regiments
from .planets import lapse_if_weak


def would_lapse(planet: Planet, leaving: int) -> bool:
    return not planet.root and planet.regiments - leaving < COLONY


def check_withdrawal(state: State, seat: Seat, sources: Iterable[Allotment], rule: str) -> int:
    """Checks that these Regiments may leave the seat's planets, and counts the planets that turn Neutral."""
    lapsing = 0
    for source in sources:
        planet = state.planets[source.planet]
        require(source.regiments <= planet.regiments, rule, "The planet does not hold that many Regiments.")
        require(
            source.regiments <= planet.movable, "BN-19", "New Regiments cannot move until your next turn."
        )
        lapsing += would_lapse(planet, source.regiments)
    require(not lapsing or lapsing < len(state.planets_of(seat)), "BN-70", "You must keep one planet.")
    return lapsing


def _own_piece(state: State, seat: Seat, name: PieceId) -> Ship | Planet:
    if (ship := state.ships.get(name)) and ship.owner == seat:
        return ship
    if (planet := state.planets.get(name)) and planet.controller == seat:
        return planet
    raise breach("BN-66", "Regiments transfer among your own Ships and planets. To colonize, land them.")


def _check(position: Position, seat: Seat, command: c.Transfer) -> bool:
    """Whether the source turns Neutral."""
    state = position.state
    source, target = _own_piece(state, seat, command.source), _own_piece(state, seat, command.target)
    require(command.source != command.target, "BN-66", "Transfer from one piece to another.")
    require(source.at == target.at, "BN-31", "Regiments travel only by Ship: transfer on one block.")
    limit = position.setup.options.transfers_per_turn
    require(
        state.turn.transfers < limit, "BN-66", "You have reached this match's limit of transfers in a turn."
    )
    if command.regiments > target.room:
        if isinstance(target, Ship):
            raise breach("BN-30", f"That Ship carries at most {target.capacity} Regiments.")
        raise breach("BN-27" if target.root else "BN-67", "A planet holds at most 20 Regiments.")
    if isinstance(source, Planet):
        return check_withdrawal(state, seat, [Allotment(command.source, command.regiments)], "BN-66") > 0
    require(command.regiments <= source.regiments, "BN-66", "The Ship does not carry that many Regiments.")
    return False


def transfer(table: Table, seat: Seat, command: c.Transfer) -> None:
    lapses = _check(table, seat, command)
    table.emit(RegimentsTransferred(seat, command.source, command.target, command.regiments))
    if lapses:
        lapse_if_weak(table, command.source)


def _usual_amounts(source: Ship | Planet, target: Ship | Planet) -> list[int]:
    """One, all that can go without cost, and all. A form takes the other amounts."""
    free, most = (source.spare, source.movable) if isinstance(source, Planet) else (0, source.regiments)
    if not most or not (room := target.room):
        return []
    return sorted({1, min(free, room) or 1, min(most, room)})


def transfer_options(position: Position, seat: Seat) -> list[Option]:
    state = position.state
    pieces: list[tuple[PieceId, Ship | Planet]] = [
        *state.planets_of(seat).items(),
        *state.ships_of(seat).items(),
    ]
    candidates = [
        c.Transfer(source_name, target_name, amount)
        for (source_name, source), (target_name, target) in permutations(pieces, 2)
        if source.regiments and source.at == target.at
        for amount in _usual_amounts(source, target)
    ]
    return [_option(command, lapses) for command, lapses in position.allowed(seat, _check, candidates)]


@lru_cache(maxsize=4096)
def _option(command: c.Transfer, lapses: bool) -> Option:
    return Option(
        f"Transfer {regiments(command.regiments)} from {NAMES[command.source]} to {NAMES[command.target]}"
        + (", turning the planet Neutral" if lapses else ""),
        "Transfer",
        (command.source, command.target),
        command,
    )

"""Loading and unloading Regiments (BN-19, BN-30, BN-31, BN-66, BN-67, BN-70)."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import permutations
from typing import TypeAlias

from starturn_domain.kernel import Option, Refusal, Seat, breach, require

from .. import commands as c
from ..events import RegimentsTransferred
from ..pieces import COLONY, Allotment, PieceId, Planet, Ship
from ..state import State
from ..table import Position, Table
from ..words import NAMES, regiments
from .planets import lapse_if_weak

_Named: TypeAlias = tuple[PieceId, Ship | Planet]


def would_lapse(planet: Planet, leaving: int) -> bool:
    return not planet.root and planet.regiments - leaving < COLONY


def check_withdrawal(state: State, seat: Seat, sources: Iterable[Allotment], rule: str) -> int:
    """Checks that these Regiments may leave the seat's planets, and counts the planets that turn Neutral."""
    lapsing = sum([_check_leaving(state.planets[each.planet], each.regiments, rule) for each in sources])
    _require_a_planet(len(state.planets_of(seat)) - lapsing)
    return lapsing


def _check_leaving(planet: Planet, leaving: int, rule: str) -> bool:
    require(leaving <= planet.regiments, rule, "The planet does not hold that many Regiments.")
    require(leaving <= planet.movable, "BN-19", "New Regiments cannot move until your next turn.")
    return would_lapse(planet, leaving)


def _require_a_planet(kept: int) -> None:
    require(kept > 0, "BN-70", "You must keep one planet.")


def _own_piece(state: State, seat: Seat, name: PieceId) -> Ship | Planet:
    if (ship := state.ships.get(name)) and ship.owner == seat:
        return ship
    if (planet := state.planets.get(name)) and planet.controller == seat:
        return planet
    raise breach("BN-66", "Regiments transfer among your own Ships and planets. To colonize, land them.")


def _may_transfer(position: Position) -> bool:
    return position.state.turn.transfers < position.setup.options.transfers_per_turn


def _check_amount(source: Ship | Planet, target: Ship | Planet, amount: int, planets_held: int) -> bool:
    """Whether the source turns Neutral."""
    if amount > target.room:
        if isinstance(target, Ship):
            raise breach("BN-30", f"That Ship carries at most {target.capacity} Regiments.")
        raise breach("BN-27" if target.root else "BN-67", "A planet holds at most 20 Regiments.")
    if isinstance(source, Ship):
        require(amount <= source.regiments, "BN-66", "The Ship does not carry that many Regiments.")
        return False
    lapses = _check_leaving(source, amount, "BN-66")
    _require_a_planet(planets_held - lapses)
    return lapses


def transfer(table: Table, seat: Seat, command: c.Transfer) -> None:
    state = table.state
    source, target = _own_piece(state, seat, command.source), _own_piece(state, seat, command.target)
    require(command.source != command.target, "BN-66", "Transfer from one piece to another.")
    require(source.at == target.at, "BN-31", "Regiments travel only by Ship: transfer on one block.")
    require(_may_transfer(table), "BN-66", "You have reached this match's limit of transfers in a turn.")
    lapses = _check_amount(source, target, command.regiments, len(state.planets_of(seat)))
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
    planets = position.state.planets_of(seat)
    options: list[Option] = []
    pieces: list[_Named] = [*planets.items(), *position.state.ships_of(seat).items()]
    for source, target in permutations(pieces, 2) if _may_transfer(position) else ():
        if source[1].at == target[1].at and source[1].regiments:
            options += _options_between(source, target, len(planets))
    return options


@lru_cache(maxsize=4096)
def _options_between(giver: _Named, taker: _Named, planets_held: int) -> list[Option]:
    """Kept, since a move leaves most pairs as they were."""
    (source_name, source), (target_name, target), options = giver, taker, []
    for amount in _usual_amounts(source, target):
        with suppress(Refusal):
            cost = ", turning the planet Neutral" * _check_amount(source, target, amount, planets_held)
            label = f"Transfer {regiments(amount)} from {NAMES[source_name]} to {NAMES[target_name]}{cost}"
            command = c.Transfer(source_name, target_name, amount)
            options.append(Option(label, "Transfer", (source_name, target_name), command))
    return options

"""Loading and unloading Regiments (BN-19, BN-30, BN-31, BN-66, BN-67, BN-70)."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, breach, require

from .. import commands as c
from ..events import RegimentsTransferred
from ..pieces import Allotment, PieceId, Planet, Ship
from ..state import State
from ..table import Move, Position, Table
from ..words import NAMES, regiments
from .planets import lapse_cost, lapse_if_weak, would_lapse


def check_withdrawal(state: State, seat: Seat, sources: Iterable[Allotment], rule: str) -> None:
    """Refuses unless these Regiments may leave the seat's planets."""
    lapsing = 0
    for source in sources:
        planet, leaving = state.planets[source.planet], source.regiments
        require(leaving <= planet.regiments, rule, "The planet does not hold that many Regiments.")
        require(leaving <= planet.movable, "BN-19", "New Regiments cannot move until your next turn.")
        lapsing += would_lapse(planet, leaving)
    require(not lapsing or lapsing < len(state.planets_of(seat)), "BN-70", "You must keep one planet.")


class Transfer(Move[c.Transfer]):
    timing = "BN-66", "Regiments transfer on your own turn, outside Combat."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Transfer]:
        state, ships = position.state, position.state.ships_of(seat)
        if not ships or _at_limit(position):
            return ()
        planets = state.planets_of(seat)
        pieces: list[tuple[PieceId, Ship | Planet]] = [*planets.items(), *ships.items()]
        transfers: list[c.Transfer] = []
        for source_name, source in pieces:
            if not source.regiments:
                continue
            spare, most = (
                (source.spare, source.movable) if isinstance(source, Planet) else (0, source.regiments)
            )
            # The last planet must keep its garrison (BN-70).
            limit = spare if len(planets) == 1 and isinstance(source, Planet) else most
            for target_name, target in pieces:
                if target.at == source.at and target_name != source_name:
                    transfers += _usual_transfers(source_name, target_name, spare, most, target.room, limit)
        return transfers

    def check(self, position: Position, seat: Seat, command: c.Transfer) -> None:
        state, amount = position.state, command.regiments
        source, target = _own_piece(state, seat, command.source), _own_piece(state, seat, command.target)
        require(command.source != command.target, "BN-66", "Transfer from one piece to another.")
        require(source.at == target.at, "BN-31", "Regiments travel only by Ship: transfer on one block.")
        if _at_limit(position):
            raise breach("BN-66", "You have reached this match's limit of transfers in a turn.")
        if amount > target.room:
            if isinstance(target, Ship):
                raise breach("BN-30", f"That Ship carries at most {target.capacity} Regiments.")
            raise breach("BN-27" if target.root else "BN-67", "A planet holds at most 20 Regiments.")
        if isinstance(source, Ship):
            require(amount <= source.regiments, "BN-66", "The Ship does not carry that many Regiments.")
        else:
            check_withdrawal(state, seat, [Allotment(command.source, amount)], "BN-66")

    def play(self, table: Table, seat: Seat, command: c.Transfer) -> None:
        table.emit(RegimentsTransferred(seat, command.source, command.target, command.regiments))
        if command.source in table.state.planets:
            lapse_if_weak(table, command.source)

    def option(self, position: Position, seat: Seat, command: c.Transfer) -> Option:
        planet = position.state.planets.get(command.source)
        option = _transfer_option(command)
        if planet and (cost := lapse_cost(planet, command.regiments)):
            label = f"{option.label}, turning the planet Neutral"
            return replace(option, label=label, cost=cost, rule="BN-70", final=True)
        return option


def _at_limit(position: Position) -> bool:
    return position.state.turn.transfers >= position.setup.options.transfers_per_turn


def _own_piece(state: State, seat: Seat, name: PieceId) -> Ship | Planet:
    if (ship := state.ships.get(name)) and ship.owner == seat:
        return ship
    if (planet := state.planets.get(name)) and planet.controller == seat:
        return planet
    raise breach("BN-66", "Regiments transfer among your own Ships and planets. To colonize, land them.")


@lru_cache(maxsize=4096)
def _usual_transfers(
    source: PieceId, target: PieceId, spare: int, most: int, room: int, limit: int
) -> tuple[c.Transfer, ...]:
    """One Regiment, the most that a planet can spare, and the most that can move. A form takes the rest."""
    amounts = sorted({1, min(spare, room) or 1, min(most, room)}) if most and room else []
    return tuple([c.Transfer(source, target, amount) for amount in amounts if amount <= limit])


@lru_cache(maxsize=4096)
def _transfer_option(command: c.Transfer) -> Option:
    source, target = command.source, command.target
    label = f"Transfer {regiments(command.regiments)} from {NAMES[source]} to {NAMES[target]}"
    return Option(label, "Transfer", (source, target), command, rule="BN-66", final=False)

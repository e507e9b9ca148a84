"""Collecting, discarding and delivering (TP-23 to TP-27, TP-45, TP-46, TP-91 to TP-93)."""

from collections.abc import Iterable
from functools import cache, lru_cache

from starturn_domain.kernel import Option, Seat, amounts, breach, counted, require

from .. import commands as c
from .. import events as e
from ..content import OUTPOST
from ..cubes import Cubes, load, selections, without
from ..equipment import Module
from ..offers import cube_amounts, offer, sought
from ..ship import CUBES_IN_A_SHUTTLE
from ..table import Move, Position, Table, require_aboard, require_home
from ..words import cube_words
from .colonies import reward_note, reward_owner


class Collect(Move[c.Collect]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Collect]:
        colony = position.state.colonies.get(position.state.players[seat].ship.sector)
        return [c.Collect()] if colony and colony.stocked else ()

    def check(self, position: Position, seat: Seat, command: c.Collect) -> None:
        ship = position.state.ship(seat)
        colony = position.state.colonies.get(ship.sector)
        require(colony and colony.stocked, "TP-23", "No colony in your sector has a cube.")
        require(ship.room > 0, "TP-24", "Your Cargo Holds are full. Discard a cube first.")

    def play(self, table: Table, seat: Seat, command: c.Collect) -> None:
        at = table.state.ship(seat).sector
        table.emit(e.CubeCollected(seat, at, table.state.colonies[at].produces))
        reward_owner(table, seat)

    def option(self, position: Position, seat: Seat, command: c.Collect) -> Option:
        state, at = position.state, position.state.ship(seat).sector
        cube = state.colonies[at].produces
        label = f"Collect the {cube} cube{reward_note(state, seat)}"
        detail = f"It now sells for {counted(_credits_for(position, (cube,)), 'Credit')}."
        return offer(label, "Collect", (at, cube), command, "TP-23", detail, gain={cube.value: 1})

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        at = position.state.ship(seat).sector
        return [sought("Collect a cube", (at,), c.Collect())] if at in position.state.colonies else ()


class Discard(Move[c.Discard]):
    def legal(self, position: Position, seat: Seat) -> Iterable[c.Discard]:
        cargo = position.state.players[seat].ship.cargo
        return map(c.Discard, dict.fromkeys(cargo)) if cargo else ()

    def check(self, position: Position, seat: Seat, command: c.Discard) -> None:
        require_aboard(position.state.ship(seat), (command.cube,), "TP-24")

    def play(self, table: Table, seat: Seat, command: c.Discard) -> None:
        table.emit(e.CubesDiscarded(seat, (command.cube,)))

    def option(self, position: Position, seat: Seat, command: c.Discard) -> Option:
        return _discard_option(command)


@cache
def _discard_option(command: c.Discard) -> Option:
    cube, detail = command.cube, "Takes no action."
    return offer(f"Discard a {cube} cube", "Discard", (cube,), command, "TP-24", detail, cost={cube.value: 1})


class DiscardShuttle(Move[c.DiscardShuttle]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.DiscardShuttle]:
        return [c.DiscardShuttle()] if position.state.ship(seat).has_shuttle else ()

    def check(self, position: Position, seat: Seat, command: c.DiscardShuttle) -> None:
        require(position.setup.may_discard_shuttle, "TP-24", "In this match, only cubes can be discarded.")
        require(position.state.ship(seat).has_shuttle, "TP-24", "Your ship has no Shuttle.")

    def play(self, table: Table, seat: Seat, command: c.DiscardShuttle) -> None:
        table.emit(e.ShuttleDiscarded(seat))

    def option(self, position: Position, seat: Seat, command: c.DiscardShuttle) -> Option:
        label, detail = "Discard the Shuttle", "Takes no action, and makes room for one more cube."
        return offer(label, "Discard", (Module.SHUTTLE,), command, "TP-24", detail, cost=amounts(shuttle=1))


class Deliver(Move[c.Deliver]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Deliver]:
        ship = position.state.players[seat].ship
        return map(c.Deliver, selections(ship.cargo)) if ship.cargo and ship.sector == OUTPOST else ()

    def check(self, position: Position, seat: Seat, command: c.Deliver) -> None:
        ship, room = position.state.ship(seat), position.state.cargo_ship.room
        require_home(ship, "TP-26", "deliver")
        require(not position.state.cargo_ship.away, "TP-27", "The Cargo Ship is away until the next turn.")
        require_aboard(ship, command.cubes, "TP-26")
        if len(command.cubes) > room:
            raise breach("TP-26", f"The Cargo Ship has room for {room}.")

    def play(self, table: Table, seat: Seat, command: c.Deliver) -> None:
        _deliver(table, seat, command.cubes, by_shuttle=False)

    def option(self, position: Position, seat: Seat, command: c.Deliver) -> Option:
        fills = len(command.cubes) == position.state.cargo_ship.room
        return _sale_option(command, _credits_for(position, command.cubes), fills)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        ship = position.state.ship(seat)
        if ship.sector != OUTPOST or not ship.cargo:
            return ()
        return [sought("Deliver all your cubes", (*ship.cargo, OUTPOST), c.Deliver(ship.cargo))]


class SendShuttle(Move[c.SendShuttle]):
    def candidates(self, position: Position, seat: Seat) -> Iterable[c.SendShuttle]:
        ship = position.state.players[seat].ship
        return map(c.SendShuttle, selections(ship.cargo)) if ship.cargo and ship.has_shuttle else ()

    def check(self, position: Position, seat: Seat, command: c.SendShuttle) -> None:
        ship = position.state.ship(seat)
        require(ship.has_shuttle, "TP-45", "Your ship has no Shuttle.")
        require(not position.state.cargo_ship.away, "TP-92", "The Cargo Ship is away until the next turn.")
        require_aboard(ship, command.cubes, "TP-74")
        require(len(command.cubes) <= CUBES_IN_A_SHUTTLE, "TP-34", "A Shuttle carries at most 3 cubes.")

    def play(self, table: Table, seat: Seat, command: c.SendShuttle) -> None:
        _deliver(table, seat, command.cubes, by_shuttle=True)

    def option(self, position: Position, seat: Seat, command: c.SendShuttle) -> Option:
        fills = len(command.cubes) >= position.state.cargo_ship.room
        return _sale_option(command, _credits_for(position, command.cubes), fills)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        ship = position.state.ship(seat)
        if not (ship.has_shuttle and ship.cargo):
            return ()
        return [sought("Send the Shuttle", (Module.SHUTTLE,), c.SendShuttle(ship.cargo[:1]))]


def _deliver(table: Table, seat: Seat, cubes: Cubes, *, by_shuttle: bool) -> None:
    table.emit(e.CubesDelivered(seat, load(cubes), _credits_for(table, cubes), by_shuttle))
    cargo_ship, tracks = table.state.cargo_ship, table.setup.board.tracks
    if cargo_ship.room <= 0:
        spaces = [cube for cube, held in table.state.earth.items() for _ in tracks[cube].prices[held + 1 :]]
        returned = without(cargo_ship.cubes, spaces)
        table.emit(e.CargoShipDeparted(without(cargo_ship.cubes, returned), returned))


def _credits_for(position: Position, cubes: Cubes) -> int:
    tracks, earth = position.setup.board.tracks, position.state.earth
    return sum([tracks[cube].prices[earth[cube]] for cube in cubes])


@lru_cache(maxsize=4096)
def _sale_option(command: c.Deliver | c.SendShuttle, credits: int, fills: bool) -> Option:
    cubes, by_shuttle = command.cubes, isinstance(command, c.SendShuttle)
    deed, place, rule = (
        ("Send the Shuttle with", Module.SHUTTLE, "TP-45") if by_shuttle else ("Deliver", OUTPOST, "TP-26")
    )
    return offer(
        f"{deed} {cube_words(cubes)} for {counted(credits, 'Credit')}",
        "Deliver",
        (*cubes, place),
        command,
        rule,
        "The Cargo Ship then departs." if fills else "Prices stay the same.",
        cost=cube_amounts(cubes, shuttle=int(by_shuttle)),
        gain=amounts(credits=credits),
        any_order=True,
    )

"""Collecting, discarding and delivering (TP-23 to TP-27, TP-45, TP-46, TP-91 to TP-93)."""

from starturn_domain.kernel import Option, Seat, breach, require

from .. import events as e
from ..commands import Collect, Deliver, Discard, SendShuttle
from ..content import OUTPOST
from ..cubes import Colour, Cubes, load, selections, without
from ..equipment import Module
from ..ship import CUBES_IN_A_SHUTTLE
from ..table import Events, Position, require_aboard, require_home
from ..wording import counted, cube_words
from .colonies import owner_reward, reward_note


def _cube_to_collect(position: Position, seat: Seat, command: Collect) -> Colour:
    ship = position.state.ship(seat)
    colony = position.state.colonies.get(ship.sector)
    if colony is None or not colony.stocked:
        raise breach("TP-23", "No colony in your sector has a cube.")
    require(ship.room > 0, "TP-24", "Your Cargo Holds are full. Discard a cube first.")
    return colony.produces


def collect(position: Position, seat: Seat, command: Collect) -> Events:
    state, cube = position.state, _cube_to_collect(position, seat, command)
    return [e.CubeCollected(seat, state.ship(seat).sector, cube), *owner_reward(state, seat)]


def collect_options(position: Position, seat: Seat) -> list[Option]:
    state, at = position.state, position.state.ship(seat).sector
    return [
        Option(f"Collect the {cube} cube{reward_note(state, seat)}", "Collect", (at, cube), command)
        for command, cube in position.allowed(seat, _cube_to_collect, [Collect()])
    ]


def discard(position: Position, seat: Seat, command: Discard) -> Events:
    require_aboard(position.state.ship(seat), (command.cube,), "TP-24")
    return [e.CubesDiscarded(seat, (command.cube,))]


def discard_options(position: Position, seat: Seat) -> list[Option]:
    colours = dict.fromkeys(position.state.ship(seat).cargo)
    return [Option(f"Discard a {cube} cube", "Discard", (cube,), Discard(cube)) for cube in colours]


def _pay_for_delivery(position: Position, seat: Seat, command: Deliver) -> int:
    ship, cargo_ship = position.state.ship(seat), position.state.cargo_ship
    require_home(ship, "TP-26", "deliver")
    require(not cargo_ship.away, "TP-27", "The Cargo Ship is away until the next turn.")
    require_aboard(ship, command.cubes, "TP-26")
    require(len(command.cubes) <= cargo_ship.room, "TP-26", f"The Cargo Ship has room for {cargo_ship.room}.")
    return _pay(position, command.cubes)


def _pay_for_shuttle(position: Position, seat: Seat, command: SendShuttle) -> int:
    ship = position.state.ship(seat)
    require(ship.has_shuttle, "TP-45", "Your ship has no Shuttle.")
    require(not position.state.cargo_ship.away, "TP-92", "The Cargo Ship is away until the next turn.")
    require_aboard(ship, command.cubes, "TP-74")
    require(len(command.cubes) <= CUBES_IN_A_SHUTTLE, "TP-34", "A Shuttle carries at most 3 cubes.")
    return _pay(position, command.cubes)


def _pay(position: Position, cubes: Cubes) -> int:
    tracks, earth = position.setup.board.tracks, position.state.earth
    return sum([tracks[cube].prices[earth[cube]] for cube in cubes])


def deliver(position: Position, seat: Seat, command: Deliver) -> Events:
    credits = _pay_for_delivery(position, seat, command)
    return _shipped(position, e.CubesDelivered(seat, load(command.cubes), credits, by_shuttle=False))


def send_shuttle(position: Position, seat: Seat, command: SendShuttle) -> Events:
    credits = _pay_for_shuttle(position, seat, command)
    return _shipped(position, e.CubesDelivered(seat, load(command.cubes), credits, by_shuttle=True))


def _shipped(position: Position, delivery: e.CubesDelivered) -> Events:
    state, tracks = position.state, position.setup.board.tracks
    if len(delivery.cubes) < state.cargo_ship.room:
        return [delivery]
    aboard = load(state.cargo_ship.cubes + delivery.cubes)
    spaces = [cube for cube, held in state.earth.items() for _ in tracks[cube].prices[held + 1 :]]
    returned = without(aboard, spaces)
    return [delivery, e.CargoShipDeparted(without(aboard, returned), returned)]


def deliver_options(position: Position, seat: Seat) -> list[Option]:
    ship = position.state.ship(seat)
    loads = selections(ship.cargo) if ship.sector == OUTPOST else ()
    return [
        Option(f"Deliver {_sale(command.cubes, credits)}", "Deliver", (*command.cubes, OUTPOST), command)
        for command, credits in position.allowed(seat, _pay_for_delivery, map(Deliver, loads))
    ]


def shuttle_options(position: Position, seat: Seat) -> list[Option]:
    ship = position.state.ship(seat)
    loads = selections(ship.cargo) if ship.has_shuttle else ()
    return [
        Option(
            f"Send the Shuttle with {_sale(command.cubes, credits)}",
            "Deliver",
            (*command.cubes, Module.SHUTTLE),
            command,
        )
        for command, credits in position.allowed(seat, _pay_for_shuttle, map(SendShuttle, loads))
    ]


def _sale(cubes: Cubes, credits: int) -> str:
    return f"{cube_words(cubes)} for {counted(credits, 'Credit')}"

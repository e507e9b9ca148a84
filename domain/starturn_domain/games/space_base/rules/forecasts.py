"""Forecast cubes (SB-77 to SB-86)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards.effects import SECTOR_13
from ..cards.wording import counted
from ..table import PIPS, Act, Desk, Move, Shown
from .charges import check_uses
from .preview import preview
from .shopping import check_shopping


def forecasts(desk: Desk) -> bool:
    """Taking one's own pair does not undo a forecast of the turn's roll (SB-78, SB-115)."""
    roll, turn = desk.roll, desk.state.turn.dice
    pairs = [roll.dice, turn] if roll.own and turn else [roll.dice]
    return any(all(die in desk.player.forecasts for die in pair) for pair in pairs)


def _target(number: int) -> str:
    return f"forecast-{number}"


def _vacant(desk: Desk) -> list[int]:
    taken = desk.player.forecasts
    return [number for number in PIPS if number not in taken]


def _check_vacant(desk: Desk, number: int) -> None:
    require(number not in desk.player.forecasts, "SB-82", "That die slot already has a cube.")


class PlaceCube(Move[c.PlaceCube]):
    group = "Forecast"

    def candidates(self, desk: Desk) -> Iterator[c.PlaceCube]:
        return map(c.PlaceCube, PIPS)

    def play(self, act: Act, command: c.PlaceCube) -> None:
        act.emit(e.CubePlaced(act.seat, command.number))

    def show(self, desk: Desk, command: c.PlaceCube) -> Shown:
        return Shown(f"Put your forecast cube on {command.number}", (_target(command.number),))


def _returns_to(desk: Desk) -> int | None:
    """The rightmost empty buy slot. With none, the seat has only its last cube."""
    return max((slot for slot, full in enumerate(desk.player.cubes_for_sale) if not full), default=None)


class AcceptForecast(Move[c.AcceptForecast]):
    group = "Forecast"

    def candidates(self, desk: Desk) -> Iterator[c.AcceptForecast]:
        return map(c.AcceptForecast, dict.fromkeys((*desk.player.forecasts, *PIPS)))

    def check(self, desk: Desk, command: c.AcceptForecast) -> None:
        held = _returns_to(desk) is None or command.cube in desk.player.forecasts
        require(held, "SB-80", "You have no cube on that number to return.")

    def play(self, act: Act, command: c.AcceptForecast) -> None:
        act.emit(e.ForecastAccepted(act.seat, command.cube, _returns_to(act)))

    def show(self, desk: Desk, command: c.AcceptForecast) -> Shown:
        what = "return the cube on"
        if _returns_to(desk) is None:
            what = "keep your cube on" if command.cube in desk.player.forecasts else "move your cube to"
        label = f"Gain sector 13 and {what} {command.cube}: {preview(desk, [SECTOR_13])}"
        return Shown(label, (_target(command.cube),))


class BuyCube(Move[c.BuyCube]):
    group = "Buy a cube"

    def candidates(self, desk: Desk) -> Iterator[c.BuyCube]:
        player, prices = desk.player, desk.setup.content.cube_prices
        slots = (
            slot for slot, full in enumerate(player.cubes_for_sale) if full and prices[slot] <= player.credits
        )
        return (c.BuyCube(slot, number) for slot in slots for number in _vacant(desk))

    def check(self, desk: Desk, command: c.BuyCube) -> None:
        check_shopping(desk)
        for_sale = desk.player.cubes_for_sale
        require(
            command.slot < len(for_sale) and for_sale[command.slot], "SB-82", "No cube is for sale there."
        )
        affordable = desk.setup.content.cube_prices[command.slot] <= desk.player.credits
        require(affordable, "SB-82", "You cannot afford that cube.")
        _check_vacant(desk, command.number)

    def play(self, act: Act, command: c.BuyCube) -> None:
        price = act.setup.content.cube_prices[command.slot]
        act.emit(e.CubeBought(act.seat, command.slot, command.number, price))

    def show(self, desk: Desk, command: c.BuyCube) -> Shown:
        price = counted(desk.setup.content.cube_prices[command.slot], "credit")
        label = f"Buy the cube in slot {command.slot + 1} ({price}) and put it on {command.number}"
        return Shown(label, (f"slot-{command.slot}", _target(command.number)))


class MoveCube(Move[c.MoveCube]):
    group = "Move a cube"

    def candidates(self, desk: Desk) -> Iterator[c.MoveCube]:
        return (c.MoveCube(number, to) for number in desk.player.forecasts for to in _vacant(desk))

    def check(self, desk: Desk, command: c.MoveCube) -> None:
        require(command.number in desk.player.forecasts, "SB-82", "You have no cube on that number.")
        _check_vacant(desk, command.to)
        check_shopping(desk)
        check_uses(desk)

    def play(self, act: Act, command: c.MoveCube) -> None:
        act.emit(e.CubeMoved(act.seat, command.number, command.to))

    def show(self, desk: Desk, command: c.MoveCube) -> Shown:
        label = f"Move your forecast cube from {command.number} to {command.to}"
        return Shown(label, (_target(command.number), _target(command.to)))

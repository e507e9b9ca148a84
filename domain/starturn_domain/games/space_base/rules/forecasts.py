"""Forecast cubes (SB-77 to SB-86)."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from starturn_domain.kernel import Missing, Option, Seat, amounts, counted, require

from .. import commands as c
from .. import events as e
from ..cards.effects import SECTOR_13
from ..state import Player, Roll, Take
from ..table import (
    PIPS,
    Move,
    Position,
    Table,
    check_price,
    check_shopping,
    check_use_limit,
    has_uses_left,
    may_shop,
    missing_after_shopping,
    missing_for_price,
    roll_of,
    settle_choice,
)
from ..words import certain_gain, payout_words
from .outlook import Outlook, Reach


def forecast_succeeds(position: Position, seat: Seat, roll: Roll) -> bool:
    """The turn's roll forecasts even for a seat that takes its own pair, and only in version 1 does that."""
    cubes, turn_dice = position.state.players[seat].forecasts, position.state.turn.dice
    succeeds = roll.dice[0] in cubes and roll.dice[1] in cubes
    if roll.own and turn_dice:
        return set(turn_dice) <= set(cubes) or (succeeds and position.setup.rules_version == 1)
    return succeeds


def sector_13_at_most(position: Position, seat: Seat, roll: Roll) -> Outlook:
    return Outlook(position, seat, replace(roll, take=Take.SUM), Reach.UTMOST).activate([SECTOR_13])


def forecast_interferes(position: Position, seat: Seat, roll: Roll) -> bool:
    """Whether sector 13, which pays first, could change other sectors or depend on how they are taken."""
    if not forecast_succeeds(position, seat, roll):
        return False
    outlook = sector_13_at_most(position, seat, roll)
    return outlook.may_shift or outlook.reads_dice or not outlook.is_helpful


def _target(number: int) -> str:
    return f"forecast-{number}"


def _vacant(player: Player) -> list[int]:
    return [number for number in PIPS if number not in player.forecasts]


def _check_vacant(player: Player, number: int) -> None:
    require(number not in player.forecasts, "SB-82", "That die slot already has a cube.")


class PlaceCube(Move[c.PlaceCube]):
    timing = "SB-77", "The first forecast cube is placed at set-up."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.PlaceCube]:
        return map(c.PlaceCube, PIPS)

    def play(self, table: Table, seat: Seat, command: c.PlaceCube) -> None:
        settle_choice(table, seat)
        table.emit(e.CubePlaced(seat, command.number))

    def option(self, position: Position, seat: Seat, command: c.PlaceCube) -> Option:
        number = command.number
        return Option(
            f"Put your forecast cube on {number}",
            "Forecast",
            (_target(number),),
            command,
            detail=f"Sector 13 can then pay on double {number}s.",
            rule="SB-77",
            final=False,
        )


def _return_slot(player: Player) -> int | None:
    """The rightmost empty buy slot. None means that the player is down to the last cube."""
    return max((slot for slot, full in enumerate(player.cubes_for_sale) if not full), default=None)


class AcceptForecast(Move[c.AcceptForecast]):
    timing = "SB-78", "You have no successful forecast to accept."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.AcceptForecast]:
        player = position.state.players[seat]
        elsewhere = _vacant(player) if _return_slot(player) is None else ()
        return map(c.AcceptForecast, (*player.forecasts, *elsewhere))

    def check(self, position: Position, seat: Seat, command: c.AcceptForecast) -> None:
        player = position.state.players[seat]
        held = _return_slot(player) is None or command.cube in player.forecasts
        require(held, "SB-80", "You have no cube on that number to return.")

    def play(self, table: Table, seat: Seat, command: c.AcceptForecast) -> None:
        settle_choice(table, seat)
        table.emit(e.ForecastAccepted(seat, command.cube, _return_slot(table.state.players[seat])))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        player = position.state.players[seat]
        outlook = Outlook(position, seat, roll_of(position, seat)).activate([SECTOR_13])
        pays, gain, last = payout_words(outlook), certain_gain(outlook), _return_slot(player) is None
        for command in self.legal(position, seat):
            what = "return the cube on"
            if last:
                what = "keep your cube on" if command.cube in player.forecasts else "move your cube to"
            yield Option(
                f"Gain sector 13 and {what} {command.cube}: {pays}",
                "Forecast",
                (_target(command.cube),),
                command,
                cost=None if last else {"forecast_cubes": 1},
                gain=gain,
                detail="It costs no cube." if last else "You can buy the cube again.",
                rule="SB-81" if last else "SB-80",
                final=True,
            )


@lru_cache(maxsize=512)
def _cube_purchases(slot: int, forecasts: tuple[int, ...]) -> tuple[c.BuyCube, ...]:
    return tuple(c.BuyCube(slot, number) for number in PIPS if number not in forecasts)


@lru_cache(maxsize=64)
def _cube_moves(forecasts: tuple[int, ...]) -> tuple[c.MoveCube, ...]:
    return tuple(c.MoveCube(number, to) for number in forecasts for to in PIPS if to not in forecasts)


def _affordable_slots(position: Position, seat: Seat) -> list[int]:
    player, prices = position.state.players[seat], position.setup.content.cube_prices
    slots = [
        slot for slot, full in enumerate(player.cubes_for_sale) if full and prices[slot] <= player.credits
    ]
    return slots if slots and may_shop(position) else []


class BuyCube(Move[c.BuyCube]):
    timing = "SB-82", "Cubes are bought in your own buy phase."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyCube]:
        purchases: list[c.BuyCube] = []
        for slot in _affordable_slots(position, seat):
            purchases += _cube_purchases(slot, position.state.players[seat].forecasts)
        return purchases

    def check(self, position: Position, seat: Seat, command: c.BuyCube) -> None:
        check_shopping(position)
        player, slot = position.state.players[seat], command.slot
        for_sale = slot < len(player.cubes_for_sale) and player.cubes_for_sale[slot]
        require(for_sale, "SB-82", "No cube is for sale there.")
        check_price(position.setup.content.cube_prices[slot], player.credits, "SB-82", "credit")
        _check_vacant(player, command.number)

    def play(self, table: Table, seat: Seat, command: c.BuyCube) -> None:
        price = table.setup.content.cube_prices[command.slot]
        table.emit(e.CubeBought(seat, command.slot, command.number, price))

    def option(self, position: Position, seat: Seat, command: c.BuyCube) -> Option:
        return _buying_option(command, position.setup.content.cube_prices[command.slot])

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        forecasts, prices = position.state.players[seat].forecasts, position.setup.content.cube_prices
        options: list[Option] = []
        for slot in _affordable_slots(position, seat):
            options += _buying_options(slot, forecasts, prices[slot])
        return options

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        player, prices = position.state.players[seat], position.setup.content.cube_prices
        slots = [slot for slot, full in enumerate(player.cubes_for_sale) if full]
        if not slots or len(player.forecasts) == len(PIPS):
            return ()
        label, slot = "Buy the cheapest forecast cube", min(slots, key=prices.__getitem__)
        if not may_shop(position):
            return missing_after_shopping(label, f"slot-{slot}")
        return missing_for_price(label, f"slot-{slot}", prices[slot], player.credits, "SB-82", "credit")


@lru_cache(maxsize=512)
def _buying_options(slot: int, forecasts: tuple[int, ...], price: int) -> tuple[Option, ...]:
    return tuple(_buying_option(command, price) for command in _cube_purchases(slot, forecasts))


@lru_cache(maxsize=512)
def _buying_option(command: c.BuyCube, price: int) -> Option:
    cube = f"the cube in slot {command.slot + 1} for {counted(price, 'credit')}"
    return Option(
        f"Buy {cube} and put it on {command.number}",
        "Buy a cube",
        (f"slot-{command.slot}", _target(command.number)),
        command,
        cost=amounts(credits=price),
        gain={"forecast_cubes": 1},
        detail="You keep the change.",
        rule="SB-82",
        final=True,
    )


class MoveCube(Move[c.MoveCube]):
    timing = "SB-82", "Cubes are moved in your own buy phase."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.MoveCube]:
        if may_shop(position) and has_uses_left(position, seat):
            return _cube_moves(position.state.players[seat].forecasts)
        return ()

    def check(self, position: Position, seat: Seat, command: c.MoveCube) -> None:
        player = position.state.players[seat]
        require(command.number in player.forecasts, "SB-82", "You have no cube on that number.")
        _check_vacant(player, command.to)
        check_shopping(position)
        check_use_limit(position, seat)

    def play(self, table: Table, seat: Seat, command: c.MoveCube) -> None:
        table.emit(e.CubeMoved(seat, command.number, command.to))

    def option(self, position: Position, seat: Seat, command: c.MoveCube) -> Option:
        return _moving_option(command, _is_last_use(position, seat))

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        if not self.legal(position, seat):
            return ()
        return _moving_options(position.state.players[seat].forecasts, _is_last_use(position, seat))


def _is_last_use(position: Position, seat: Seat) -> bool:
    """After it, the seat cannot move the cube back."""
    return position.state.work[seat].uses + 1 >= position.setup.options.use_limit


@lru_cache(maxsize=256)
def _moving_options(forecasts: tuple[int, ...], final: bool) -> tuple[Option, ...]:
    return tuple(_moving_option(command, final) for command in _cube_moves(forecasts))


@lru_cache(maxsize=128)
def _moving_option(command: c.MoveCube, final: bool) -> Option:
    label = f"Move your forecast cube from {command.number} to {command.to}"
    targets = _target(command.number), _target(command.to)
    return Option(label, "Move a cube", targets, command, detail="It is free.", rule="SB-82", final=final)

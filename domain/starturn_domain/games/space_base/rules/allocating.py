"""Phase 3: each seat's own use of the dice (SB-11, SB-12, SB-25, SB-26, SB-67, SB-75, SB-110)."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from starturn_domain.kernel import Amounts, Option, Seat, listed, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind
from ..console import ability_of
from ..state import Pair, Take
from ..table import Move, Position, Table, counts_as_active, distinct_dice, open_choices, roll_of
from ..words import certain_gain, die_words, haul_amounts, payout_words, plain_payout_words, sector_target
from .arrows import stored_steps
from .charges import check_dice_ability, paid_by_card, ready_with, spend_on_dice
from .forecasts import forecast_interferes, forecast_succeeds
from .outlook import Outlook, outlook_of, plain_haul

_ALLOCATIONS = tuple(map(c.Allocate, Take))


class Allocate(Move[c.Allocate]):
    timing = "SB-11", "Each roll is allocated once, when the dice are settled."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Allocate]:
        take = roll_of(position, seat).take
        return (c.Allocate(take),) if take else _ALLOCATIONS

    def check(self, position: Position, seat: Seat, command: c.Allocate) -> None:
        take = roll_of(position, seat).take
        if command.take is Take.SUM:
            require(take is not Take.SEPARATE, "SB-67", "Modified dice are allocated separately.")
        else:
            require(take is not Take.SUM, "SB-25", "A shifted roll is allocated as a sum.")

    def play(self, table: Table, seat: Seat, command: c.Allocate) -> None:
        table.emit(e.DiceAllocated(seat, command.take, roll_of(table, seat).sectors(command.take)))
        choices = []
        if DoubleSector().is_possible(table, seat):
            choices.append(Choice(Kind.DOUBLE, optional=True))
        if forecast_succeeds(table, seat, roll_of(table, seat)):
            choices.append(Choice(Kind.FORECAST, optional=True))
        open_choices(table, seat, choices)

    def option(self, position: Position, seat: Seat, command: c.Allocate) -> Option:
        roll, active = roll_of(position, seat), counts_as_active(position, seat)
        sectors, forecast = roll.sectors(command.take), forecast_succeeds(position, seat, roll)
        if not forecast and (haul := plain_haul(position, seat, sectors, not active)) is not None:
            return _plain_allocation(command, sectors, haul, active)
        outlook = outlook_of(position, seat, replace(roll, take=command.take))
        gain = None if forecast and forecast_interferes(position, seat, roll) else certain_gain(outlook)
        return _allocation(command, sectors, payout_words(outlook), gain, active=active, forecast=forecast)

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        roll = roll_of(position, seat)
        for command in _ALLOCATIONS if roll.take else ():
            sectors = roll.sectors(command.take)
            yield Option(_taking(sectors), "Allocate", tuple(map(sector_target, sectors)), command)


def _allocation(
    command: c.Allocate,
    sectors: tuple[int, ...],
    pays: str,
    gain: Amounts | None,
    *,
    active: bool,
    forecast: bool,
) -> Option:
    detail = f"Your {'station' if active else 'deployed'} cards pay"
    return Option(
        f"{_taking(sectors)}: {pays}",
        "Allocate",
        tuple(map(sector_target, sectors)),
        command,
        any_order=len(sectors) > 1,
        gain=gain,
        detail=f"{detail}, and your forecast succeeds." if forecast else f"{detail}.",
        rule="SB-11",
        final=True,
    )


@lru_cache(maxsize=2048)
def _plain_allocation(command: c.Allocate, sectors: tuple[int, ...], haul: Haul, active: bool) -> Option:
    pays, gain = plain_payout_words(haul), haul_amounts(haul)
    return _allocation(command, sectors, pays, gain, active=active, forecast=False)


@lru_cache(maxsize=64)
def _taking(sectors: tuple[int, ...]) -> str:
    return ("Take sector {}" if len(sectors) == 1 else "Take sectors {} and {}").format(*sectors)


class TakeOwnDice(Move[c.TakeOwnDice]):
    timing = "SB-110", "Your own pair is taken when you allocate."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.TakeOwnDice]:
        may_take = position.state.players[seat].own_dice and roll_of(position, seat).take is None
        return (c.TakeOwnDice(),) if may_take else ()

    def check(self, position: Position, seat: Seat, command: c.TakeOwnDice) -> None:
        require(position.state.players[seat].own_dice, "SB-110", "You have no pair of your own to take.")
        require(roll_of(position, seat).take is None, "SB-110", "You have begun to allocate the turn's dice.")

    def play(self, table: Table, seat: Seat, command: c.TakeOwnDice) -> None:
        dice = table.state.players[seat].own_dice
        assert dice is not None
        table.emit(e.OwnDiceTaken(seat, dice))

    def option(self, position: Position, seat: Seat, command: c.TakeOwnDice) -> Option:
        label = f"Use your own dice instead: {listed(position.state.players[seat].own_dice or ())}"
        detail = "You then allocate them, and cannot go back to the turn's roll."
        return Option(label, "Own dice", (), command, detail=detail, rule="SB-110", final=True)


class ShiftSum(Move[c.ShiftSum]):
    timing = "SB-25", "A sum is shifted when you allocate."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.ShiftSum]:
        setup, stored = position.setup, position.state.players[seat].stored_dice
        ready = ready_with(position, seat, fx.ShiftSum)
        if not (ready or stored) or (roll := roll_of(position, seat)).take is Take.SEPARATE:
            return ()
        used = position.state.work[seat].shifters
        steps = [(card, effect.offsets) for card, effect in ready.items() if card not in used]
        steps += [
            (die, stored_steps(setup, die)) for die in {setup.dice[die].way: die for die in stored}.values()
        ]
        within = range(1 - roll.sum, setup.last_sector - roll.sum + 1)
        return [c.ShiftSum(source, by) for source, offsets in steps for by in offsets if by in within]

    def check(self, position: Position, seat: Seat, command: c.ShiftSum) -> None:
        setup, roll, source = position.setup, roll_of(position, seat), command.source
        rule = "SB-75" if source in setup.dice else "SB-25"
        require(roll.take is not Take.SEPARATE, rule, "Only a sum can be shifted.")
        if source in setup.dice:
            stored = source in position.state.players[seat].stored_dice
            require(stored, "SB-74", "You have not stored that die.")
            steps = stored_steps(setup, source)
        else:
            check_dice_ability(position, seat, source, fx.ShiftSum, rule)
            unused = source not in position.state.work[seat].shifters
            require(unused, rule, "Only different cards stack their shifts.")
            steps = _card_steps(position, seat, source)
        require(command.by in steps, rule, "It does not shift by that much.")
        require(1 <= roll.sum + command.by <= setup.last_sector, rule, "A shift cannot leave the console.")

    def play(self, table: Table, seat: Seat, command: c.ShiftSum) -> None:
        if command.source in table.setup.dice:
            table.emit(e.StoredDieSpent(seat, command.source))
        else:
            spend_on_dice(table, seat, command.source)
        table.emit(e.SumShifted(seat, command.source, command.by, roll_of(table, seat).sum + command.by))

    def option(self, position: Position, seat: Seat, command: c.ShiftSum) -> Option:
        roll, die = roll_of(position, seat), position.setup.dice.get(command.source)
        shifted = replace(roll, shift=roll.shift + command.by, take=Take.SUM)
        if die:
            source = (
                "a stored either-way die" if die.way is fx.Way.EITHER else f"a stored {die.way}-shift die"
            )
        else:
            source = position.setup.name(command.source)
        pays = payout_words(outlook_of(position, seat, shifted))
        option = Option(
            f"Shift the sum to {shifted.sum} with {source}: {pays}",
            "Shift",
            (command.source, sector_target(shifted.sum)),
            command,
            cost={"stored_dice": 1},
            detail="You must then take the sum.",
            rule="SB-75" if die else "SB-25",
            final=True,
        )
        return option if die else paid_by_card(position, seat, command.source, option)


def _card_steps(position: Position, seat: Seat, card: str) -> tuple[int, ...]:
    ability = ability_of(position.setup.cards, position.state.players[seat], card)
    assert ability is not None
    assert isinstance(ability.on_dice, fx.ShiftSum)
    return ability.on_dice.offsets


def modified(dice: Pair, die: int, by: int) -> Pair:
    pips = (dice[die] + by - 1) % 6 + 1
    return (dice[0], pips) if die else (pips, dice[1])


class ModifyDie(Move[c.ModifyDie]):
    timing = "SB-67", "A die is modified when you allocate."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.ModifyDie]:
        cards = ready_with(position, seat, fx.ModifyDie)
        if not cards or (roll := roll_of(position, seat)).take is Take.SUM:
            return ()
        dice = distinct_dice(position, roll.dice)
        return [c.ModifyDie(card, die, by) for card in cards for die in dice for by in (1, -1)]

    def check(self, position: Position, seat: Seat, command: c.ModifyDie) -> None:
        require(roll_of(position, seat).take is not Take.SUM, "SB-67", "A die of a sum cannot be modified.")
        require(command.by, "SB-67", "A die moves up or down by 1.")
        check_dice_ability(position, seat, command.card, fx.ModifyDie, "SB-67")

    def play(self, table: Table, seat: Seat, command: c.ModifyDie) -> None:
        spend_on_dice(table, seat, command.card)
        table.emit(e.DieModified(seat, modified(roll_of(table, seat).dice, command.die, command.by)))

    def option(self, position: Position, seat: Seat, command: c.ModifyDie) -> Option:
        roll, card, die = roll_of(position, seat), command.card, command.die
        after = replace(roll, dice=modified(roll.dice, die, command.by), take=Take.SEPARATE)
        change = f"Turn {die_words(roll.dice, die)} into a {after.dice[die]} with {position.setup.name(card)}"
        forecast = ", and your forecast succeeds" * forecast_succeeds(position, seat, after)
        option = Option(
            f"{change}: {payout_words(outlook_of(position, seat, after))}",
            "Modify a die",
            (card, f"roll-{die}", sector_target(after.dice[die])),
            command,
            detail=f"You must then take the dice apart{forecast}.",
            rule="SB-67",
            final=True,
        )
        return paid_by_card(position, seat, card, option)


def _allocated_sectors(position: Position, seat: Seat) -> tuple[int, ...]:
    roll = roll_of(position, seat)
    assert roll.take is not None
    return roll.sectors(roll.take)


class DoubleSector(Move[c.DoubleSector]):
    """The choice stays open, since the seat may double again."""

    timing = "SB-26", "A sector is doubled, with a charged ability, just after you allocate."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.DoubleSector]:
        cards = ready_with(position, seat, fx.Double)
        sectors = dict.fromkeys(_allocated_sectors(position, seat)) if cards else ()
        return [c.DoubleSector(card, sector) for card in cards for sector in sectors]

    def check(self, position: Position, seat: Seat, command: c.DoubleSector) -> None:
        allocated = command.sector in _allocated_sectors(position, seat)
        require(allocated, "SB-26", "Only an allocated sector can be doubled.")
        check_dice_ability(position, seat, command.card, fx.Double, "SB-26")

    def play(self, table: Table, seat: Seat, command: c.DoubleSector) -> None:
        spend_on_dice(table, seat, command.card)
        table.emit(e.SectorDoubled(seat, command.card, command.sector))

    def option(self, position: Position, seat: Seat, command: c.DoubleSector) -> Option:
        card, sector = command.card, command.sector
        outlook = Outlook(position, seat, roll_of(position, seat)).repeat(sector, card)
        option = Option(
            f"Double sector {sector} with {position.setup.name(card)}: {payout_words(outlook)}",
            "Double",
            (card, sector_target(sector)),
            command,
            detail="The sector pays again, after your other rewards.",
            rule="SB-26",
            final=True,
        )
        return paid_by_card(position, seat, card, option)

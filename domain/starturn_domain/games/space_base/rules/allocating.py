"""Phase 3: each seat's own use of the dice (SB-11, SB-12, SB-25, SB-26, SB-67, SB-75, SB-110)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind
from ..console import ability_of
from ..state import Pair, Take
from ..table import Act, Desk, Move, Shown, sector_target
from .arrows import stored_steps
from .charges import charged_with, dice_effect, spend_on_dice
from .forecasts import forecasts
from .preview import preview
from .rolling import die_words

_ALLOCATIONS = tuple(map(c.Allocate, Take))


class Allocate(Move[c.Allocate]):
    group = "Allocate"

    def candidates(self, desk: Desk) -> Iterator[c.Allocate]:
        return iter(_ALLOCATIONS)

    def check(self, desk: Desk, command: c.Allocate) -> None:
        if command.take is Take.SUM:
            require(desk.roll.take is not Take.SEPARATE, "SB-67", "Modified dice are allocated separately.")
        else:
            require(desk.roll.take is not Take.SUM, "SB-25", "A shifted roll is allocated as a sum.")

    def play(self, act: Act, command: c.Allocate) -> None:
        act.emit(e.DiceAllocated(act.seat, command.take, act.roll.sectors(command.take)))
        if DoubleSector().possible(act):
            act.ask(Choice(Kind.DOUBLE, optional=True))
        if forecasts(act):
            act.ask(Choice(Kind.FORECAST, optional=True))

    def show(self, desk: Desk, command: c.Allocate) -> Shown:
        sectors = desk.roll.sectors(command.take)
        where = "sector {}" if command.take is Take.SUM else "sectors {} and {}"
        return Shown(
            f"Take {where.format(*sectors)}: {preview(desk, sectors)}", tuple(map(sector_target, sectors))
        )


class TakeOwnDice(Move[c.TakeOwnDice]):
    group = "Own dice"

    def candidates(self, desk: Desk) -> list[c.TakeOwnDice]:
        return [c.TakeOwnDice()] if desk.player.own_dice else []

    def check(self, desk: Desk, command: c.TakeOwnDice) -> None:
        require(desk.player.own_dice, "SB-110", "You have no pair of your own to take.")
        require(desk.roll.take is None, "SB-110", "You have begun to allocate the turn's dice.")

    def play(self, act: Act, command: c.TakeOwnDice) -> None:
        assert act.player.own_dice is not None
        act.emit(e.OwnDiceTaken(act.seat, act.player.own_dice))

    def show(self, desk: Desk, command: c.TakeOwnDice) -> Shown:
        return Shown("Use your own dice instead: {} and {}".format(*desk.player.own_dice or ()))


class ShiftSum(Move[c.ShiftSum]):
    group = "Shift"

    def candidates(self, desk: Desk) -> Iterator[c.ShiftSum]:
        for card in charged_with(desk, fx.ShiftSum):
            yield from (c.ShiftSum(card, by) for by in _card_steps(desk, card))
        for die in {desk.setup.dice[die].way: die for die in desk.player.stored_dice}.values():
            yield from (c.ShiftSum(die, by) for by in stored_steps(desk, die))

    def check(self, desk: Desk, command: c.ShiftSum) -> None:
        source, stored = command.source, command.source in desk.player.stored_dice
        rule = "SB-75" if source in desk.setup.dice else "SB-25"
        require(desk.roll.take is not Take.SEPARATE, rule, "Only a sum can be shifted.")
        require(stored or source not in desk.setup.dice, "SB-74", "You have not stored that die.")
        if not stored:
            dice_effect(desk, source, fx.ShiftSum, rule)
            require(source not in desk.work.shifters, rule, "Only different cards stack their shifts.")
        steps = stored_steps(desk, source) if stored else _card_steps(desk, source)
        require(command.by in steps, rule, "It does not shift by that much.")
        on_console = 1 <= desk.roll.sum + command.by <= desk.setup.last_sector
        require(on_console, rule, "A shift cannot leave the console.")

    def play(self, act: Act, command: c.ShiftSum) -> None:
        if command.source in act.player.stored_dice:
            act.emit(e.StoredDieSpent(act.seat, command.source))
        else:
            spend_on_dice(act, command.source)
        act.emit(e.SumShifted(act.seat, command.source, command.by, act.roll.sum + command.by))

    def show(self, desk: Desk, command: c.ShiftSum) -> Shown:
        sector, die = desk.roll.sum + command.by, desk.setup.dice.get(command.source)
        source = f"a stored {die.way}-shift die".replace("either-shift", "either-way") if die else None
        label = f"Shift the sum to {sector} with {source or desk.name(command.source)}"
        return Shown(f"{label}: {preview(desk, [sector])}", (command.source, sector_target(sector)))


def _card_steps(desk: Desk, card: str) -> tuple[int, ...]:
    ability = ability_of(desk.setup.cards, desk.player, card)
    assert ability is not None
    assert isinstance(ability.on_dice, fx.ShiftSum)
    return ability.on_dice.offsets


def modified(dice: Pair, die: int, by: int) -> Pair:
    pips = (dice[die] + by - 1) % 6 + 1
    return (dice[0], pips) if die else (pips, dice[1])


class ModifyDie(Move[c.ModifyDie]):
    group = "Modify a die"

    def candidates(self, desk: Desk) -> Iterator[c.ModifyDie]:
        cards = charged_with(desk, fx.ModifyDie)
        return (c.ModifyDie(card, die, by) for card in cards for die in (0, 1) for by in (1, -1))

    def check(self, desk: Desk, command: c.ModifyDie) -> None:
        require(desk.roll.take is not Take.SUM, "SB-67", "A die of a sum cannot be modified.")
        require(command.by, "SB-67", "A die moves up or down by 1.")
        dice_effect(desk, command.card, fx.ModifyDie, "SB-67")

    def play(self, act: Act, command: c.ModifyDie) -> None:
        spend_on_dice(act, command.card)
        act.emit(e.DieModified(act.seat, modified(act.roll.dice, command.die, command.by)))

    def show(self, desk: Desk, command: c.ModifyDie) -> Shown:
        dice = modified(desk.roll.dice, command.die, command.by)
        change = f"Turn {die_words(desk.roll.dice, command.die)} into a {dice[command.die]}"
        label = f"{change} with {desk.name(command.card)}: {preview(desk, dice)}"
        return Shown(label, (command.card, f"roll-{command.die}"))


def _allocated(desk: Desk) -> tuple[int, ...]:
    assert desk.roll.take is not None
    return desk.roll.sectors(desk.roll.take)


class DoubleSector(Move[c.DoubleSector]):
    group = "Double"

    def candidates(self, desk: Desk) -> Iterator[c.DoubleSector]:
        for card in charged_with(desk, fx.Double):
            yield from (c.DoubleSector(card, sector) for sector in dict.fromkeys(_allocated(desk)))

    def check(self, desk: Desk, command: c.DoubleSector) -> None:
        require(command.sector in _allocated(desk), "SB-26", "Only an allocated sector can be doubled.")
        dice_effect(desk, command.card, fx.Double, "SB-26")

    def settles(self, choice: Choice) -> bool:
        return False

    def play(self, act: Act, command: c.DoubleSector) -> None:
        spend_on_dice(act, command.card)
        act.emit(e.SectorDoubled(act.seat, command.card, command.sector))

    def show(self, desk: Desk, command: c.DoubleSector) -> Shown:
        label = f"Double sector {command.sector} with {desk.name(command.card)}"
        return Shown(
            f"{label}: {preview(desk, [command.sector])}", (command.card, sector_target(command.sector))
        )

"""Phase 2: setting, rolling and rerolling the dice (SB-11, SB-23, SB-24, SB-107, SB-110)."""

from collections.abc import Iterator

from starturn_domain.kernel import Dice, Seat, breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..state import Pair, Phase
from ..table import PIPS, Act, Desk, Move, Shown, Table
from .charges import charged_with, dice_effect, ongoing, spend_on_dice
from .plutonium import roll_patrol_die, roll_plutonium


def throw(dice: Dice, seat: Seat) -> Pair:
    return dice.roll(by=seat), dice.roll(by=seat)


def open_roll(table: Table) -> None:
    table.emit(e.PhaseBegan(Phase.ROLL, (table.state.active,)))


def gain_ongoing(table: Table) -> bool:
    """Applies each orange reward once before the roll, even one that has just come into force."""
    if table.state.phase is not Phase.ROLL:
        return False
    with Act(table, table.state.active) as act:
        applied = act.work.ongoing
        for card, effects in list(ongoing(act)):
            gained, dice = Haul.of(effects), effects.count(fx.SetDie())
            if card not in applied and (gained or dice):
                act.emit(e.OngoingApplied(act.seat, card, gained))
                for _ in range(dice):
                    act.ask(Choice(Kind.SET_DIE, Origin(card), fx.SetDie()))
    return act.work.ongoing != applied


def open_allocation(table: Table) -> None:
    table.emit(e.PhaseBegan(Phase.ALLOCATE, tuple(table.setup.clockwise_from(table.state.active))))


class SetDie(Move[c.SetDie]):
    group = "Set a die"

    def candidates(self, desk: Desk) -> Iterator[c.SetDie]:
        cards = [None] if desk.choice else charged_with(desk, fx.SetDie)
        return (c.SetDie(number, card) for card in cards for number in PIPS)

    def check(self, desk: Desk, command: c.SetDie) -> None:
        require(len(desk.state.turn.set_dice) < 2, "SB-23", "Both dice are already set.")
        if desk.choice:
            require(command.card is None, "SB-107", "An ongoing reward sets this die, so name no card.")
        elif command.card is None:
            raise breach("SB-23", "Name the card whose ability sets the die.")
        else:
            dice_effect(desk, command.card, fx.SetDie, "SB-23")

    def play(self, act: Act, command: c.SetDie) -> None:
        if command.card:
            spend_on_dice(act, command.card)
        act.emit(e.DieSet(act.seat, command.number))

    def show(self, desk: Desk, command: c.SetDie) -> Shown:
        if command.card is None:
            return Shown(f"Set a die to {command.number}")
        return Shown(f"Set a die to {command.number} with {desk.name(command.card)}", (command.card,))


class Roll(Move[c.Roll]):
    group = "Roll"

    def candidates(self, desk: Desk) -> list[c.Roll]:
        return [c.Roll()]

    def play(self, act: Act, command: c.Roll) -> None:
        table, fixed = act.table, act.state.turn.set_dice
        first, second = *fixed, *(table.dice.roll() for _ in range(2 - len(fixed)))
        act.emit(e.DiceRolled(act.seat, (first, second)))
        if act.setup.expansion:
            roll_patrol_die(table)
        for seat in act.setup.clockwise_from(act.seat):
            each = Act(table, seat)
            if any(fx.PrivateRoll() in effects for _, effects in ongoing(each)):
                act.emit(e.OwnDiceRolled(seat, throw(table.dice, seat)))
            roll_plutonium(each)

    def show(self, desk: Desk, command: c.Roll) -> Shown:
        return Shown("Roll")


def _showing(desk: Desk) -> Pair:
    dice = desk.roll.dice if desk.on_bonus_roll else desk.state.turn.dice
    assert dice is not None
    return dice


class Reroll(Move[c.Reroll]):
    group = "Reroll"

    def candidates(self, desk: Desk) -> Iterator[c.Reroll]:
        return (
            c.Reroll(card, dice) for card in charged_with(desk, fx.Reroll) for dice in ((0, 1), (0,), (1,))
        )

    def check(self, desk: Desk, command: c.Reroll) -> None:
        roll = desk.player.roll
        in_time = roll is None or (roll.bonus and roll.take is None)
        require(in_time, "SB-24", "Dice are rerolled before anyone allocates, shifts or modifies them.")
        require(len(set(command.dice)) == len(command.dice), "SB-24", "Name each die once.")
        dice_effect(desk, command.card, fx.Reroll, "SB-24")

    def play(self, act: Act, command: c.Reroll) -> None:
        spend_on_dice(act, command.card)
        dice = act.table.dice_of(act.seat) if act.on_bonus_roll else act.table.dice
        first, second = (
            dice.roll() if die in command.dice else pips for die, pips in enumerate(_showing(act))
        )
        act.emit(e.DiceRerolled(act.seat, (first, second), act.on_bonus_roll))

    def show(self, desk: Desk, command: c.Reroll) -> Shown:
        which = die_words(_showing(desk), command.dice[0]) if len(command.dice) == 1 else "both dice"
        targets = (command.card, *(f"roll-{die}" for die in command.dice))
        return Shown(f"Reroll {which} with {desk.name(command.card)}", targets)


def die_words(dice: Pair, die: int) -> str:
    return f"the {('first ', 'second ')[die] if dice[0] == dice[1] else ''}{dice[die]}"


class KeepDice(Move[c.KeepDice]):
    group = "Roll"

    def candidates(self, desk: Desk) -> list[c.KeepDice]:
        return [c.KeepDice()]

    def play(self, act: Act, command: c.KeepDice) -> None:
        open_allocation(act.table)

    def show(self, desk: Desk, command: c.KeepDice) -> Shown:
        return Shown("Keep {} and {}".format(*_showing(desk)))

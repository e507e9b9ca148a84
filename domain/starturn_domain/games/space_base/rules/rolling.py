"""Phase 2: setting, rolling and rerolling the dice (SB-11, SB-23, SB-24, SB-107, SB-110)."""

from collections.abc import Iterable
from itertools import chain

from starturn_domain.kernel import Dice, Option, Seat, breach, listed, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..state import Pair, Phase
from ..table import PIPS, Move, Position, Table, distinct_dice, open_choices, settle_choice
from ..words import die_words
from .charges import check_dice_ability, ongoing, paid_by_card, ready_with, spend_on_dice
from .plutonium import roll_patrol_die, roll_plutonium


def roll_pair(dice: Dice, seat: Seat) -> Pair:
    return dice.roll(by=seat), dice.roll(by=seat)


def apply_ongoing(table: Table) -> bool:
    """Applies each orange reward once before its owner rolls, even a new one. True if it applied any."""
    if table.state.phase is not Phase.ROLL:
        return False
    seat = table.state.active
    applied, choices = table.state.work[seat].ongoing, []
    if not (in_force := ongoing(table, seat)):
        return False
    for card, effects in in_force:
        gained, dice = Haul.of(effects), effects.count(fx.SetDie()) if table.setup.rules_version == 1 else 0
        if card not in applied and (gained or dice):
            table.emit(e.OngoingApplied(seat, card, gained))
            choices += [Choice(Kind.SET_DIE, Origin(card), fx.SetDie())] * dice
    open_choices(table, seat, choices)
    return table.state.work[seat].ongoing != applied or _ask_for_a_die(table, seat)


def _ask_for_a_die(table: Table, seat: Seat) -> bool:
    """From version 2 the dice are counted afresh each time, since an ability may come first (SB-107)."""
    if table.setup.rules_version == 1 or len(table.state.turn.set_dice) == 2:
        return False
    cards = [card for card, effects in ongoing(table, seat) for each in effects if each == fx.SetDie()]
    unused = cards[table.state.work[seat].dice_chosen :]
    open_choices(table, seat, [Choice(Kind.SET_DIE, Origin(card), fx.SetDie()) for card in unused[:1]])
    return bool(unused)


def open_allocation(table: Table) -> None:
    table.emit(e.PhaseBegan(Phase.ALLOCATE, tuple(table.setup.clockwise_from(table.state.active))))


class SetDie(Move[c.SetDie]):
    """Uses a card's ability or, if the seat has a choice open, an ongoing reward."""

    timing = "SB-23", "A die is set before you roll."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.SetDie]:
        cards = [None] * bool(position.state.work[seat].choice), ready_with(position, seat, fx.SetDie)
        return (c.SetDie(number, card) for card in chain(*cards) for number in PIPS)

    def check(self, position: Position, seat: Seat, command: c.SetDie) -> None:
        require(len(position.state.turn.set_dice) < 2, "SB-23", "Both dice are already set.")
        choice = position.state.work[seat].choice
        if command.card is None:
            require(choice, "SB-23", "Name the card whose ability sets the die.")
        elif choice and position.setup.rules_version == 1:
            raise breach("SB-107", "An ongoing reward sets this die, so name no card.")
        else:
            check_dice_ability(position, seat, command.card, fx.SetDie, "SB-23")

    def play(self, table: Table, seat: Seat, command: c.SetDie) -> None:
        if command.card is None:
            settle_choice(table, seat)
        else:
            spend_on_dice(table, seat, command.card)
        table.emit(e.DieSet(seat, command.number))

    def option(self, position: Position, seat: Seat, command: c.SetDie) -> Option:
        label, card = f"Set a die to {command.number}", command.card
        detail = "Everyone uses this die."
        if card is None:
            return Option(label, "Set a die", (), command, detail=detail, rule="SB-107", final=True)
        label += f" with {position.setup.name(card)}"
        option = Option(label, "Set a die", (card,), command, detail=detail, rule="SB-23", final=True)
        return paid_by_card(position, seat, card, option)


class Roll(Move[c.Roll]):
    timing = "SB-9", "The active player rolls once, at the start of the turn."

    def play(self, table: Table, seat: Seat, command: c.Roll) -> None:
        fixed = table.state.turn.set_dice
        first, second = *fixed, *(table.dice.roll() for _ in range(2 - len(fixed)))
        table.emit(e.DiceRolled(seat, (first, second)))
        if table.setup.expansion:
            roll_patrol_die(table)
        for each in table.setup.clockwise_from(seat):
            in_force = ongoing(table, each)
            if in_force and any(fx.PrivateRoll() in effects for _, effects in in_force):
                table.emit(e.OwnDiceRolled(each, roll_pair(table.dice, each)))
            roll_plutonium(table, each)

    def option(self, position: Position, seat: Seat, command: c.Roll) -> Option:
        return Option(
            "Roll", "Roll", (), command, detail="Everyone uses these dice.", rule="SB-11", final=True
        )


def _showing(position: Position, seat: Seat) -> Pair:
    roll = position.state.players[seat].roll
    dice = roll.dice if roll and roll.bonus else position.state.turn.dice
    assert dice is not None
    return dice


class Reroll(Move[c.Reroll]):
    timing = "SB-24", "Dice are rerolled before anyone allocates them."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.Reroll]:
        for card in ready_with(position, seat, fx.Reroll):
            yield c.Reroll(card, (0, 1))
            yield from (c.Reroll(card, (die,)) for die in distinct_dice(position, _showing(position, seat)))

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Reroll]:
        return super().legal(position, seat) if ready_with(position, seat, fx.Reroll) else ()

    def check(self, position: Position, seat: Seat, command: c.Reroll) -> None:
        roll = position.state.players[seat].roll
        in_time = roll is None or (roll.bonus and roll.take is None)
        require(in_time, "SB-24", "Dice are rerolled before anyone allocates, shifts or modifies them.")
        require(len(set(command.dice)) == len(command.dice), "SB-24", "Name each die once.")
        check_dice_ability(position, seat, command.card, fx.Reroll, "SB-24")

    def play(self, table: Table, seat: Seat, command: c.Reroll) -> None:
        spend_on_dice(table, seat, command.card)
        bonus, before = table.state.players[seat].on_bonus_roll, _showing(table, seat)
        dice = table.dice_of(seat) if bonus else table.dice
        first, second = (dice.roll() if die in command.dice else pips for die, pips in enumerate(before))
        table.emit(e.DiceRerolled(seat, (first, second), bonus))

    def option(self, position: Position, seat: Seat, command: c.Reroll) -> Option:
        card, dice = command.card, command.dice
        which = die_words(_showing(position, seat), dice[0]) if len(dice) == 1 else "both dice"
        whose = "you alone" if position.state.players[seat].on_bonus_roll else "everyone"
        option = Option(
            f"Reroll {which} with {position.setup.name(card)}",
            "Reroll",
            (card, *(f"roll-{die}" for die in dice)),
            command,
            any_order=len(dice) > 1,
            detail=f"The new result counts for {whose}.",
            rule="SB-24",
            final=True,
        )
        return paid_by_card(position, seat, card, option)


class KeepDice(Move[c.KeepDice]):
    timing = "SB-24", "Dice are kept only when they could be rerolled."

    def play(self, table: Table, seat: Seat, command: c.KeepDice) -> None:
        open_allocation(table)

    def option(self, position: Position, seat: Seat, command: c.KeepDice) -> Option:
        return Option(
            f"Keep {listed(_showing(position, seat))}",
            "Roll",
            (),
            command,
            detail="Everyone then allocates them.",
            rule="SB-24",
            final=True,
        )

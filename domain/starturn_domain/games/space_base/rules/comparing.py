"""Comparing the answers to an `allocate` or an `arrow` prompt by what they pay (SB-121).

Each comparison errs towards asking the player: an effect that cannot be counted makes it fail.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import astuple, replace

from starturn_domain.kernel import Command, Seat

from .. import commands as c
from ..cards import effects as fx
from ..cards.sides import Ability, Haul
from ..console import places, side_in
from ..state import Roll, Take
from ..table import PIPS, Position, choice_of, counts_as_active, roll_of
from .allocating import Allocate, TakeOwnDice
from .arrows import spends_dice, stored_steps
from .charges import ready_on_dice, ready_with
from .ending import GOAL
from .forecasts import forecast_interferes, forecast_succeeds, sector_13_at_most
from .outlook import Outlook, Reach, outlook_of
from .rewards import paying_cards, targets_deployed


def all_alike(position: Position, seat: Seat, answers: Sequence[Command]) -> bool:
    """Whether these are two answers, and they leave the seat with exactly the same."""
    if len(answers) != 2:
        return False
    if isinstance(answers[0], c.Allocate) and isinstance(answers[1], c.Allocate):
        roll = roll_of(position, seat)
        one = outlook_of(position, seat, replace(roll, take=answers[0].take))
        other = outlook_of(position, seat, replace(roll, take=answers[1].take))
        if not _same(one, other) or forecast_interferes(position, seat, roll):
            return False
        # Doubling can tell equal totals apart, and so can a doubling card that is spent and then activated.
        doublers = ready_with(position, seat, fx.Double).keys()
        return not doublers or (one.is_nothing and doublers.isdisjoint(one.cards | other.cards))
    if _are_plain_arrow_answers(position, seat, answers):
        return _same(*(_along_arrow(position, seat, answer, Reach.CERTAIN) for answer in answers))
    return False


def takes_plainly_differ(position: Position, seat: Seat, roll: Roll) -> bool:
    """Settles the usual roll quickly: it can be taken either way, for resources whose totals differ."""
    if roll.take:
        return False
    deployed, difference = not counts_as_active(position, seat), 0
    for sector, sign in ((roll.dice[0], 1), (roll.dice[1], 1), (roll.sum, -1)):
        for card in paying_cards(position, seat, sector, deployed, ()):
            reward = position.setup.rewards[deployed][card]
            if reward.others:
                return False
            difference += sign * sum(astuple(reward.haul))
    return difference != 0


def _same(one: Outlook, other: Outlook) -> bool:
    alike = (one.haul, one.charges, one.bonus_rolls) == (other.haul, other.charges, other.bonus_rolls)
    return alike and not one.rest and not other.rest


class _Range(NamedTuple):
    """What an answer assures, and the most that it could pay."""

    least: Outlook
    most: Outlook


def best_allocation(position: Position, seat: Seat) -> Command | None:
    """An allocation that is at least as good as all else that the seat could make of the dice."""
    roll, abilities = roll_of(position, seat), ready_on_dice(position, seat)
    if any(_defeats_comparison(ability, roll) for ability in abilities.values()):
        return None
    forecasts = forecast_succeeds(position, seat, roll)
    ranges: dict[Roll, _Range] = {}
    for each in _reachable(position, seat, abilities):
        if forecast_succeeds(position, seat, each) > forecasts or forecast_interferes(position, seat, each):
            return None
        least, most = (outlook_of(position, seat, each, reach) for reach in (Reach.ASSURED, Reach.UTMOST))
        ranges[each] = _Range(least, most)
    may_double = any(isinstance(ability.on_dice, fx.Double) for ability in abilities.values())
    other_vp = sector_13_at_most(position, seat, roll).haul.vp if forecasts else 0
    for command in Allocate().legal(position, seat):
        taken = replace(roll, take=command.take)
        rivals = [rival for each, rival in ranges.items() if each != taken]
        # Doubling repeats one sector, so a smaller total could still double for more.
        if may_double and not all(rival.most.is_nothing for rival in rivals):
            continue
        if all(_covers(position, seat, ranges[taken], rival, other_vp) for rival in rivals):
            return command
    return None


def _defeats_comparison(ability: Ability, roll: Roll) -> bool:
    """A reroll could bring anything, and an ability that pays when it is used is a gain by itself."""
    if isinstance(ability.on_dice, fx.Reroll):
        return roll.bonus and roll.take is None
    return not isinstance(ability.on_dice, fx.SetDie) and bool(Haul.of(ability.effects))


def _reachable(position: Position, seat: Seat, abilities: dict[str, Ability]) -> Iterator[Roll]:
    """Every allocation that the seat could come to, as if shifts and modified dice cost nothing."""
    player, rolls = position.state.players[seat], [roll_of(position, seat)]
    if player.own_dice and TakeOwnDice().is_possible(position, seat):
        rolls.append(Roll(player.own_dice, own=True))
    shifts = _shifts(position, seat, abilities)
    modifiers = (card for card, ability in abilities.items() if isinstance(ability.on_dice, fx.ModifyDie))
    turns = sum(player.charges[card] for card in modifiers)
    for roll in rolls:
        if roll.take is not Take.SEPARATE:
            on_console = (by for by in sorted(shifts) if 1 <= roll.sum + by <= position.setup.last_sector)
            yield from (replace(roll, shift=roll.shift + by, take=Take.SUM) for by in on_console)
        if roll.take is not Take.SUM:
            for one, other in product(PIPS, PIPS) if turns else [roll.dice]:
                if _turns_between(roll.dice[0], one) + _turns_between(roll.dice[1], other) <= turns:
                    yield replace(roll, dice=(one, other), take=Take.SEPARATE)


def _shifts(position: Position, seat: Seat, abilities: dict[str, Ability]) -> set[int]:
    """Each total by which the seat's cards and stored dice could move a sum."""
    steps = [stored_steps(position.setup, die) for die in position.state.players[seat].stored_dice]
    for card, ability in abilities.items():
        if isinstance(ability.on_dice, fx.ShiftSum) and card not in position.state.work[seat].shifters:
            steps.append(ability.on_dice.offsets)
    shifts = {0}
    for offsets in steps:
        shifts |= {shift + offset for shift in shifts for offset in offsets}
    return shifts


def _turns_between(one: int, other: int) -> int:
    return min((one - other) % len(PIPS), (other - one) % len(PIPS))


def best_arrow(position: Position, seat: Seat, answers: Sequence[Command]) -> Command | None:
    """An answer to an arrow that is at least as good as the others."""
    if not _are_plain_arrow_answers(position, seat, answers):
        return None
    ranges = [
        _Range(*(_along_arrow(position, seat, answer, reach) for reach in (Reach.ASSURED, Reach.UTMOST)))
        for answer in answers
    ]
    due = [each.sector for each in position.state.work[seat].due]
    later = Outlook(position, seat, roll_of(position, seat), Reach.UTMOST).activate(due)
    if not later.is_helpful:
        return None
    for answer, own in zip(answers, ranges, strict=True):
        if all(_covers(position, seat, own, rival, later.haul.vp) for rival in ranges if rival is not own):
            return answer
    return None


def _are_plain_arrow_answers(position: Position, seat: Seat, answers: Sequence[Command]) -> bool:
    """Another pending choice could pay the cards that this arrow passes over, so there must be none."""
    follows = any(isinstance(answer, c.FollowArrow) for answer in answers)
    return follows and len(position.state.work[seat].choices) == 1 and not any(map(spends_dice, answers))


def _along_arrow(position: Position, seat: Seat, answer: Command, reach: Reach) -> Outlook:
    outlook = Outlook(position, seat, roll_of(position, seat), reach)
    if isinstance(answer, c.FollowArrow):
        outlook.follow(answer.sector, targets_deployed(choice_of(position, seat)))
    return outlook


def _covers(position: Position, seat: Seat, own: _Range, rival: _Range, other_vp: int) -> bool:
    """Whether `own` assures all that `rival` could pay, with no drawback. `other_vp` may come besides."""
    if rival.most.rest or rival.most.may_shift or not own.most.is_helpful:
        return False
    least, most = own.least, rival.most
    if any(ours < theirs for ours, theirs in zip(astuple(least.haul), astuple(most.haul), strict=True)):
        return False
    if any(least.charges.get(card, 0) < count for card, count in most.charges.items()):
        return False
    if least.bonus_rolls < most.bonus_rolls:
        return False
    # A player who is behind may not want to trigger the end.
    vp, score = own.most.haul.vp, position.state.players[seat].vp
    if vp > rival.least.haul.vp and score < GOAL <= score + other_vp + vp:
        return False
    return own.most.bonus_rolls <= rival.least.bonus_rolls or not _bonus_roll_can_harm(position, seat)


def _bonus_roll_can_harm(position: Position, seat: Seat) -> bool:
    cards = position.setup.cards
    sides = (
        side_in(cards[card], at, deployed) for card, at, deployed in places(position.state.players[seat])
    )
    effects = (effect for side in sides for effect in fx.walk(side.reward))
    return any(isinstance(effect, fx.Rearranging | fx.MoveCharge) for effect in effects)

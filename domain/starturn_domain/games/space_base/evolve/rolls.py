"""The events of a roll, from the throw to its last reward."""

from msgspec.structs import replace

from .. import events as e
from ..choices import Kind, Queued
from ..edits import with_charges, with_haul, with_player, with_roll, with_turn, with_work, without
from ..state import Due, Phase, Roll, State, Take
from ..terms import Setup


def roll(setup: Setup, state: State, event: e.RollEvent) -> State:
    seat, player = event.seat, state.players[event.seat]
    match event:
        case e.DieSet(number=number):
            return with_turn(state, set_dice=(*state.turn.set_dice, number))
        case e.DiceRolled(dice=dice):
            return replace(with_turn(state, dice=dice), phase=Phase.REROLL)
        case e.DiceRerolled(dice=dice, bonus=bonus):
            return with_roll(state, seat, dice=dice) if bonus else with_turn(state, dice=dice)
        case e.OwnDiceRolled(dice=dice):
            return with_player(state, seat, own_dice=dice)
        case e.PlutoniumRolled():
            return state
        case e.DieStored(die=die):
            stored = (*player.stored_dice, die)
            return with_player(state, seat, dice=without(player.dice, die), stored_dice=stored)
        case e.BonusRollEarned():
            state = with_work(state, seat, bonus_rolls_earned=state.work[seat].bonus_rolls_earned + 1)
            return with_player(state, seat, bonus_rolls=player.bonus_rolls + 1)
        case e.BonusRolled(dice=dice):
            return with_player(state, seat, roll=Roll(dice, bonus=True), bonus_rolls=player.bonus_rolls - 1)


def allocation(setup: Setup, state: State, event: e.AllocationEvent) -> State:
    seat, player, work = event.seat, state.players[event.seat], state.work[event.seat]
    match event:
        case e.DiceAllocated():
            state = with_work(state, seat, due=tuple(map(Due, event.sectors)), shifters=())
            return with_roll(state, seat, take=event.take, allocated=True)
        case e.RewardsCollected():
            return with_player(with_work(state, seat, paid=(), doubler=None), seat, roll=None, own_dice=None)
        case e.OwnDiceTaken(dice=dice):
            return with_player(state, seat, roll=Roll(dice, own=True), own_dice=None)
        case e.StoredDieSpent(die=die):
            stored = without(player.stored_dice, die)
            return with_player(state, seat, dice=(*player.dice, die), stored_dice=stored)
        case e.SumShifted(source=source, by=by):
            assert player.roll is not None
            state = with_work(state, seat, shifters=(*work.shifters, source))
            return with_roll(state, seat, shift=player.roll.shift + by, take=Take.SUM)
        case e.DieModified(dice=dice):
            return with_roll(state, seat, dice=dice, take=Take.SEPARATE)
        case e.SectorDoubled(card=card, sector=sector):
            return with_work(state, seat, due=(*work.due, Due(sector, card)))


def reward(setup: Setup, state: State, event: e.RewardEvent) -> State:
    seat, work = event.seat, state.work[event.seat]
    match event:
        case e.SectorActivated():
            index = [due.sector for due in work.due].index(event.sector)
            rest = work.due[:index] + work.due[index + 1 :]
            return with_work(state, seat, due=rest, paid=(), doubler=work.due[index].doubler)
        case e.ArrowFollowed():
            return state
        case e.CardActivated():
            state = with_haul(with_work(state, seat, paid=(*work.paid, event.card)), seat, event.gained)
            return _charged(state, seat, event.card) if event.charged else state
        case e.ResourcesGained(gained=gained):
            return with_haul(state, seat, gained)
        case e.OngoingApplied(card=card, gained=gained):
            return with_haul(with_work(state, seat, ongoing=(*work.ongoing, card)), seat, gained)
        case e.VpLost(vp=vp):
            return with_player(state, seat, vp=state.players[seat].vp - vp)
        case e.AbilityUsed(card=card, charges=charges):
            return with_charges(with_work(state, seat, uses=work.uses + 1), seat, card, -charges)
        case e.ChargePlaced(card=card):
            return _charged(state, seat, card)
        case e.ChargeMoved(card=card, to=to):
            return _charged(with_charges(state, seat, card, -1), seat, to)


def _charged(state: State, seat: int, card: str) -> State:
    return with_charges(with_work(state, seat, resting=False), seat, card, 1)


def choice(setup: Setup, state: State, event: e.ChoiceEvent) -> State:
    seat, work = event.seat, state.work[event.seat]
    match event:
        case e.ChoicesOpened(choices=choices):
            return with_work(state, seat, choices=choices + work.choices)
        case e.ChoiceSettled(kind=Kind.SET_DIE, skipped=False):
            return with_work(state, seat, choices=work.choices[1:], dice_chosen=work.dice_chosen + 1)
        case e.ChoiceSettled() | e.ChoiceDeferred():
            return with_work(state, seat, choices=work.choices[1:])
        case e.EffectQueued(card=card, effect=effect):
            return with_work(state, seat, queued=(*work.queued, Queued(card, effect)))
        case e.EffectReached():
            return with_work(state, seat, queued=work.queued[1:])

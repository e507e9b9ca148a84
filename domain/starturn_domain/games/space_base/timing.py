"""The refusal of a command that comes at the wrong time, with the rule that says when it belongs."""

from starturn_domain.kernel import Command, Reason, Refusal, Seat

from . import commands as c
from .asks import asks
from .table import Position

_WHEN: dict[type[Command], tuple[str, str]] = {
    c.PlaceCube: ("SB-77", "The first forecast cube is placed at set-up."),
    c.Overrun: ("SB-92", "A sector is given up only when the neuromycelia spread."),
    c.UseAbility: ("SB-22", "Abilities are used before the roll, and before and after the buy."),
    c.Pass: ("SB-121", "Only an ability window can be passed."),
    c.Skip: ("SB-121", "There is nothing to skip now."),
    c.SetDie: ("SB-23", "A die is set before you roll."),
    c.Roll: ("SB-9", "The active player rolls once, at the start of the turn."),
    c.Reroll: ("SB-24", "Dice are rerolled before anyone allocates them."),
    c.KeepDice: ("SB-24", "Dice are kept only when they could be rerolled."),
    c.TakeOwnDice: ("SB-110", "Your own pair is taken when you allocate."),
    c.ShiftSum: ("SB-25", "A sum is shifted when you allocate."),
    c.ModifyDie: ("SB-67", "A die is modified when you allocate."),
    c.Allocate: ("SB-11", "Each roll is allocated once, when the dice are settled."),
    c.DoubleSector: ("SB-26", "A sector is doubled, with a charged ability, just after you allocate."),
    c.AcceptForecast: ("SB-78", "You have no successful forecast to accept."),
    c.ChooseReward: ("SB-13", "You have no reward to choose."),
    c.FollowArrow: ("SB-15", "You have no arrow to follow."),
    c.Cure: ("SB-96", "A cure is a reward, and you have none to use."),
    c.Collect: ("SB-96", "Rewards wait only behind a cure."),
    c.PlaceCard: ("SB-96", "You have no card to place."),
    c.PlaceCharge: ("SB-32", "You have no charge to place."),
    c.MoveCharge: ("SB-32", "No effect lets you move a charge now."),
    c.SwapCards: ("SB-31", "No effect lets you swap cards now."),
    c.MoveDeployed: ("SB-108", "No effect lets you move deployed cards now."),
    c.Deploy: ("SB-114", "No effect lets you deploy a ship now."),
    c.ChooseDeck: ("SB-106", "No effect lets you search a deck now."),
    c.Claim: ("SB-29", "No effect lets you claim a ship now."),
    c.BuyCard: ("SB-35", "The active player buys once everyone has gained their rewards."),
    c.BuyUpgrade: ("SB-103", "Upgrades are bought in your own buy phase."),
    c.BuyDie: ("SB-56", "Dice are bought on your own turn, after the rewards."),
    c.BuyCube: ("SB-82", "Cubes are bought in your own buy phase."),
    c.MoveCube: ("SB-82", "Cubes are moved in your own buy phase."),
    c.EndTurn: ("SB-9", "The active player ends the turn in the buy phase."),
}


def untimely(position: Position, seat: Seat, command: Command) -> Refusal:
    rule, detail = _WHEN.get(type(command), ("SB-9", "That is not a move in this game."))
    if seat in asks(position.state):
        return Refusal(Reason.AGAINST_THE_RULES, detail, rule=rule)
    return Refusal(Reason.NOT_YOUR_TURN, f"You are not asked now. {detail}", rule=rule)

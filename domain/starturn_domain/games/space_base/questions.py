"""One table of the commands that each kind of prompt takes. It both lists them and gates them."""

from collections.abc import Iterator
from typing import Any

from starturn_domain.kernel import Command, Value, require

from . import commands as c
from .choices import Kind
from .events import ShipsReturned
from .rules import (
    allocating,
    arrows,
    buying,
    charges,
    choosing,
    claiming,
    forecasts,
    overrun,
    placing,
    plutonium,
    rearranging,
    rolling,
    turns,
)
from .table import Act, Desk, Move, Shown


class Question(Value):
    """The first of `takes` that has an option gives the safe default. `rule` is what asks it."""

    rule: str
    text: str
    takes: tuple[type[Command], ...]
    skip: str = "Skip"


_BUYS = (c.BuyCard, c.UseAbility, c.BuyDie, c.BuyUpgrade, c.BuyCube, c.MoveCube)
_DICE = (c.Allocate, c.TakeOwnDice, c.ShiftSum, c.ModifyDie, c.Reroll)

QUESTIONS: dict[str, Question] = {
    Kind.FIRST_CUBE: Question("SB-77", "Choose the number that you forecast.", (c.PlaceCube,)),
    Kind.LIGHT_SPEED: Question(
        "SB-6",
        "Buy any of your ships at exact cost. You have {credits}, and whoever keeps the most starts.",
        (c.Skip, c.BuyCard),
        "Return the rest",
    ),
    Kind.OVERRUN: Question("SB-92", "The neuromycelia spread. Choose a sector to be overrun.", (c.Overrun,)),
    Kind.ABILITY: Question("SB-22", "You may use an ability {window}.", (c.Pass, c.UseAbility)),
    Kind.SET_DIE: Question("SB-107", "{card}: choose one die's result.", (c.SetDie, c.Skip)),
    Kind.ROLL: Question("SB-9", "Your turn. Roll the dice.", (c.Roll, c.SetDie, c.UseAbility)),
    Kind.REROLL: Question("SB-24", "You rolled {dice}. Keep them or reroll.", (c.KeepDice, c.Reroll)),
    Kind.ALLOCATE: Question("SB-11", "Allocate {dice} to your {side}, apart or as a sum.", _DICE),
    Kind.DOUBLE: Question(
        "SB-26", "You may double a sector.", (c.Skip, c.DoubleSector), "Double nothing more"
    ),
    Kind.FORECAST: Question(
        "SB-80", "Your forecast came true.", (c.AcceptForecast, c.Skip), "Decline, and keep your cubes"
    ),
    Kind.REWARD: Question("SB-13", "{card}: choose your reward.", (c.ChooseReward, c.Skip)),
    Kind.ARROW: Question("SB-15", "{card}: follow its arrow.", (c.FollowArrow, c.Skip), "Do not follow it"),
    Kind.CURE: Question("SB-96", "Choose a sector to cure.", (c.Cure, c.Collect, c.Skip)),
    Kind.PLACE: Question("SB-96", "Place {card}.", (c.PlaceCard,)),
    Kind.PLACE_CHARGE: Question("SB-32", "{card}: charge another card.", (c.PlaceCharge, c.Skip)),
    Kind.MOVE_CHARGE: Question("SB-32", "{card}: move a charge.", (c.Skip, c.MoveCharge)),
    Kind.EXCHANGE: Question(
        "SB-31", "{card}: choose the ship that it trades places with.", (c.Skip, c.SwapCards)
    ),
    Kind.SWAP_CARDS: Question(
        "SB-109", "{card}: swap a stationed and a deployed ship.", (c.Skip, c.SwapCards)
    ),
    Kind.MOVE_DEPLOYED: Question(
        "SB-108", "{card}: move one sector's deployed cards to the right.", (c.Skip, c.MoveDeployed)
    ),
    Kind.DEPLOY: Question("SB-114", "{card}: deploy any ships.", (c.Skip, c.Deploy), "Deploy nothing more"),
    Kind.CLAIM: Question("SB-29", "{card}: you may {effect}.", (c.Skip, c.Claim), "Claim nothing more"),
    Kind.DECK: Question("SB-106", "{card}: choose a deck to search for an arrow.", (c.ChooseDeck,)),
    Kind.SEARCH: Question("SB-106", "{card}: take a ship from the deck.", (c.Claim, c.Skip), "Take nothing"),
    Kind.EXTRA_BUY: Question(
        "SB-27", "{card}: you may {effect}. You have {credits}.", (c.Skip, c.BuyCard), "Buy nothing more"
    ),
    Kind.BUY: Question("SB-35", "You have {credits}. {buying}", (c.EndTurn, *_BUYS)),
    Kind.PAUSE: Question(
        "SB-121", "A long run of effects has paused, with more to come.", (c.Skip,), "Go on"
    ),
}


class Skip(Move[c.Skip]):
    """Declines an optional choice, or closes one that has no answer short of spending a stored die."""

    group = "Skip"

    def candidates(self, desk: Desk) -> list[c.Skip]:
        return [c.Skip()]

    def check(self, desk: Desk, command: c.Skip) -> None:
        question = QUESTIONS[desk.asked.kind]
        answers = (each for kind in question.takes if kind is not c.Skip for each in MOVES[kind].legal(desk))
        owed = (answer for answer in answers if not spends_dice(answer))
        require(desk.asked.optional or next(owed, None) is None, question.rule, "This is not optional.")

    def play(self, act: Act, command: c.Skip) -> None:
        if act.asked.kind is Kind.LIGHT_SPEED and act.player.drawn:
            act.emit(ShipsReturned(act.seat, act.player.drawn))

    def show(self, desk: Desk, command: c.Skip) -> Shown:
        return Shown(QUESTIONS[desk.asked.kind].skip)


def spends_dice(command: Command) -> bool:
    return isinstance(command, c.FollowArrow) and bool(command.dice)


MOVES: dict[type[Command], Move[Any]] = {
    c.PlaceCube: forecasts.PlaceCube(),
    c.Overrun: overrun.Overrun(),
    c.UseAbility: choosing.UseAbility(),
    c.Pass: choosing.Pass(),
    c.Skip: Skip(),
    c.SetDie: rolling.SetDie(),
    c.Roll: rolling.Roll(),
    c.Reroll: rolling.Reroll(),
    c.KeepDice: rolling.KeepDice(),
    c.TakeOwnDice: allocating.TakeOwnDice(),
    c.ShiftSum: allocating.ShiftSum(),
    c.ModifyDie: allocating.ModifyDie(),
    c.Allocate: allocating.Allocate(),
    c.DoubleSector: allocating.DoubleSector(),
    c.AcceptForecast: forecasts.AcceptForecast(),
    c.ChooseReward: choosing.ChooseReward(),
    c.FollowArrow: arrows.FollowArrow(),
    c.Cure: overrun.Cure(),
    c.Collect: overrun.Collect(),
    c.PlaceCard: placing.PlaceCard(),
    c.PlaceCharge: charges.PlaceCharge(),
    c.MoveCharge: charges.MoveCharge(),
    c.SwapCards: rearranging.SwapCards(),
    c.MoveDeployed: rearranging.MoveDeployed(),
    c.Deploy: rearranging.Deploy(),
    c.ChooseDeck: claiming.ChooseDeck(),
    c.Claim: claiming.Claim(),
    c.BuyCard: buying.BuyCard(),
    c.BuyUpgrade: buying.BuyUpgrade(),
    c.BuyDie: plutonium.BuyDie(),
    c.BuyCube: forecasts.BuyCube(),
    c.MoveCube: forecasts.MoveCube(),
    c.EndTurn: turns.EndTurn(),
}


def answers(desk: Desk, kind: str) -> Iterator[Command]:
    for each in QUESTIONS[kind].takes:
        yield from MOVES[each].legal(desk)

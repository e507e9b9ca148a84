"""One table of the commands that each kind of prompt takes. It both lists them and gates them."""

from collections.abc import Callable
from typing import Any

from starturn_domain.kernel import Command, Menu, Option, Seat, Value

from . import commands as c
from .asks import Kind, asks
from .events import AnyEvent
from .pieces import piece_name
from .rules import aftermath, attack, building, movement, opening, production, stealing, trade, turns, yard
from .state import State
from .table import Position, Table
from .timing import check_still_open, untimely


class Action(Value):
    """A rule either emits its events at the table or returns its only one."""

    rule: Callable[[Table, Seat, Any], AnyEvent | None]
    options: Callable[[Position, Seat], list[Option]] | None


ACTIONS: dict[type[Command], Action] = {
    c.ChoosePad: Action(opening.choose_pad, opening.pad_options),
    c.Roll: Action(production.roll, production.roll_options),
    c.Discard: Action(production.discard, production.discard_options),
    c.TakeProduction: Action(production.take_production, production.production_options),
    c.StealPlanetary: Action(stealing.steal_planetary, stealing.planetary_options),
    c.StealLunar: Action(stealing.steal_lunar, stealing.lunar_options),
    c.SkipSteal: Action(stealing.skip_steal, stealing.skip_options),
    c.PayMove: Action(movement.pay_move, movement.pay_options),
    c.Fly: Action(movement.fly, movement.fly_options),
    c.TradeWithYard: Action(yard.trade_with_yard, yard.trade_options),
    c.PlayPlusOne: Action(yard.play_plus_one, yard.plus_one_options),
    c.Jettison: Action(yard.jettison, yard.jettison_options),
    c.OfferTrade: Action(trade.offer_trade, None),
    c.AcceptTrade: Action(trade.accept_trade, trade.accept_options),
    c.DeclineTrade: Action(trade.decline_trade, trade.decline_options),
    c.CloseOffer: Action(trade.close_offer, trade.close_options),
    c.BuildBase: Action(building.build_base, building.base_options),
    c.BuildScout: Action(building.build_scout, building.scout_options),
    c.BuyResearch: Action(building.buy_research, building.research_options),
    c.PayRepair: Action(building.pay_repair, building.repair_options),
    c.DeclareAttack: Action(attack.declare, attack.declare_options),
    c.OfferSupport: Action(attack.offer_support, attack.wager_options),
    c.DeclineSupport: Action(attack.decline_support, attack.decline_support_options),
    c.RetractSupport: Action(attack.retract_support, attack.retract_options),
    c.ChooseSupport: Action(attack.choose_support, attack.choose_support_options),
    c.PlayDefense: Action(attack.play_defense, attack.play_defense_options),
    c.DeclineDefense: Action(attack.decline_defense, attack.decline_defense_options),
    c.WithdrawAttack: Action(attack.withdraw, attack.withdraw_options),
    c.RollAttack: Action(attack.roll_attack, attack.roll_options),
    c.Forfeit: Action(aftermath.forfeit, aftermath.forfeit_options),
    c.Retreat: Action(aftermath.retreat, aftermath.retreat_options),
    c.TakeReward: Action(aftermath.take_reward, aftermath.reward_options),
    c.SkipFollowUp: Action(aftermath.skip_follow_up, aftermath.skip_follow_up_options),
    c.Undo: Action(turns.undo, turns.undo_options),
    c.EndTurn: Action(turns.end_turn, turns.end_turn_options),
}


class Question(Value):
    """The first of `takes` that has an option gives the safe default. `text` may name the open dealing."""

    text: str
    takes: tuple[type[Command], ...]


_MOVES = (c.PayMove, c.Fly)
_BUILDS = (c.BuyResearch, c.PayRepair, c.BuildBase, c.BuildScout)
_TRADES = (c.TradeWithYard, c.OfferTrade, c.PlayPlusOne, c.Jettison)

QUESTIONS: dict[str, Question] = {
    Kind.PAD: Question("You go first. Choose your Launch Pad.", (c.ChoosePad,)),
    Kind.LAUNCH: Question(
        "Launch: pay for a Move and fly your Cruiser off its pad.", (c.EndTurn, *_MOVES, c.Undo)
    ),
    Kind.ROLL: Question("Your turn. Roll for production.", (c.Roll, c.PlayPlusOne, c.Jettison, c.Undo)),
    Kind.BACKFIRE: Question("Your EMP backfired. Discard two Planetary cards.", (c.Discard,)),
    Kind.OVERFLOW: Question("Not all of your production fits. Choose what to take.", (c.TakeProduction,)),
    Kind.STEAL: Question(
        "Your EMP hit. You may steal.", (c.SkipSteal, c.StealPlanetary, c.StealLunar, c.Jettison, c.Undo)
    ),
    Kind.ACTION: Question(
        "Your turn. Move, build, trade or attack.",
        (c.EndTurn, *_BUILDS, *_MOVES, c.DeclareAttack, *_TRADES, c.Undo),
    ),
    Kind.TRADE: Question("{dealing}", (c.DeclineTrade, c.AcceptTrade, c.OfferTrade)),
    Kind.OWN_OFFER: Question("{dealing} You may close the offer.", (c.CloseOffer,)),
    Kind.SUPPORT: Question("{dealing} Will you offer Support?", (c.DeclineSupport, c.OfferSupport)),
    Kind.OWN_WAGER: Question("{dealing} You may retract your Support.", (c.RetractSupport,)),
    Kind.CHOOSE_SUPPORT: Question(
        "{dealing} Choose your Support.", (c.ChooseSupport, c.WithdrawAttack, c.Jettison)
    ),
    Kind.DEFENSE: Question("{dealing} Will you play the Defense card?", (c.DeclineDefense, c.PlayDefense)),
    Kind.OWN_ATTACK: Question("{dealing} You may withdraw.", (c.WithdrawAttack, c.Jettison)),
    Kind.ATTACK_DICE: Question("{dealing} Roll or withdraw.", (c.WithdrawAttack, c.RollAttack, c.Jettison)),
    Kind.FORFEIT: Question("You lost the fight. Choose what to forfeit.", (c.Forfeit,)),
    Kind.RETREAT: Question("You lost the fight. Choose where your Ship retreats.", (c.Retreat,)),
    Kind.REWARD: Question("Your side won the fight. Choose your reward.", (c.TakeReward,)),
    Kind.FOLLOW_UP: Question(
        "You may attack the other piece on that space.", (c.SkipFollowUp, c.DeclareAttack, c.Jettison)
    ),
}


def decide(table: Table, seat: Seat, command: Command) -> None:
    check_still_open(table.state, command)
    kind = asks(table.state)[seat].kind
    if type(command) not in QUESTIONS[kind].takes:
        raise untimely(table, seat, command, kind)
    if event := ACTIONS[type(command)].rule(table, seat, command):
        table.emit(event)


def menu(position: Position, seat: Seat) -> Menu:
    question = QUESTIONS[asks(position.state)[seat].kind]
    options: list[Option] = []
    for command in question.takes:
        if listed := ACTIONS[command].options:
            options += listed(position, seat)
    forms = trade.offer_forms(position, seat) if c.OfferTrade in question.takes else []
    return Menu(question.text.format(dealing=_dealing(position.state)), tuple(options), tuple(forms))


def _dealing(state: State) -> str:
    if offer := state.offer:
        return f"Seat {offer.by} offers {offer.give} to seat {offer.to} for {offer.take}."
    if fight := state.attack:
        support = f", supported by seat {fight.support.seat}" if fight.support else ""
        return f"Seat {fight.attacker} attacks seat {fight.defender}'s {piece_name(fight.target)}{support}."
    return ""

"""Refusals for a command that comes at the wrong time, each naming the rule that says when it is right."""

from starturn_domain.kernel import Command, Reason, Refusal, Seat

from . import commands as c
from .asks import Kind
from .phases import Stage
from .state import State
from .table import Position

_WHEN: list[tuple[tuple[type[Command], ...], str, str]] = [
    ((c.ChoosePad,), "TX-4", "The first player chooses a Launch Pad, once."),
    ((c.Roll,), "TX-7", "You roll once, at the start of your turn."),
    ((c.TakeProduction,), "TX-14", "You have no production to choose from now."),
    ((c.Discard,), "TX-17", "You discard only when your EMP backfires."),
    ((c.StealPlanetary, c.StealLunar, c.SkipSteal), "TX-16", "You steal after your EMP, before any action."),
    ((c.PlayPlusOne,), "TX-30", "Plus One is played on your own turn, with nothing else under way."),
    ((c.Jettison,), "TX-31", "You jettison on your own turn, but not while cards are owed or offered."),
    ((c.OfferTrade,), "TX-27", "The active player opens trades, in the Action Phase, one at a time."),
    ((c.AcceptTrade, c.DeclineTrade), "TX-27", "That offer is not made to you."),
    ((c.CloseOffer,), "TX-94", "Only its maker closes an offer."),
    ((c.OfferSupport, c.DeclineSupport), "TX-40", "You are not asked for Support."),
    ((c.ChooseSupport,), "TX-40", "The attacker chooses Support once, before the defender answers."),
    ((c.RetractSupport,), "TX-42", "Support is retracted before the Defense card or the dice, if at all."),
    (
        (c.PlayDefense, c.DeclineDefense),
        "TX-42",
        "The defender plays the card after Support, before the dice.",
    ),
    ((c.WithdrawAttack,), "TX-43", "Only the attacker withdraws, and only before the dice."),
    ((c.RollAttack,), "TX-44", "The attacker rolls once Support and Defense are settled."),
    ((c.Forfeit,), "TX-46", "You owe no forfeit now."),
    ((c.Retreat,), "TX-47", "You have no Ship to retreat now."),
    ((c.TakeReward,), "TX-48", "You are owed no reward now."),
    ((c.SkipFollowUp,), "TX-52", "You have no second Attack to skip."),
    ((c.Undo,), "TX-53", "You undo on your own turn, with nothing else under way."),
]
_RULE_FOR = {command: (rule, detail) for commands, rule, detail in _WHEN for command in commands}


def check_still_open(state: State, command: Command) -> None:
    if isinstance(command, c.OfferAnswer) and (state.offer is None or state.offer.number != command.offer):
        raise Refusal(Reason.STALE_PROMPT, "That offer is not open.", rule="TX-94", field="command.offer")
    if isinstance(command, c.AttackAnswer):
        attack = state.attack
        is_support = isinstance(command, c.OfferSupport | c.DeclineSupport)
        if (
            attack is None
            or attack.number != command.attack
            or (is_support and attack.stage is not Stage.SUPPORT)
        ):
            raise Refusal(
                Reason.STALE_PROMPT, "That Attack has moved on.", rule="TX-94", field="command.attack"
            )


def untimely(position: Position, seat: Seat, command: Command, asked: str | None) -> Refusal:
    """`asked` is the kind of the sender's prompt, if they have one."""
    setup, state = position.setup, position.state
    if (
        isinstance(command, c.OfferSupport)
        and setup.options.teams
        and not setup.same_side(seat, state.active)
    ):
        rule, detail = "TX-64", "Only the attacker's allies may Support."
    else:
        rule, detail = _rule_against(state, command, asked)
    return Refusal(Reason.AGAINST_THE_RULES if asked else Reason.NOT_YOUR_TURN, detail, rule=rule)


def _rule_against(state: State, command: Command, asked: str | None) -> tuple[str, str]:
    if asked and state.round == 1 and isinstance(command, c.Roll):
        return "TX-8", "Your first turn has no Production Phase."
    if asked == Kind.LAUNCH:
        return "TX-68", "Pay for a Move and fly your Cruiser off its Launch Pad before anything else."
    if isinstance(command, c.Undo) and state.attack and state.attack.outcome:
        return "TX-54", "A rolled Attack is final."
    if type(command) in _RULE_FOR and (asked or not isinstance(command, c.Roll)):
        return _RULE_FOR[type(command)]
    if asked is None:
        return "TX-7", "It is not your turn."
    if asked == Kind.STEAL:
        return "TX-16", "Steal, or skip the steal, before any action."
    if asked == Kind.ROLL:
        return "TX-7", "Roll for production before any action."
    return "TX-7", "Answer your prompt first: actions belong to your own Action Phase."

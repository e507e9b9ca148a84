"""What happens by itself after a move."""

from collections.abc import Callable

from starturn_domain.kernel import Event

from .. import events as e
from ..table import Table
from . import aftermath, attack, production, support, trade, turns

_STEP_AFTER: dict[type[Event], Callable[[Table], None]] = {
    e.RepairDealt: turns.begin_first_turn,
    e.ProductionRolled: production.resolve_roll,
    e.CardsForfeited: production.produce,  # Outside an Attack, only a backfire forfeits cards.
    e.CardsProduced: production.resume_payout,
    e.PlanetaryStolen: turns.begin_actions,
    e.LunarStolen: turns.begin_actions,
    e.StealSkipped: turns.begin_actions,
    e.ShipMoved: turns.land_if_arrived,
    e.TurnEnded: turns.pass_turn,
    e.TradeOffered: trade.decline_if_impossible,
}
_STEP_OF_ATTACK_AFTER: dict[type[Event], Callable[[Table], None]] = {
    e.AttackDeclared: support.ask_supporters,
    e.SupportRetracted: support.after_retraction,
    e.SupportDeclined: attack.ask_defender,
    e.SupportChosen: attack.ask_defender,
    e.DefensePlayed: attack.ask_for_dice,
    e.DefenseDeclined: attack.ask_for_dice,
    e.AttackResolved: aftermath.settle,
    e.CardsForfeited: aftermath.after_forfeit,
    e.ShipRetreated: aftermath.offer_reward,
    e.RewardTaken: aftermath.offer_follow_up,
}


def advance(table: Table) -> None:
    """Picks the next step from the move's last event. Each step continues until a seat has a choice."""
    steps = _STEP_OF_ATTACK_AFTER if table.state.attack else _STEP_AFTER
    if step := steps.get(type(table.events[-1])):
        step(table)
    trade.lapse_offers(table)

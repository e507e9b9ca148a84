"""Which part of the expert answers which prompt. The rest are answered as `standard` does, by our values."""

from collections.abc import Callable, Mapping

from starturn_domain.kernel import Chance, Command, Knowledge

from .. import commands as c
from ..asks import Kind
from ..board import board_of
from ..bot import flying, holding, shopping, standard_bot
from ..bot.policy import ANSWERS
from ..bot.trading import answer_pending_offer
from ..content import Terrain
from . import fighting, trading
from .outlook import Outlook
from .planning import attack_before, best_plan

_ANSWERS: Mapping[str, Callable[[Outlook], Command]] = {
    **ANSWERS,
    Kind.TRADE: trading.answer_offer,
    Kind.SUPPORT: fighting.offer_support,
    Kind.DEFENSE: fighting.defend,
    Kind.ATTACK_DICE: fighting.roll_or_withdraw,
    Kind.FOLLOW_UP: fighting.follow_up,
}


def think(knowledge: Knowledge, chance: Chance) -> Command:
    outlook = Outlook(knowledge.document, board_of(knowledge.content))
    kind = outlook.prompt.kind
    # There is nothing to plan on a pad, and a landed seat only collects for its allies.
    if kind not in _ANSWERS or outlook.me.landed or outlook.places[outlook.cruiser].terrain is Terrain.PAD:
        return standard_bot(knowledge.document, knowledge.content, chance)
    return _act(outlook, knowledge, chance) if kind == Kind.ACTION else _ANSWERS[kind](outlook)


def _act(outlook: Outlook, knowledge: Knowledge, chance: Chance) -> Command:
    """Every command spends cards, steps or a per-turn limit, so every turn ends."""
    if (
        command := answer_pending_offer(outlook)
        or shopping.build_base(outlook)
        or trading.make_offer(outlook)
    ):
        return command
    plan = best_plan(outlook, knowledge.sample(chance))
    lands = any(site.terrain is Terrain.TERRA_PROXIMA for site in plan.placing.flights.values())
    attack = None if lands else attack_before(outlook, plan)
    return attack or plan.first or flying.refuel(outlook) or holding.tidy(outlook) or c.EndTurn()

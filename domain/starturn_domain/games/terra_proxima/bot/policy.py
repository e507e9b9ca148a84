"""Which part of the bot answers which prompt, and the order in which it considers actions."""

from collections.abc import Callable

from starturn_domain.kernel import Chance, Command

from .. import commands as c
from ..asks import Kind
from ..board import board_of
from ..content import Content
from ..views import Document
from . import fighting, flying, holding, shopping, trading
from .situation import Situation

# Tried in order after every command. Each spends cards, steps or a per-turn limit, so every turn ends.
_PRIORITIES: tuple[Callable[[Situation], Command | None], ...] = (
    trading.answer_pending_offer,
    shopping.build_base,
    flying.press_inward,
    shopping.buy_cheaply,
    fighting.attack,
    trading.make_offer,
    shopping.buy_at_any_price,
    flying.move,
    flying.refuel,
    holding.tidy,
)


def _act(situation: Situation) -> Command:
    return next(filter(None, (consider(situation) for consider in _PRIORITIES)), c.EndTurn())


ANSWERS: dict[str, Callable[[Situation], Command]] = {
    Kind.LAUNCH: flying.launch,
    Kind.BACKFIRE: holding.give_up_least,
    Kind.OVERFLOW: holding.take_best,
    Kind.STEAL: holding.steal,
    Kind.ACTION: _act,
    Kind.TRADE: trading.answer_offer,
    Kind.SUPPORT: fighting.offer_support,
    Kind.CHOOSE_SUPPORT: fighting.choose_support,
    Kind.DEFENSE: fighting.defend,
    Kind.ATTACK_DICE: fighting.roll_or_withdraw,
    Kind.FORFEIT: holding.give_up_least,
    Kind.RETREAT: flying.retreat,
    Kind.REWARD: holding.take_best,
    Kind.FOLLOW_UP: fighting.follow_up,
}


def standard_bot(document: Document, content: Content, chance: Chance) -> Command:
    situation = Situation(document, board_of(content))
    prompt = situation.prompt
    if pads := situation.offered(c.ChoosePad):
        return pads[chance.randrange(len(pads))]
    answer = ANSWERS.get(prompt.kind)
    return answer(situation) if answer else prompt.options[prompt.default].command

"""Attacks, Support and the Defense card, each judged by its expected gain."""

from functools import cache

from starturn_domain.kernel import Command, Seat, Value

from .. import commands as c
from ..cards import STAKES, Cards, loads
from ..phases import Attack
from ..pieces import PieceId
from ..rules.aftermath import PLANETARY_LOOT, loot
from ..rules.odds import MOST_RESEARCH_BONUS, SUPPORT_BONUS, chances, defense_bonus
from .situation import Situation

# What each of these losses costs the defender, in Planetary cards.
DEFENSE_CARD_WORTH = 3.0
RETREAT_WORTH = 1.0
FORFEIT_WORTH = 1.0

LEAST_GAIN = 0.05


class Odds(Value):
    win: float
    loss: float


@cache
def odds_at(edge: int) -> Odds:
    wins, losses = chances(edge)
    return Odds(wins / 36, losses / 36)


def _edge(situation: Situation, attacker: Seat, defender: Seat, support: int, card: bool) -> int:
    """The attacker's bonus minus the defender's."""
    players = situation.public.players
    return support - defense_bonus(players[defender].research - players[attacker].research, card=card)


def _defense_is_due(situation: Situation, attacker: Seat, defender: Seat, support: int) -> bool:
    """We play the card unless the research bonus is nearly as good, and assume that others do the same."""
    edge = _edge(situation, attacker, defender, support, card=False)
    return situation.public.players[defender].defense_card and edge > -MOST_RESEARCH_BONUS


def open_attack(situation: Situation) -> Attack:
    assert situation.public.attack is not None
    return situation.public.attack


def _gain_from(situation: Situation, prize: Cards) -> float:
    hand = situation.hand
    return situation.gain(hand + loads(hand, prize & situation.public.yard.cards)[0])


def _harm(situation: Situation, target: PieceId) -> float:
    piece = situation.public.pieces[target]
    is_dislodged = piece.is_ship and situation.board[piece.space].is_body
    return FORFEIT_WORTH + (RETREAT_WORTH if is_dislodged else 0)


def _attack_gain(situation: Situation, target: PieceId, support: int, card: bool) -> float:
    defender = situation.public.pieces[target].owner
    odds = odds_at(_edge(situation, situation.seat, defender, support, card))
    harm = odds.win * _harm(situation, target) + (DEFENSE_CARD_WORTH - odds.loss if card else 0)
    prize = loot(situation.board[situation.public.pieces[target].space])
    ours = odds.win * _gain_from(situation, prize) - odds.loss * situation.stake_cost
    return ours + harm * situation.spite(defender)


def attack(situation: Situation) -> Command | None:
    best, most = None, LEAST_GAIN
    # Another Ship would meet the odds that we withdrew from.
    spared = situation.public.turn.spared
    by_target = {
        each.target: each for each in situation.offered(c.DeclareAttack) if each.target not in spared
    }
    for declaration in by_target.values():
        defender = situation.public.pieces[declaration.target].owner
        card = _defense_is_due(situation, situation.seat, defender, 0)
        if (gain := _attack_gain(situation, declaration.target, 0, card)) > most:
            best, most = declaration, gain
    return best


def follow_up(situation: Situation) -> Command:
    return attack(situation) or c.SkipFollowUp()


def roll_or_withdraw(situation: Situation) -> Command:
    fight = open_attack(situation)
    gain = _attack_gain(situation, fight.target, SUPPORT_BONUS if fight.support else 0, fight.defense_card)
    return c.RollAttack() if gain > 0 else c.WithdrawAttack()


def defend(situation: Situation) -> Command:
    fight = open_attack(situation)
    is_due = _defense_is_due(situation, fight.attacker, situation.seat, SUPPORT_BONUS if fight.support else 0)
    return c.PlayDefense(fight.number) if is_due else c.DeclineDefense(fight.number)


def offer_support(situation: Situation) -> Command:
    fight = open_attack(situation)
    if _support_gain(situation, fight) < LEAST_GAIN:
        return c.DeclineSupport(fight.number)
    return c.OfferSupport(fight.number, situation.stakes[0])


def _support_gain(situation: Situation, fight: Attack) -> float:
    card = _defense_is_due(situation, fight.attacker, fight.defender, SUPPORT_BONUS)
    alone = odds_at(_edge(situation, fight.attacker, fight.defender, 0, card))
    helped = odds_at(_edge(situation, fight.attacker, fight.defender, SUPPORT_BONUS, card))
    reward = max(_gain_from(situation, stake) for stake in STAKES)
    harm = _harm(situation, fight.target) * situation.spite(fight.defender)
    swing = harm - PLANETARY_LOOT * situation.spite(fight.attacker)
    return helped.win * reward - helped.loss * situation.stake_cost + (helped.win - alone.win) * swing


def choose_support(situation: Situation) -> Command:
    """A supporter is rewarded for a win, so we take the one whose gain hurts us least."""
    supporters = [wager.seat for wager in open_attack(situation).offers]
    welcome = [seat for seat in supporters if situation.is_ally(seat) or not situation.is_about_to_win(seat)]
    return c.ChooseSupport(min(welcome, key=lambda seat: situation.spite(seat), default=None))

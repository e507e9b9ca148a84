"""Who may act now, and on what (TX-94). Only public facts decide it (TX-95)."""

from enum import StrEnum

from starturn_domain.kernel import Ask, Seat

from .phases import Attack, Phase, Stage
from .rules.turns import must_launch
from .state import State


class Kind(StrEnum):
    PAD = "pad"
    LAUNCH = "launch"
    ROLL = "roll"
    BACKFIRE = "backfire"
    OVERFLOW = "overflow"
    STEAL = "steal"
    ACTION = "action"
    TRADE = "trade"
    OWN_OFFER = "own_offer"
    WAITING = "waiting"
    SUPPORT = "support"
    OWN_WAGER = "own_wager"
    CHOOSE_SUPPORT = "choose_support"
    DEFENSE = "defense"
    OWN_ATTACK = "own_attack"
    ATTACK_DICE = "attack_dice"
    FORFEIT = "forfeit"
    RETREAT = "retreat"
    REWARD = "reward"
    FOLLOW_UP = "follow_up"


_ASKED_OF_ACTIVE = {
    Phase.SETUP: Ask(Kind.PAD),
    Phase.ROLL: Ask(Kind.ROLL),
    Phase.BACKFIRE: Ask(Kind.BACKFIRE),
    Phase.STEAL: Ask(Kind.STEAL),
}
_LAUNCH, _ACTION = Ask(Kind.LAUNCH), Ask(Kind.ACTION)
_ASKED_AT_STAGE = {
    Stage.SUPPORT: Kind.SUPPORT,
    Stage.DEFENSE: Kind.DEFENSE,
    Stage.DICE: Kind.ATTACK_DICE,
    Stage.FORFEIT: Kind.FORFEIT,
    Stage.RETREAT: Kind.RETREAT,
    Stage.REWARD: Kind.REWARD,
    Stage.FOLLOW_UP: Kind.FOLLOW_UP,
}
_ACTION_PHASE = (Phase.ACTION, Phase.TRADE, Phase.ATTACK)


def asks(state: State) -> dict[Seat, Ask]:
    found, turn = _asks_of_the_turn(state), state.turn
    if (turn.may_offer or turn.pending_offers) and state.phase in _ACTION_PHASE:
        # The active seat's ask is untouched, so an offer changes neither its prompt's id nor its deadline.
        for offer in turn.pending_offers:
            found.setdefault(offer.by, Ask(Kind.OWN_OFFER, optional=True, subject=offer.number))
        for seat in turn.may_offer:
            if state.hand(seat):
                found.setdefault(seat, Ask(Kind.WAITING, optional=True, subject=state.active))
    return found


def _asks_of_the_turn(state: State) -> dict[Seat, Ask]:
    if state.phase is Phase.ACTION:
        return {state.active: _LAUNCH if must_launch(state) else _ACTION}
    if state.payout:
        choosing = state.payout.claims[:1] if state.payout.in_order else state.payout.claims
        return {claim.seat: Ask(Kind.OVERFLOW) for claim in choosing}
    if state.offer:
        return {state.offer.to: Ask(Kind.TRADE), state.offer.by: Ask(Kind.OWN_OFFER, optional=True)}
    if state.attack:
        return _attack_asks(state.attack)
    ask = _ASKED_OF_ACTIVE.get(state.phase)
    return {state.active: ask} if ask else {}


def _attack_asks(attack: Attack) -> dict[Seat, Ask]:
    # Retracting Support changes the odds. The subject changes with it, so that the prompt gets a new id.
    subject = int(attack.support is not None)
    found = dict.fromkeys(attack.asked, Ask(_ASKED_AT_STAGE[attack.stage], subject=subject))
    if attack.stage is Stage.SUPPORT:
        found[attack.attacker] = Ask(Kind.CHOOSE_SUPPORT, optional=bool(attack.asked))
    elif attack.stage is Stage.DEFENSE:
        found[attack.attacker] = Ask(Kind.OWN_ATTACK, optional=True)
    if attack.outcome is None and not attack.defense_card:
        for wager in (attack.support, *attack.offers) if attack.support else attack.offers:
            found[wager.seat] = Ask(Kind.OWN_WAGER, optional=True)
    return found

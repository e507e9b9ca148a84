"""Rewards with alternatives, and abilities in their windows (SB-10, SB-22, SB-121)."""

from collections.abc import Iterator

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.wording import deeds, words
from ..choices import Origin
from ..table import Act, Desk, Move, Shown
from . import buying, claiming
from .charges import chargeable, ready_ability, spend
from .rewards import ignored, may_earn_bonus_roll, resolve
from .shopping import ability_ends_shopping


def has_effect(desk: Desk, effects: fx.Effects, source: str | None) -> bool:
    """False if public facts show that none of the effects could do anything now."""
    return any(_has_effect(desk, effect, source) for effect in effects)


def _has_effect(desk: Desk, effect: fx.Effect, source: str | None) -> bool:
    match effect:
        case _ if ignored(desk, effect):
            return False
        case fx.BonusRoll():
            return may_earn_bonus_roll(desk)
        case fx.Cure():
            return any(sector.overrun for sector in desk.player.sectors)
        case fx.PlaceCharge() | fx.MoveCharge():
            return bool(chargeable(desk, source))
        case fx.Claim():
            return claiming.can_claim(desk, effect)
        case fx.Buy() | fx.BuyInto():
            return buying.can_buy(desk, effect)
        case fx.ChooseOne() | fx.May():
            return any(has_effect(desk, part, source) for part in fx.parts(effect))
    return True


def _branches(desk: Desk) -> tuple[fx.Effects, ...]:
    assert desk.asked.effect is not None
    return fx.parts(desk.asked.effect)


class ChooseReward(Move[c.ChooseReward]):
    group = "Reward"

    def candidates(self, desk: Desk) -> Iterator[c.ChooseReward]:
        texts = [words(branch) for branch in _branches(desk)]
        return (c.ChooseReward(index) for index, text in enumerate(texts) if text not in texts[:index])

    def check(self, desk: Desk, command: c.ChooseReward) -> None:
        branches = _branches(desk)
        offered = command.branch < len(branches)
        useful = offered and has_effect(desk, branches[command.branch], desk.asked.origin.card)
        require(useful, "SB-13", "The card offers no such reward that you can gain now.")

    def play(self, act: Act, command: c.ChooseReward) -> None:
        resolve(act, _branches(act)[command.branch], act.asked.origin)

    def show(self, desk: Desk, command: c.ChooseReward) -> Shown:
        text, card = words(_branches(desk)[command.branch]), desk.asked.origin.card
        return Shown(f"{text[0].upper()}{text[1:]}", (card,) if card else ())


class UseAbility(Move[c.UseAbility]):
    group = "Ability"

    def candidates(self, desk: Desk) -> Iterator[c.UseAbility]:
        return map(c.UseAbility, desk.player.charges)

    def check(self, desk: Desk, command: c.UseAbility) -> None:
        ability = ready_ability(desk, command.card)
        require(not ability.on_dice, "SB-22", "That ability is used on a roll, with a command of its own.")
        require(has_effect(desk, ability.effects, command.card), "SB-121", "That ability can do nothing now.")

    def play(self, act: Act, command: c.UseAbility) -> None:
        if ability_ends_shopping(act):
            act.emit(e.ShoppingEnded(act.seat))
        resolve(act, spend(act, command.card).effects, Origin(command.card))

    def show(self, desk: Desk, command: c.UseAbility) -> Shown:
        effects = ready_ability(desk, command.card).effects
        verb = "Finish buying and use" if ability_ends_shopping(desk) else "Use"
        return Shown(f"{verb} {desk.name(command.card)}: {deeds(effects)}", (command.card,))


class Pass(Move[c.Pass]):
    group = "Pass"

    def candidates(self, desk: Desk) -> list[c.Pass]:
        return [c.Pass(), c.Pass(whole_turn=True)]

    def play(self, act: Act, command: c.Pass) -> None:
        act.emit(e.WindowPassed(act.seat, command.whole_turn))

    def show(self, desk: Desk, command: c.Pass) -> Shown:
        return Shown("Pass until the next turn, or your next charge" if command.whole_turn else "Pass")

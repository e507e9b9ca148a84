"""Gaining rewards: cards pay, arrows chain, and whatever needs a decision becomes a choice.

A chain ends because each card pays once in an activation (SB-16, SB-66).
"""

from collections import deque

from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..console import cards_in, side_in, squares
from ..state import Take
from ..table import Act, Desk

ASKED_AS: dict[type[fx.Effect], Kind] = {
    fx.ChooseOne: Kind.REWARD,
    fx.Cure: Kind.CURE,
    fx.PlaceCharge: Kind.PLACE_CHARGE,
    fx.MoveCharge: Kind.MOVE_CHARGE,
    fx.Exchange: Kind.EXCHANGE,
    fx.SwapStationDeployed: Kind.SWAP_CARDS,
    fx.MoveDeployed: Kind.MOVE_DEPLOYED,
    fx.DeployAny: Kind.DEPLOY,
}

Arrows = deque[Choice]


def activate(act: Act, sector: int) -> None:
    """Pays a sector that is due, on the side that the roll gives this seat (SB-13)."""
    act.emit(e.SectorActivated(act.seat, sector))
    _chase(act, _pay(act, sector, deployed=not act.as_active))


def follow(act: Act, sector: int, deployed: bool) -> None:
    act.emit(e.ArrowFollowed(act.seat, sector, deployed))
    _chase(act, _pay(act, sector, deployed))


def resolve(act: Act, effects: fx.Effects, origin: Origin) -> None:
    _chase(act, _resolve(act, effects, origin))


def _chase(act: Act, arrows: Arrows) -> None:
    """Follows the arrows that leave nothing to decide, and asks about the others."""
    while arrows:
        arrow = arrows.popleft()
        targets = [sector for sector in aimed_at(arrow) if pays(act, sector, arrives_deployed(arrow))]
        if len(targets) > 1 or (targets and arrow.optional) or may_shift_arrows(act):
            act.ask(arrow)
        elif targets:
            act.emit(e.ArrowFollowed(act.seat, targets[0], arrives_deployed(arrow)))
            arrows += _pay(act, targets[0], arrives_deployed(arrow))


def aimed_at(arrow: Choice) -> list[int]:
    effect, sector = arrow.effect, arrow.origin.sector
    assert sector is not None
    if isinstance(effect, fx.Arrow):
        return [sector + offset for offset in effect.way.offsets]
    assert isinstance(effect, fx.CrossArrow)
    return [sector + effect.crossing.offset]


def arrives_deployed(arrow: Choice) -> bool:
    return (
        arrow.effect.crossing.to_deployed
        if isinstance(arrow.effect, fx.CrossArrow)
        else arrow.origin.deployed
    )


def may_shift_arrows(desk: Desk) -> bool:
    return bool(desk.player.stored_dice) and desk.roll.take is Take.SUM


def pays(desk: Desk, sector: int, deployed: bool) -> list[str]:
    """The cards there that have yet to pay in this activation. A colony never does (SB-40)."""
    if not 1 <= sector <= desk.setup.last_sector:
        return []
    cards, paid = desk.setup.cards, desk.work.paid
    held = cards_in(desk.player, sector, deployed)
    return [card for card in held if card not in paid and not cards[card].is_colony]


def _pay(act: Act, sector: int, deployed: bool) -> Arrows:
    arrows = Arrows()
    for card in pays(act, sector, deployed):
        side = side_in(act.setup.cards[card], sector, deployed)
        has_room = act.player.charges.get(card, 0) < squares(act.setup, side.ability)
        act.emit(e.CardActivated(act.seat, card, Haul.of(side.reward), has_room and card != act.work.doubler))
        arrows += _besides_resources(act, side.reward, Origin(card, sector, deployed))
    return arrows


def _resolve(act: Act, effects: fx.Effects, origin: Origin) -> Arrows:
    if gained := Haul.of(effects):
        act.emit(e.ResourcesGained(act.seat, origin.card, gained))
    return _besides_resources(act, effects, origin)


def _besides_resources(act: Act, effects: fx.Effects, origin: Origin) -> Arrows:
    arrows = Arrows()
    for effect in effects:
        if isinstance(effect, fx.Arrow | fx.CrossArrow):
            optional = isinstance(effect, fx.CrossArrow) and effect.crossing.to_deployed
            arrows.append(Choice(Kind.ARROW, origin, effect, optional))
        elif isinstance(effect, fx.IfExactRoll):
            if sorted(act.roll.dice) == sorted((effect.one, effect.other)):
                arrows += _resolve(act, effect.effects, origin)
        elif not isinstance(effect, fx.Gain):
            _apply(act, effect, origin)
    return arrows


def ignored(desk: Desk, effect: fx.Effect) -> bool:
    """A bonus roll reaches nothing beyond its owner's console (SB-62)."""
    return desk.on_bonus_roll and isinstance(effect, fx.Shared) and not isinstance(effect, fx.Win)


def may_earn_bonus_roll(desk: Desk) -> bool:
    return desk.work.bonus_rolls_earned < desk.setup.options.bonus_roll_limit


def _apply(act: Act, effect: fx.Effect, origin: Origin) -> None:
    match effect:
        case fx.BonusRoll():
            if may_earn_bonus_roll(act):
                act.emit(e.BonusRollEarned(act.seat, origin.card))
        case fx.SwapSectors(one, other):
            act.emit(e.SectorsSwapped(act.seat, one, other))
        case fx.May((only,)) if type(only) in ASKED_AS:
            act.ask(Choice(ASKED_AS[type(only)], origin, only, optional=True))
        case fx.May():
            act.ask(Choice(Kind.REWARD, origin, effect, optional=True))
        case _ if type(effect) in ASKED_AS:
            act.ask(Choice(ASKED_AS[type(effect)], origin, effect, isinstance(effect, fx.DeployAny)))
        case _ if not ignored(act, effect):
            act.emit(e.EffectQueued(act.seat, origin.card, effect))

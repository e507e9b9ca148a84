"""Gaining rewards: cards pay, arrows chain, and whatever needs a decision becomes a choice.

A chain of arrows always ends, because each card pays at most once in an activation (SB-16, SB-66).
"""

from collections import deque
from collections.abc import Collection, Sequence

from starturn_domain.kernel import Seat

from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..console import cards_in, squares
from ..state import Take
from ..table import Position, Table, counts_as_active, open_choices, roll_of

_CHOICE_KINDS: dict[type[fx.Effect], Kind] = {
    fx.ChooseOne: Kind.REWARD,
    fx.Cure: Kind.CURE,
    fx.PlaceCharge: Kind.PLACE_CHARGE,
    fx.MoveCharge: Kind.MOVE_CHARGE,
    fx.Exchange: Kind.EXCHANGE,
    fx.SwapStationDeployed: Kind.SWAP_CARDS,
    fx.MoveDeployed: Kind.MOVE_DEPLOYED,
    fx.DeployAny: Kind.DEPLOY,
}


def activate(table: Table, seat: Seat, sector: int) -> None:
    """Pays a sector that is due: its station side for the active seat, else its deployed side (SB-13)."""
    table.emit(e.SectorActivated(seat, sector))
    deployed = not counts_as_active(table, seat)
    if cards := unpaid_cards(table, seat, sector, deployed):
        payout = _Payout(table, seat)
        payout.pay(cards, sector, deployed)
        open_choices(table, seat, payout.finish())


def follow(table: Table, seat: Seat, sector: int, deployed: bool) -> None:
    payout = _Payout(table, seat)
    payout.follow_arrow(sector, deployed)
    open_choices(table, seat, payout.finish())


def gain(table: Table, seat: Seat, effects: fx.Effects, origin: Origin) -> list[Choice]:
    """Applies the effects, and returns the choices that they leave, for the caller to open."""
    payout = _Payout(table, seat)
    payout.gain(effects, origin)
    return payout.finish()


class _Payout:
    """Pays one seat, and collects the arrows to follow and the choices that come up."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._table, self._seat = table, seat
        self._arrows: deque[Choice] = deque()
        self._choices: list[Choice] = []

    def pay(self, cards: Sequence[str], sector: int, deployed: bool) -> None:
        table, seat = self._table, self._seat
        for card in cards:
            reward = table.setup.rewards[deployed][card]
            charged = (
                reward.ability is not None
                and table.state.players[seat].charges.get(card, 0) < squares(table.setup, reward.ability)
                and card != table.state.work[seat].doubler
            )
            table.emit(e.CardActivated(seat, card, reward.haul, charged))
            if reward.others:
                self._apply_all_but_resources(reward.others, Origin(card, sector, deployed))

    def follow_arrow(self, sector: int, deployed: bool) -> None:
        self._table.emit(e.ArrowFollowed(self._seat, sector, deployed))
        self.pay(unpaid_cards(self._table, self._seat, sector, deployed), sector, deployed)

    def gain(self, effects: fx.Effects, origin: Origin) -> None:
        if gained := Haul.of(effects):
            self._table.emit(e.ResourcesGained(self._seat, origin.card, gained))
        self._apply_all_but_resources(effects, origin)

    def finish(self) -> list[Choice]:
        """Follows the arrows that leave nothing to decide. The others join the choices that it returns."""
        table, seat = self._table, self._seat
        while self._arrows:
            arrow = self._arrows.popleft()
            deployed = targets_deployed(arrow)
            targets = [each for each in arrow_targets(arrow) if unpaid_cards(table, seat, each, deployed)]
            if len(targets) > 1 or (targets and arrow.optional) or may_shift_arrows(table, seat):
                self._choices.append(arrow)
            elif targets:
                self.follow_arrow(targets[0], deployed)
        return self._choices

    def _apply_all_but_resources(self, effects: fx.Effects, origin: Origin) -> None:
        for effect in effects:
            if isinstance(effect, fx.Arrow | fx.CrossArrow):
                optional = isinstance(effect, fx.CrossArrow) and effect.crossing.to_deployed
                self._arrows.append(Choice(Kind.ARROW, origin, effect, optional))
            elif isinstance(effect, fx.IfExactRoll):
                if sorted(roll_of(self._table, self._seat).dice) == sorted((effect.one, effect.other)):
                    self.gain(effect.effects, origin)
            elif not isinstance(effect, fx.Gain):
                self._apply(effect, origin)

    def _apply(self, effect: fx.Effect, origin: Origin) -> None:
        table, seat = self._table, self._seat
        match effect:
            case fx.BonusRoll():
                if may_earn_bonus_roll(table, seat):
                    table.emit(e.BonusRollEarned(seat, origin.card))
            case fx.SwapSectors(one, other):
                table.emit(e.SectorsSwapped(seat, one, other))
            case fx.May((only,)) if kind := _CHOICE_KINDS.get(type(only)):
                self._choices.append(Choice(kind, origin, only, optional=True))
            case fx.May():
                self._choices.append(Choice(Kind.REWARD, origin, effect, optional=True))
            case _ if kind := _CHOICE_KINDS.get(type(effect)):
                self._choices.append(Choice(kind, origin, effect, optional=_may_decline(table, kind)))
            case _ if not ignored(table, seat, effect):
                table.emit(e.EffectQueued(seat, origin.card, effect))


def _may_decline(position: Position, kind: Kind) -> bool:
    return kind is Kind.DEPLOY or (kind is Kind.PLACE_CHARGE and position.setup.rules_version > 1)


def arrow_targets(arrow: Choice) -> list[int]:
    effect, sector = arrow.effect, arrow.origin.sector
    assert sector is not None
    if isinstance(effect, fx.Arrow):
        return [sector + offset for offset in effect.way.offsets]
    assert isinstance(effect, fx.CrossArrow)
    return [sector + effect.crossing.offset]


def targets_deployed(arrow: Choice) -> bool:
    """Whether the arrow leads to a sector's deployed cards, rather than to its station card."""
    effect = arrow.effect
    return effect.crossing.to_deployed if isinstance(effect, fx.CrossArrow) else arrow.origin.deployed


def may_shift_arrows(position: Position, seat: Seat) -> bool:
    return bool(position.state.players[seat].stored_dice) and roll_of(position, seat).take is Take.SUM


def unpaid_cards(position: Position, seat: Seat, sector: int, deployed: bool) -> Sequence[str]:
    """The cards there that have yet to pay in this activation."""
    return paying_cards(position, seat, sector, deployed, position.state.work[seat].paid)


def paying_cards(
    position: Position, seat: Seat, sector: int, deployed: bool, paid: Collection[str]
) -> Sequence[str]:
    """The cards there that can pay, other than those in `paid`. A colony never pays (SB-40)."""
    if not 1 <= sector <= position.setup.last_sector:
        return ()
    held = cards_in(position.state.players[seat], sector, deployed)
    if not held or (deployed and withholds_rewards(position, seat, sector)):
        return ()
    colonies = position.setup.colonies
    if not paid and colonies.isdisjoint(held):
        return held
    return [card for card in held if card not in paid and card not in colonies]


def withholds_rewards(position: Position, seat: Seat, sector: int) -> bool:
    """From version 2, not even the deployed cards of an overrun sector pay on their owner's turn (SB-94)."""
    overrun = sector <= fx.SECTORS and position.state.players[seat].sectors[sector - 1].overrun
    return bool(overrun) and position.setup.rules_version > 1 and counts_as_active(position, seat)


def ignored(position: Position, seat: Seat, effect: fx.Effect) -> bool:
    """A bonus roll affects nothing beyond its owner's console, but it can win the game (SB-62)."""
    on_bonus_roll = position.state.players[seat].on_bonus_roll
    return on_bonus_roll and isinstance(effect, fx.Shared) and not isinstance(effect, fx.Win)


def may_earn_bonus_roll(position: Position, seat: Seat) -> bool:
    return position.state.work[seat].bonus_rolls_earned < position.setup.options.bonus_roll_limit

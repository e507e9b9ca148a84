"""Buying ships, colonies and upgrades (SB-6, SB-27, SB-28, SB-35 to SB-40, SB-46, SB-53, SB-103)."""

from collections.abc import Iterator

from starturn_domain.kernel import Refusal, breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..cards.wording import counted
from ..choices import Choice, Kind
from ..content import Card
from ..state import Phase, State
from ..table import Act, Desk, Move, Shown, sector_target
from .ending import GOAL
from .placing import check_no_colony, check_sector, install, printed_sectors, whole_card
from .shopping import check_shopping

HAND_DISCOUNT = 2


def has_token(state: State, card: str) -> bool:
    return any(berth.token and berth.card == card for row in state.supply.shipyard for berth in row)


def _on_offer(desk: Desk) -> list[str]:
    if desk.state.phase is Phase.SETUP:
        return list(desk.player.drawn)
    supply = desk.state.supply
    ships = [berth.card for row in supply.shipyard for berth in row if berth.card]
    return [*desk.player.hand, *supply.shared_hand, *ships, *supply.colonies]


def _in_hand(desk: Desk, card: Card) -> bool:
    return card.id in desk.player.hand or card.id in desk.state.supply.shared_hand


def _price(desk: Desk, card: Card) -> int:
    return max(0, card.cost - HAND_DISCOUNT) if _in_hand(desk, card) else card.cost


def _sectors(card: Card, effect: fx.Effect | None) -> range:
    return range(effect.first, effect.last + 1) if isinstance(effect, fx.BuyInto) else printed_sectors(card)


def _candidates(desk: Desk, effect: fx.Effect | None) -> Iterator[c.BuyCard]:
    credits = desk.player.credits
    for card in map(desk.setup.cards.__getitem__, _on_offer(desk)):
        if card.cost - HAND_DISCOUNT <= credits and _price(desk, card) <= credits:
            yield from (c.BuyCard(card.id, sector) for sector in _sectors(card, effect))


def _check(desk: Desk, card: Card, sector: int, effect: fx.Effect | None) -> None:
    if isinstance(effect, fx.BuyInto):
        require(card.is_ship or effect.wares is fx.Wares.CARD, "SB-115", "This ability buys only a ship.")
    check_sector(sector, _sectors(card, effect), "SB-28" if isinstance(effect, fx.BuyInto) else "SB-36")
    check_no_colony(desk, sector)
    require(not desk.player.sector(sector).overrun, "SB-94", "You cannot buy a card for an overrun sector.")
    require(_price(desk, card) <= desk.player.credits, "SB-35", "You cannot afford that card.")


def _check_in_time(desk: Desk, card: Card) -> None:
    if card.station.ability and fx.PostponeEnd() in card.station.ability.effects:
        in_time = all(player.vp <= GOAL for player in desk.state.players)
        require(in_time, "SB-105", f"That colony cannot be bought once anyone has over {GOAL} VP.")


def can_buy(desk: Desk, effect: fx.Effect) -> bool:
    """It leaves others' scores aside, which may be changing while the seat decides."""
    for command in _candidates(desk, effect):
        try:
            _check(desk, *placed(desk, command), effect)
        except Refusal:
            continue
        return True
    return False


def placed(desk: Desk, command: c.BuyCard | c.Claim) -> tuple[Card, int]:
    card = desk.setup.cards[command.card]
    return card, command.sector or printed_sectors(card)[0]


class BuyCard(Move[c.BuyCard]):
    """The turn's own buy, or with a choice open an extra or a light-speed one."""

    group = "Buy"

    def candidates(self, desk: Desk) -> Iterator[c.BuyCard]:
        if desk.choice or not desk.state.turn.bought:
            yield from _candidates(desk, desk.choice.effect if desk.choice else None)

    def check(self, desk: Desk, command: c.BuyCard) -> None:
        if not desk.choice:
            require(not desk.state.turn.bought, "SB-35", "You have bought this turn's card.")
            check_shopping(desk)
        require(command.card in _on_offer(desk), "SB-35", "That ship or colony is not on offer to you.")
        _check(desk, *placed(desk, command), desk.choice.effect if desk.choice else None)
        _check_in_time(desk, desk.setup.cards[command.card])

    def settles(self, choice: Choice) -> bool:
        return choice.kind is not Kind.LIGHT_SPEED

    def play(self, act: Act, command: c.BuyCard) -> None:
        (card, sector), choice = placed(act, command), act.choice
        paid = _price(act, card) if choice else act.player.credits
        act.emit(e.CardBought(act.seat, card.id, paid, choice is not None, has_token(act.state, card.id)))
        if card.vp:
            act.emit(e.ResourcesGained(act.seat, card.id, Haul(vp=card.vp)))
        install(act, card, sector)
        if choice and isinstance(choice.effect, fx.Buy) and choice.effect.count > 1:
            act.emit(e.EffectQueued(act.seat, choice.origin.card, fx.Buy(choice.effect.count - 1)))

    def show(self, desk: Desk, command: c.BuyCard) -> Shown:
        card, sector = placed(desk, command)
        terms = [
            counted(_price(desk, card), "credit"),
            *["from your hand"] * _in_hand(desk, card),
            *["with a token"] * has_token(desk.state, card.id),
        ]
        label = f"Buy {card.name} for sector {sector} ({', '.join(terms)}){whole_card(card)}"
        return Shown(label, (card.id, sector_target(sector)))


class BuyUpgrade(Move[c.BuyUpgrade]):
    group = "Upgrade"

    def candidates(self, desk: Desk) -> Iterator[c.BuyUpgrade]:
        cards, income = desk.setup.cards, desk.player.income
        return (c.BuyUpgrade(card) for card in desk.state.supply.market if cards[card].cost <= income)

    def check(self, desk: Desk, command: c.BuyUpgrade) -> None:
        check_shopping(desk)
        require(command.card in desk.state.supply.market, "SB-102", "That upgrade is not in the market.")
        if desk.setup.cards[command.card].cost > desk.player.income:
            raise breach("SB-103", "You lack the income for that upgrade.")

    def play(self, act: Act, command: c.BuyUpgrade) -> None:
        card = act.setup.cards[command.card]
        act.emit(e.UpgradeBought(act.seat, card.id, card.cost))
        install(act, card, None)

    def show(self, desk: Desk, command: c.BuyUpgrade) -> Shown:
        card = desk.setup.cards[command.card]
        return Shown(f"Buy the upgrade {card.name} ({card.cost} income){whole_card(card)}", (card.id,))

"""Buying ships, colonies and upgrades (SB-6, SB-27, SB-28, SB-35 to SB-40, SB-46, SB-53, SB-103)."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from starturn_domain.kernel import Missing, Option, Seat, amounts, breach, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..cards.sides import Haul
from ..choices import Kind
from ..content import Card
from ..state import Phase, Player, Shopping, State, Supply
from ..table import (
    Move,
    Position,
    Table,
    check_price,
    check_shopping,
    may_shop,
    missing_after_shopping,
    missing_for_price,
    open_choices,
    settle_choice,
)
from ..words import haul_amounts
from .charges import charges_lost
from .ending import GOAL, scores
from .offers import Offer, purchase_option
from .placing import (
    card_and_sector,
    check_no_colony,
    check_sector,
    immediate_haul,
    install,
    is_placed_late,
    printed_sectors,
)

HAND_DISCOUNT = 2
_COST = attrgetter("cost")


def _on_offer(state: State, seat: Seat) -> list[str]:
    player, supply = state.players[seat], state.supply
    if state.phase is Phase.SETUP:
        return list(player.drawn)
    ships = [berth.card for row in supply.shipyard for berth in row if berth.card]
    return [*player.hand, *supply.shared_hand, *ships, *supply.colonies]


def _is_too_late(position: Position, card: Card) -> bool:
    ability = card.station.ability
    return bool(ability and fx.PostponeEnd() in ability.effects) and max(scores(position)) > GOAL


def _in_hand(card: Card, player: Player, supply: Supply) -> bool:
    return card.id in player.hand or card.id in supply.shared_hand


def price_of(card: Card, player: Player, supply: Supply) -> int:
    return max(0, card.cost - HAND_DISCOUNT) if _in_hand(card, player, supply) else card.cost


def _prices(position: Position, seat: Seat) -> dict[str, int]:
    """What each card on offer costs the seat."""
    cards, player, supply = position.setup.cards, position.state.players[seat], position.state.supply
    prices = {card: cards[card].cost for card in _on_offer(position.state, seat)}
    for card in player.hand + supply.shared_hand:
        if card in prices:
            prices[card] = price_of(cards[card], player, supply)
    return prices


def _sectors(card: Card, effect: fx.Effect | None) -> range:
    return range(effect.first, effect.last + 1) if isinstance(effect, fx.BuyInto) else printed_sectors(card)


def _is_wanted(card: Card, effect: fx.Effect | None) -> bool:
    return not isinstance(effect, fx.BuyInto) or card.is_ship or effect.wares is fx.Wares.CARD


def _check_open(position: Position, seat: Seat, sector: int) -> None:
    check_no_colony(position, seat, sector)
    overrun = position.state.players[seat].sector(sector).overrun
    require(not overrun, "SB-94", "You cannot buy a card for an overrun sector.")


def _purchases(position: Position, seat: Seat, effect: fx.Effect | None) -> Iterator[c.BuyCard]:
    """Leaves out SB-105's check of the scores, since other seats may be changing theirs at the same time."""
    setup, player, supply = position.setup, position.state.players[seat], position.state.supply
    in_hand = player.hand + supply.shared_hand
    for name in _on_offer(position.state, seat):
        card = setup.cards[name]
        if (price_of(card, player, supply) if in_hand else card.cost) > player.credits:
            continue
        if effect and not _is_wanted(card, effect):
            continue
        for sector in _sectors(card, effect) if effect or card.or_higher else (card.sector or 1,):
            held = player.sectors[sector - 1]
            if not held.overrun and held.station not in setup.colonies:
                yield c.BuyCard(name, sector)


def can_buy(position: Position, seat: Seat, effect: fx.Effect) -> bool:
    return any(_purchases(position, seat, effect))


def _buy_is_over(state: State) -> bool:
    return state.turn.bought or state.turn.shopping is Shopping.OVER


class BuyCard(Move[c.BuyCard]):
    """The turn's own buy or, if the seat has a choice open, an extra or a light-speed buy."""

    timing = "SB-35", "The active player buys once everyone has gained their rewards."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyCard]:
        choice, cards = position.state.work[seat].choice, position.setup.cards
        if not choice and _buy_is_over(position.state):
            return ()
        purchases = _purchases(position, seat, choice.effect if choice else None)
        if max(scores(position)) <= GOAL:
            return purchases
        return (each for each in purchases if not _is_too_late(position, cards[each.card]))

    def check(self, position: Position, seat: Seat, command: c.BuyCard) -> None:
        state, choice = position.state, position.state.work[seat].choice
        if not choice:
            require(not state.turn.bought, "SB-35", "You have bought this turn's card.")
            check_shopping(position)
        require(
            command.card in _on_offer(state, seat), "SB-35", "That ship or colony is not on offer to you."
        )
        (card, sector), effect = card_and_sector(position, command), choice.effect if choice else None
        require(_is_wanted(card, effect), "SB-115", "This ability buys only a ship.")
        check_sector(sector, _sectors(card, effect), "SB-28" if isinstance(effect, fx.BuyInto) else "SB-36")
        _check_open(position, seat, sector)
        player = state.players[seat]
        check_price(price_of(card, player, state.supply), player.credits, "SB-35", "credit")
        if _is_too_late(position, card):
            raise breach("SB-105", f"That colony cannot be bought once anyone has over {GOAL} VP.")

    def play(self, table: Table, seat: Seat, command: c.BuyCard) -> None:
        card, sector = card_and_sector(table, command)
        choice = table.state.work[seat].choice
        if choice and choice.kind is not Kind.LIGHT_SPEED:
            settle_choice(table, seat)
        player, supply = table.state.players[seat], table.state.supply
        paid = price_of(card, player, supply) if choice else player.credits
        table.emit(e.CardBought(seat, card.id, paid, choice is not None, supply.has_token(card.id)))
        if card.vp:
            table.emit(e.ResourcesGained(seat, card.id, Haul(vp=card.vp)))
        choices = install(table, seat, card, sector)
        if choice and isinstance(choice.effect, fx.Buy) and choice.effect.count > 1:
            table.emit(e.EffectQueued(seat, choice.origin.card, fx.Buy(choice.effect.count - 1)))
        open_choices(table, seat, choices)

    def option(self, position: Position, seat: Seat, command: c.BuyCard) -> Option:
        return self._options_for(position, seat, [command])[0]

    def options(self, position: Position, seat: Seat) -> Iterable[Option]:
        commands = list(self.legal(position, seat))
        return self._options_for(position, seat, commands) if commands else ()

    def _options_for(self, position: Position, seat: Seat, commands: list[c.BuyCard]) -> list[Option]:
        player, supply = position.state.players[seat], position.state.supply
        choice, in_hand = position.state.work[seat].choice, player.hand + supply.shared_hand
        with_token = [berth.card for row in supply.shipyard for berth in row if berth.token]
        options = []
        for command in commands:
            card, sector = card_and_sector(position, command)
            price = price_of(card, player, supply) if in_hand else card.cost
            lost = charges_lost(position, seat, sector) if player.charges else 0
            offer = Offer(
                price=price,
                paid=price if choice else player.credits,
                from_hand=card.id in in_hand,
                token=card.id in with_token,
                charges_lost=0 if lost and is_placed_late(card) else lost,
                choice=choice,
            )
            options.append(purchase_option(command, card, sector, offer, position.setup.details[card.id]))
        return options

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        """The cards that the seat can pay for but not place. If it can pay for none, the cheapest."""
        state, choice, cards = position.state, position.state.work[seat].choice, position.setup.cards
        player, effect = state.players[seat], choice.effect if choice else None
        if not choice and _buy_is_over(state):
            return [
                Option("Buy a ship or colony", "Buy", (), c.BuyCard(card))
                for card in _on_offer(state, seat)[:1]
            ]
        if not (prices := _prices(position, seat)):
            return ()
        affordable = [cards[card] for card, price in prices.items() if price <= player.credits]
        if not affordable:
            cheapest = cards[min(prices, key=prices.__getitem__)]
            command = c.BuyCard(cheapest.id, _sectors(cheapest, effect)[0])
            return [Option(f"Buy the cheapest card, {cheapest.name}", "Buy", (cheapest.id,), command)]
        return [
            Option(f"Buy {card.name} for sector {card.sector}", "Buy", (card.id,), c.BuyCard(card.id))
            for card in affordable
            if not isinstance(effect, fx.BuyInto) and _is_barred(position, player, card)
        ]


def _is_barred(position: Position, player: Player, card: Card) -> bool:
    assert card.sector is not None
    held = player.sectors[card.sector - 1]
    return bool(held.overrun) or held.station in position.setup.colonies or _is_too_late(position, card)


class BuyUpgrade(Move[c.BuyUpgrade]):
    timing = "SB-103", "Upgrades are bought in your own buy phase."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.BuyUpgrade]:
        cards, income = position.setup.cards, position.state.players[seat].income
        upgrades = [c.BuyUpgrade(card) for card in position.state.supply.market if cards[card].cost <= income]
        return upgrades if upgrades and may_shop(position) else ()

    def check(self, position: Position, seat: Seat, command: c.BuyUpgrade) -> None:
        check_shopping(position)
        require(command.card in position.state.supply.market, "SB-102", "That upgrade is not in the market.")
        price, income = position.setup.cards[command.card].cost, position.state.players[seat].income
        check_price(price, income, "SB-103", "income", "income")

    def play(self, table: Table, seat: Seat, command: c.BuyUpgrade) -> None:
        card = table.setup.cards[command.card]
        table.emit(e.UpgradeBought(seat, card.id, card.cost))
        open_choices(table, seat, install(table, seat, card, None))

    def option(self, position: Position, seat: Seat, command: c.BuyUpgrade) -> Option:
        card = position.setup.cards[command.card]
        return Option(
            f"Buy the upgrade {card.name}, lowering your income by {card.cost}",
            "Upgrade",
            (card.id,),
            command,
            cost=amounts(income=card.cost),
            gain=haul_amounts(immediate_haul(card)),
            detail=position.setup.details[card.id],
            rule="SB-103",
            final=True,
        )

    def missing(self, position: Position, seat: Seat) -> Iterable[Missing]:
        cards, market = position.setup.cards, position.state.supply.market
        if not market:
            return ()
        label, card = "Buy the cheapest upgrade", min(map(cards.__getitem__, market), key=_COST)
        if not may_shop(position):
            return missing_after_shopping(label, card.id)
        income = position.state.players[seat].income
        return missing_for_price(label, card.id, card.cost, income, "SB-103", "income", "income")

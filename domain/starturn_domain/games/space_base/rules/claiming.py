"""Ships that cost nothing: claims and searches (SB-29, SB-53, SB-106)."""

from collections.abc import Iterator

from msgspec.structs import replace

from starturn_domain.kernel import require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind
from ..console import has_colony
from ..content import Card
from ..table import Act, Desk, Move, Shown, sector_target
from .buying import has_token, placed
from .placing import check_no_colony, check_sector, printed_sectors, station, whole_card


def has_arrow(card: Card) -> bool:
    return any(isinstance(effect, fx.Arrow | fx.CrossArrow) for effect in fx.walk(card.station.reward))


def _within_reach(desk: Desk, effect: fx.Effect | None) -> list[str]:
    if isinstance(effect, fx.Claim):
        return [berth.card for berth in desk.state.supply.shipyard[effect.level - 1] if berth.card]
    assert isinstance(effect, fx.SearchDeck)
    deck = desk.state.decks[effect.levels[0] - 1]
    return sorted(card for card in deck.cards if has_arrow(desk.setup.cards[card]))


def can_claim(desk: Desk, effect: fx.Claim) -> bool:
    cards = desk.setup.cards
    sectors = (sector for card in _within_reach(desk, effect) for sector in printed_sectors(cards[card]))
    return any(not has_colony(cards, desk.player, sector) for sector in sectors)


class Claim(Move[c.Claim]):
    group = "Claim"

    def candidates(self, desk: Desk) -> Iterator[c.Claim]:
        for card in _within_reach(desk, desk.asked.effect):
            yield from (c.Claim(card, sector) for sector in printed_sectors(desk.setup.cards[card]))

    def check(self, desk: Desk, command: c.Claim) -> None:
        rule = "SB-29" if desk.asked.kind is Kind.CLAIM else "SB-106"
        require(command.card in _within_reach(desk, desk.asked.effect), rule, "You cannot take that ship.")
        card, sector = placed(desk, command)
        check_sector(sector, printed_sectors(card), "SB-36")
        check_no_colony(desk, sector)

    def play(self, act: Act, command: c.Claim) -> None:
        (card, sector), effect = placed(act, command), act.asked.effect
        act.emit(e.ShipClaimed(act.seat, card.id, has_token(act.state, card.id)))
        station(act, card.id, sector)
        if isinstance(effect, fx.Claim) and effect.count > 1:
            act.ask(replace(act.asked, effect=replace(effect, count=effect.count - 1)))

    def show(self, desk: Desk, command: c.Claim) -> Shown:
        card, sector = placed(desk, command)
        token = " (with a token)" * has_token(desk.state, card.id)
        label = f"Take {card.name} for sector {sector}{token}{whole_card(card)}"
        return Shown(label, (card.id, sector_target(sector)))


class ChooseDeck(Move[c.ChooseDeck]):
    group = "Search"

    def candidates(self, desk: Desk) -> Iterator[c.ChooseDeck]:
        return map(c.ChooseDeck, (1, 2, 3))

    def check(self, desk: Desk, command: c.ChooseDeck) -> None:
        assert isinstance(desk.asked.effect, fx.SearchDeck)
        require(command.level in desk.asked.effect.levels, "SB-106", "This card does not search that deck.")

    def play(self, act: Act, command: c.ChooseDeck) -> None:
        search = fx.SearchDeck((command.level,))
        act.emit(e.DeckSearched(act.seat, command.level, tuple(_within_reach(act, search))))
        act.ask(Choice(Kind.SEARCH, act.asked.origin, search))

    def show(self, desk: Desk, command: c.ChooseDeck) -> Shown:
        return Shown(f"Search the level {command.level} deck", (f"deck-{command.level}",))

"""Ships that cost nothing: claims and searches (SB-29, SB-53, SB-106)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from starturn_domain.kernel import Option, Seat, amounts, require

from .. import commands as c
from .. import events as e
from ..cards import effects as fx
from ..choices import Choice, Kind
from ..console import has_colony
from ..content import Card
from ..table import Move, Position, Table, choice_of, open_choices, settle_choice
from ..words import sector_target
from .charges import charges_lost
from .overrun import see_missing_cards
from .placing import card_and_sector, check_no_colony, check_sector, printed_sectors, station


def has_arrow(card: Card) -> bool:
    return any(isinstance(effect, fx.Arrow | fx.CrossArrow) for effect in fx.walk(card.station.reward))


def _claimable(position: Position, effect: fx.Effect | None) -> list[str]:
    if isinstance(effect, fx.Claim):
        return [berth.card for berth in position.state.supply.shipyard[effect.level - 1] if berth.card]
    assert isinstance(effect, fx.SearchDeck)
    deck = position.state.decks[effect.levels[0] - 1]
    return sorted(card for card in deck.cards if has_arrow(position.setup.cards[card]))


def _claims(position: Position, seat: Seat, effect: fx.Effect | None) -> Iterator[c.Claim]:
    cards, player = position.setup.cards, position.state.players[seat]
    for card in _claimable(position, effect):
        for sector in printed_sectors(cards[card]):
            if not has_colony(cards, player, sector):
                yield c.Claim(card, sector)


def can_claim(position: Position, seat: Seat, effect: fx.Claim) -> bool:
    return any(_claims(position, seat, effect))


class Claim(Move[c.Claim]):
    timing = "SB-29", "No effect lets you claim a ship now."

    def legal(self, position: Position, seat: Seat) -> Iterable[c.Claim]:
        return _claims(position, seat, choice_of(position, seat).effect)

    def check(self, position: Position, seat: Seat, command: c.Claim) -> None:
        choice = choice_of(position, seat)
        rule = "SB-29" if choice.kind is Kind.CLAIM else "SB-106"
        require(command.card in _claimable(position, choice.effect), rule, "You cannot take that ship.")
        card, sector = card_and_sector(position, command)
        check_sector(sector, printed_sectors(card), "SB-36")
        check_no_colony(position, seat, sector)

    def play(self, table: Table, seat: Seat, command: c.Claim) -> None:
        choice = settle_choice(table, seat)
        card, sector = card_and_sector(table, command)
        table.emit(e.ShipClaimed(seat, card.id, table.state.supply.has_token(card.id)))
        station(table, seat, card.id, sector)
        if isinstance(effect := choice.effect, fx.Claim) and effect.count > 1:
            open_choices(table, seat, [replace(choice, effect=replace(effect, count=effect.count - 1))])

    def option(self, position: Position, seat: Seat, command: c.Claim) -> Option:
        card, sector = card_and_sector(position, command)
        token, overrun = (
            position.state.supply.has_token(card.id),
            position.state.players[seat].sector(sector).overrun,
        )
        label = f"Take {card.name} free for sector {sector}{', deployed' * bool(overrun)}"
        label += ": 1 token now" * token
        return Option(
            label,
            "Claim",
            (card.id, sector_target(sector)),
            command,
            cost=amounts(charges=charges_lost(position, seat, sector)),
            gain=amounts(tokens=int(token)),
            detail=position.setup.details[card.id],
            rule="SB-29" if choice_of(position, seat).kind is Kind.CLAIM else "SB-106",
            final=True,
        )

    def expected(self, position: Position, seat: Seat) -> Iterable[Option]:
        cards, player = position.setup.cards, position.state.players[seat]
        for card in _claimable(position, choice_of(position, seat).effect):
            if has_colony(cards, player, sector := printed_sectors(cards[card])[0]):
                yield Option(f"Take {cards[card].name} for sector {sector}", "Claim", (card,), c.Claim(card))


class ChooseDeck(Move[c.ChooseDeck]):
    timing = "SB-106", "No effect lets you search a deck now."

    def candidates(self, position: Position, seat: Seat) -> Iterable[c.ChooseDeck]:
        return map(c.ChooseDeck, (1, 2, 3))

    def check(self, position: Position, seat: Seat, command: c.ChooseDeck) -> None:
        effect = choice_of(position, seat).effect
        assert isinstance(effect, fx.SearchDeck)
        require(command.level in effect.levels, "SB-106", "This card does not search that deck.")

    def play(self, table: Table, seat: Seat, command: c.ChooseDeck) -> None:
        choice, search = settle_choice(table, seat), fx.SearchDeck((command.level,))
        see_missing_cards(table, seat, command.level)
        table.emit(e.DeckSearched(seat, command.level, tuple(_claimable(table, search))))
        open_choices(table, seat, [Choice(Kind.SEARCH, choice.origin, search)])

    def option(self, position: Position, seat: Seat, command: c.ChooseDeck) -> Option:
        detail = "You see its ships with arrows only after you choose."
        return Option(
            f"Search the level {command.level} deck",
            "Search",
            (f"deck-{command.level}",),
            command,
            detail=detail,
            rule="SB-106",
            final=True,
        )

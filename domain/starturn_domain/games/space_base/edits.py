"""Small changes to the state, which the reducers share."""

from typing import Any, TypeVar

from msgspec.structs import replace

from starturn_domain.kernel import Seat, with_item

from .cards.sides import Haul
from .console import ability_of, squares
from .state import Berth, Deck, State, Unseen
from .terms import Setup

T = TypeVar("T")


def without(items: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    """The items must be distinct."""
    for item in gone:
        if item in items:
            index = items.index(item)
            items = items[:index] + items[index + 1 :]
    return items


def with_player(state: State, seat: Seat, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def with_work(state: State, seat: Seat, **changes: Any) -> State:
    work = list(state.work)
    work[seat] = replace(work[seat], **changes)
    return replace(state, work=tuple(work))


def with_supply(state: State, **changes: Any) -> State:
    return replace(state, supply=replace(state.supply, **changes))


def with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def with_roll(state: State, seat: Seat, **changes: Any) -> State:
    roll = state.players[seat].roll
    assert roll is not None
    return with_player(state, seat, roll=replace(roll, **changes))


def with_sector(state: State, seat: Seat, number: int, **changes: Any) -> State:
    player = state.players[seat]
    sector = replace(player.sector(number), **changes)
    return with_player(state, seat, sectors=with_item(player.sectors, number - 1, sector))


def with_face_down(state: State, seat: Seat, cards: dict[int, str | Unseen | None]) -> State:
    hidden = tuple(cards.get(sector, card) for sector, card in enumerate(state.face_down[seat]))
    return replace(state, face_down=with_item(state.face_down, seat, hidden))


def with_haul(state: State, seat: Seat, haul: Haul) -> State:
    if not haul:
        return state
    player = state.players[seat]
    return with_player(
        state,
        seat,
        credits=player.credits + haul.credits,
        income=player.income + haul.income,
        vp=player.vp + haul.vp,
        tokens=player.tokens + haul.tokens,
    )


def with_charges(state: State, seat: Seat, card: str, more: int) -> State:
    charges = dict(state.players[seat].charges)
    if total := charges.pop(card, 0) + more:
        charges = dict(sorted([*charges.items(), (card, total)]))
    return with_player(state, seat, charges=charges)


def trim_charges(setup: Setup, state: State, seat: Seat, card: str) -> State:
    """Drops the cubes that do not fit the side that the card now shows (SB-20)."""
    player = state.players[seat]
    if card not in player.charges:
        return state
    surplus = player.charges[card] - squares(setup, ability_of(setup.cards, player, card))
    return with_charges(state, seat, card, -surplus) if surplus > 0 else state


def out_of_decks(state: State, *cards: str) -> State:
    decks = [Deck(without(deck.top, *cards), without(deck.bottom, *cards)) for deck in state.decks]
    return replace(state, decks=tuple(decks))


def with_berth(state: State, card: str, berth: Berth) -> State:
    rows = state.supply.shipyard
    for level, row in enumerate(rows):
        for index, old in enumerate(row):
            if old.card == card:
                return with_supply(state, shipyard=with_item(rows, level, with_item(row, index, berth)))
    return state


def taken(state: State, seat: Seat, card: str, token: bool) -> State:
    """Removes a card from wherever it was on offer, and gives the seat its token."""
    emptied = with_berth(state, card, Berth())
    state = out_of_decks(state, card) if emptied is state else emptied
    player, supply = state.players[seat], state.supply
    state = with_supply(
        state, colonies=without(supply.colonies, card), shared_hand=without(supply.shared_hand, card)
    )
    hand, drawn = without(player.hand, card), without(player.drawn, card)
    return with_player(state, seat, hand=hand, drawn=drawn, tokens=player.tokens + token)

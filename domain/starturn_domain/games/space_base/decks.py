"""Reading the ship decks, whose lists still hold the face-down cards that nobody has seen."""

from itertools import chain

from .state import State, Unseen


def cards_left(state: State, level: int) -> tuple[int, int]:
    """How many cards can still be drawn from the deck's top, and how many from under it."""
    deck = state.decks[level - 1]
    left = [len(deck.top), len(deck.bottom)]
    for console in state.face_down:
        for card in filter(None, console):
            if isinstance(card, Unseen) and card.level == level and not card.among:
                left[card.under] -= 1
    return left[0], left[1]


def deck_sizes(state: State) -> tuple[int, ...]:
    sizes = [len(deck.top) + len(deck.bottom) for deck in state.decks]
    for card in filter(None, chain(*state.face_down)):
        if isinstance(card, Unseen) and not card.among:
            sizes[card.level - 1] -= 1
    return tuple(sizes)


def ships_under(state: State) -> tuple[str, ...]:
    """Once a deck's top is gone, listing the rest would show what version 1 draws face down."""
    ships: tuple[str, ...] = ()
    for level, deck in enumerate(state.decks, 1):
        if deck.bottom and cards_left(state, level)[0]:
            ships += deck.bottom
    return ships


def could_be(state: State, card: Unseen) -> tuple[str, ...]:
    """The ships that a face-down card may turn out to be, all equally likely."""
    deck = state.decks[card.level - 1]
    return card.among or (deck.bottom if card.under else deck.top)

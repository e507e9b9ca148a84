"""What each viewer sees. Face-down cards, the decks and the light-speed choices of version 2 are secret."""

from msgspec.structs import replace

from starturn_domain.kernel import Seat, Value

from . import events as e
from .decks import deck_sizes, ships_under
from .rules.light_speed import credits_left
from .state import Phase, Pick, Player, Supply, Turn, Work
from .table import Position


class Piles(Value):
    """How much is left to draw."""

    decks: tuple[int, ...]
    """The ships in each deck, from level 1."""
    upgrades: int
    """The cards in the upgrade deck."""
    bag: int
    """The dice in the bag."""
    under: tuple[str, ...]
    """The ships that were put under a deck, for as long as other cards lie above them (SB-6)."""


class TrackView(Value):
    """Shroom Doom's track."""

    index: int
    """Which of the pack's `tracks` is in use."""
    space: int
    """The marker's space. The start is 0."""


class PublicView(Value):
    """The table. Cards and dice appear by their ids in the pack."""

    phase: Phase
    """The part of the turn."""
    round: int
    """The round, from 1. It is 0 during set-up."""
    first: Seat | None
    """The seat that starts each round, or null during set-up."""
    active: Seat | None
    """The seat whose turn it is, or null during set-up."""
    turn: Turn
    """The turn's dice and purchases."""
    last_round: bool
    """Whether the end has been triggered."""
    tie_break: bool
    """Whether a tie has added this round."""
    players: tuple[Player, ...]
    """The consoles, by seat."""
    supply: Supply
    """What is for sale."""
    piles: Piles
    """How much is left to draw."""
    track: TrackView | None
    """Shroom Doom's track, or null in another mode."""
    squares_index: int
    """Which of an ability's four `squares` applies at this player count."""
    work: tuple[Work, ...]
    """What is pending in this turn, by seat."""
    picked: tuple[int, ...]
    """How many light-speed ships each seat has picked in secret. It is empty at any other time."""


class PrivateView(Value):
    """A seat's light-speed choice. It exists only during such a set-up, from rules version 2."""

    drawn: tuple[str, ...]
    """The six ships that the seat drew."""
    picks: tuple[Pick, ...]
    """Those that the seat has chosen to buy, in order."""
    credits: int
    """The credits that those purchases will leave."""


def private_view(position: Position, seat: Seat) -> PrivateView | None:
    draft = position.state.drafts[seat]
    return PrivateView(draft.ships, draft.picks, credits_left(position, seat)) if draft.ships else None


def public_view(position: Position) -> PublicView:
    state, setup = position.state, position.setup
    begun = state.phase is not Phase.SETUP
    return PublicView(
        phase=state.phase,
        round=state.round,
        first=state.first if begun else None,
        active=state.active if begun else None,
        turn=state.turn,
        last_round=state.last_round,
        tie_break=state.tie_break,
        players=state.players,
        supply=state.supply,
        piles=Piles(deck_sizes(state), len(state.upgrades), len(state.bag), ships_under(state)),
        track=TrackView(setup.content.tracks.index(setup.track), state.track) if setup.track else None,
        squares_index=setup.squares_index,
        work=state.work,
        picked=() if begun else tuple(len(draft.picks) for draft in state.drafts if draft.ships),
    )


def redact(event: e.AnyEvent, viewer: Seat | None) -> e.AnyEvent:
    if isinstance(event, e.OverrunDrawn):
        return replace(event, card=None)
    if isinstance(event, e.DeckSearched) and viewer != event.seat:
        return replace(event, found=None)
    if isinstance(event, (e.ShipsDrawnInSecret, e.MissingCardsSeen)) and viewer != event.seat:
        return replace(event, cards=None)
    if isinstance(event, e.ShipPicked) and viewer != event.seat:
        return replace(event, card=None, sector=None)
    return event

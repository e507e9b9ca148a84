"""A player's own matches and invitations."""

from msgspec.structs import asdict

from starturn_adapters.records import Listing
from starturn_domain.kernel import Seat, Status

from .search import MatchItem, item_of


class OwnMatch(MatchItem, kw_only=True):
    """`seat` is null in an invitation."""

    seat: Seat | None
    your_move: bool


def own_match(row: Listing, player: str) -> OwnMatch | None:
    """None if the player has neither a seat nor an invitation that they could still take up."""
    item = item_of(row)
    seat = next((seat for seat, occupant in enumerate(item.seats) if occupant.player == player), None)
    if seat is None and not (item.status is Status.OPEN and player in item.invited):
        return None
    awaited = seat is not None and seat in item.awaiting and item.seats[seat].bot is None
    return OwnMatch(**asdict(item), seat=seat, your_move=awaited and item.paused_at is None)

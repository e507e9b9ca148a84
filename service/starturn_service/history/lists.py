"""Pages of matches as one viewer may see them."""

from collections.abc import Sequence

from starturn_adapters.ports import Store
from starturn_adapters.records import Cursor, Listing, Search
from starturn_domain.kernel import Refusal, Status

from ..matches.heads import listing_of
from ..matches.reader import Reader, Viewer
from ..problems import Code
from .search import MatchItem, item_of, page


async def visible_page(
    store: Store, reader: Reader, search: Search, after: Cursor | None, limit: int
) -> tuple[Sequence[MatchItem], Cursor | None]:
    rows, following = await page(store, search, after, limit)
    items = [await _shown(reader, row, search.viewer) for row in rows]
    return [item for item in items if item], following


async def _shown(reader: Reader, row: Listing, player: str | None) -> MatchItem | None:
    """A head row is live, so under a spectator delay the item comes from the log."""
    item = item_of(row)
    if not item.spectator_delay_seconds or item.status is not Status.RUNNING:
        return item
    try:
        match, _ = await reader.open(row.match, Viewer(player))
    except Refusal as refusal:
        if refusal.code != Code.UNSUPPORTED_VERSION:
            raise
        return None
    return item_of(listing_of(match, row.created_at))

"""Searches the head rows, a page at a time."""

import re
from collections.abc import AsyncIterator

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from starturn_adapters.records import Cursor, Listing, Search
from starturn_adapters.store import Store
from starturn_domain.kernel import Occupant, Reason, Refusal, Result, Seat, Status, Value
from starturn_domain.kernel.document import Clock, Fixture, OptionValues, PauseRequest, Visibility

from ..core import limits
from ..core.ids import is_id
from ..matches.heads import read_summary

ENDED = tuple(status for status in Status if status.ended)

_CURSOR = re.compile("([0-9]{1,15})-(.*)")


class MatchItem(Value):
    id: str
    game: str
    status: Status
    seq: int
    created_at: int
    updated_at: int
    creator: str
    tag: str | None
    options: OptionValues
    pack: str | None
    rules_version: int
    seats: tuple[Occupant, ...]
    result: Result | None
    visibility: Visibility
    rated: bool
    clock: Clock | None
    spectator_delay_seconds: int
    invited: tuple[str, ...]
    vacancies: int
    expires_at: int | None
    rematch_of: str | None
    awaiting: tuple[Seat, ...]
    resigned: tuple[Seat, ...]
    pause_requests: tuple[PauseRequest, ...]
    paused_at: int | None
    tournament: Fixture | None
    coached: bool | UnsetType = UNSET
    require_signatures: bool | UnsetType = UNSET
    notaries: tuple[str, ...] | UnsetType = UNSET
    notary_seconds: int | UnsetType = UNSET


def item_of(row: Listing) -> MatchItem:
    summary = read_summary(row.summary)
    return MatchItem(
        *(row.match, row.game, row.status, row.seq, row.created_at, row.at, row.creator, row.tag),
        *(summary.options, summary.pack, summary.rules_version, summary.seats, summary.result),
        *(row.visibility, row.rated, summary.clock, summary.spectator_delay_seconds, summary.invited),
        *(row.vacancies, summary.expires_at, summary.rematch_of, row.awaiting, summary.resigned),
        *(summary.pause_requests, summary.paused_at, summary.tournament, summary.coached),
        *(summary.require_signatures, summary.notaries, summary.notary_seconds),
    )


def read_cursor(text: str) -> Cursor | None:
    found = _CURSOR.fullmatch(text)
    return Cursor(int(found[1]), found[2]) if found and is_id(found[2]) else None


def cursor_text(cursor: Cursor) -> str:
    return f"{cursor.created_at}-{cursor.match}"


async def page(
    store: Store, search: Search, after: Cursor | None, limit: int
) -> tuple[list[Listing], Cursor | None]:
    """A page of matches, and the cursor of the next page if there is one."""
    rows = await store.search.find(search, after, limit + 1)
    return rows[:limit], rows[limit - 1].cursor if len(rows) > limit else None


async def pages(store: Store, search: Search) -> AsyncIterator[list[Listing]]:
    cursor = None
    while True:
        rows, cursor = await page(store, search, cursor, limits.MATCHES_PER_PAGE)
        yield rows
        if cursor is None:
            return


async def every(store: Store, search: Search) -> AsyncIterator[Listing]:
    async for rows in pages(store, search):
        for row in rows:
            yield row


def only_ended(search: Search) -> Search:
    if not all(status.ended for status in search.statuses):
        raise Refusal(Reason.MALFORMED, "Only finished and aborted matches can be exported.", field="status")
    return replace(search, statuses=search.statuses or ENDED)

"""Waits for a seek's match."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from .errors import StarturnError, failure
from .routes import Routes
from .shapes import MatchDocument, Seek

FIRST_POLL_SECONDS = 0.05
LIVE_POLL_SECONDS = 1
CORRESPONDENCE_POLL_SECONDS = 30


async def match_of(client: Routes, new_seek: Awaitable[Seek]) -> MatchDocument:
    # Shielded, since only its answer tells which seek to cancel.
    created = asyncio.ensure_future(new_seek)
    try:
        seek = await _ended(client, await asyncio.shield(created))
    except asyncio.CancelledError:
        with suppress(StarturnError):
            await client.cancel_seek((await created)["id"])
        raise
    if seek["match"] is None:
        raise failure(f"seek_{seek['status']}", f"The seek ended with no match: it is {seek['status']}.")
    return await client.get_match(seek["match"])


async def _ended(client: Routes, seek: Seek) -> Seek:
    seconds, longest = FIRST_POLL_SECONDS, LIVE_POLL_SECONDS if seek["live"] else CORRESPONDENCE_POLL_SECONDS
    while seek["status"] == "waiting":
        await asyncio.sleep(seconds)
        seek, seconds = await client.get_seek(seek["id"]), min(2 * seconds, longest)
    return seek

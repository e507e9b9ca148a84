"""Reads a log without its game's code, so that it works for any match that is stored."""

from collections.abc import AsyncIterator

import msgspec

from starturn_adapters.records import Listing
from starturn_adapters.store import Store
from starturn_domain.match.aggregate import BrokenChain
from starturn_domain.match.entry import Actor

from ..core.pacing import give_way

_ENTRIES_AT_ONCE = 250


class Typed(msgspec.Struct):
    type: str


class Outline(msgspec.Struct):
    """An entry whose events are still JSON."""

    seq: int
    at: int
    actor: Actor
    command: Typed
    events: list[msgspec.Raw]


read_type = msgspec.json.Decoder(Typed).decode
_read_outline = msgspec.json.Decoder(Outline).decode


async def outlines(store: Store, row: Listing) -> AsyncIterator[list[Outline]]:
    """The match's entries, a page at a time."""
    for after in range(0, row.seq, _ENTRIES_AT_ONCE):
        through = min(after + _ENTRIES_AT_ONCE, row.seq)
        bodies = await store.logs.bodies(row.match, after, through)
        if len(bodies) != through - after:
            raise BrokenChain(f"Match {row.match}: an entry between {after} and {through} is missing.")
        await give_way()
        yield list(map(_read_outline, bodies))

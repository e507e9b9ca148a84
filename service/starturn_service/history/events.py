"""The events of ended matches as JSON Lines, with the columns of the `match_events` view."""

from collections.abc import AsyncIterator, Iterator

import msgspec

from starturn_adapters.records import Listing, Search
from starturn_adapters.store import Store
from starturn_domain.kernel import Seat

from ..core.pacing import giving_way
from ..matches.health import MatchHealth
from .damage import passing_damage
from .json_lines import json_line
from .outlines import Outline, outlines, read_type
from .search import every, only_ended


class EventRow(msgspec.Struct):
    match_id: str
    game: str
    tag: str | None
    status: str
    seq: int | None = None
    position: int | None = None
    at: int | None = None
    actor_kind: str | None = None
    actor_seat: Seat | None = None
    actor_player: str | None = None
    command: str | None = None
    type: str | None = None
    event: msgspec.Raw | None = None


async def event_lines(store: Store, match_health: MatchHealth, search: Search) -> AsyncIterator[bytes]:
    async for match in every(store, only_ended(search)):
        with passing_damage(match.match, match_health):
            async for page in outlines(store, match):
                yield b"".join([line async for entry in giving_way(page) for line in _lines(match, entry)])
            continue
        yield json_line(EventRow(match.match, match.game, match.tag, "damaged"))


def _lines(match: Listing, entry: Outline) -> Iterator[bytes]:
    about, actor = (match.match, match.game, match.tag, match.status), entry.actor
    sent = actor.kind, actor.seat, actor.player, entry.command.type
    for position, event in enumerate(entry.events, 1):
        yield json_line(EventRow(*about, entry.seq, position, entry.at, *sent, read_type(event).type, event))

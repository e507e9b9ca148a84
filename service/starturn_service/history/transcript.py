"""A match as plain text, as one viewer may see it."""

import json
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence

import msgspec

from starturn_domain.kernel import Occupant, Result
from starturn_domain.match.aggregate import Match
from starturn_domain.match.audience import ALL, PUBLIC, Audience
from starturn_domain.match.narration import clock_in_words

from ..accounts.names import shown
from ..accounts.players import Players
from ..core.clock import iso
from ..matches.reader import Reader, Viewer
from .seat_names import bot_name, seat_names, with_names

_LINES_AT_ONCE = 500


class _Narrated(msgspec.Struct):
    text: str


_read_events = msgspec.json.Decoder(list[_Narrated]).decode


async def transcript(reader: Reader, players: Players, match_id: str, viewer: Viewer) -> AsyncIterator[bytes]:
    match, audience = await reader.open(match_id, viewer)
    known = await players.names(match.state.seats)
    lines, names = list(_heading(match, audience, known)), seat_names(match.state.seats, known)
    async for entry in reader.entries(match, audience, 0, match.seq):
        label = f"{entry.seq:>5}  {iso(entry.at)}"
        for event in _read_events(entry.events):
            lines.append(f"{label}  {with_names(event.text, names)}")
            label = " " * len(label)
        if len(lines) >= _LINES_AT_ONCE:
            yield _encoded(lines)
            lines.clear()
    if match.state.result:
        lines += _standings(match.state.result, names)
    yield _encoded(lines)


def _heading(match: Match, audience: Audience, names: Mapping[str, str]) -> Iterator[str]:
    views = {PUBLIC: "as a spectator sees it", ALL: "with every secret shown"}
    seen = f"as seat {audience} sees it" if isinstance(audience, int) else views[audience]
    yield f"{match.context.game.title}, match {match.id}, {match.state.status}, {seen}"
    yield f"Options: {json.dumps(match.context.created.settings.options)}"
    if clock := match.context.created.settings.clock:
        yield f"Clock: {clock_in_words(clock)}"
    if notaries := match.context.created.settings.notaries:
        yield f"Notaries: {', '.join(notaries)}"
    for seat, occupant in enumerate(match.state.seats):
        yield f"Seat {seat}: {_holder(seat, occupant, names)}"
    yield ""


def _holder(seat: int, occupant: Occupant, names: Mapping[str, str]) -> str:
    """The name comes last, so that no part of it can be mistaken for the server's own text."""
    if occupant.player:
        return f"player {occupant.player}, {shown(names.get(occupant.player, ''))}"
    return f"the {occupant.bot} bot, {bot_name(seat)}" if occupant.bot else "free"


def _standings(result: Result, names: Sequence[str]) -> Iterator[str]:
    yield ""
    yield f"Result ({result.reason})"
    for seat in sorted(range(len(result.ranks)), key=result.ranks.__getitem__):
        yield f"Rank {result.ranks[seat]}: seat {seat}, score {result.scores[seat]}, {names[seat]}"


def _encoded(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()

"""Results as CSV: a row for each seat of each ended match."""

import codecs
import csv
import io
import json
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping

from starturn_adapters.records import Listing, Search
from starturn_adapters.store import Store
from starturn_domain.kernel import AnyGame

from ..accounts.players import Players
from ..core.clock import iso
from ..core.pacing import giving_way
from ..matches.health import MatchHealth
from .damage import passing_damage
from .participation import MOVERS, Participation, participation_in
from .search import MatchItem, item_of, only_ended, pages

COLUMNS = (
    *("match", "game", "tag", "status", "created_at", "ended_at", "seat", "player", "name", "bot", "team"),
    *("rank", "score", "winner", "forfeited", "reason", "options", "pack", "rated", "turn_order"),
    *(f"{kind}_moves" for kind in MOVERS),
    "played_by",
)
_CHUNK_BYTES = 8 * 1024

# Text that a spreadsheet might convert: it starts with a non-letter, or looks like a boolean or a date.
_CONVERTED = re.compile(
    r"[\W\d_]|(?:true|false)\s*\Z|"
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\W*)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|"
    r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\W*\d+\W+\w",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell at one, even inside quotes.
_FORMULA_AFTER_SEMICOLON = re.compile(r""";(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20'])""")


def as_text(text: str) -> str:
    """Adds apostrophes where a spreadsheet would otherwise read a formula, a number or a date."""
    guarded = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    return f"'{guarded}" if _CONVERTED.match(text) else guarded


def as_json(value: object) -> str:
    """JSON that is still JSON, and in which no spreadsheet starts a new cell. Its first brace is harmless."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True).replace(";", "\\u003b")


async def results_csv(
    store: Store, games: Mapping[str, AnyGame], players: Players, match_health: MatchHealth, search: Search
) -> AsyncIterator[bytes]:
    # Without a byte-order mark, Excel reads the names in a legacy encoding.
    chunk = bytearray(codecs.BOM_UTF8 + as_csv([COLUMNS]))
    async for rows in pages(store, only_ended(search)):
        matches: dict[str, MatchItem] = {}
        async for row in giving_way(rows):
            with passing_damage(row.match, match_health):
                matches[row.match] = item_of(row)
        names = await players.names(seat for match in matches.values() for seat in match.seats)
        async for row in giving_way(rows):
            if match := matches.get(row.match):
                played = None
                with passing_damage(row.match, match_health):
                    played = await participation_in(store, row, games.get(row.game), len(match.seats))
                chunk += as_csv(_rows(match, names, played))
            else:
                chunk += as_csv([_damaged(row)])
            if len(chunk) >= _CHUNK_BYTES:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk)


def _rows(
    match: MatchItem, names: Mapping[str, str], played: Participation | None
) -> Iterator[tuple[object, ...]]:
    tag, result = as_text(match.tag or ""), match.result
    about = match.id, match.game, tag, match.status, iso(match.created_at), iso(match.updated_at)
    settings = as_json(match.options), match.pack, int(match.rated)
    for seat, occupant in enumerate(match.seats):
        name = as_text(names.get(occupant.player or "", ""))
        who = seat, occupant.player, name, occupant.bot, occupant.team
        outcome: tuple[object, ...] = (None,) * 5
        if result:
            won, forfeited = int(seat in result.winners), int(seat in result.forfeited)
            outcome = result.ranks[seat], result.scores[seat], won, forfeited, result.reason
        part: tuple[object, ...] = (None,) * (len(MOVERS) + 2)
        if played:
            moves = [played.moves[seat, kind] for kind in MOVERS]
            part = played.turn_order(seat), *moves, played.played_by(seat, occupant)
        yield *about, *who, *outcome, *settings, *part


def _damaged(row: Listing) -> tuple[object, ...]:
    known = {"match": row.match, "game": row.game, "status": "damaged"}
    return tuple(map(known.get, COLUMNS))


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()

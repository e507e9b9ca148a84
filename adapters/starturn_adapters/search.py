"""Finding matches, in SQL that both stores speak. Each form of a search walks one index in order."""

import json
from collections.abc import Callable, Collection, Sequence
from typing import Any

from starturn_domain.kernel import Status, Value

from .records import Cursor, Listing, Membership, Search
from .sql import Sql

_COLUMNS = (
    "m.id, m.game, m.creator, m.tag, m.created_at, m.seq, m.at, m.status, m.summary,"
    " m.visibility, m.rated, m.awaiting, m.vacancies"
)
_MEMBERSHIPS = """
SELECT player, match_id, seq, seated FROM (
    SELECT player, match_id, seq, seated,
        row_number() OVER (PARTITION BY player, seated ORDER BY created_at DESC, match_id DESC) AS age
    FROM members JOIN matches ON id = match_id WHERE player {among}
) AS ranked WHERE age <= $2 ORDER BY age
"""


class Dialect(Value):
    """`matches` is that table as `m`. `by_player` walks `participants` as `p`, and looks each match up.

    `holds` formats a list column and a value into the condition that the list has the value.
    """

    placeholder: str
    matches: str
    by_player: str
    holds: str


def search_sql(
    search: Search, after: Cursor | None, limit: int, dialect: Dialect
) -> tuple[str, list[object]]:
    arguments: list[object] = []

    def bound(value: object) -> str:
        arguments.append(value)
        return dialect.placeholder.format(len(arguments))

    if search.player is None:
        source, created_at, match = dialect.matches, "m.created_at", "m.id"
        conditions = ["true"]
    else:
        source, created_at, match = dialect.by_player, "p.created_at", "p.match_id"
        conditions = [f"p.player = {bound(search.player)}"]
    conditions += _filters(search, bound, dialect)
    if search.since is not None:
        conditions.append(f"{created_at} >= {bound(search.since)}")
    # Given two upper bounds, SQLite may start from the farther one.
    if after is not None and (search.until is None or after.created_at < search.until):
        conditions.append(f"({created_at}, {match}) < ({bound(after.created_at)}, {bound(after.match)})")
    elif search.until is not None:
        conditions.append(f"{created_at} < {bound(search.until)}")
    order = f"ORDER BY {created_at} DESC, {match} DESC LIMIT {limit:d}"
    return f"SELECT {_COLUMNS} FROM {source} WHERE {' AND '.join(conditions)} {order}", arguments


def _filters(search: Search, bound: Callable[[object], str], dialect: Dialect) -> list[str]:
    conditions = []
    for column, value in (("creator", search.creator), ("tag", search.tag), ("game", search.game)):
        if value is not None:
            conditions.append(f"m.{column} = {bound(value)}")
    if not search.hidden_too:
        conditions.append(_visible_to(search.viewer and bound(search.viewer), dialect))
    if search.joinable:
        conditions.append("m.vacancies > 0")
    if search.statuses:
        # Written out, so that Postgres plans for how rare these statuses are.
        conditions.append(f"m.status IN ({', '.join(repr(status.value) for status in search.statuses)})")
    return conditions


def _visible_to(viewer: str | None, dialect: Dialect) -> str:
    ways = ["m.visibility = 'public'"]
    if viewer:
        ways += [
            f"m.creator = {viewer}",
            *(dialect.holds.format(f"m.{c}", viewer) for c in ("players", "invited")),
        ]
    return f"({' OR '.join(ways)})"


def listing_of(row: Sequence[Any]) -> Listing:
    match, game, creator, tag, created_at, seq, at, status, summary, visibility, rated, awaiting, free = row
    seats = tuple(json.loads(awaiting) if isinstance(awaiting, str) else awaiting)
    about = match, game, creator, tag, created_at
    return Listing(*about, seq, at, Status(status), summary, visibility, bool(rated), seats, free)


async def listings(sql: Sql, match_ids: Collection[str]) -> list[Listing]:
    query = f"SELECT {_COLUMNS} FROM matches AS m WHERE m.id {sql.among('$1')}"
    return [listing_of(tuple(row)) for row in await sql.rows(query, sql.array(match_ids))]


async def memberships(sql: Sql, players: Collection[str], most: int) -> list[Membership]:
    rows = await sql.rows(_MEMBERSHIPS.format(among=sql.among("$1")), sql.array(players), most)
    return [Membership(player, match, seq, bool(seated)) for player, match, seq, seated in rows]

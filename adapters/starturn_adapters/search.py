"""The search for matches, in SQL that both stores speak. Each form of it walks one index in order."""

from collections.abc import Sequence
from typing import Any

from starturn_domain.kernel import Status, Value

from .records import Cursor, Listing, Search

_COLUMNS = "m.id, m.game, m.creator, m.tag, m.created_at, m.seq, m.at, m.status, m.summary"


class Dialect(Value):
    """`matches` is that table as `m`. `by_player` walks `participants` as `p`, and looks each match up."""

    placeholder: str
    matches: str
    by_player: str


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
    for column, value in (("creator", search.creator), ("tag", search.tag), ("game", search.game)):
        if value is not None:
            conditions.append(f"m.{column} = {bound(value)}")
    if search.statuses:
        # Written out, so that Postgres plans for how rare these statuses are.
        conditions.append(f"m.status IN ({', '.join(repr(status.value) for status in search.statuses)})")
    if search.since is not None:
        conditions.append(f"{created_at} >= {bound(search.since)}")
    # Given two upper bounds, SQLite may start from the farther one.
    if after is not None and (search.until is None or after.created_at < search.until):
        conditions.append(f"({created_at}, {match}) < ({bound(after.created_at)}, {bound(after.match)})")
    elif search.until is not None:
        conditions.append(f"{created_at} < {bound(search.until)}")
    order = f"ORDER BY {created_at} DESC, {match} DESC LIMIT {limit:d}"
    return f"SELECT {_COLUMNS} FROM {source} WHERE {' AND '.join(conditions)} {order}", arguments


def listing_of(row: Sequence[Any]) -> Listing:
    match, game, creator, tag, created_at, seq, at, status, summary = row
    return Listing(match, game, creator, tag, created_at, seq, at, Status(status), summary)

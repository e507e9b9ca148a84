import json
import sqlite3
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from starturn_domain.kernel import Status

from ..accounts import AccountStore
from ..ledger import LedgerStore
from ..ports import CannotStart, Store, Unavailable
from ..records import (
    HEAD_COLUMNS,
    Append,
    Cursor,
    Deployment,
    Head,
    Listing,
    Membership,
    NewMatch,
    Origin,
    Search,
    SigningKey,
    Snapshot,
    StoredEntry,
    stored_entry,
    stored_head,
)
from ..search import Dialect, listing_of, listings, memberships, search_sql
from ..urls import one_line
from .database import Database, file_in, migrate

_ENTRY = "seq, body, link, seal_key_id, seal_signature"

_FEW = ((Status.OPEN,), (Status.RUNNING,))

_MOVE_HEAD = """
UPDATE matches SET seq = ?, link = ?, at = ?, status = ?, players = ?, awaiting = ?, due_at = ?,
    invited = ?, vacancies = ?, summary = coalesce(?, summary)
WHERE id = ? AND link = ?
AND NOT EXISTS (SELECT 1 FROM entries WHERE match_id = matches.id AND player = ? AND key = ?)
"""

_CREATE = """
INSERT OR IGNORE INTO matches (
    id, game, creator, tag, created_at, visibility, rated,
    seq, link, at, status, players, awaiting, due_at, invited, vacancies, summary
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""

_RELIST = """
UPDATE matches SET game = ?, creator = ?, tag = ?, created_at = ?, visibility = ?, rated = ? WHERE id = ?
"""


@asynccontextmanager
async def open_sqlite(directory: Path, *, create: bool = True) -> AsyncIterator[Store]:
    with ExitStack() as stack:
        try:
            database = Database(file_in(directory, create=create))
            stack.callback(database.close)
            await database.write(migrate)
        except (OSError, sqlite3.Error, Unavailable) as error:
            raise CannotStart(f"Cannot use the data directory {directory}: {one_line(error)}") from error
        yield SqliteStore(database)


class SqliteStore:
    def __init__(self, database: Database) -> None:
        self.accounts = AccountStore(database)
        self.ledger = LedgerStore(database)
        self._database = database
        self._read = database.read
        self._write = database.write

    async def _value(self, query: str, *arguments: object) -> Any:
        rows = await self._read(query, *arguments)
        return rows[0][0] if rows else None

    async def ping(self) -> None:
        await self._read("SELECT 1 FROM deployment")

    async def deployment(self, if_new: Deployment) -> Deployment:
        def found(db: sqlite3.Connection) -> Deployment:
            db.execute("INSERT OR IGNORE INTO deployment VALUES (1, ?, ?)", (if_new.id, if_new.secret))
            return Deployment(*db.execute("SELECT id, secret FROM deployment").fetchone())

        return await self._write(found)

    async def signing_keys(self) -> list[SigningKey]:
        rows = await self._read(
            "SELECT public_key, private_key, created_at FROM signing_keys ORDER BY position"
        )
        return [SigningKey(*row) for row in rows]

    async def add_signing_key(self, key: SigningKey, position: int) -> bool:
        def add(db: sqlite3.Connection) -> bool:
            row = position, key.public, key.private, key.created_at
            if not db.execute("INSERT OR IGNORE INTO signing_keys VALUES (?, ?, ?, ?)", row).rowcount:
                return False
            db.execute("UPDATE signing_keys SET private_key = NULL WHERE position < ?", (position,))
            return True

        return await self._write(add)

    async def add_pack(self, pack_hash: str, game: str, body: bytes) -> None:
        await self._write(
            lambda db: db.execute("INSERT OR IGNORE INTO packs VALUES (?, ?, ?)", (pack_hash, game, body))
        )

    async def pack(self, pack_hash: str) -> bytes | None:
        body: bytes | None = await self._value("SELECT body FROM packs WHERE hash = ?", pack_hash)
        return body

    async def create_match(self, match: NewMatch) -> bool:
        head = match.first.head

        def create(db: sqlite3.Connection) -> bool:
            about = head.match, match.game, match.creator, match.tag, head.at, match.visibility, match.rated
            if not db.execute(_CREATE, (*about, *_head_columns(head), match.first.summary)).rowcount:
                return False
            _list_members(db, head.match)
            db.execute("INSERT INTO seeds VALUES (?, ?)", (head.match, match.seed))
            _insert_entry(db, match.first)
            return True

        return await self._write(create)

    async def append(self, batch: Sequence[Append]) -> list[bool]:
        return await self._write(lambda db: [_append(db, entry) for entry in batch])

    async def heads(self, match_ids: Collection[str]) -> list[Head]:
        query = f"SELECT {HEAD_COLUMNS} FROM matches WHERE id IN (SELECT value FROM json_each(?))"
        return [stored_head(row, _items) for row in await self._read(query, json.dumps(list(match_ids)))]

    async def due_matches(self, by: int, limit: int) -> list[str]:
        rows = await self._read("SELECT id FROM matches WHERE due_at <= ? ORDER BY due_at LIMIT ?", by, limit)
        return [match for (match,) in rows]

    async def repair_head(self, head: Head, listing: Listing) -> bool:
        def repair(db: sqlite3.Connection) -> bool:
            guard = head.match, head.link, None, None
            if not db.execute(_MOVE_HEAD, (*_head_columns(head), listing.summary, *guard)).rowcount:
                return False
            listed = listing.game, listing.creator, listing.tag, listing.created_at
            db.execute(_RELIST, (*listed, listing.visibility, listing.rated, head.match))
            _list_members(db, head.match)
            db.execute("DELETE FROM participants WHERE match_id = ?", (head.match,))
            db.execute(
                "INSERT INTO participants SELECT value, created_at, matches.id"
                " FROM matches, json_each(players) WHERE matches.id = ?",
                (head.match,),
            )
            return True

        return await self._write(repair)

    async def match_count(self) -> int:
        return int(await self._value("SELECT count(*) FROM matches"))

    async def search(self, search: Search, after: Cursor | None, limit: int) -> list[Listing]:
        query, arguments = search_query(search, after, limit)
        return [listing_of(row) for row in await self._read(query, *arguments)]

    async def listings(self, match_ids: Collection[str]) -> list[Listing]:
        return await listings(self._database, match_ids)

    async def memberships(self, players: Collection[str], most: int) -> list[Membership]:
        return await memberships(self._database, players, most)

    async def origin(self, match_id: str) -> Origin | None:
        rows = await self._read(
            "SELECT seed, body, link FROM seeds JOIN entries USING (match_id) WHERE match_id = ? AND seq = 1",
            match_id,
        )
        return Origin(rows[0][0], StoredEntry(1, *rows[0][1:])) if rows else None

    async def entries(self, match_id: str, after: int, limit: int) -> list[StoredEntry]:
        rows = await self._read(
            f"SELECT {_ENTRY} FROM entries WHERE match_id = ? AND seq > ? ORDER BY seq LIMIT ?",
            match_id,
            after,
            limit,
        )
        return [stored_entry(*row) for row in rows]

    async def keyed_entry(self, match_id: str, player: str, key: str) -> StoredEntry | None:
        rows = await self._read(
            f"SELECT {_ENTRY} FROM entries WHERE match_id = ? AND player = ? AND key = ?",
            match_id,
            player,
            key,
        )
        return stored_entry(*rows[0]) if rows else None

    async def save_snapshots(self, snapshots: Sequence[Snapshot]) -> None:
        rows = [(each.match, each.seq, each.data) for each in snapshots]
        await self._write(
            lambda db: db.executemany("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", rows)
        )

    async def snapshot(self, match_id: str, at_most: int) -> Snapshot | None:
        rows = await self._read(
            "SELECT match_id, seq, data FROM snapshots WHERE match_id = ? AND seq <= ?"
            " ORDER BY seq DESC LIMIT 1",
            match_id,
            at_most,
        )
        return Snapshot(*rows[0]) if rows else None

    async def append_to_saga(self, saga_id: str, seq: int, body: bytes) -> bool:
        insert = "INSERT OR IGNORE INTO saga_entries VALUES (?, ?, ?)"
        return await self._write(lambda db: bool(db.execute(insert, (saga_id, seq, body)).rowcount))

    async def saga_ids(self) -> list[str]:
        return [saga for (saga,) in await self._read("SELECT saga_id FROM saga_entries WHERE seq = 1")]

    async def saga_entries(self, saga_id: str) -> list[bytes]:
        rows = await self._read("SELECT body FROM saga_entries WHERE saga_id = ? ORDER BY seq", saga_id)
        return [body for (body,) in rows]


def search_query(search: Search, after: Cursor | None, limit: int) -> tuple[str, list[object]]:
    """SQLite keeps no statistics here, so it is told which index is likely the narrowest."""
    one_status = len(search.statuses) == 1
    indexes = {
        "creator": search.creator is not None,
        "tag": search.tag is not None and search.statuses not in _FEW,
        "game_and_status": search.game is not None and one_status,
        "status": one_status,
        "game": search.game is not None,
        "date": True,
    }
    index = next(name for name, usable in indexes.items() if usable)
    by_player = "participants AS p CROSS JOIN matches AS m ON m.id = p.match_id"
    holds = "{1} IN (SELECT value FROM json_each({0}))"
    dialect = Dialect("?{}", f"matches AS m INDEXED BY matches_by_{index}", by_player, holds)
    return search_sql(search, after, limit, dialect)


def _head_columns(head: Head) -> tuple[object, ...]:
    players, awaiting = json.dumps(head.players), json.dumps(head.awaiting)
    lobby = json.dumps(head.invited), head.vacancies
    return head.seq, head.link, head.at, head.status.value, players, awaiting, head.due_at, *lobby


def _items(column: str) -> tuple[Any, ...]:
    return tuple(json.loads(column))


def _list_members(db: sqlite3.Connection, match_id: str) -> None:
    db.execute("DELETE FROM members WHERE match_id = ?", (match_id,))
    db.execute("INSERT INTO members SELECT * FROM due_members WHERE match_id = ?", (match_id,))


def _append(db: sqlite3.Connection, entry: Append) -> bool:
    guard = entry.head.match, entry.previous_link, entry.player, entry.key
    if not db.execute(_MOVE_HEAD, (*_head_columns(entry.head), entry.summary, *guard)).rowcount:
        return False
    _insert_entry(db, entry)
    return True


def _insert_entry(db: sqlite3.Connection, entry: Append) -> None:
    head, seal = entry.head, (entry.seal.key_id, entry.seal.signature) if entry.seal else (None, None)
    row = head.match, head.seq, entry.body, head.link, entry.player, entry.key, *seal
    db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

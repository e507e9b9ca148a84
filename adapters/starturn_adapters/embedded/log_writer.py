import json
import sqlite3
from collections.abc import Sequence
from itertools import compress

from ..records import Append, Appended, Head, Listing, NewMatch
from ..store.logs import entry_row, head_row, new_head_row
from ..store.notaries import insert_notary
from ..store.outbox import insert_item
from ..store.sql import assignments, insert
from .database import Database, run

_KEY_IS_UNUSED = "NOT EXISTS (SELECT 1 FROM entries WHERE match_id = :id AND player = :player AND key = :key)"
_MAY_FOLLOW = f"id = :id AND link = :previous_link AND {_KEY_IS_UNUSED}"
# SQLite rewrites every index on a column that is set, even to its old value, and most have `status`.
_ORDINARY_MOVE = f"""
UPDATE matches SET seq = :seq, link = :link, at = :at, awaiting = :awaiting, due_at = :due_at
WHERE {_MAY_FOLLOW} AND (status, players, invited, vacancies) = (:status, :players, :invited, :vacancies)
"""
_ADD_MEMBERS = "INSERT INTO members SELECT * FROM due_members WHERE match_id = :id"
_ADD_PARTICIPANTS = """
INSERT INTO participants SELECT value, created_at, matches.id FROM matches, json_each(players)
WHERE matches.id = :id
"""
_WITH_CHANNELS = """
SELECT value FROM json_each(?)
WHERE EXISTS (SELECT 1 FROM channels WHERE topic = value AND disabled_at IS NULL)
"""


class SqliteLogWriter:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, match: NewMatch) -> bool:
        row = new_head_row(match)

        def write(db: sqlite3.Connection) -> bool:
            if created := run(db, insert("matches", row, "DO NOTHING")):
                run(db, (_ADD_MEMBERS, row))
                run(db, insert("seeds", {"match_id": row["id"], "seed": match.seed}))
                for notary in match.notaries:
                    run(db, insert_notary(notary, row["id"]))
                _add_entry(db, match.first, _topics_with_channels(db, [match.first]))
                _note_change(db, [match.first.head])
            return created

        return await self._database.transaction(write)

    async def append(self, batch: Sequence[Append]) -> list[Appended]:
        def write(db: sqlite3.Connection) -> list[Appended]:
            topics = _topics_with_channels(db, batch)
            outcomes = [_append(db, entry, topics) for entry in batch]
            if heads := [entry.head for entry in compress(batch, outcomes)]:
                _note_change(db, heads)
            return outcomes

        return await self._database.transaction(write)

    async def repair(self, head: Head, listing: Listing) -> bool:
        row = head_row(listing) | head_row(head)
        return await self._database.atomically(
            (f"UPDATE matches SET {assignments(row, but='id')} WHERE id = :id AND link = :link", row),
            ("DELETE FROM members WHERE match_id = :id", row),
            (_ADD_MEMBERS, row),
            ("DELETE FROM participants WHERE match_id = :id", row),
            (_ADD_PARTICIPANTS, row),
        )


def _note_change(db: sqlite3.Connection, heads: Sequence[Head]) -> None:
    seqs = json.dumps({head.match: head.seq for head in heads})
    run(db, insert("changes", {"at": max(head.at for head in heads), "seqs": seqs}))


def _topics_with_channels(db: sqlite3.Connection, batch: Sequence[Append]) -> set[str]:
    topics = [item.topic for entry in batch for item in entry.outbox if item.topic]
    topics += [topic for entry in batch for topic in _assumed_silent(entry)]
    return {topic for (topic,) in db.execute(_WITH_CHANNELS, (json.dumps(topics),))} if topics else set()


def _assumed_silent(entry: Append) -> tuple[str, ...]:
    return (entry.head.match, *entry.head.players) if entry.assumes_no_listener else ()


def _append(db: sqlite3.Connection, entry: Append, topics_with_channels: set[str]) -> Appended:
    if topics_with_channels.isdisjoint(_assumed_silent(entry)) and _move_head(db, entry):
        return _add_entry(db, entry, topics_with_channels)
    return Appended.LEFT_OUT


def _add_entry(db: sqlite3.Connection, entry: Append, topics_with_channels: set[str]) -> Appended:
    items = [item for item in entry.outbox if item.topic is None or item.topic in topics_with_channels]
    for statement in (insert("entries", entry_row(entry)), *map(insert_item, items)):
        run(db, statement)
    return Appended.WRITTEN_WITH_LISTENER if any(item.topic for item in items) else Appended.WRITTEN


def _move_head(db: sqlite3.Connection, entry: Append) -> bool:
    row = head_row(entry.head)
    conditions = {"previous_link": entry.previous_link, "player": entry.player, "key": entry.key}
    if entry.summary is not None:
        row["summary"] = entry.summary
    elif run(db, (_ORDINARY_MOVE, row | conditions)):
        return True
    return run(db, (f"UPDATE matches SET {assignments(row, but='id')} WHERE {_MAY_FOLLOW}", row | conditions))

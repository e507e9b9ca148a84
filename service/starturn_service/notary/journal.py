"""A notary's journal, with an index that keeps its memory and its start-up time constant.

The journal is the record. The index, in SQLite, is committed only after the lines that it covers are synced,
and can be built again from them. It is locked for as long as it is open, which keeps a folder to one process.
"""

import io
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from ..audit.journal import JOURNAL_FILE, AnswerLine, JoinLine, JournalLine, KeyLine, RefusalLine
from ..core.durable_files import sync, sync_folder
from .reports import CannotServe

INDEX_FILE = "index.sqlite3"

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS progress (only_row PRIMARY KEY, length, last_line, public_key);
CREATE TABLE IF NOT EXISTS requests (
    match, number, link, start, PRIMARY KEY (match, number, link)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS commitments (
    match, number, commitment, PRIMARY KEY (match, number, commitment)
) WITHOUT ROWID;
COMMIT;
"""
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(JournalLine).decode


class Journal:
    def __init__(self, path: Path, file: io.BufferedRandom, index: sqlite3.Connection) -> None:
        self.path = path
        self._file = file
        self._index = index
        progress = index.execute("SELECT length, last_line, public_key FROM progress").fetchone()
        length, last_line, public_key = progress or (0, b"", None)
        self._length: int = length
        self._last_line: bytes = last_line
        self._synced = self._length
        self.public_key: str | None = public_key
        """The key whose every line is here. None if there is no key yet, or if lines were lost."""
        self._catch_up()

    def append(self, line: JournalLine) -> None:
        """Nothing that depends on the line may be sent before the next `sync`."""
        data = _encode(line) + b"\n"
        self._file.write(data)
        self._note(line, data)

    def sync(self) -> None:
        if self._synced != self._length:
            self._file.flush()
            sync(self._file.fileno())
            if (
                not os.path.samestat(found := self.path.stat(), os.fstat(self._file.fileno()))
                or found.st_size != self._length
            ):
                raise CannotServe(f"Something else changed {self.path}. Start the notary again.")
            self._commit()

    def has_committed(self, match: str, number: int, commitment: str) -> bool:
        query = "SELECT 1 FROM commitments WHERE match = ? AND number = ? AND commitment = ?"
        return self._index.execute(query, (match, number, commitment)).fetchone() is not None

    def last_number(self, match: str) -> int:
        (number,) = self._index.execute(
            "SELECT max(number) FROM requests WHERE match = ?", (match,)
        ).fetchone()
        return int(number or 0)

    def response_to(
        self, match: str, number: int, link: str | None = None
    ) -> AnswerLine | RefusalLine | None:
        """The first response to a request with that number and, if one is given, that link."""
        query = "SELECT min(start) FROM requests WHERE match = ? AND number = ? AND link = coalesce(?, link)"
        (start,) = self._index.execute(query, (match, number, link)).fetchone()
        if start is None:
            return None
        self._file.seek(start)
        line = _parsed(self._file.readline())
        self._return_to_end()
        if not isinstance(line, AnswerLine | RefusalLine) or (line.request.match, line.request.number) != (
            match,
            number,
        ):
            # No line ends like this, so the next start takes the journal for one that has lost lines.
            self._last_line = b"damaged"
            self._commit()
            raise CannotServe(f"{self.path} is damaged at byte {start}. Start the notary again.")
        return line

    def _return_to_end(self) -> None:
        """Every read must end with this. Python's buffer does not know that the file is in append mode, so a
        write from another position would overwrite lines that are not yet flushed, or repeat old ones.
        """
        self._file.seek(0, os.SEEK_END)

    def _catch_up(self) -> None:
        """Indexes the lines that a crash left out, or all of them if the index is new."""
        self._file.seek(self._length - len(self._last_line))
        has_lost_lines = self._file.read(len(self._last_line)) != self._last_line
        if has_lost_lines:
            self._forget()
        self._file.seek(self._length)
        for data in self._file:
            if not data.endswith(b"\n"):
                # A crash cut this line short. It was never synced, so nothing that depends on it was sent.
                self._file.truncate(self._length)
                break
            self._note(_parsed(data), data)
        self._return_to_end()
        if has_lost_lines:
            self.public_key = None
        sync(self._file.fileno())
        self._commit()

    def _note(self, line: JournalLine | None, data: bytes) -> None:
        if line is None:
            self.public_key = None
        elif isinstance(line, KeyLine):
            self.public_key = line.public_key
        elif isinstance(line, JoinLine):
            self._insert("commitments", line.match, line.number, line.commitment)
        else:
            request = line.request
            self._insert("requests", request.match, request.number, request.link, self._length)
            if isinstance(line, AnswerLine):
                self._insert("commitments", request.match, request.number + 1, line.commitment)
        self._length, self._last_line = self._length + len(data), data

    def _insert(self, table: str, *row: object) -> None:
        self._index.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _forget(self) -> None:
        self._index.execute("DELETE FROM requests")
        self._index.execute("DELETE FROM commitments")
        self._length, self._last_line, self.public_key = 0, b"", None

    def _commit(self) -> None:
        self._index.execute(
            "REPLACE INTO progress VALUES (1, ?, ?, ?)", (self._length, self._last_line, self.public_key)
        )
        self._index.commit()
        self._synced = self._length


def _parsed(data: bytes) -> JournalLine | None:
    try:
        line: JournalLine = _decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
    return line


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / INDEX_FILE, timeout=1)) as index:
            index.executescript(_SCHEMA)
            with (folder / JOURNAL_FILE).open("a+b") as file:
                sync_folder(folder)
                yield Journal(folder / JOURNAL_FILE, file, index)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CannotServe(
                f"Another notary is running in {folder}. Each needs a folder of its own."
            ) from None
        is_damaged = error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        advice = " Delete it, and the notary will build it again." if is_damaged else ""
        raise CannotServe(f"Cannot use {folder / INDEX_FILE}: {error}.{advice}") from None

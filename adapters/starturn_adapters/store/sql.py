"""What the shared queries need of an engine. Arguments and columns both go by name."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from ..records import Search

T = TypeVar("T")

Row: TypeAlias = Mapping[str, object]
Statement: TypeAlias = tuple[str, Row]


class Sql(Protocol):
    """A placeholder is written `:name`. An outage raises `Unavailable`, and a mistake the engine's error."""

    async def fetch(self, shape: type[T], query: str, /, **arguments: object) -> list[T]:
        """Each row as a dict, or as a struct whose fields are filled from the columns of the same name."""

    async def values(self, query: str, /, **arguments: object) -> list[Any]:
        """The first column of each row."""

    async def write(self, statement: Statement) -> bool:
        """Whether it changed a row."""

    async def write_many(self, query: str, rows: Sequence[Row], key: Sequence[str]) -> None:
        """Runs one transaction. `key` names the arguments that identify a row."""

    async def atomically(self, *statements: Statement) -> bool:
        """Runs one transaction. If the first statement changes no row, it runs no other and returns False."""

    async def confirm(self) -> None:
        """Returns once everything that has been read is as durable as a write of this node's own.

        Postgres shows a commit that no synchronous standby has, if its wait was cancelled or it restarted.
        """

    async def probe(self) -> None:
        """See `Store.ping`, which runs one at a time."""

    async def clock(self) -> int | None:
        """The database's time in Unix milliseconds, or None if it has no clock but this machine's."""

    def change_horizon(self) -> str:
        """An expression for a position in `changes`. No row below it has yet to be committed."""

    def among(self, item: str, items: str) -> str:
        """The condition that a list holds an item. Either may be a column or a placeholder."""

    def search_source(self, search: Search) -> str:
        """The FROM clause of a search: `matches` as `m`, after `participants` as `p` if it names a player."""


def columns(shape: type[Struct], **expressions: str) -> str:
    """The select list for a struct. A field reads the column of its own name, unless one is given here."""
    return ", ".join(f'{expressions.get(field, field)} AS "{field}"' for field in shape.__struct_fields__)


def insert(table: str, row: Row, on_conflict: str = "") -> Statement:
    return _inserting(table, tuple(row), on_conflict), row


@lru_cache(maxsize=256)
def _inserting(table: str, names: tuple[str, ...], on_conflict: str) -> str:
    placeholders = ", ".join(f":{name}" for name in names)
    conflict = on_conflict and f" ON CONFLICT {on_conflict}"
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({placeholders}){conflict}"


def row_of(record: Struct) -> dict[str, Any]:
    """The record's fields by column. A record's `player` is stored as `player_id`."""
    return {"player_id" if name == "player" else name: value for name, value in asdict(record).items()}


def assignments(row: Row, *, but: str = "") -> str:
    """The SET list that writes the row's columns, except for `but`."""
    return ", ".join(f"{column} = :{column}" for column in row if column != but)


def first(rows: Sequence[T]) -> T | None:
    return rows[0] if rows else None

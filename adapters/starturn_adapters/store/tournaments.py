"""The tournaments' logs, with the rows that list them and the texts that are kept beside them."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import asdict

from starturn_domain.kernel import Status, Value

from ..records import Cursor, OutboxItem
from .outbox import insert_item
from .sql import Sql, Statement, first, insert

_UPDATE_HEAD = """(id) DO UPDATE SET status = excluded.status, summary = excluded.summary,
updated_at = excluded.updated_at,
payer = CASE WHEN excluded.status = 'running' THEN coalesce(excluded.payer, tournaments.payer) END"""
_NAME = "(SELECT text FROM tournament_texts WHERE tournament_id = t.id AND seq = 1)"


class TournamentHead(Value):
    """A `payer` is kept from the entry that gives it until the tournament ends."""

    id: str
    created_at: int
    updated_at: int
    game: str
    status: Status
    listed: bool
    summary: bytes
    payer: str | None


class TournamentAppend(Value):
    """An entry and all that changes with it. `removed_texts` is a range of `seq`, with both ends included.
    A `text` that comes with it replaces the first of them.

    `timer` is a reaction whose earlier items for this log are dropped, so that it has one at most.
    """

    head: TournamentHead
    seq: int
    body: bytes
    joined: Collection[str]
    left: Collection[str]
    text: str | None
    removed_texts: tuple[int, int] | None
    timer: str
    outbox: Sequence[OutboxItem]


class TournamentSearch(Value):
    """A `member` finds their unlisted tournaments too."""

    statuses: tuple[Status, ...] = ()
    game: str | None = None
    member: str | None = None


class TournamentListing(Value):
    name: str | None
    summary: bytes


class _Text(Value):
    seq: int
    text: str


class TournamentStore:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def append(self, new: TournamentAppend) -> bool:
        """False if the tournament has that entry already."""
        entry = {"tournament_id": new.head.id, "seq": new.seq, "body": new.body}
        return await self._sql.atomically(insert("tournament_entries", entry, "DO NOTHING"), *_changes(new))

    async def entries(self, tournament_id: str, after: int = 0) -> list[bytes]:
        query = "SELECT body FROM tournament_entries WHERE tournament_id = :id AND seq > :after ORDER BY seq"
        return await self._sql.values(query, id=tournament_id, after=after)

    async def entry(self, tournament_id: str, seq: int) -> bytes | None:
        query = "SELECT body FROM tournament_entries WHERE tournament_id = :id AND seq = :seq"
        return first(await self._sql.values(query, id=tournament_id, seq=seq))

    async def texts(self, tournament_id: str) -> dict[int, str]:
        query = "SELECT seq, text FROM tournament_texts WHERE tournament_id = :id"
        return {row.seq: row.text for row in await self._sql.fetch(_Text, query, id=tournament_id)}

    async def payer(self, tournament_id: str) -> str | None:
        return first(await self._sql.values("SELECT payer FROM tournaments WHERE id = :id", id=tournament_id))

    async def ids(self) -> list[str]:
        return await self._sql.values("SELECT tournament_id FROM tournament_entries WHERE seq = 1")

    async def ids_of(self, player: str) -> list[str]:
        query = "SELECT tournament_id FROM tournament_members WHERE player = :player ORDER BY tournament_id"
        return await self._sql.values(query, player=player)

    async def listing(self, tournament_id: str) -> TournamentListing | None:
        query = f"SELECT {_NAME} AS name, summary FROM tournaments AS t WHERE id = :id"
        return first(await self._sql.fetch(TournamentListing, query, id=tournament_id))

    async def find(
        self, search: TournamentSearch, after: Cursor | None, limit: int
    ) -> list[TournamentListing]:
        """Newest first."""
        own = "id IN (SELECT tournament_id FROM tournament_members WHERE player = :member)"
        conditions, arguments = [own if search.member else "listed"], asdict(search)
        if search.statuses:
            conditions.append(f"status IN ({', '.join(repr(status.value) for status in search.statuses)})")
        if search.game:
            conditions.append("game = :game")
        if after:
            conditions.append("(created_at, id) < (:after_time, :after_id)")
            arguments |= {"after_time": after.created_at, "after_id": after.match}
        query = (
            f"SELECT {_NAME} AS name, summary FROM tournaments AS t WHERE {' AND '.join(conditions)}"
            f" ORDER BY created_at DESC, id DESC LIMIT {limit:d}"
        )
        return await self._sql.fetch(TournamentListing, query, **arguments)


def _changes(new: TournamentAppend) -> Iterator[Statement]:
    own = {"tournament_id": new.head.id}
    yield insert("tournaments", asdict(new.head) | {"status": new.head.status.value}, _UPDATE_HEAD)
    for player in new.joined:
        yield insert("tournament_members", own | {"player": player}, "DO NOTHING")
    for player in new.left:
        query = "DELETE FROM tournament_members WHERE player = :player AND tournament_id = :tournament_id"
        yield query, own | {"player": player}
    if new.removed_texts:
        query = (
            "DELETE FROM tournament_texts WHERE tournament_id = :tournament_id AND seq BETWEEN :low AND :high"
        )
        yield query, own | {"low": new.removed_texts[0], "high": new.removed_texts[1]}
    if new.text is not None:
        seq = new.removed_texts[0] if new.removed_texts else new.seq
        yield insert("tournament_texts", own | {"seq": seq, "text": new.text})
    yield "DELETE FROM outbox WHERE reaction = :timer AND log_id = :tournament_id", own | {"timer": new.timer}
    yield from map(insert_item, new.outbox)

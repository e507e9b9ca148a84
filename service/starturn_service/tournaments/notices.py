"""A tournament's notices: to its own webhooks, and to a player who is asked to substitute."""

from collections.abc import Iterator

from msgspec.structs import replace

from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_domain.kernel import Occupant, Status
from starturn_domain.tournament import events as e
from starturn_domain.tournament.document import TableSeat, TournamentDocument, TournamentTable
from starturn_domain.tournament.guards import require_not_ended, require_organiser
from starturn_domain.tournament.standings import EntrantStanding

from ..accounts.names import isolated
from ..accounts.players import Players
from ..history.seat_names import listed, seat_names
from ..notices.channels import Channels, IssuedWebhook, NewWebhook
from ..notices.deliveries import Deliveries
from ..notices.notice import Facts, NoticeData, NoticeKind
from .logs import TournamentLogs, read_entries
from .reader import TournamentReader

MOST_WINNERS_NAMED = 6


class TournamentNotices:
    def __init__(
        self,
        store: Store,
        logs: TournamentLogs,
        reader: TournamentReader,
        players: Players,
        channels: Channels,
        deliveries: Deliveries,
    ) -> None:
        self._store = store
        self._logs = logs
        self._reader = reader
        self._players = players
        self._channels = channels
        self._deliveries = deliveries

    async def add_webhook(
        self, player: str, tournament_id: str, wanted: NewWebhook, site: str
    ) -> IssuedWebhook:
        tournament = await self._logs.current(tournament_id)
        require_organiser(tournament, player)
        require_not_ended(tournament)
        return await self._channels.add_tournament_webhook(player, tournament_id, wanted, site)

    async def announce(self, item: OutboxItem) -> None:
        body = await self._store.tournaments.entry(item.log_id, item.seq)
        assert body is not None
        (entry,), tournament = read_entries([body]), await self._logs.current(item.log_id)
        has_webhook = bool(await self._store.channels.listening_to(item.log_id, entry.at))
        round_number = sum(each.seq <= entry.seq for each in tournament.rounds)
        for facts in _facts(entry, Facts(NoticeKind.TEST, tournament=item.log_id, round=round_number)):
            if facts.player or has_webhook:
                key = f"{facts.kind} {item.log_id} {entry.seq} {facts.table}"
                await self._deliveries.publish(facts.player or item.log_id, key, facts)

    async def data(self, facts: Facts, site: str) -> NoticeData:
        """It is worded from the public document, as that stands when the notice is sent."""
        assert facts.tournament is not None
        document = (await self._reader.shown(facts.tournament)).document
        name = (await self._players.find(facts.player)).name if facts.player else None
        table = (
            document.rounds[facts.round - 1].tables[facts.table - 1] if facts.round and facts.table else None
        )
        text = await self._text(facts, document, table)
        return NoticeData(
            title=self._reader.title(document),
            text=f"{isolated(name)}, {text}" if name else text,
            url=f"{site}/tournaments/{document.id}",
            player=facts.player,
            player_name=name,
            match=table.matches[-1] if table and table.matches else None,
            game=document.game,
            seq=facts.seq or None,
            tournament=document.id,
            round=facts.round,
            table=table,
        )

    async def _text(self, facts: Facts, document: TournamentDocument, table: TournamentTable | None) -> str:
        title = self._reader.title(document)
        match facts.kind:
            case NoticeKind.INVITATION:
                return f"you are asked to substitute in {title}."
            case NoticeKind.ROUND_STARTED:
                return f"Round {facts.round} of {title} has started."
            case NoticeKind.TABLE_RESULT if table:
                return f"{title}, round {facts.round}, table {table.number}: {await self._outcome(table)}."
            case NoticeKind.TOURNAMENT_FINISHED if document.status is Status.FINISHED:
                winners = [row for row in document.standings if row.place == 1]
                named = f" {await self._listed(winners)} won." if len(winners) <= MOST_WINNERS_NAMED else ""
                return f"{title} has finished.{named}"
            case NoticeKind.TOURNAMENT_FINISHED:
                return f"{title} was cancelled."
        return f"This is a test. The notices of {title} will arrive here."

    async def _outcome(self, table: TournamentTable) -> str:
        first = [seat for seat in table.seats if seat.rank == 1]
        if table.annulled:
            return "annulled"
        if not first:
            return "nobody came"
        if len(first) == len(table.seats) > 1:
            return "a draw"
        how = {e.TableEnding.WALKOVER: " by walkover", e.TableEnding.TIMED_OUT: " on time"}
        return f"{await self._listed(first)} won{how.get(table.ending or e.TableEnding.PLAYED, '')}"

    async def _listed(self, rows: list[TableSeat] | list[EntrantStanding]) -> str:
        members = [Occupant(row.player, row.bot) for row in rows]
        return listed(seat_names(members, await self._players.names(members)))


def _facts(entry: e.TournamentEntry, about: Facts) -> Iterator[Facts]:
    about = replace(about, seq=entry.seq, at=entry.at)
    for event in entry.events:
        match event:
            case e.RoundPaired():
                yield replace(about, kind=NoticeKind.ROUND_STARTED)
            case e.TableScored():
                yield replace(about, kind=NoticeKind.TABLE_RESULT, table=event.table)
            case e.TableAnnulled():
                yield replace(about, kind=NoticeKind.TABLE_RESULT, round=event.round, table=event.table)
            case e.TournamentFinished() | e.TournamentCancelled():
                yield replace(about, kind=NoticeKind.TOURNAMENT_FINISHED, round=None)
            case e.SubstituteOffered():
                yield replace(about, kind=NoticeKind.INVITATION, player=event.player, round=None)

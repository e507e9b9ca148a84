"""What is read of tournaments: documents, lists, standings as CSV and link previews."""

import asyncio
import codecs
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from starturn_adapters.ports import Unavailable
from starturn_adapters.records import Cursor
from starturn_adapters.store import Store
from starturn_adapters.store.tournaments import TournamentListing, TournamentSearch
from starturn_domain.kernel import Status, Value
from starturn_domain.tournament.document import TournamentDocument, TournamentItem, tournament_document
from starturn_domain.tournament.standings import POINTS

from ..accounts.names import isolated
from ..accounts.players import Players
from ..core.catalog import Catalog
from ..core.ids import is_id
from ..core.pacing import giving_way
from ..core.paging import Page
from ..history.results import as_csv, as_text
from ..history.search import cursor_text
from ..lobby.link_previews import Preview
from .logs import TournamentLogs

MOST_KEPT = 32
SOME_TOURNAMENT = Preview("A tournament", "Open the link to enter, or to follow the standings.")
_FORMATS = {"swiss": "Swiss", "round_robin": "Round robin", "knockout": "Knockout"}

_read_item = msgspec.json.Decoder(TournamentItem).decode


class Shown(Value):
    document: TournamentDocument
    json: bytes


class OwnTournament(TournamentItem):
    """For a player's data download. `texts` are the name and the reasons, if they are the organiser's."""

    entrant: int | None
    texts: tuple[str, ...]


class TournamentReader:
    def __init__(self, store: Store, catalog: Catalog, players: Players, logs: TournamentLogs) -> None:
        self._store = store
        self._catalog = catalog
        self._players = players
        self._logs = logs
        self._kept: OrderedDict[str, Shown] = OrderedDict()
        # Readers that come together share one document, and only one thread competes with the event loop.
        self._making = asyncio.Lock()

    async def shown(self, tournament_id: str) -> Shown:
        """Removing a text adds an entry, so a kept document is good for as long as its `seq` is the last."""
        tournament = await self._logs.current(tournament_id)
        if kept := self._kept_since(tournament_id, tournament.seq):
            return kept
        texts = await self._store.tournaments.texts(tournament_id)

        def make() -> Shown:
            document = tournament_document(tournament, texts)
            return Shown(document, msgspec.json.encode(document))

        async with self._making:
            made = self._kept_since(tournament_id, tournament.seq) or await asyncio.to_thread(make)
            self._kept[tournament_id] = made
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        return made

    def _kept_since(self, tournament_id: str, seq: int) -> Shown | None:
        kept = self._kept.get(tournament_id)
        if kept is None or kept.document.seq < seq:
            return None
        self._kept.move_to_end(tournament_id)
        return kept

    async def page(
        self,
        statuses: tuple[Status, ...],
        game: str | None,
        member: str | None,
        after: Cursor | None,
        limit: int,
    ) -> Page[TournamentItem]:
        rows = await self._store.tournaments.find(TournamentSearch(statuses, game, member), after, limit + 1)
        items = [_item(row) async for row in giving_way(rows[:limit])]
        return Page(
            items, cursor_text(Cursor(items[-1].created_at, items[-1].id)) if len(rows) > limit else None
        )

    async def item(self, tournament_id: str) -> TournamentItem | None:
        row = await self._store.tournaments.listing(tournament_id) if is_id(tournament_id) else None
        return _item(row) if row else None

    async def of_player(self, player: str) -> list[OwnTournament]:
        own = []
        async for tournament_id in giving_way(await self._store.tournaments.ids_of(player)):
            if item := await self.item(tournament_id):
                texts = await self._store.tournaments.texts(tournament_id) if item.organiser == player else {}
                entrant = (await self._logs.current(tournament_id)).entrant_of(player)
                own.append(
                    OwnTournament(
                        **msgspec.structs.asdict(item), entrant=entrant, texts=tuple(texts.values())
                    )
                )
        return own

    async def standings_csv(self, tournament_id: str) -> AsyncIterator[bytes]:
        document = (await self.shown(tournament_id)).document
        profiles = await self._players.profiles([row.player for row in document.standings if row.player])
        names = {profile.id: profile.name for profile in profiles}
        # The tie-breaks come last, since they depend on the format.
        tie_breaks = [name for name in document.ranked_by if name != POINTS]
        rows: list[tuple[object, ...]] = [
            (
                "place",
                "entrant",
                "player",
                "name",
                "bot",
                "points",
                "played",
                "byes",
                "no_shows",
                "withdrawn",
                *tie_breaks,
            )
        ]
        async for row in giving_way(document.standings):
            who = row.entrant, row.player, as_text(names.get(row.player or "", "")), row.bot
            counts = row.played, row.byes, row.no_shows, row.withdrawn
            rows.append(
                (row.place, *who, row.points, *counts, *(row.tie_breaks[name] for name in tie_breaks))
            )
        # Without a byte-order mark, Excel reads the names in a legacy encoding.
        yield codecs.BOM_UTF8 + as_csv(rows)

    async def preview(self, tournament_id: str) -> Preview:
        """An outage gives the general preview, so that the page still opens."""
        with suppress(Unavailable):
            if item := await self.item(tournament_id):
                entrants = f"{item.entrants:,} entrant{'' if item.entrants == 1 else 's'}"
                about = f"{_FORMATS[item.format]}, {self.game_title(item)}, {entrants}."
                return Preview(self.title(item), f"{about} {_state(item)}")
        return SOME_TOURNAMENT

    def title(self, item: TournamentItem) -> str:
        return isolated(item.name) if item.name else f"{self.game_title(item)} tournament"

    def game_title(self, item: TournamentItem) -> str:
        return game.title if (game := self._catalog.games.get(item.game)) else item.game


def _item(row: TournamentListing) -> TournamentItem:
    return replace(_read_item(row.summary), name=row.name)


def _state(item: TournamentItem) -> str:
    match item.status:
        case Status.OPEN:
            return "Open for entries."
        case Status.RUNNING:
            return f"Round {max(1, item.round)}{f' of {item.length}' if item.length else ''}. Watch it live."
        case Status.FINISHED:
            return "See the final standings."
    return "It was cancelled."

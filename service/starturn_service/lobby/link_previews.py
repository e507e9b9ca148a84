"""The title and description that a chat or a search engine shows for a link to a match or a saga."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from starturn_adapters.ports import Unavailable
from starturn_adapters.store import Store
from starturn_domain.kernel import Occupant, Refusal, Status, Value

from ..accounts.names import isolated
from ..accounts.players import Players
from ..core.catalog import Catalog
from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..history.damage import passing_damage
from ..history.search import MatchItem, item_of
from ..history.seat_names import bot_name, listed
from ..matches.health import MatchHealth
from .saga_logs import SagaLogs


class Preview(Value):
    title: str
    description: str


# The same for a private match as for a missing one, so that an outsider cannot tell them apart.
SOME_MATCH = Preview("A match", "Open the link to play, watch or replay it.")
SOME_SAGA = Preview("A saga", "A story that one group plays over several matches.")


class LinkPreviews:
    """Whoever fetches a page is anonymous. An outage gives the general preview, so the page still opens."""

    def __init__(
        self, store: Store, clock: CheckedClock, catalog: Catalog, players: Players, match_health: MatchHealth
    ) -> None:
        self._store = store
        self._saga_logs = SagaLogs(store, clock)
        self._catalog = catalog
        self._players = players
        self._match_health = match_health

    async def of_match(self, match_id: str) -> Preview:
        """Reads the head row and the names, and opens no log."""
        with suppress(Unavailable), passing_damage(match_id, self._match_health):
            rows = await self._store.search.listings([match_id]) if is_id(match_id) else []
            if rows and rows[0].visibility != "private":
                match = item_of(rows[0])
                names = await self._names(match.seats)
                title = self._title(match.game)
                return Preview(f"{title}: {listed(names)}" if any(names) else title, _state(match, names))
        return SOME_MATCH

    async def of_saga(self, saga_id: str) -> Preview:
        """Unlike the API's read, it does not advance the saga."""
        with suppress(Unavailable, Refusal):
            saga, _ = await self._saga_logs.load(saga_id)
            names, length = await self._names(saga.seats), saga.created.length
            title = f"A saga of {self._title(saga.created.settings.game)}"
            if saga.status is Status.OPEN:
                state = f"{_free(names.count(''))} Join a story of {length} chapters."
            elif saga.status is Status.RUNNING:
                state = f"Chapter {len(saga.chapters)} of {length}: {saga.chapters[-1].title}."
            else:
                state = "The saga has ended. Read its story, and replay its matches."
            return Preview(f"{title}: {listed(names)}" if any(names) else title, state)
        return SOME_SAGA

    def _title(self, game_id: str) -> str:
        game = self._catalog.games.get(game_id)
        return game.title if game else game_id

    async def _names(self, seats: Sequence[Occupant]) -> list[str]:
        """A free seat's name is empty."""
        known = await self._players.names(seats) if any(each.player for each in seats) else {}
        return [_name(seat, occupant, known) for seat, occupant in enumerate(seats)]


def _name(seat: int, occupant: Occupant, known: Mapping[str, str]) -> str:
    if occupant.player:
        return isolated(known.get(occupant.player, "A player"))
    return bot_name(seat) if occupant.bot else ""


def _state(match: MatchItem, names: Sequence[str]) -> str:
    kind = "rated match" if match.rated else "match"
    if match.status is Status.OPEN:
        return f"{_free(match.vacancies)} The {kind} starts when every seat is taken."
    # A head row ignores the spectator delay, so nothing here may change while the match runs.
    if match.status is Status.RUNNING:
        return f"The {kind} is under way. Watch it, move by move."
    if match.result is None:
        return f"The {kind} was aborted."
    winners = listed([names[seat] for seat in match.result.winners]) or "Nobody"
    return f"{winners} won the {kind}. Replay it, move by move."


def _free(seats: int) -> str:
    return {0: "The remaining seats are reserved.", 1: "1 seat is free."}.get(
        seats, f"{seats} seats are free."
    )

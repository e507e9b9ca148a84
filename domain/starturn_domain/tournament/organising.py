"""The organiser's decisions about the tournament as a whole."""

from collections.abc import Iterator
from contextlib import suppress

from starturn_domain.kernel import Reason, Refusal, Terms
from starturn_domain.match.edition import Edition
from starturn_domain.match.settings import Settings, settle, typed_options

from . import events as e
from .guards import (
    require_not_ended,
    require_open,
    require_organiser,
    require_organisers_act,
    require_running,
)
from .state import Tournament


def create(
    edition: Edition,
    organiser: str,
    kind: e.TournamentFormat,
    rounds: int | None,
    settings: Settings,
    seating_seconds: int,
    round_seconds: int,
) -> e.Events:
    """Checks the settings for every size of table now, so that no round can fail to be made."""
    if rounds is None and kind is e.TournamentFormat.SWISS:
        raise Refusal(Reason.MALFORMED, "A Swiss tournament needs its number of rounds.", field="rounds")
    if settings.visibility == "private":
        detail = "A tournament's results are public, so its matches cannot be private. They can be unlisted."
        raise Refusal(Reason.UNSUPPORTED_SETTING, detail, field="settings.visibility")
    try:
        settled = settle(settings, edition.game, edition.pack)
        _set_up(edition, settled, settled.seats)
    except Refusal as refusal:
        if refusal.field not in (None, "game", "seats"):
            refusal.field = f"settings.{refusal.field}"
        raise
    if settled.seats < 2:
        raise Refusal(
            Reason.UNSUPPORTED_SETTING, "A tournament's table has at least two seats.", field="seats"
        )
    sizes = tuple(_sizes(edition, settled))
    return [
        e.TournamentCreated(
            e.TOURNAMENT_VERSION, organiser, kind, rounds, settled, sizes, seating_seconds, round_seconds
        )
    ]


def _sizes(edition: Edition, settings: Settings) -> Iterator[int]:
    for seats in range(settings.seats, max(2, edition.game.seats.min) - 1, -1):
        with suppress(Refusal):
            _set_up(edition, settings, seats)
            yield seats


def _set_up(edition: Edition, settings: Settings, seats: int) -> None:
    game = edition.game
    game.set_up(Terms(seats, typed_options(settings, game), edition.content, game.rules_version))


def start(tournament: Tournament, player: str, seed: str) -> e.Events:
    require_organiser(tournament, player)
    require_open(tournament)
    count, fewest = len(tournament.entrants), min(tournament.created.sizes)
    if count < fewest:
        raise Refusal(Reason.TOO_FEW_ENTRANTS, f"It needs at least {fewest} entrants, and has {count}.")
    return [e.TournamentStarted(seed)]


def set_deadlines(
    tournament: Tournament, player: str, seating_seconds: int | None, round_seconds: int | None
) -> e.Events:
    require_organisers_act(tournament, player)
    require_not_ended(tournament)
    if seating_seconds is None and round_seconds is None:
        raise Refusal(Reason.MALFORMED, "Give `seating_seconds`, `round_seconds` or both.")
    return [e.DeadlinesSet(seating_seconds, round_seconds)]


def pause(tournament: Tournament, player: str) -> e.Events:
    require_organisers_act(tournament, player)
    require_running(tournament)
    if tournament.paused_at is not None:
        raise Refusal(Reason.NOTHING_TO_DO, "The tournament is paused already.")
    return [e.TournamentPaused()]


def resume(tournament: Tournament, player: str) -> e.Events:
    require_organiser(tournament, player)
    require_running(tournament)
    if tournament.paused_at is None:
        raise Refusal(Reason.NOTHING_TO_DO, "The tournament is not paused.")
    return [e.TournamentResumed()]


def annul(tournament: Tournament, player: str, round_number: int, table: int) -> e.Events:
    """It works after the end too, since the last table's result can be disputed like any other."""
    require_organisers_act(tournament, player)
    if not 1 <= round_number <= len(tournament.rounds):
        raise Refusal(Reason.NOT_FOUND, "There is no such round.", field="round")
    tables = tournament.rounds[round_number - 1].tables
    if not 1 <= table <= len(tables):
        raise Refusal(Reason.NOT_FOUND, "That round has no such table.", field="table")
    if tables[table - 1].annulled:
        raise Refusal(Reason.NOTHING_TO_DO, "That table is annulled already.")
    return [e.TableAnnulled(round_number, table)]


def cancel(tournament: Tournament, player: str) -> e.Events:
    require_organiser(tournament, player)
    require_not_ended(tournament)
    return [e.TournamentCancelled()]

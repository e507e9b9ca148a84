"""The checks that several decisions share."""

from starturn_domain.kernel import Reason, Refusal, Status

from .limits import MOST_ACTS
from .state import Entrant, Tournament


def require_organiser(tournament: Tournament, player: str) -> None:
    if player != tournament.created.organiser:
        raise Refusal(Reason.FORBIDDEN, "Only the organiser does that.")


def require_organisers_act(tournament: Tournament, player: str) -> None:
    require_organiser(tournament, player)
    if sum(act.by == player for act in tournament.record) >= MOST_ACTS:
        raise Refusal(Reason.FORBIDDEN, f"The record holds {MOST_ACTS:,} of your acts, and takes no more.")


def require_open(tournament: Tournament) -> None:
    if tournament.status is not Status.OPEN:
        detail = "The tournament is over." if tournament.status.ended else "The tournament has started."
        raise Refusal(Reason.MATCH_NOT_OPEN, detail)


def require_not_ended(tournament: Tournament) -> None:
    if tournament.status.ended:
        raise Refusal(Reason.MATCH_NOT_RUNNING, "The tournament is over.")


def require_running(tournament: Tournament) -> None:
    require_not_ended(tournament)
    if tournament.status is Status.OPEN:
        raise Refusal(Reason.MATCH_NOT_RUNNING, "The tournament has not started.")


def require_entrant(tournament: Tournament, entrant: int) -> Entrant:
    if entrant not in tournament.entrants:
        raise Refusal(Reason.NOT_FOUND, "There is no such entrant.", field="entrant")
    return tournament.entrants[entrant]

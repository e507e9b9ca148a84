"""Which matches count for ratings, and what a rating needs to know of one."""

from starturn_domain.kernel import Status, Value
from starturn_domain.match.aggregate import Match
from starturn_domain.match.endings import absent_seats


class Finisher(Value):
    player: str
    rank: int
    won: bool
    forfeited: bool = False
    team: int | None = None


class Outcome(Value):
    """`finishers` are in the order of the seats."""

    match: str
    at: int
    finishers: tuple[Finisher, ...]


def is_finished_and_rated(match: Match) -> bool:
    return match.state.status is Status.FINISHED and match.context.created.settings.rated


def why_unrated(match: Match) -> str | None:
    """For a finished rated match. One of an earlier version was promised a rating when it was created."""
    if match.context.created.match_version < 3:
        return None
    finishers = outcome_of(match).finishers
    if match.state.unmoved:
        return "A player never made a move of their own."
    if all(each.forfeited for each in finishers):
        return "Every player left or forfeited."
    if not any(each.won or each.forfeited for each in finishers):
        return "A draw changes no rating."
    return None


def outcome_of(match: Match) -> Outcome:
    state, result = match.state, match.state.result
    assert result is not None
    # The result lets an absent player win if all the others resign. That earns no rating.
    gone = {*result.forfeited, *absent_seats(match.context, state)}
    finishers = (
        Finisher(each.player or "", result.ranks[seat], seat in result.winners, seat in gone, each.team)
        for seat, each in enumerate(state.seats)
    )
    return Outcome(match.id, state.at, tuple(finishers))

"""The public record: every act that shaped a tournament, apart from entering it and playing."""

from typing import Literal, TypeAlias

from starturn_domain.kernel import Occupant, Value

from . import events as e

ActKind: TypeAlias = Literal[
    "started",
    "withdrawn",
    "substitute_offered",
    "substitute_declined",
    "substituted",
    "deadlines_set",
    "deadlines_extended",
    "paused",
    "resumed",
    "annulled",
    "text_removed",
    "cancelled",
]

_PLAIN: dict[type, ActKind] = {
    e.TournamentStarted: "started",
    e.DeadlinesExtended: "deadlines_extended",
    e.TournamentPaused: "paused",
    e.TournamentResumed: "resumed",
    e.TextRemoved: "text_removed",
    e.TournamentCancelled: "cancelled",
}


class Act(Value, omit_defaults=True):
    """`reason` is not in the log. The document fills it in."""

    seq: int
    at: int
    by: str | None
    kind: ActKind
    entrant: int | None = None
    member: Occupant | None = None
    substitute: Occupant | None = None
    cause: e.Departure | None = None
    round: int | None = None
    table: int | None = None
    seating_seconds: int | None = None
    round_seconds: int | None = None
    reason: str | None = None


def act_of(entry: e.TournamentEntry, event: e.TournamentEvent, member: Occupant | None) -> Act | None:
    """`member` held the place of the entrant that the event concerns, if it concerns one."""
    when = entry.seq, entry.at, entry.by
    match event:
        case e.EntrantWithdrawn():
            return Act(*when, "withdrawn", event.entrant, member, cause=event.cause)
        case e.SubstituteOffered():
            return Act(*when, "substitute_offered", event.entrant, member, Occupant(event.player))
        case e.SubstituteDeclined():
            return Act(*when, "substitute_declined", event.entrant, member, Occupant(event.player))
        case e.EntrantReplaced():
            return Act(*when, "substituted", event.entrant, member, event.member)
        case e.TableAnnulled():
            return Act(*when, "annulled", round=event.round, table=event.table)
        case e.DeadlinesSet():
            return Act(
                *when,
                "deadlines_set",
                seating_seconds=event.seating_seconds,
                round_seconds=event.round_seconds,
            )
    return Act(*when, _PLAIN[type(event)]) if type(event) in _PLAIN else None

"""The fields of a match's head row besides `seq` and link. All can be rebuilt from the log."""

import msgspec

from starturn_adapters.records import Head, Listing
from starturn_domain.kernel import Occupant, Result, Seat
from starturn_domain.kernel.document import Clock, Fixture, OptionValues, PauseRequest
from starturn_domain.match.aggregate import Match, Step
from starturn_domain.match.seating import vacancies

from .notary_status import NotaryStatus, notary_statuses


class Summary(msgspec.Struct, frozen=True):
    """Stored as JSON, so a new field needs a default."""

    options: OptionValues
    pack: str | None
    rules_version: int
    seats: tuple[Occupant, ...]
    result: Result | None
    clock: Clock | None = None
    spectator_delay_seconds: int = 0
    invited: tuple[str, ...] = ()
    expires_at: int | None = None
    rematch_of: str | None = None
    resigned: tuple[Seat, ...] = ()
    coached: bool | msgspec.UnsetType = msgspec.UNSET
    pause_requests: tuple[PauseRequest, ...] = ()
    paused_at: int | None = None
    tournament: Fixture | None = None
    require_signatures: bool | msgspec.UnsetType = msgspec.UNSET
    notaries: tuple[str, ...] | msgspec.UnsetType = msgspec.UNSET
    notary_seconds: int | msgspec.UnsetType = msgspec.UNSET
    notary_statuses: dict[str, NotaryStatus] | msgspec.UnsetType = msgspec.UNSET


read_summary = msgspec.json.Decoder(Summary).decode


def head_of(match: Match) -> Head:
    state = match.state
    return Head(
        match=match.id,
        seq=state.seq,
        link=match.link,
        at=state.at,
        status=state.status,
        players=tuple([seat.player for seat in state.seats if seat.player]),
        awaiting=match.awaiting,
        due_at=match.due_at,
        invited=state.invited,
        vacancies=vacancies(match.context, state),
    )


def summary_of(match: Match) -> Summary:
    created, state = match.context.created, match.state
    settings = created.settings
    return Summary(
        options=settings.options,
        pack=settings.pack,
        rules_version=created.rules_version,
        seats=state.seats,
        result=state.result,
        clock=settings.clock,
        spectator_delay_seconds=settings.spectator_delay_seconds,
        invited=state.invited,
        expires_at=state.expires_at,
        rematch_of=created.rematch_of,
        tournament=created.tournament,
        resigned=state.resigned,
        coached=settings.coached,
        pause_requests=state.pause_requests,
        paused_at=state.paused_at,
        require_signatures=settings.require_signatures,
        notaries=settings.notaries,
        notary_seconds=settings.notary_seconds,
        notary_statuses=(state.guard and notary_statuses(match)) or msgspec.UNSET,
    )


def listing_of(match: Match, created_at: int) -> Listing:
    created, state = match.context.created, match.state
    settings = created.settings
    return Listing(
        match=match.id,
        game=settings.game,
        creator=created.creator,
        tag=settings.tag,
        created_at=created_at,
        seq=state.seq,
        at=state.at,
        status=state.status,
        summary=msgspec.json.encode(summary_of(match)),
        visibility=settings.visibility,
        rated=settings.rated,
        awaiting=match.awaiting,
        vacancies=vacancies(match.context, state),
    )


def changed_summary(step: Step) -> bytes | None:
    has_changed = step.changes_roster or step.after.state.guard is not step.before.state.guard
    return msgspec.json.encode(summary_of(step.after)) if has_changed else None

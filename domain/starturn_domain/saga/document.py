from msgspec import UNSET, UnsetType

from starturn_domain.kernel import Occupant, Status, Value
from starturn_domain.kernel.document import Clock, OptionValues, Visibility

from .state import Saga, ToldChapter


class SagaDocument(Value):
    """The same for everyone. It has the chapters opened so far, and no way to the whole pack."""

    id: str
    game: str
    status: Status
    seq: int
    creator: str
    options: OptionValues
    visibility: Visibility
    tag: str | None
    clock: Clock | None
    spectator_delay_seconds: int
    bot_pace_ms: int
    seats: tuple[Occupant, ...]
    length: int
    chapters: tuple[ToldChapter, ...]
    match: str | None
    require_signatures: bool | UnsetType = UNSET
    notaries: tuple[str, ...] | UnsetType = UNSET
    notary_seconds: int | UnsetType = UNSET


def saga_document(saga: Saga) -> SagaDocument:
    created, settings = saga.created, saga.created.settings
    return SagaDocument(
        id=saga.id,
        game=settings.game,
        status=saga.status,
        seq=saga.seq,
        creator=created.creator,
        options=settings.options,
        visibility=settings.visibility,
        tag=settings.tag,
        clock=settings.clock,
        spectator_delay_seconds=settings.spectator_delay_seconds,
        bot_pace_ms=settings.bot_pace_ms,
        seats=saga.seats,
        length=created.length,
        chapters=saga.chapters,
        match=saga.match,
        require_signatures=settings.require_signatures,
        notaries=settings.notaries,
        notary_seconds=settings.notary_seconds,
    )

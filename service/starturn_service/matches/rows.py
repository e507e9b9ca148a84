"""What the store writes for a step."""

from collections.abc import Sequence

from starturn_adapters.records import Append, NewMatch, OutboxItem
from starturn_domain.match.aggregate import Step

from ..core.signing import Signer
from .heads import changed_summary, head_of


def row_of(
    step: Step, signer: Signer, outbox: Sequence[OutboxItem] = (), *, assumes_no_listener: bool = False
) -> Append:
    match, entry = step.after, step.entry
    return Append(
        head=head_of(match),
        previous_link=step.before.link,
        body=step.body,
        player=entry.actor.player,
        key=entry.key,
        seal=signer.seal(match) if match.state.status.ended else None,
        summary=changed_summary(step),
        outbox=outbox,
        assumes_no_listener=assumes_no_listener,
    )


def first_row(step: Step, signer: Signer, outbox: Sequence[OutboxItem] = ()) -> NewMatch:
    context = step.after.context
    settings = context.created.settings
    return NewMatch(
        game=settings.game,
        creator=context.created.creator,
        tag=settings.tag,
        seed=context.seed.secret,
        first=row_of(step, signer, outbox),
        visibility=settings.visibility,
        rated=settings.rated,
        notaries=settings.notaries or (),
    )

from collections.abc import Sequence
from dataclasses import dataclass

from starturn_adapters.records import OutboxItem
from starturn_domain.match.aggregate import Step

from ..duties.pending import PendingDuties
from ..matches.archive import Archive
from ..matches.draw_waits import DrawWaits
from ..matches.outbox import Outbox
from ..matches.projector import Projector
from ..matches.relay import Relay
from .hub import Hub
from .inboxes import Inboxes
from .notary_feeds import NotaryFeeds


@dataclass(frozen=True)
class AfterCommit:
    """Everything that happens once this node has committed an entry. None of it waits for I/O.

    A crash can skip any of it, so each line says what repairs that. A reaction that nothing would repair
    belongs in the outbox.
    """

    hub: Hub
    relay: Relay
    projector: Projector
    archive: Archive
    inboxes: Inboxes
    duties: PendingDuties
    outbox: Outbox
    draw_waits: DrawWaits
    notary_feeds: NotaryFeeds

    def __call__(self, step: Step, outbox_items: Sequence[OutboxItem]) -> None:
        # This node's sockets. After a crash, clients reconnect and resume.
        self.hub.push(step)
        # Other nodes' sockets. Their sweepers read the store's list of changes.
        self.relay.publish(step)
        # Commands that wait for a draw. After a crash, their clients send them again.
        self.draw_waits.moved(step.after, step)
        # The notaries' streams. They poll too.
        self.notary_feeds.notify(step)
        # The public document, if the read models have one. A read checks it against the head row.
        self.projector.project(step.after)
        # A snapshot. The next load writes one that is missing.
        self.archive.snapshot_if_due(step.after)
        # The players' account streams. They poll too.
        self.inboxes.notify(step)
        # The next bot move, deadline or standing order. Any node's sweeper adopts one that is overdue.
        self.duties.schedule(step.after)
        # Ratings, sagas and notices. Their items were written in the commit, and every node polls for them.
        self.outbox.wake(outbox_items)

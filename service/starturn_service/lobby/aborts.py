"""The operator's abort, which ends a match whatever is wrong with it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
import structlog
from msgspec.structs import replace

from starturn_adapters.ports import Damaged, ReadModels, is_outage
from starturn_adapters.records import Append, Head, OutboxItem, Search
from starturn_adapters.store import Store
from starturn_adapters.store.public_log import Source, leaf_item
from starturn_domain.kernel import Reason, Refusal, Status
from starturn_domain.kernel.canonical import canonical
from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import LOG_FORMAT
from starturn_domain.match.messages import AbortMatch
from starturn_domain.match.salvage import OPERATOR, abort_entry

from ..core.background import surviving
from ..core.checked_clock import CheckedClock
from ..core.problems import Code
from ..core.signing import Signer
from ..history.search import every
from ..matches.archive import PAGE, Archive
from ..matches.referee import BACK_OFF_SECONDS, MOST_CONFLICTS, Referee
from ..matches.relay import EntryMessage, Relay
from ..matches.remains import remains_of, signatures_hash_of
from ..notices.occasions import result_items
from .series import ADVANCE_SAGA, ADVANCE_TOURNAMENT

log = structlog.get_logger()

LIVE = tuple(status for status in Status if not status.ended)


class Aborts:
    def __init__(
        self,
        store: Store,
        clock: CheckedClock,
        archive: Archive,
        referee: Referee,
        signer: Signer,
        relay: Relay,
        read_models: ReadModels,
    ) -> None:
        self._store = store
        self._clock = clock
        self._archive = archive
        self._referee = referee
        self._signer = signer
        self._relay = relay
        self._read_models = read_models

    async def live_matches(self, creator: str | None, tag: str | None) -> AsyncIterator[str]:
        async for row in every(self._store, Search(creator=creator, tag=tag, statuses=LIVE, hidden_too=True)):
            yield row.match

    async def abort(self, match_id: str) -> int:
        """Returns the `seq` of the entry that ends the match."""
        await self._live_head(match_id)
        try:
            return (await self._referee.submit(match_id, Request(OPERATOR, AbortMatch()))).entry.seq
        except Exception as error:
            if is_outage(error) or (isinstance(error, Refusal) and error.code == Reason.MATCH_NOT_RUNNING):
                raise
            log.warning("aborting a match without opening it", match=match_id, cause=repr(error))
        return await self._abort_unopened(match_id)

    async def _live_head(self, match_id: str) -> Head:
        head = await self._archive.head(match_id)
        if head.status.ended:
            raise Refusal(Reason.MATCH_NOT_RUNNING, "The match is over.")
        return head

    async def _abort_unopened(self, match_id: str) -> int:
        for conflicts in range(MOST_CONFLICTS):
            row = await self._last_row(await self._live_head(match_id))
            if all(await self._store.writer.append([row])):
                self._relay.publish_entry(match_id, EntryMessage(row.head.seq, row.head.link, row.body))
                with surviving("dropping a document", match=match_id):
                    await self._read_models.drop_document(match_id)
                return row.head.seq
            await asyncio.sleep(BACK_OFF_SECONDS * conflicts)
        raise Refusal(Code.UNAVAILABLE, "Other commands kept reaching this match first.")

    async def _last_row(self, head: Head) -> Append:
        """Like the referee's row, but made from the head row and the seed alone."""
        remains, seq, link = await remains_of(self._store, head.match), head.seq, head.link
        if remains.created.format > LOG_FORMAT:
            raise Refusal(Code.UNSUPPORTED_VERSION, "Its log has a newer format. Use a newer Starturn.")
        # A damaged head row may be behind its log.
        with suppress(Damaged):
            while beyond := await self._store.logs.entries(head.match, seq, PAGE):
                seq, link = beyond[-1].seq, beyond[-1].link
        entry = abort_entry(seq + 1, max(self._clock.now(), head.at), remains.seed)
        body, saga = canonical(entry), remains.created.saga
        link = remains.seed.link(link, body)
        signatures_hash = await signatures_hash_of(self._store, head.match)
        items = result_items(head.match, head.players, entry.seq, entry.at)
        items.append(leaf_item(Source.SEAL, head.match, entry.seq, entry.at))
        if saga:
            items.append(OutboxItem(ADVANCE_SAGA, head.match, entry.seq, saga.id, entry.at))
        if fixture := remains.created.tournament:
            items.append(OutboxItem(ADVANCE_TOURNAMENT, head.match, entry.seq, fixture.id, entry.at))
        return Append(
            head=Head(
                head.match, entry.seq, link, entry.at, Status.ABORTED, head.players, (), None, head.invited
            ),
            previous_link=head.link,
            body=body,
            seal=self._signer.seal_at(remains.created.format, head.match, entry.seq, link, signatures_hash),
            summary=msgspec.json.encode(
                replace(remains.summary, expires_at=None, notary_statuses=msgspec.UNSET)
            ),
            outbox=items,
        )

"""Reads and appends to the sagas' logs, and recognises a request that a log already holds."""

import msgspec

from starturn_adapters.records import OutboxItem
from starturn_adapters.store import Store
from starturn_domain.kernel import Refusal
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.pack import pack_hash
from starturn_domain.match.entry import Asked
from starturn_domain.saga.decisions import Decision
from starturn_domain.saga.events import SagaEntry, read_saga_entry
from starturn_domain.saga.state import Saga, fold

from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.problems import Code, key_reused, not_found
from .series import ADVANCE_SAGA


class SagaLogs:
    def __init__(self, store: Store, clock: CheckedClock) -> None:
        self._store = store
        self._clock = clock

    async def load(self, saga_id: str) -> tuple[Saga, list[SagaEntry]]:
        entries = await self.entries(saga_id) if is_id(saga_id) else []
        if not entries:
            raise not_found("saga")
        return fold(saga_id, entries), entries

    async def entries(self, saga_id: str) -> list[SagaEntry]:
        try:
            return [read_saga_entry(body) for body in await self._store.sagas.entries(saga_id)]
        except msgspec.ValidationError:
            raise Refusal(Code.UNSUPPORTED_VERSION, "The saga was written by a newer node.") from None

    async def append(
        self, saga_id: str, entries: list[SagaEntry], decision: Decision, asked: Asked | None
    ) -> SagaEntry | None:
        """None if another entry came first. A player's change to a saga that has begun queues its advance."""
        entry = SagaEntry(len(entries) + 1, self._clock.now(), asked, decision.events)
        after = fold(saga_id, [*entries, entry])
        if decision.pack:
            await self._store.packs.add(pack_hash(decision.pack), after.created.settings.game, decision.pack)
        changes_group = not entries or after.seats != fold(saga_id, entries).seats
        advance = OutboxItem(ADVANCE_SAGA, saga_id, entry.seq, subject=saga_id, at=entry.at)
        outbox = [advance] if changes_group and after.chapters else []
        written = await self._store.sagas.append(saga_id, entry.seq, canonical(entry), after.players, *outbox)
        return entry if written else None

    async def first_answer(self, entries: list[SagaEntry], asked: Asked | None) -> SagaEntry | None:
        for entry in entries:
            if asked and entry.asked and (entry.asked.player, entry.asked.key) == (asked.player, asked.key):
                if entry.asked != asked:
                    raise key_reused()
                await self._store.sql.confirm()
                return entry
        return None

"""Makes and records a moderator's act. The caller has checked that they are a moderator."""

from collections.abc import Mapping, Sequence

from starturn_adapters.records import OutboxItem
from starturn_adapters.store.acts import Act, ActStore
from starturn_adapters.store.messages import ChatMessage

from ..accounts.texts import cleaned
from ..core.checked_clock import CheckedClock
from ..core.ids import new_id
from .record import Action, ActItem, act_item


class Acts:
    def __init__(self, store: ActStore, clock: CheckedClock) -> None:
        self._store = store
        self._clock = clock

    def draft(
        self,
        moderator: str,
        action: Action,
        reason: str,
        *,
        player: str | None = None,
        match: str | None = None,
        tournament: str | None = None,
        seconds: int | None = None,
    ) -> Act:
        """It refuses a reason that is not fit to keep. `seconds` is how long the act holds."""
        now = self._clock.corrected()
        until = None if seconds is None else now + 1000 * seconds
        return Act(
            new_id(),
            now,
            moderator,
            action.value,
            cleaned(reason, "reason"),
            player,
            match,
            tournament,
            until,
        )

    async def record(
        self, act: Act, changes: Mapping[str, object] | None = None, outbox: Sequence[OutboxItem] = ()
    ) -> ActItem:
        await self._store.append(act, changes, outbox)
        return await self._item(act)

    async def record_deletion(self, act: Act, message: ChatMessage) -> ActItem:
        await self._store.append_deletion(act, message)
        return await self._item(act)

    async def record_removal(self, act: Act, text: str | None) -> ActItem:
        await self._store.append_removal(act, text)
        return await self._item(act)

    async def _item(self, act: Act) -> ActItem:
        return act_item(await self._store.get(act.id, act.moderator), whole=True)

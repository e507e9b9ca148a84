"""Who moderates. Only the operator changes that."""

from starturn_adapters.store import Store
from starturn_adapters.store.acts import Act
from starturn_domain.kernel import Reason, Refusal

from ..accounts.players import Players
from ..accounts.texts import cleaned
from ..core.clock import now
from ..core.ids import new_id
from .record import Action


class Moderators:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._players = Players(store.accounts)

    async def require(self, player: str) -> str:
        known = await self._players.record(player)
        if not known.moderator or known.ban_reason:
            raise Refusal(Reason.FORBIDDEN, "Only a moderator may do this.")
        return player

    async def set(self, player: str, reason: str, *, moderator: bool) -> None:
        if (await self._players.record(player)).moderator == moderator:
            detail = "That player is a moderator already." if moderator else "That player is not a moderator."
            raise Refusal(Reason.NOTHING_TO_DO, detail)
        action = Action.APPOINT if moderator else Action.DISMISS
        act = Act(new_id(), now(), None, action.value, cleaned(reason, "reason"), player)
        await self._store.acts.append(act, {"moderator": moderator})

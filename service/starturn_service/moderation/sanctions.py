"""What a moderator does to a player: rename, mute, ban, and delete a message."""

from collections.abc import Callable

from starturn_adapters.records import OutboxItem, Player
from starturn_adapters.store import Store
from starturn_domain.kernel import Reason, Refusal, Status

from ..accounts.names import check_name
from ..accounts.players import Players
from ..accounts.reserved import check_not_reserved
from ..accounts.revocations import Revocations
from ..chat.messages import Chat
from ..core import limits
from ..core.checked_clock import CheckedClock
from ..lobby.departures import Departures
from ..matches.heads import read_summary
from ..matches.outbox import Later, Outbox
from .acts import Acts
from .record import Action, ActItem

REMOVE_BANNED = "ban"
NAME_LOCK_SECONDS = 30 * 24 * 3600
# A request whose token was checked just before the ban can still take a seat. All have ended by this time.
LAST_REQUEST_MS = 30_000


class Sanctions:
    def __init__(
        self,
        store: Store,
        acts: Acts,
        players: Players,
        chat: Chat,
        revocations: Revocations,
        departures: Departures,
        outbox: Outbox,
        clock: CheckedClock,
        announce: Callable[[str], None],
    ) -> None:
        self._store = store
        self._acts = acts
        self._players = players
        self._chat = chat
        self._revocations = revocations
        self._departures = departures
        self._outbox = outbox
        self._clock = clock
        self._announce = announce

    async def rename(self, moderator: str, player: str, name: str | None, reason: str) -> ActItem:
        known = await self._other(moderator, player)
        name = f"Player {player[:6]}" if name is None else name
        check_name(name)
        check_not_reserved(name)
        if name == known.name:
            raise Refusal(Reason.NOTHING_TO_DO, "That is the player's name already.", field="name")
        act = self._acts.draft(moderator, Action.RENAME, reason, player=player, seconds=NAME_LOCK_SECONDS)
        return await self._acts.record(
            act, {"name": name, "name_locked_until": act.until, "rename_reason": act.reason}
        )

    async def mute(self, moderator: str, player: str, seconds: int, reason: str) -> ActItem:
        await self._other(moderator, player)
        act = self._acts.draft(moderator, Action.MUTE, reason, player=player, seconds=seconds)
        return await self._acts.record(act, {"muted_until": act.until, "mute_reason": act.reason})

    async def unmute(self, moderator: str, player: str, reason: str) -> ActItem:
        known = await self._other(moderator, player)
        act = self._acts.draft(moderator, Action.UNMUTE, reason, player=player)
        if (known.muted_until or 0) <= act.at:
            raise Refusal(Reason.NOTHING_TO_DO, "That player is not muted.")
        return await self._acts.record(act, {"muted_until": None, "mute_reason": None})

    async def ban(self, moderator: str, player: str, reason: str) -> ActItem:
        if (await self._other(moderator, player)).ban_reason:
            raise Refusal(Reason.NOTHING_TO_DO, "That player is banned already.")
        await self._require_no_contest(moderator, player)
        act = self._acts.draft(moderator, Action.BAN, reason, player=player)
        removal = [OutboxItem(REMOVE_BANNED, act.id, 1, player, act.at)]
        item = await self._acts.record(act, {"banned_at": act.at, "ban_reason": act.reason}, removal)
        self._outbox.wake(removal)
        self._revocations.cut_banned(await self._store.accounts.tokens(player))
        return item

    async def unban(self, moderator: str, player: str, reason: str) -> ActItem:
        if not (await self._other(moderator, player)).ban_reason:
            raise Refusal(Reason.NOTHING_TO_DO, "That player is not banned.")
        act = self._acts.draft(moderator, Action.UNBAN, reason, player=player)
        return await self._acts.record(act, {"banned_at": None, "ban_reason": None})

    async def delete_message(self, moderator: str, message_id: str, reason: str) -> ActItem:
        message = await self._chat.find(message_id)
        author = await self._other(moderator, message.player or "")
        act = self._acts.draft(
            moderator, Action.DELETE_MESSAGE, reason, player=author.id, match=message.match
        )
        item = await self._acts.record_deletion(act, message)
        self._announce(message.match)
        return item

    async def remove_banned(self, item: OutboxItem) -> Later | None:
        """The outbox's reaction to a ban. It runs at once, and again after the player's last request."""
        began, last = self._clock.now(), item.at + LAST_REQUEST_MS
        if not (await self._players.find(item.subject)).banned:
            return None
        await self._departures.leave_everything(item.subject)
        return Later(last) if began < last else None

    async def _other(self, moderator: str, player: str) -> Player:
        if player == moderator:
            raise Refusal(Reason.FORBIDDEN, "A moderator cannot act on themselves.")
        return await self._players.record(player)

    async def _require_no_contest(self, moderator: str, player: str) -> None:
        """The ban would resign it in the moderator's favour."""
        own = await self._store.search.memberships([moderator], limits.MATCHES_PER_INBOX)
        heads = await self._store.heads.get_many([each.match for each in own if each.seated])
        shared = [head.match for head in heads if head.status is Status.RUNNING and player in head.players]
        listings = await self._store.search.listings(shared)
        if any(each.rated or read_summary(each.summary).tournament for each in listings):
            detail = "You are in a rated or tournament match with them. Mute them, or ask another moderator."
            raise Refusal(Reason.FORBIDDEN, detail)

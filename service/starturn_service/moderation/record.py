"""The record of moderation, and how much of each act a reader is shown."""

from enum import StrEnum

from starturn_adapters.records import Token
from starturn_adapters.store.acts import ActStore, RecordedAct
from starturn_domain.kernel import Value
from starturn_domain.kernel.values import LARGEST_SERIAL

from ..accounts.players import Players
from ..accounts.tokens import Scope
from ..core.paging import Page


class Action(StrEnum):
    APPOINT = "appoint"
    DISMISS = "dismiss"
    RENAME = "rename"
    MUTE = "mute"
    UNMUTE = "unmute"
    BAN = "ban"
    UNBAN = "unban"
    DELETE_MESSAGE = "delete_message"
    ANNUL = "annul"
    ABORT = "abort"
    RENAME_TOURNAMENT = "rename_tournament"
    DELETE_TOURNAMENT_TEXT = "delete_tournament_text"
    CANCEL_TOURNAMENT = "cancel_tournament"


# Their reasons are about results, which concern everybody. Any other reason may repeat the abuse.
_ABOUT_RESULTS = (Action.ANNUL, Action.ABORT, Action.CANCEL_TOURNAMENT)


class ActItem(Value):
    position: int
    at: int
    moderator: str | None
    action: Action
    player: str | None
    match: str | None
    tournament: str | None
    until: int | None
    reason: str | None
    removed: str | None


def act_item(act: RecordedAct, *, whole: bool) -> ActItem:
    return ActItem(
        position=act.position,
        at=act.at,
        moderator=act.moderator,
        action=Action(act.action),
        player=act.player,
        # Its id is all that keeps an unlisted match or tournament hidden.
        match=act.match if whole or act.listed else None,
        tournament=act.tournament if whole or act.listed else None,
        until=act.until,
        reason=act.reason if whole or (act.listed and act.action in _ABOUT_RESULTS) else None,
        removed=act.removed if whole else None,
    )


class Record:
    def __init__(self, store: ActStore, players: Players) -> None:
        self._store = store
        self._players = players

    async def page(
        self, token: Token | None, player: str | None, before: int | None, limit: int
    ) -> Page[ActItem]:
        """A token with `manage` shows a player the whole of the acts on them, and a moderator all acts."""
        reader = await self._players.find(token.player) if token and Scope.MANAGE in token.scopes else None
        own, sees_all = reader.id if reader else None, bool(reader and reader.moderator and not reader.banned)
        acts = await self._store.page(own, player, before or LARGEST_SERIAL, limit + 1)
        items = [
            act_item(act, whole=sees_all or (own is not None and act.player == own)) for act in acts[:limit]
        ]
        return Page(items, items[-1].position if len(acts) > limit else None)

    async def acts_on(self, player: str) -> list[ActItem]:
        acts = await self._store.page(player, player, LARGEST_SERIAL, LARGEST_SERIAL)
        return [act_item(act, whole=True) for act in acts]

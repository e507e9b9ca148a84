import re
from typing import Annotated

from starturn_domain.kernel import Reason, Value

from ...chat.channels import Channel, Message
from ...chat.messages import Chat, Cursor, MessageHistory
from ...core import limits
from ...core.problems import Code
from ...core.throttle import Limit
from ..access import Access, per_player
from ..inputs import Body, Expected, Key, OptionalPlayer, Player, Query
from ..route import Section
from .shared import MatchId, PageSize

route = Section("Chat", "Messages for a match's table, its teams and its spectators.")

_CURSOR = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})\.([0-9]{1,9})")


class NewMessage(Value):
    text: str
    channel: Channel | None = None


def _cursor(text: str) -> Cursor:
    if not (found := _CURSOR.fullmatch(text)):
        raise Expected("the `next` or `cursor` of an earlier page")
    return dict(zip(Channel, map(int, found.groups()), strict=True))


@route.post(
    "/matches/{match_id}/messages",
    "Write a message",
    Access.PLAY,
    status=201,
    refusals=(Reason.FORBIDDEN, Reason.NOT_SEATED, Code.MUTED, Code.TOO_MANY_MESSAGES),
    charge=per_player(Limit.MESSAGES),
    examples={
        "To the table": {"text": "Good luck!"},
        "To your team": {"text": "Go north.", "channel": "team"},
    },
)
async def send_message(
    match_id: MatchId, player: Player, wanted: Body[NewMessage], key: Key, chat: Chat
) -> Message:
    """It is pushed on the match's stream, and is no part of the match's log."""
    return await chat.post(match_id, player, wanted.text, wanted.channel, key.checked())


@route.get("/matches/{match_id}/messages", "Read a match's messages", Access.VIEWER, paced=True)
async def list_messages(
    match_id: MatchId,
    player: OptionalPlayer,
    chat: Chat,
    limit: PageSize = limits.MATCHES_PER_PAGE,
    after: Annotated[Cursor | None, Query("The `next` or `cursor` of an earlier page.", str, _cursor)] = None,
) -> MessageHistory:
    """Those that you may see, oldest first. Until the match ends, the spectators' talk needs the token of
    someone without a seat. A team's talk is only ever for that team.
    """
    return await chat.page(match_id, player, after or {}, limit)

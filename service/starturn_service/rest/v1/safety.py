from starturn_domain.kernel import Reason, Value

from ...accounts.blocks import BlockItem, Blocks
from ...core.ids import Id
from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit
from ...lobby.blocking import Blocking
from ...moderation.reports import OwnReport, ReportKind, Reports
from ..access import Access, per_player
from ..inputs import Body, Player
from ..route import Section
from .shared import PlayerId

route = Section("Safety", "Blocking other players, and reporting to the moderators.")

_AN_ID = "mfrggzdfmztwq2lknnwg"


class NewBlock(Value):
    player: Id


class NewReport(Value):
    kind: ReportKind
    subject: Id
    reason: str


@route.post(
    "/me/blocks",
    "Block a player",
    Access.MANAGE,
    status=201,
    refusals=(Code.UNKNOWN_PLAYER, Code.TOO_MANY_BLOCKS),
    charge=per_player(Limit.ACCOUNT),
    examples={"A player": {"player": _AN_ID}},
)
async def block_player(player: Player, wanted: Body[NewBlock], blocking: Blocking) -> BlockItem:
    """You no longer get their messages. They cannot invite you, ask you for a rematch, or take a seat in a
    match that you created or sit in. They are not told. Blocking them again changes nothing.
    """
    return await blocking.block(player, wanted.player)


@route.get("/me/blocks", "List the players that you block", Access.MANAGE, paced=True)
async def list_blocks(player: Player, blocks: Blocks) -> Page[BlockItem]:
    """Newest first."""
    return Page(await blocks.items(player))


@route.delete("/me/blocks/{player_id}", "Unblock a player", Access.MANAGE, charge=per_player(Limit.ACCOUNT))
async def unblock_player(player: Player, player_id: PlayerId, blocks: Blocks) -> None:
    """You see their messages again, also those from while they were blocked."""
    await blocks.remove(player, player_id)


@route.post(
    "/reports",
    "Report a player, name, message or match",
    Access.PLAY,
    status=201,
    refusals=(Reason.FORBIDDEN, Reason.NOT_FOUND, Code.UNSUPPORTED_VERSION),
    charge=per_player(Limit.REPORTS),
    examples={"A name": {"kind": "name", "subject": _AN_ID, "reason": "It is an insult."}},
)
async def create_report(player: Player, wanted: Body[NewReport], reports: Reports) -> OwnReport:
    """Only moderators see it. It keeps a copy of the name or message. While it is open, reporting the same
    thing again gives the same report.
    """
    return await reports.file(player, wanted.kind, wanted.subject, wanted.reason)

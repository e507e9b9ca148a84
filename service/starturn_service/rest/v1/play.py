from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta

from starturn_domain.kernel import Command, MatchDocument, Reason, Serial
from starturn_domain.match.entry import Signed
from starturn_domain.match.messages import AbortMatch, ReclaimSeat, ResignMatch, SetStandingOrders
from starturn_domain.match.suggestions import Suggestion

from ...core import limits
from ...core.decoding import for_game
from ...core.paging import Page
from ...core.seat_signatures import SeatSignature
from ...core.throttle import Limit, Throttle
from ...duties.coach import Coach
from ...matches.reader import EntryItem, Reader
from ..access import Access, per_address
from ..answers import WithHeaders
from ..call import Call
from ..inputs import Input, Player, number, page_size, read_body
from ..route import Section
from .shared import SIGNING_REFUSALS, Acknowledgement, MatchId, Sender, Signature, Viewpoint, signed_body

route = Section("Play", "Reading a match and acting in it. The match stream does the same without polling.")

CommandT = TypeVar("CommandT", bound=Command)

_LINK = "Starturn-Link"
_ABOUT_LINK = (
    "The link of the document's last entry, to sign as `seen`. It is sent if you hold a seat, unless the "
    "match is older than signed moves."
)
_WHILE_PLAYING = (Reason.FORBIDDEN, Reason.NOT_SEATED, Reason.MATCH_NOT_RUNNING)


class NewCommand(SeatSignature, Generic[CommandT]):
    command: CommandT
    prompt: Serial | None = None


class NewOrders(SeatSignature):
    """The whole list, which replaces the old one."""

    # The log keeps the list as it was sent, so its length is limited.
    decline: Annotated[tuple[str, ...], Meta(max_length=32)]


async def _read_command(call: Call) -> tuple[NewCommand[Command], Signed | None]:
    """The body's type depends on the match's game, so the match is looked up first."""
    match = await call.use(Reader).admitting(call.path_params["match_id"], call.player)
    sent: NewCommand[Command] = await read_body(call, for_game(NewCommand, match.context.game))
    return sent, sent.signed(await call.body())


GameCommand: TypeAlias = Annotated[
    tuple[NewCommand[Command], Signed | None],
    Input(_read_command, body=NewCommand[Any], refusals=SIGNING_REFUSALS),
]


@route.get("/matches/{match_id}", "Get the match document", Access.VIEWER, refusals=(Reason.FORBIDDEN,))
async def get_match(
    match_id: MatchId,
    viewer: Viewpoint,
    reader: Reader,
    at: Annotated[int | None, number("The document as it was at this `seq`.", 1)] = None,
) -> Annotated[WithHeaders, MatchDocument, {_LINK: _ABOUT_LINK}]:
    """With a token it has your `prompt`, your secrets and every move acknowledged so far. Without one it is
    the spectator's, and may be up to a second behind.
    """
    found = await reader.document(match_id, viewer, at)
    return WithHeaders(found.json, {_LINK: found.link.hex()} if found.link else {})


@route.post(
    "/matches/{match_id}/commands",
    "Make a move",
    Access.PLAY,
    refusals=(
        *(Reason.NOT_SEATED, Reason.MATCH_NOT_RUNNING, Reason.STALE_PROMPT),
        *(Reason.NOT_YOUR_TURN, Reason.AGAINST_THE_RULES),
    ),
)
async def send_command(sender: Sender, body: GameCommand) -> Acknowledgement:
    """Send an option's `command` from your prompt as it stands, or a form filled in, with the prompt's `id`.
    The answer comes once the entry is on disk.
    """
    sent, signed = body
    return await sender.send(sent.command, sent.prompt, signed)


@route.get(
    "/matches/{match_id}/suggestion",
    "Get a suggested move",
    Access.READ,
    refusals=(*_WHILE_PLAYING, Reason.NOT_YOUR_TURN),
    charge=per_address(Limit.SUGGESTIONS),
)
async def get_suggestion(match_id: MatchId, player: Player, coach: Coach) -> Suggestion:
    """What the `standard` bot would play in your seat, seeing only your document. The match must be
    `coached`, and waiting for you. Nothing is played or logged.
    """
    return await coach.suggestion(match_id, player)


@route.get(
    "/matches/{match_id}/entries",
    "List what has happened",
    Access.VIEWER,
    refusals=(Reason.FORBIDDEN,),
    paced=True,
)
async def list_entries(
    match_id: MatchId,
    viewer: Viewpoint,
    reader: Reader,
    after: Annotated[int, number("Start after this `seq`.", 0)] = 0,
    limit: Annotated[int, page_size(limits.ENTRIES_PER_PAGE)] = 100,
) -> Page[EntryItem]:
    """The log in order, as the viewer may see it. Each event has a sentence to show in `text`."""
    return Page(*await reader.page(match_id, viewer, after, limit))


@route.post(
    "/matches/{match_id}/orders",
    "Set your standing orders",
    Access.PLAY,
    refusals=_WHILE_PLAYING,
    examples={"No orders": {"decline": []}},
)
async def set_orders(sender: Sender, wanted: Annotated[NewOrders, signed_body(NewOrders)]) -> Acknowledgement:
    """The server answers these kinds of prompt for you at once, with their default. The game lists the kinds
    in its `orders`. Orders are logged and public. If they are your orders already, nothing is logged, and
    the answer is the last entry's.
    """
    return await sender.send(SetStandingOrders(wanted.decline), signed=wanted.signed())


@route.post(
    "/matches/{match_id}/reclaim",
    "Take your seat back from a bot",
    Access.PLAY,
    refusals=(*_WHILE_PLAYING, Reason.NOTHING_TO_DO),
)
async def reclaim_seat(sender: Sender, sent: Signature) -> Acknowledgement:
    """A bot stands in after repeated time-outs. Making a move takes the seat back too."""
    return await sender.send(ReclaimSeat(), signed=sent.signed())


@route.post("/matches/{match_id}/resign", "Resign", Access.PLAY, refusals=_WHILE_PLAYING)
async def resign_match(sender: Sender, sent: Signature) -> Acknowledgement:
    """You rank last. If one side remains it wins. Otherwise a bot keeps your seat for good, and you watch as
    a spectator.
    """
    return await sender.send(ResignMatch(), signed=sent.signed())


@route.post(
    "/matches/{match_id}/abort",
    "Abort the match",
    Access.PLAY,
    refusals=(*_WHILE_PLAYING, Reason.TOO_LATE_TO_ABORT),
)
async def abort_match(sender: Sender, sent: Signature, reader: Reader, throttle: Throttle) -> Acknowledgement:
    """Ends it with no result, while the document says `abortable`. The creator may abort an open or all-bot
    match, and any of its players a running one.
    """
    if (await reader.admitting(sender.match_id, sender.player)).context.created.saga:
        # The saga replaces an aborted match, so this counts as creating one.
        await throttle.spend(Limit.MATCHES, sender.player)
    return await sender.send(AbortMatch(), signed=sent.signed())

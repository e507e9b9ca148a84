from typing import Annotated, Generic, TypeVar

from litestar import get, post
from litestar.params import FromPath
from msgspec import Meta

from starturn_domain.kernel import Command, Seat, SeatNumber, Serial, Value
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.settings import Settings

from .. import limits
from ..decoding import for_game
from .exchange import (
    UNCACHED,
    Call,
    Json,
    Page,
    body_of,
    key_of,
    number,
    player_of,
    respond,
    services_of,
    viewer_of,
)

CommandT = TypeVar("CommandT", bound=Command)

DEFAULT_PAGE = 100


class NewSeat(Value):
    seat: SeatNumber | None = None
    entropy: Annotated[str, Meta(max_length=limits.ENTROPY_CHARACTERS)] | None = None
    bot: str | None = None


class Seated(Value):
    seat: Seat


class NewCommand(Value, Generic[CommandT]):
    command: CommandT
    prompt: Serial | None = None


class Acknowledgement(Value):
    seq: int
    link: str


@post("/matches", operation_id="createMatch")
async def create_match(request: Call) -> Json:
    player, settings = await player_of(request), await body_of(request, Settings)
    match = await services_of(request).referee.create(player, settings, key_of(request))
    return respond(document(match, PUBLIC), 201, {"Location": f"/v1/matches/{match.id}"})


@post("/matches/{match_id:str}/seats", operation_id="takeSeat")
async def take_seat(request: Call, match_id: FromPath[str]) -> Json:
    player, wanted = await player_of(request), await body_of(request, NewSeat)
    seat = await services_of(request).referee.take_seat(
        match_id, player, seat=wanted.seat, entropy=wanted.entropy, bot=wanted.bot, key=key_of(request)
    )
    return respond(Seated(seat), 201)


@post("/matches/{match_id:str}/commands", operation_id="sendCommand")
async def send_command(request: Call, match_id: FromPath[str]) -> Json:
    services, player = services_of(request), await player_of(request)
    match = await services.cache.get(match_id)
    sent = await body_of(request, for_game(NewCommand, match.rules.game))
    accepted = await services.referee.play(match_id, player, sent.command, sent.prompt, key_of(request))
    return respond(Acknowledgement(accepted.entry.seq, accepted.link.hex()))


@get("/matches/{match_id:str}", operation_id="getMatch")
async def get_match(request: Call, match_id: FromPath[str]) -> Json:
    viewer, at = await viewer_of(request), number(request, "at", 1)
    return respond(await services_of(request).reader.document(match_id, viewer, at), headers=UNCACHED)


@get("/matches/{match_id:str}/entries", operation_id="listEntries")
async def list_entries(request: Call, match_id: FromPath[str]) -> Json:
    viewer, after = await viewer_of(request), number(request, "after", 0) or 0
    limit = number(request, "limit", 1, limits.ENTRIES_PER_PAGE) or DEFAULT_PAGE
    items, following = await services_of(request).reader.page(match_id, viewer, after, limit)
    return respond(Page(items, following), headers=UNCACHED)

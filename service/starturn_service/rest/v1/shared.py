"""The inputs, bodies and answers that several sections use."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from starturn_domain.kernel import Command, Reason, Seat, Value
from starturn_domain.match.audience import ALL, PUBLIC, Audience
from starturn_domain.match.entry import Signed

from ...core import limits
from ...core.catalog import Catalog
from ...core.ids import is_id
from ...core.problems import Code, not_found
from ...core.seat_signatures import SeatSignature
from ...matches.draw_waits import Accepted
from ...matches.reader import Viewer
from ...matches.referee import Referee
from ..answers import Download
from ..call import Call
from ..inputs import DIGITS, Expected, Input, Path, Query, UncheckedKey, page_size, read_body

DEFAULT_PAGE = 50
MATCH_ID = Path("A match's `id`.", refusals=(Code.UNSUPPORTED_VERSION,))


SIGNING_REFUSALS = (
    Reason.BAD_SIGNATURE,
    Reason.SIGNATURE_REQUIRED,
    Reason.STALE_PROMPT,
    Reason.UNSUPPORTED_SETTING,
)


class Nothing(Value):
    pass


NoBody: TypeAlias = Annotated[Nothing, Input(lambda call: read_body(call, Nothing))]
"""For a DELETE. The spec gives it no body, but a body with any field is still refused."""


def signed_body(shape: type[SeatSignature]) -> Input:
    """The body of a command that a seat may sign."""
    return Input(lambda call: read_body(call, shape), body=shape, refusals=SIGNING_REFUSALS)


Signature: TypeAlias = Annotated[SeatSignature, signed_body(SeatSignature)]


class Seated(Value):
    seat: Seat


class Acknowledgement(Value):
    seq: int
    link: str


class MatchSender:
    """Submits commands to the match in the path, as the caller and under the request's idempotency key."""

    def __init__(self, call: Call) -> None:
        self.match_id: str = call.path_params["match_id"]
        self.player = call.player
        self._call = call

    async def submit(
        self, command: Command, prompt: int | None = None, signed: Signed | None = None
    ) -> Accepted:
        referee, key = self._call.use(Referee), UncheckedKey(self._call).checked()
        return await referee.submit_as(
            self.player, self.match_id, command, prompt=prompt, key=key, signed=signed
        )

    async def is_retry(self) -> bool:
        key = UncheckedKey(self._call).checked()
        return await self._call.use(Referee).has_used(self.player, key, self.match_id)

    async def send(
        self, command: Command, prompt: int | None = None, signed: Signed | None = None
    ) -> Acknowledgement:
        accepted = await self.submit(command, prompt, signed)
        return Acknowledgement(accepted.entry.seq, accepted.link.hex())


def _parse_audience(text: str) -> Audience:
    if DIGITS.fullmatch(text):
        return int(text)
    if text not in (PUBLIC, ALL):
        raise Expected("a seat number, `public` or `all`")
    return PUBLIC if text == PUBLIC else ALL


_AS = Query(
    "Whose eyes to use: a seat number, `public` or `all`. The default is your own seat, or `public`. "
    "Other seats and `all` need a match that has ended.",
    Annotated[str, Meta(pattern=f"^({DIGITS.pattern}|public|all)$")],
    _parse_audience,
    name="as",
)


def _read_viewer(call: Call) -> Viewer:
    return Viewer(call.player if call.token else None, _AS.value_in(call.query_params))


MatchId: TypeAlias = Annotated[str, MATCH_ID]
Sender: TypeAlias = Annotated[
    MatchSender, Input(MatchSender, path={"match_id": MATCH_ID}, keyed=True, needs_token=True)
]
JsonLines: TypeAlias = Annotated[Download, "application/x-ndjson"]
PlayerId: TypeAlias = Annotated[str, Path("A player's `id`.")]
PageSize: TypeAlias = Annotated[int, page_size(limits.MATCHES_PER_PAGE)]
Viewpoint: TypeAlias = Annotated[Viewer, Input(_read_viewer, query=(_AS,))]


def _read_game(call: Call) -> str:
    game: str = call.path_params["game"]
    if game not in call.use(Catalog).games:
        raise not_found("game")
    return game


InstalledGame: TypeAlias = Annotated[str, Input(_read_game, path={"game": Path("A game's `id`.")})]


def _parse_id(text: str) -> str:
    if not is_id(text):
        raise Expected("the `next` of the page before")
    return text


AfterId: TypeAlias = Annotated[str | None, Query("The `next` of the page before.", str, _parse_id)]

from typing import Annotated, TypeAlias

from starturn_domain.kernel import Reason, Value
from starturn_domain.match.ed25519 import Hex32

from ...core.problems import Code
from ...core.throttle import Limit
from ...public_log.leaves import Salt
from ...public_log.publisher import PublicLog
from ..access import Access, per_player
from ..inputs import Body, OptionalPlayer, Path, Player
from ..route import Section
from .shared import MatchId

route = Section("Public log", "One append-only Merkle log of every match and rating, in the C2SP formats.")

# A day rather than for ever, because a restore from backup gives the last tiles other contents.
_TILE_CACHE = "public, max-age=86400, immutable"
_EXAMPLE = {
    "public_key": "2543b92ff1095511476adc8369db6ddc933665a11978dda1404ee1066ca9559d",
    "checkpoint": "starturn/example\n2\nROOT\n\n— starturn-notary/KEY_ID COSIGNATURE\n",
}

SignedNote: TypeAlias = Annotated[bytes, "text/plain"]


class NewCosignature(Value):
    public_key: Hex32
    checkpoint: str


@route.get("/log/checkpoint", "Get the log's checkpoint", Access.ANYONE, paced=True)
async def get_checkpoint(log: PublicLog) -> SignedNote:
    """A signed note with the log's origin, size and root hash, and witnesses' cosignatures of just that size.
    Keep it: an audit shows whether the log still extends it.
    """
    return await log.checkpoint()


@route.get("/log/tile/{tile}", "Get a tile of the log", Access.ANYONE, paced=True, cache=_TILE_CACHE)
async def get_tile(
    tile: Annotated[str, Path("A tile's path, such as `0/000` or `entries/x001/234.p/5`.", has_slashes=True)],
    log: PublicLog,
) -> Annotated[bytes, "application/octet-stream"]:
    """Up to 256 hashes of 32 bytes. Under `entries/` it has leaves, each after its length in two bytes."""
    return await log.tile(tile)


@route.get("/log/witnesses/{public_key}", "Get a witness's last checkpoint", Access.ANYONE, paced=True)
async def get_witnessed_checkpoint(
    public_key: Annotated[str, Path("The witness's key, in hex.")], log: PublicLog
) -> SignedNote:
    """The latest checkpoint of the log's present origin that this key has cosigned, with its cosignature."""
    return await log.witnessed_by(public_key)


@route.post(
    "/log/cosignatures",
    "Post a cosignature",
    Access.PLAY,
    refusals=(Reason.BAD_SIGNATURE, Code.UNKNOWN_CHECKPOINT),
    charge=per_player(Limit.ACCOUNT),
    examples={"The form of one": _EXAMPLE},
)
async def add_cosignature(player: Player, posted: Body[NewCosignature], log: PublicLog) -> None:
    """The server keeps each player's latest. `starturn notary` posts these by itself."""
    await log.add_cosignature(player, posted.public_key, posted.checkpoint)


@route.get("/matches/{match_id}/salt", "Get a match's salt", Access.VIEWER)
async def get_salt(match_id: MatchId, player: OptionalPlayer, log: PublicLog) -> Salt:
    """A match that is not public has only salted hashes in the log. Whoever may see it gets the salt."""
    return await log.salt(match_id, player)

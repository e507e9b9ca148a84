from typing import Annotated, TypeAlias

from starturn_domain.kernel import Reason

from ...core import limits
from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit
from ...matchmaking.seeks import Seek, Seeks
from ...matchmaking.terms import NewSeek
from ..access import Access, per_player
from ..inputs import Address, Body, Key, Path, Player
from ..route import Section

route = Section("Matchmaking", "Asking the server for a table.")

SeekId: TypeAlias = Annotated[str, Path("A seek's `id`.")]


@route.post(
    "/seeks",
    "Seek a table",
    Access.PLAY,
    status=201,
    refusals=(
        *(Code.UNKNOWN_GAME, Code.TOO_MANY_SEEKS, Code.TOO_MANY_MATCHES),
        *(Reason.AGAINST_THE_RULES, Reason.UNSUPPORTED_SETTING),
    ),
    charge=per_player(Limit.MATCHES),
    location="/seeks/{id}",
    examples={"Bots after half a minute": {"game": "space-base", "seats": 3, "bots_after_seconds": 30}},
)
async def create_seek(
    player: Player, wanted: Body[NewSeek], key: Key, address: Address, seeks: Seeks
) -> Seek:
    """Seeks with the same `game`, `seats`, `clock` and `rated` share a queue. If you wait in it already, you
    get that seek again, with the new terms. Once a table is found, the server seats you and starts the match:
    watch the seek, your matches or the account stream.
    """
    return await seeks.create(player, address, wanted, key.checked())


@route.get("/seeks/{seek_id}", "Get your seek", Access.READ)
async def get_seek(seek_id: SeekId, player: Player, seeks: Seeks) -> Seek:
    """Nobody else can see it. It is deleted a day after its `expires_at`."""
    return await seeks.get(player, seek_id)


@route.delete("/seeks/{seek_id}", "Cancel your seek", Access.PLAY, refusals=(Code.ALREADY_MATCHED,))
async def cancel_seek(seek_id: SeekId, player: Player, seeks: Seeks) -> None:
    """After a success, the seek never gets a match. It is safe to repeat."""
    await seeks.cancel(player, seek_id)


@route.get("/me/seeks", "List your seeks", Access.READ, paced=True)
async def list_own_seeks(player: Player, seeks: Seeks) -> Page[Seek]:
    """Those that are waiting, and then the newest that have ended."""
    return Page(await seeks.of_player(player, limits.SEEKS_LISTED))

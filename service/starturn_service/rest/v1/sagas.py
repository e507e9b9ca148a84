from typing import Annotated, TypeAlias

from starturn_domain.kernel import Reason, SeatNumber, Value
from starturn_domain.match.settings import Settings
from starturn_domain.saga.document import SagaDocument, saga_document

from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit, Throttle
from ...lobby.blocking import Blocking
from ...lobby.sagas import Sagas
from ..access import Access, per_player
from ..inputs import Address, Body, Key, Path, Player
from ..route import Section
from .shared import DEFAULT_PAGE, AfterId, Nothing, PageSize, Seated

route = Section("Sagas", "A story that one group plays over several matches.")

SagaId: TypeAlias = Annotated[str, Path("A saga's `id`.", refusals=(Code.UNSUPPORTED_VERSION,))]


class NewMember(Value):
    seat: SeatNumber | None = None
    bot: str | None = None


@route.post(
    "/sagas",
    "Create a saga",
    Access.PLAY,
    status=201,
    refusals=(
        Code.UNKNOWN_GAME,
        Code.UNKNOWN_PACK,
        Code.UNKNOWN_PLAYER,
        Reason.AGAINST_THE_RULES,
        Reason.UNSUPPORTED_SETTING,
    ),
    charge=per_player(Limit.MATCHES),
    location="/sagas/{id}",
)
async def create_saga(player: Player, settings: Body[Settings], key: Key, sagas: Sagas) -> SagaDocument:
    """Takes a match's settings, without the options that the story sets. A saga is neither rated nor private.
    The creator is not a member yet.
    """
    return saga_document(await sagas.create(player, settings, key.checked()))


@route.post(
    "/sagas/{saga_id}/seats",
    "Join a saga, or add a bot",
    Access.PLAY,
    status=201,
    refusals=(
        Reason.FORBIDDEN,
        Reason.SEAT_TAKEN,
        Reason.ALREADY_SEATED,
        Reason.MATCH_NOT_OPEN,
        Code.TOO_MANY_MATCHES,
    ),
    examples={"Any free seat": {}, "A bot": {"bot": "random"}},
)
async def join_saga(
    saga_id: SagaId,
    player: Player,
    wanted: Body[NewMember],
    key: Key,
    address: Address,
    throttle: Throttle,
    sagas: Sagas,
    blocking: Blocking,
) -> Seated:
    """The last seat fixes the group and opens the first chapter."""
    await throttle.spend_on_bots(player, address, int(wanted.bot is not None))
    await blocking.require_saga_seat(saga_id, player)
    return Seated(await sagas.join(saga_id, player, wanted.seat, wanted.bot, key.checked()))


@route.post(
    "/sagas/{saga_id}/leave",
    "Leave a saga",
    Access.PLAY,
    refusals=(Reason.NOT_SEATED, Reason.MATCH_NOT_RUNNING),
    charge=per_player(Limit.MATCHES),
)
async def leave_saga(
    saga_id: SagaId, player: Player, _: Body[Nothing], key: Key, sagas: Sagas
) -> SagaDocument:
    """Before the story begins, this frees your seat. After that a bot takes it for good, and you resign any
    running match. The saga ends when its last person leaves.
    """
    return saga_document(await sagas.leave(saga_id, player, key.checked()))


@route.get("/me/sagas", "List your sagas", Access.READ, paced=True)
async def list_own_sagas(
    player: Player, sagas: Sagas, limit: PageSize = DEFAULT_PAGE, after: AfterId = None
) -> Page[SagaDocument]:
    """The open and running sagas in which you hold a seat, in the order of their ids."""
    return await sagas.of_player(player, after, limit)


@route.get("/sagas/{saga_id}", "Get a saga", Access.ANYONE)
async def get_saga(saga_id: SagaId, sagas: Sagas) -> SagaDocument:
    """Take your seat in its `match` and play that as any other. Then read the saga again, until it has
    finished.
    """
    return saga_document(await sagas.current(saga_id))

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from starturn_domain.kernel import Reason, Refusal, Value

from ...accounts.directory import Directory
from ...accounts.players import FIRST_DEVICE, Players, Profile
from ...accounts.restrictions import Restriction, restrictions_of
from ...accounts.revocations import Revocations
from ...accounts.sign_in import Registered
from ...accounts.tokens import Scope, TokenItem, Tokens, id_of, item_of, require_scope
from ...core import limits
from ...core.clock import now
from ...core.config import Config
from ...core.ids import Id, is_id
from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit
from ...history.personal_data import PersonalData
from ...lobby.erasure import Erasure
from ..access import Access, per_address, per_player
from ..answers import Download
from ..call import Call
from ..inputs import Body, Expected, Input, OwnToken, Path, Player, Query, page_size
from ..route import NO_STORE, Section
from .shared import JsonLines, PlayerId

route = Section("Accounts", "Players and their tokens.")


class Naming(Value):
    name: str


class NewPlayer(Naming):
    device: str = FIRST_DEVICE


class Me(Value, omit_defaults=True):
    """Your account."""

    id: str
    name: str
    token: TokenItem
    moderator: bool = False
    restrictions: tuple[Restriction, ...] = ()


class NewToken(Value):
    name: str
    scopes: Annotated[tuple[Scope, ...], Meta(min_length=1)] = (Scope.READ, Scope.PLAY)
    lifetime_seconds: Annotated[int, Meta(ge=1, le=limits.TOKEN_LIFETIME_SECONDS)] | None = None


class IssuedToken(TokenItem):
    token: str


def _require_open_sign_up(call: Call) -> None:
    if not call.use(Config).sign_up:
        raise Refusal(Code.SIGN_UP_CLOSED, "Sign-up is closed here. Ask the operator for a token.")


def _read_ids(call: Call) -> list[str]:
    ids = [each for given in call.query_params.getall("ids", []) for each in given.split(",")]
    if "name" in call.query_params:
        if ids:
            raise Refusal(Reason.MALFORMED, "Give `ids` or `name`, but not both.", field="ids")
    elif not 0 < len(ids) <= limits.PLAYERS_PER_LOOKUP:
        detail = f"Expected 1 to {limits.PLAYERS_PER_LOOKUP} player ids, separated by commas, or a `name`."
        raise Refusal(Reason.MALFORMED, detail, field="ids")
    return ids


def _parse_cursor(text: str) -> str:
    if not is_id(text):
        raise Expected("the `next` of an earlier page")
    return text


_IDS = Query(
    "Player ids, separated by commas.",
    Annotated[list[str], Meta(min_length=1, max_length=limits.PLAYERS_PER_LOOKUP)],
    name="ids",
)
_NAME = Query(
    "The start of a name, in place of `ids`. Case, accents, width and spacing make no difference.",
    Annotated[str, Meta(min_length=1, max_length=limits.NAME_SEARCH_CHARACTERS)],
)
_AFTER = Query("With `name`, the `next` of the page before.", Id, _parse_cursor)
_A_NAME = {"A name": {"name": "My bot"}}


@route.post(
    "/players",
    "Sign up",
    Access.ANYONE,
    status=201,
    charge=per_address(Limit.SIGN_UPS),
    location="/players/{id}",
    cache=NO_STORE,
    examples=_A_NAME,
)
async def create_player(
    _: Annotated[None, Input(_require_open_sign_up, refusals=(Code.SIGN_UP_CLOSED,))],
    wanted: Body[NewPlayer],
    players: Players,
) -> Registered:
    """Gives a new player and a token with every scope. The token is shown only here."""
    player, secret = await players.register(wanted.name, wanted.device)
    return Registered(player.id, player.name, secret)


@route.get("/players", "Look up players by id or by name", Access.ANYONE, paced=True)
async def list_players(
    ids: Annotated[list[str], Input(_read_ids, query=(_IDS,))],
    players: Players,
    directory: Directory,
    name: Annotated[str | None, _NAME] = None,
    limit: Annotated[int, page_size(limits.PLAYERS_PER_SEARCH)] = 20,
    after: Annotated[str | None, _AFTER] = None,
) -> Page[Profile]:
    """Matches hold ids and no names, so `ids` names a whole lobby in one page. Unknown ids are left out.

    `name` finds the players whose name starts with it, exact matches first. Erased players are left out.
    """
    return Page(await players.profiles(ids)) if name is None else await directory.search(name, after, limit)


@route.get("/players/{player_id}", "Get a player", Access.ANYONE)
async def get_player(player_id: PlayerId, players: Players) -> Profile:
    """An erased player is still found."""
    return await players.find(player_id)


@route.get("/me", "Get your account", Access.ANY_TOKEN)
async def get_account(token: OwnToken, players: Players) -> Me:
    """Tells whose token this is, and what it may do."""
    player = await players.record(token.player)
    return Me(player.id, player.name, item_of(token), player.moderator, tuple(restrictions_of(player, now())))


@route.patch(
    "/me",
    "Rename yourself",
    Access.MANAGE,
    refusals=(Reason.FORBIDDEN, Code.MUTED),
    charge=per_player(Limit.ACCOUNT),
    examples=_A_NAME,
)
async def rename_account(player: Player, naming: Body[Naming], players: Players) -> Profile:
    """The new name shows in past matches too."""
    return await players.rename(player, naming.name)


@route.delete("/me", "Erase your account", Access.MANAGE)
async def erase_account(player: Player, erasure: Erasure) -> None:
    """Aborts your open matches, gives up your seats and invitations, resigns your running matches,
    ends every way to sign in, and forgets your name. It cannot be undone. Your matches still verify.
    """
    await erasure.erase(player)


@route.get("/me/data", "Download your data", Access.MANAGE, charge=per_address(Limit.DOWNLOADS))
async def export_account(player: Player, personal_data: PersonalData) -> JsonLines:
    """JSON Lines, each with a `type` and an `item`, of what the server holds about you. It has no secrets.
    Your matches are listed; `GET /v1/exports?player=` has their logs.
    """
    return Download(personal_data.lines(player), "starturn-account.jsonl")


@route.get("/me/tokens", "List your tokens", Access.MANAGE)
async def list_tokens(player: Player, tokens: Tokens) -> Page[TokenItem]:
    """Their secrets are not kept, so they are not shown."""
    return Page(await tokens.items(player))


@route.post(
    "/me/tokens",
    "Make a token",
    Access.MANAGE,
    status=201,
    refusals=(Code.TOO_MANY_TOKENS,),
    charge=per_player(Limit.ACCOUNT),
    cache=NO_STORE,
    examples={"For a bot": {"name": "night bot", "scopes": ["read", "play"]}},
)
async def create_token(player: Player, wanted: Body[NewToken], tokens: Tokens) -> IssuedToken:
    """Give each client or bot its own. The secret is shown only here."""
    token, secret = await tokens.issue(player, wanted.name, wanted.scopes, wanted.lifetime_seconds)
    return IssuedToken(**asdict(item_of(token)), token=secret)


@route.delete(
    "/me/tokens/{token_id}", "Revoke a token", Access.ANY_TOKEN, refusals=(Code.INSUFFICIENT_SCOPE,)
)
async def revoke_token(
    token_id: Annotated[str, Path("A token's `id`, not its secret.")],
    own: OwnToken,
    tokens: Tokens,
    revocations: Revocations,
) -> None:
    """Its open sockets close with 4401. Any token may revoke itself; revoking another needs `manage`."""
    if token_id != id_of(own):
        require_scope(own, Scope.MANAGE)
    await revocations.announce([await tokens.revoke(own.player, token_id)])

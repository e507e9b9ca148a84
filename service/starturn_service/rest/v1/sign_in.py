from typing import Annotated, TypedDict

import segno

from starturn_domain.kernel import Value

from ...accounts.passkeys import PasskeyItem, Passkeys
from ...accounts.sign_in import Registered, SignIn
from ...core.paging import Page
from ...core.problems import Code
from ...core.throttle import Limit
from ..access import Access, per_address, per_player
from ..inputs import Body, Input, OwnToken, Path, Player, Site
from ..route import NO_STORE, Section
from .shared import Nothing

route = Section("Signing in", "Link codes, recovery codes and passkeys. Each gives a device its own token.")


class LinkCode(Value):
    code: str
    expires_at: int
    url: str
    qr: list[str]


class RecoveryCodes(Value):
    codes: list[str]


class RecoveryCodesLeft(Value):
    left: int


class TypedCode(Value):
    code: str
    device: str = "device"


class PasskeyChallenge(Value):
    options: dict[str, object]


class NewPasskey(Value):
    credential: dict[str, object]
    name: str = "passkey"


class PasskeyProof(Value):
    credential: dict[str, object]
    device: str = "device"


class _Creation(TypedDict):
    status: int
    charge: Input
    cache: str


_CHANGE: _Creation = {"status": 201, "charge": per_player(Limit.ACCOUNT), "cache": NO_STORE}
_TRY: _Creation = {"status": 201, "charge": per_address(Limit.SIGN_INS), "cache": NO_STORE}
_A_CREDENTIAL = {"A browser's answer, cut short": {"credential": {"id": "Zm9v", "type": "public-key"}}}


@route.post("/me/link-codes", "Make a link code", Access.MANAGE, **_CHANGE)
async def create_link_code(token: OwnToken, _: Body[Nothing], site: Site, sign_in: SignIn) -> LinkCode:
    """It signs one other device in, within ten minutes. Revoking the token that made it ends it."""
    code, expires_at = await sign_in.new_link_code(token)
    # A fragment is never sent to a server, so no proxy can log the code.
    url = f"{site}/account#link={code}"
    return LinkCode(code, expires_at, url, ["".join(map(str, row)) for row in segno.make_qr(url).matrix])


@route.post(
    "/links",
    "Sign in with a link code",
    Access.ANYONE,
    refusals=(Code.INVALID_CODE,),
    examples={"A code": {"code": "7KQ2-M9XD"}},
    **_TRY,
)
async def link_device(given: Body[TypedCode], sign_in: SignIn) -> Registered:
    """Gives a token with every scope."""
    return await sign_in.link(given.code, given.device)


@route.get("/me/recovery-codes", "Count your recovery codes", Access.MANAGE)
async def count_recovery_codes(player: Player, sign_in: SignIn) -> RecoveryCodesLeft:
    """Only their hashes are kept, so they cannot be shown again."""
    return RecoveryCodesLeft(await sign_in.recovery_codes_left(player))


@route.post("/me/recovery-codes", "Make recovery codes", Access.MANAGE, **_CHANGE)
async def create_recovery_codes(player: Player, _: Body[Nothing], sign_in: SignIn) -> RecoveryCodes:
    """They replace your earlier ones, and are shown only here. Each signs in once, and none expires."""
    return RecoveryCodes(await sign_in.new_recovery_codes(player))


@route.post(
    "/recoveries",
    "Sign in with a recovery code",
    Access.ANYONE,
    refusals=(Code.INVALID_CODE,),
    examples={"A code": {"code": "7KQ2-M9XD-04TB-HZ6E-R3VN"}},
    **_TRY,
)
async def recover_account(given: Body[TypedCode], sign_in: SignIn) -> Registered:
    """Gives a token with every scope. Other tokens keep working, so revoke that of a lost device."""
    return await sign_in.recover(given.code, given.device)


@route.post(
    "/me/passkey-challenges",
    "Start adding a passkey",
    Access.MANAGE,
    refusals=(Code.NEEDS_HOST_NAME, Code.TOO_MANY_PASSKEYS),
    **_CHANGE,
)
async def start_passkey(
    token: OwnToken, _: Body[Nothing], site: Site, passkeys: Passkeys
) -> PasskeyChallenge:
    """The options are for `navigator.credentials.create`, in a page of this server's origin."""
    return PasskeyChallenge(await passkeys.creation_options(token, site))


@route.post(
    "/me/passkeys",
    "Add a passkey",
    Access.MANAGE,
    refusals=(Code.NEEDS_HOST_NAME, Code.INVALID_PASSKEY, Code.TOO_MANY_PASSKEYS),
    examples=_A_CREDENTIAL,
    **_CHANGE,
)
async def add_passkey(player: Player, new: Body[NewPasskey], site: Site, passkeys: Passkeys) -> PasskeyItem:
    """Send it within five minutes of asking for the challenge."""
    return await passkeys.add(player, new.name, new.credential, site)


@route.get("/me/passkeys", "List your passkeys", Access.MANAGE)
async def list_passkeys(player: Player, passkeys: Passkeys) -> Page[PasskeyItem]:
    """Oldest first."""
    return Page(await passkeys.items(player))


@route.delete("/me/passkeys/{passkey_id}", "Remove a passkey", Access.MANAGE)
async def remove_passkey(
    passkey_id: Annotated[str, Path("A passkey's `id`.")], player: Player, passkeys: Passkeys
) -> None:
    """Devices that signed in with it stay signed in."""
    await passkeys.remove(player, passkey_id)


@route.post(
    "/passkey-challenges",
    "Start signing in with a passkey",
    Access.ANYONE,
    refusals=(Code.NEEDS_HOST_NAME,),
    **_TRY,
)
async def start_passkey_sign_in(_: Body[Nothing], site: Site, passkeys: Passkeys) -> PasskeyChallenge:
    """The options are for `navigator.credentials.get`, in a page of this server's origin."""
    return PasskeyChallenge(await passkeys.request_options(site))


@route.post(
    "/passkey-sign-ins",
    "Sign in with a passkey",
    Access.ANYONE,
    refusals=(Code.NEEDS_HOST_NAME, Code.INVALID_PASSKEY),
    examples=_A_CREDENTIAL,
    **_TRY,
)
async def sign_in_with_passkey(proof: Body[PasskeyProof], site: Site, passkeys: Passkeys) -> Registered:
    """Gives a token with every scope."""
    return await passkeys.sign_in(proof.credential, proof.device, site)

from starturn_domain.kernel import Value

from ...accounts.oauth.code_grant import AuthorizationRequest, CodeGrant, Consent
from ...accounts.oauth.device_grant import DeviceConsent, DeviceGrant
from ...core.problems import Code
from ...core.throttle import Limit
from ..access import Access, per_address, per_player
from ..inputs import Body, OwnToken, Site
from ..route import NO_STORE, Options, Section

route = Section(
    "Consent", "How the pages ask a player about an OAuth app. The app itself calls none of these."
)


class AuthorizationQuery(Value):
    query: str


class Approval(Value):
    url: str


class UserCode(Value):
    user_code: str


_QUERY = (
    "response_type=code&client_id=Star+Chart&redirect_uri=https://chart.example/&scope=play&state=a1"
    f"&code_challenge_method=S256&code_challenge={'A' * 43}"
)
_OF_A_LINK: Options = {"cache": NO_STORE, "examples": {"A link's query": {"query": _QUERY}}}
_A_GUESS: Options = {
    "charge": per_address(Limit.SIGN_INS),
    "refusals": (Code.INVALID_CODE,),
    "cache": NO_STORE,
    "examples": {"A code": {"user_code": "7KQ2-M9XD"}},
}


@route.post("/oauth/authorization-checks", "Read an app's request", Access.ANYONE, **_OF_A_LINK)
async def check_authorization(given: Body[AuthorizationQuery], site: Site) -> Consent:
    """Tells what to show the player, and stores nothing. With no app to return to, it is `malformed`."""
    return AuthorizationRequest(given.query.encode(), site).consent()


@route.post(
    "/me/authorizations",
    "Allow an app",
    Access.MANAGE,
    **_OF_A_LINK | {"status": 201, "charge": per_player(Limit.ACCOUNT)},
)
async def approve_authorization(
    token: OwnToken, given: Body[AuthorizationQuery], site: Site, codes: CodeGrant
) -> Approval:
    """Makes the code, which works once and for five minutes."""
    return Approval(await codes.approve(AuthorizationRequest(given.query.encode(), site), token))


@route.post("/oauth/device-checks", "Read a device's request", Access.ANYONE, **_A_GUESS)
async def check_device_authorization(given: Body[UserCode], devices: DeviceGrant) -> DeviceConsent:
    """Tells what to show the player who typed the code."""
    return await devices.consent(given.user_code)


@route.post("/me/device-approvals", "Allow a device", Access.MANAGE, **_A_GUESS)
async def approve_device_authorization(token: OwnToken, given: Body[UserCode], devices: DeviceGrant) -> None:
    """The device's next poll gets a token."""
    await devices.approve(given.user_code, token)


@route.post("/oauth/device-denials", "Deny a device", Access.ANYONE, **_A_GUESS)
async def deny_device_authorization(given: Body[UserCode], devices: DeviceGrant) -> None:
    """The device's next poll gets `access_denied`. Nobody needs an account to say no."""
    await devices.deny(given.user_code)

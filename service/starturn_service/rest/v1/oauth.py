"""The endpoints that OAuth's RFCs define, which an app calls. `consent.py` has those for the player."""

import base64
from contextlib import suppress
from typing import Annotated
from urllib.parse import unquote_plus

from starturn_domain.kernel import Refusal, Value

from ...accounts.oauth import code_grant
from ...accounts.oauth.apps import APP_SCOPES, AppTokens, OauthToken
from ...accounts.oauth.code_grant import CodeGrant
from ...accounts.oauth.device_grant import DeviceAuthorization, DeviceGrant
from ...accounts.oauth.errors import OauthCode
from ...accounts.tokens import Scope
from ...core.decoding import FormFields, missing_parameter
from ...core.throttle import Limit
from ..access import Access, per_address
from ..call import Call
from ..inputs import Form, Input, Site
from ..route import PREFIX, Section

route = Section("OAuth", "OAuth 2, by which an app gets a player's token. There is no registration.")

TOKEN_PATH = "/oauth/token"
_DEVICE_PATH = "/oauth/device-authorizations"
_REVOCATION_PATH = "/oauth/revocations"
_CODE_GRANT = "authorization_code"
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


class OauthMetadata(Value):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    device_authorization_endpoint: str
    revocation_endpoint: str
    scopes_supported: tuple[Scope, ...] = APP_SCOPES
    response_types_supported: tuple[str, ...] = ("code",)
    response_modes_supported: tuple[str, ...] = ("query",)
    grant_types_supported: tuple[str, ...] = (_CODE_GRANT, _DEVICE_GRANT)
    code_challenge_methods_supported: tuple[str, ...] = ("S256",)
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("none",)
    revocation_endpoint_auth_methods_supported: tuple[str, ...] = ("none",)
    authorization_response_iss_parameter_supported: bool = True


class OauthGrant(FormFields):
    grant_type: str
    client_id: str = ""
    code: str = ""
    redirect_uri: str = ""
    code_verifier: str = ""
    device_code: str = ""


class NewDeviceAuthorization(FormFields):
    client_id: str = ""
    scope: str = ""


class OauthRevocation(FormFields):
    token: str


def _basic_user(call: Call) -> str:
    """Some OAuth libraries send the `client_id` only this way, even when they have no secret."""
    scheme, _, credentials = call.headers.get("authorization", "").partition(" ")
    with suppress(ValueError):
        if scheme.lower() == "basic":
            return unquote_plus(base64.b64decode(credentials).decode().partition(":")[0])
    return ""


_BasicUser = Annotated[str, Input(_basic_user)]


def _required(**values: str) -> list[str]:
    for name, value in values.items():
        if not value:
            raise missing_parameter(name)
    return list(values.values())


@route.get("/.well-known/oauth-authorization-server", "Discover the endpoints", Access.ANYONE, prefix="")
async def get_oauth_metadata(site: Site) -> OauthMetadata:
    """RFC 8414 metadata, from which a standard client finds everything else."""
    endpoints = (site + PREFIX + path for path in (TOKEN_PATH, _DEVICE_PATH, _REVOCATION_PATH))
    token, device, revocation = endpoints
    return OauthMetadata(site, site + code_grant.PAGE, token, device, revocation)


@route.post(
    TOKEN_PATH,
    "Exchange a code for a token",
    Access.ANYONE,
    oauth_errors=(
        *(OauthCode.INVALID_GRANT, OauthCode.UNSUPPORTED_GRANT_TYPE, OauthCode.AUTHORIZATION_PENDING),
        *(OauthCode.SLOW_DOWN, OauthCode.ACCESS_DENIED, OauthCode.EXPIRED_TOKEN),
    ),
    examples={"A poll": {"grant_type": _DEVICE_GRANT, "client_id": "Star Chart", "device_code": "7KQ2"}},
)
async def create_oauth_token(
    grant: Form[OauthGrant], basic_user: _BasicUser, codes: CodeGrant, devices: DeviceGrant
) -> OauthToken:
    """The token works for a year, and there is no refresh token. Using a code again revokes its token."""
    client_id = grant.client_id or basic_user
    if grant.grant_type == _DEVICE_GRANT:
        return await devices.poll(*_required(device_code=grant.device_code, client_id=client_id))
    if grant.grant_type != _CODE_GRANT:
        raise Refusal(OauthCode.UNSUPPORTED_GRANT_TYPE, f"Expected `{_CODE_GRANT}` or `{_DEVICE_GRANT}`.")
    given = _required(
        code=grant.code,
        client_id=client_id,
        redirect_uri=grant.redirect_uri,
        code_verifier=grant.code_verifier,
    )
    return await codes.exchange(*given)


@route.post(
    _DEVICE_PATH,
    "Start the device grant",
    Access.ANYONE,
    oauth_errors=(OauthCode.INVALID_SCOPE,),
    charge=per_address(Limit.SIGN_INS),
    examples={"A terminal": {"client_id": "Star Chart", "scope": "read play"}},
)
async def start_device_authorization(
    wanted: Form[NewDeviceAuthorization], basic_user: _BasicUser, site: Site, devices: DeviceGrant
) -> DeviceAuthorization:
    """RFC 8628. Show the player `user_code` and `verification_uri`, and poll the token endpoint."""
    (client_id,) = _required(client_id=wanted.client_id or basic_user)
    return await devices.start(client_id, wanted.scope, site)


@route.post(
    _REVOCATION_PATH,
    "Revoke a token by its secret",
    Access.ANYONE,
    status=200,
    oauth_errors=(),
    examples={"A token": {"token": "st_your-token"}},
)
async def revoke_oauth_token(given: Form[OauthRevocation], app_tokens: AppTokens) -> None:
    """RFC 7009. Its open sockets close with 4401. A token that is not known gets the same answer."""
    await app_tokens.revoke(given.token)

"""The device grant (RFC 8628), for an app with no browser.

One stored code, the user code, holds a request's whole state. It has no player while it waits, gets one when
it is approved, and is used up by a denial or by the token.
"""

import hmac
import re
import secrets

import msgspec

from starturn_adapters.records import OneTimeCode, Token
from starturn_domain.kernel import Refusal, Value

from ...core.checked_clock import CheckedClock
from ...core.problems import Code, RateLimited
from ...core.throttle import Limit, Throttle
from ..codes import OneTimeCodes, Purpose, read_typed_code
from ..tokens import hashed
from .apps import AppRequest, AppTokens, OauthToken, check_client_id, read_scopes
from .errors import OauthCode, denied

PAGE = "/device"
USER_CODE_CHARACTERS = 8
DEVICE_SECONDS = 600
INTERVAL_SECONDS = 5

# The user code, the expiry and a secret. Expired codes are deleted, so only this tells them from wrong ones.
_DEVICE_CODE = re.compile(r"([0-9A-Z-]+)\.([0-9]{1,15})\.([\w-]+)", re.ASCII)


class DeviceAuthorization(Value):
    device_code: str
    user_code: str
    verification_uri: str
    verification_uri_complete: str
    expires_in: int
    interval: int


class DeviceConsent(AppRequest):
    user_code: str


class _Waiting(Value):
    """What is stored with a user code."""

    asked: AppRequest
    secret_hash: bytes


_decode = msgspec.json.Decoder(_Waiting).decode


class DeviceGrant:
    def __init__(
        self, codes: OneTimeCodes, app_tokens: AppTokens, throttle: Throttle, clock: CheckedClock
    ) -> None:
        self._codes = codes
        self._app_tokens = app_tokens
        self._throttle = throttle
        self._clock = clock

    async def start(self, client_id: str, scope: str, site: str) -> DeviceAuthorization:
        check_client_id(client_id)
        secret = secrets.token_urlsafe(32)
        data = msgspec.json.encode(_Waiting(AppRequest(client_id, read_scopes(scope)), hashed(secret)))
        user_code, expires_at = await self._codes.add_typed(
            Purpose.DEVICE, USER_CODE_CHARACTERS, DEVICE_SECONDS, data=data
        )
        device_code, page = f"{user_code}.{expires_at}.{secret}", site + PAGE
        return DeviceAuthorization(
            device_code, user_code, page, f"{page}#code={user_code}", DEVICE_SECONDS, INTERVAL_SECONDS
        )

    async def consent(self, typed: str) -> DeviceConsent:
        user_code, code = await self._unanswered(typed)
        asked = _decode(code.data).asked
        return DeviceConsent(asked.client_id, asked.scopes, user_code)

    async def approve(self, typed: str, by: Token) -> None:
        _, code = await self._unanswered(typed)
        if not await self._codes.claim(code, by):
            raise _not_waiting()

    async def deny(self, typed: str) -> None:
        _, code = await self._unanswered(typed)
        if not await self._codes.use(code):
            raise _not_waiting()

    async def poll(self, device_code: str, client_id: str) -> OauthToken:
        # Polls have no limit on guesses, so a wrong secret must not reveal that its user code exists.
        unknown = Refusal(OauthCode.INVALID_GRANT, "That device_code is not known here.")
        if not (parts := _DEVICE_CODE.fullmatch(device_code)):
            raise unknown
        user_code, expires_at, secret = parts.groups()
        code = await self._codes.find(Purpose.DEVICE, user_code)
        if int(expires_at) <= self._clock.corrected():
            raise Refusal(OauthCode.EXPIRED_TOKEN, f"The code is over {DEVICE_SECONDS // 60} minutes old.")
        if code is None or not hmac.compare_digest(_decode(code.data).secret_hash, hashed(secret)):
            raise unknown
        asked = _decode(code.data).asked
        if client_id != asked.client_id:
            raise Refusal(OauthCode.INVALID_GRANT, "The code was given to another client_id.")
        if code.used_at is not None and code.exchanged_for is None:
            raise denied()
        if code.player is None:
            raise await self._pending(code)
        return await self._app_tokens.exchange(Purpose.DEVICE, user_code, code, asked, None)

    async def _pending(self, code: OneTimeCode) -> Refusal:
        try:
            await self._throttle.spend(Limit.POLLS, code.hash.hex())
        except RateLimited:
            return Refusal(OauthCode.SLOW_DOWN, "Wait 5 seconds longer between polls.")
        return Refusal(OauthCode.AUTHORIZATION_PENDING, "The player has not answered yet.")

    async def _unanswered(self, typed: str) -> tuple[str, OneTimeCode]:
        user_code = read_typed_code(typed, USER_CODE_CHARACTERS, "An app's code", "user_code")
        code = await self._codes.find(Purpose.DEVICE, user_code)
        if code is None or code.player or code.used_at is not None:
            raise _not_waiting()
        return user_code, code


def _not_waiting() -> Refusal:
    detail = f"That code is wrong, used, or over {DEVICE_SECONDS // 60} minutes old. Ask the app for another."
    return Refusal(Code.INVALID_CODE, detail, field="user_code")

"""What both grants share: what an app may ask for, and the token that it gets."""

from typing import Literal

from msgspec.structs import replace

from starturn_adapters.records import OneTimeCode
from starturn_domain.kernel import Reason, Refusal, Value

from ...core import limits
from ...core.checked_clock import CheckedClock
from ..codes import OneTimeCodes, Purpose
from ..names import check_name
from ..revocations import Revocations
from ..tokens import Scope, TokenKind, Tokens, hashed, mint
from .errors import OauthCode

APP_SCOPES = (Scope.READ, Scope.PLAY)
# There is no refresh token, so this must outlast the slowest match.
TOKEN_SECONDS = 365 * 24 * 3600


class AppRequest(Value):
    client_id: str
    scopes: tuple[Scope, ...]


class OauthToken(Value):
    access_token: str
    token_type: Literal["Bearer"]
    expires_in: int
    scope: str


class AppTokens:
    def __init__(
        self, codes: OneTimeCodes, tokens: Tokens, revocations: Revocations, clock: CheckedClock
    ) -> None:
        self._codes = codes
        self._tokens = tokens
        self._revocations = revocations
        self._clock = clock

    async def exchange(
        self, purpose: Purpose, text: str, code: OneTimeCode, asked: AppRequest, origin: str | None
    ) -> OauthToken:
        """Call it only once the caller has proved that the code is theirs, since a second use revokes."""
        assert code.player is not None
        now = self._clock.corrected()
        token, secret = mint(code.player, _token_name(asked.client_id), asked.scopes, TokenKind.APP, now)
        token = replace(token, app=origin, expires_at=now + 1000 * TOKEN_SECONDS)
        if await self._codes.exchange(code, token):
            return OauthToken(secret, "Bearer", TOKEN_SECONDS, " ".join(token.scopes))
        # Read it again, as another node may have exchanged it since.
        if (used := await self._codes.find(purpose, text)) and used.exchanged_for:
            await self._revoke(used.exchanged_for)
            raise Refusal(OauthCode.INVALID_GRANT, "That code has been used. Its token is now revoked.")
        raise Refusal(OauthCode.INVALID_GRANT, "That code has just ended. Sign in again.")

    async def revoke(self, secret: str) -> None:
        await self._revoke(hashed(secret))

    async def _revoke(self, token_hash: bytes) -> None:
        if token := await self._tokens.revoke_by_hash(token_hash):
            await self._revocations.announce([token])


def check_client_id(client_id: str) -> None:
    """Players see it, so it follows the rules for names. It may be longer, since some apps use a URL."""
    if len(client_id) > limits.CLIENT_ID_CHARACTERS:
        detail = f"A client_id has at most {limits.CLIENT_ID_CHARACTERS} characters."
        raise Refusal(Reason.MALFORMED, detail, field="client_id")
    if len(client_id) > limits.NAME_CHARACTERS and not (client_id.isascii() and client_id.isprintable()):
        detail = f"A client_id of over {limits.NAME_CHARACTERS} characters is printable ASCII."
        raise Refusal(Reason.MALFORMED, detail, field="client_id")
    check_name(client_id[: limits.NAME_CHARACTERS], "client_id")


def read_scopes(scope: str) -> tuple[Scope, ...]:
    """No scope means all that an app may have. `play` includes `read`."""
    asked = set(scope.replace(",", " ").split())
    if not asked <= set(APP_SCOPES):
        raise Refusal(OauthCode.INVALID_SCOPE, "An app may ask only for the scopes read and play.")
    return (Scope.READ,) if asked == {Scope.READ} else APP_SCOPES


def _token_name(client_id: str) -> str:
    fits = len(client_id) <= limits.NAME_CHARACTERS
    return client_id if fits else client_id[: limits.NAME_CHARACTERS - 1] + "…"

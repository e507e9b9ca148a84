"""The authorisation code grant (RFC 6749), always with PKCE (RFC 7636)."""

import base64
import hashlib
import hmac
import re
import secrets

import msgspec

from starturn_adapters.records import Token
from starturn_domain.kernel import Reason, Refusal, Value

from ...core import limits
from ...core.decoding import FormFields, decode_form
from ..codes import OneTimeCodes, Purpose
from ..tokens import Scope
from .apps import AppRequest, AppTokens, OauthToken, check_client_id, read_scopes
from .errors import OauthCode, denied, oauth_error
from .redirects import read_redirect

PAGE = "/oauth/authorize"
CODE_SECONDS = 300

_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}")
_VERIFIER = re.compile(r"[A-Za-z0-9._~-]{43,128}")


class Consent(Value):
    client_id: str
    origin: str
    scopes: tuple[Scope, ...]
    fault: str | None
    refusal_url: str


class _Client(FormFields):
    client_id: str
    redirect_uri: str


class _State(FormFields):
    state: str | None = None


class _Wanted(FormFields):
    response_type: str
    scope: str = ""
    code_challenge: str = ""
    code_challenge_method: str = ""


class Terms(Value):
    """What is stored with a code."""

    asked: AppRequest
    redirect_uri: str
    challenge: str


class AuthorizationRequest:
    """The query of a link to the consent page. If it names no app to go back to, reading it is refused."""

    def __init__(self, query: bytes, issuer: str) -> None:
        self._query, self._issuer = query, issuer
        self._client = decode_form(query, _Client)
        check_client_id(self._client.client_id)
        self._redirect = read_redirect(self._client.redirect_uri)
        self._state = decode_form(query, _State).state
        if len(self._state or "") > limits.STATE_CHARACTERS:
            detail = f"An app's state has at most {limits.STATE_CHARACTERS} characters."
            raise Refusal(Reason.MALFORMED, detail, field="state")

    def consent(self) -> Consent:
        client_id, origin = self._client.client_id, self._redirect.origin
        try:
            scopes = self.terms().asked.scopes
        except Refusal as fault:
            return Consent(client_id, origin, (), str(fault), self._refusal_url(fault))
        return Consent(client_id, origin, scopes, None, self._refusal_url(denied()))

    def terms(self) -> Terms:
        wanted = decode_form(self._query, _Wanted)
        if wanted.response_type != "code":
            raise Refusal(OauthCode.UNSUPPORTED_RESPONSE_TYPE, "The only response_type is code.")
        if not _CHALLENGE.fullmatch(wanted.code_challenge):
            detail = "PKCE is required. A code_challenge is 43 characters of base64url, with no padding."
            raise Refusal(OauthCode.INVALID_REQUEST, detail)
        if wanted.code_challenge_method != "S256":
            raise Refusal(OauthCode.INVALID_REQUEST, "The code_challenge_method must be S256.")
        asked = AppRequest(self._client.client_id, read_scopes(wanted.scope))
        return Terms(asked, self._client.redirect_uri, wanted.code_challenge)

    def answer_url(self, **answer: str) -> str:
        return self._redirect.with_query(**answer, state=self._state, iss=self._issuer)

    def _refusal_url(self, refusal: Refusal) -> str:
        error = oauth_error(refusal)
        assert error is not None
        return self.answer_url(error=error.error, error_description=error.error_description)


class CodeGrant:
    def __init__(self, codes: OneTimeCodes, app_tokens: AppTokens) -> None:
        self._codes = codes
        self._app_tokens = app_tokens

    async def approve(self, request: AuthorizationRequest, by: Token) -> str:
        """The address that takes the code to the app."""
        if fault := request.consent().fault:
            raise Refusal(Reason.MALFORMED, fault, field="query")
        code, data = secrets.token_urlsafe(32), msgspec.json.encode(request.terms())
        await self._codes.add(Purpose.AUTHORIZATION, code, CODE_SECONDS, by=by, data=data)
        return request.answer_url(code=code)

    async def exchange(self, text: str, client_id: str, redirect_uri: str, verifier: str) -> OauthToken:
        """A request that does not match changes nothing, so whoever only saw the code can do no harm."""
        code = await self._codes.find(Purpose.AUTHORIZATION, text)
        if code is None:
            raise _invalid(f"That code is wrong, or over {CODE_SECONDS // 60} minutes old.")
        terms = msgspec.json.decode(code.data, type=Terms)
        if not _VERIFIER.fullmatch(verifier):
            raise _invalid("A code_verifier is 43 to 128 letters, digits and the signs - . _ ~")
        if not hmac.compare_digest(_challenge_of(verifier), terms.challenge):
            raise _invalid("The code_verifier does not match the code_challenge.")
        if client_id != terms.asked.client_id:
            raise _invalid("The code was given to another client_id.")
        if redirect_uri != terms.redirect_uri:
            raise _invalid("The redirect_uri is not exactly the one that the code was sent to.")
        origin = read_redirect(redirect_uri).origin
        return await self._app_tokens.exchange(Purpose.AUTHORIZATION, text, code, terms.asked, origin)


def _challenge_of(verifier: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")


def _invalid(detail: str) -> Refusal:
    return Refusal(OauthCode.INVALID_GRANT, detail)

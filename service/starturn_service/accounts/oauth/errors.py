import re
from enum import StrEnum

from starturn_domain.kernel import Reason, Refusal, Value

# RFC 6749 allows only printable ASCII in a description, and neither a quote nor a backslash.
_NOT_ALLOWED = re.compile(r"[^ !#-\[\]-~]")


class OauthCode(StrEnum):
    """The errors that the RFCs name. Each is raised as a `Refusal`'s code."""

    INVALID_REQUEST = "invalid_request"
    INVALID_GRANT = "invalid_grant"
    INVALID_SCOPE = "invalid_scope"
    UNSUPPORTED_GRANT_TYPE = "unsupported_grant_type"
    UNSUPPORTED_RESPONSE_TYPE = "unsupported_response_type"
    AUTHORIZATION_PENDING = "authorization_pending"
    SLOW_DOWN = "slow_down"
    ACCESS_DENIED = "access_denied"
    EXPIRED_TOKEN = "expired_token"


class OauthError(Value):
    error: OauthCode
    error_description: str


def oauth_error(refusal: Refusal) -> OauthError | None:
    """None if OAuth has no name for it, as for a rate limit."""
    code = OauthCode.INVALID_REQUEST if refusal.code == Reason.MALFORMED else refusal.code
    if code not in list(OauthCode):
        return None
    return OauthError(OauthCode(code), _NOT_ALLOWED.sub("?", str(refusal)))


def denied() -> Refusal:
    return Refusal(OauthCode.ACCESS_DENIED, "The player did not allow it.")

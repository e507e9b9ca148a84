"""Refusals and failures as RFC 9457 problem documents, the same over REST and websockets."""

from enum import StrEnum
from http import HTTPStatus

import structlog

from starturn_adapters.gate import Overloaded
from starturn_adapters.ports import Damaged, Unavailable, is_outage
from starturn_domain.kernel import Reason, Refusal, Value

from . import metrics
from .checked_clock import WrongClock

log = structlog.get_logger()

RETRY_SECONDS = 1


class Code(StrEnum):
    """The service's own reasons, beside the domain's."""

    UNAUTHORIZED = "unauthorized"
    INSUFFICIENT_SCOPE = "insufficient_scope"
    SIGN_UP_CLOSED = "sign_up_closed"
    INVALID_CODE = "invalid_code"
    INVALID_PASSKEY = "invalid_passkey"
    BANNED = "banned"
    MUTED = "muted"
    NOT_RATED = "not_rated"
    NO_ESTIMATE = "no_estimate"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    TIMED_OUT = "timed_out"
    KEY_REUSED = "key_reused"
    MATCH_NOT_ENDED = "match_not_ended"
    NEEDS_HOST_NAME = "needs_host_name"
    ALREADY_MATCHED = "already_matched"
    TOO_MANY_SEEKS = "too_many_seeks"
    TOO_MANY_TOKENS = "too_many_tokens"
    TOO_MANY_PASSKEYS = "too_many_passkeys"
    TOO_MANY_MATCHES = "too_many_matches"
    TOO_MANY_WEBHOOKS = "too_many_webhooks"
    PRIVATE_ADDRESS = "private_address"
    TOO_MANY_BLOCKS = "too_many_blocks"
    TOO_MANY_MESSAGES = "too_many_messages"
    TOO_LARGE = "too_large"
    UNKNOWN_CHECKPOINT = "unknown_checkpoint"
    UNKNOWN_GAME = "unknown_game"
    UNKNOWN_PACK = "unknown_pack"
    UNKNOWN_PLAYER = "unknown_player"
    RATE_LIMITED = "rate_limited"
    INTERNAL_ERROR = "internal_error"
    UNAVAILABLE = "unavailable"
    UNSUPPORTED_VERSION = "unsupported_version"


STATUS: dict[str, int] = {
    Reason.MALFORMED: 400,
    Code.UNAUTHORIZED: 401,
    Reason.FORBIDDEN: 403,
    Reason.NOT_SEATED: 403,
    Code.INSUFFICIENT_SCOPE: 403,
    Code.SIGN_UP_CLOSED: 403,
    Code.INVALID_CODE: 403,
    Code.INVALID_PASSKEY: 403,
    Reason.BAD_SIGNATURE: 403,
    Reason.SIGNATURE_REQUIRED: 403,
    Code.BANNED: 403,
    Code.MUTED: 403,
    Reason.NOT_FOUND: 404,
    Code.NOT_RATED: 404,
    Code.NO_ESTIMATE: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.TIMED_OUT: 408,
    Reason.SEAT_TAKEN: 409,
    Reason.ALREADY_SEATED: 409,
    Reason.MATCH_NOT_OPEN: 409,
    Reason.MATCH_NOT_RUNNING: 409,
    Reason.TOO_LATE_TO_ABORT: 409,
    Reason.TOO_FEW_ENTRANTS: 409,
    Reason.TOO_MANY_ENTRANTS: 409,
    Reason.NOTHING_TO_DO: 409,
    Reason.STALE_PROMPT: 409,
    Code.KEY_REUSED: 409,
    Code.MATCH_NOT_ENDED: 409,
    Code.NEEDS_HOST_NAME: 409,
    Code.ALREADY_MATCHED: 409,
    Code.TOO_MANY_SEEKS: 409,
    Code.TOO_MANY_TOKENS: 409,
    Code.TOO_MANY_PASSKEYS: 409,
    Code.TOO_MANY_MATCHES: 409,
    Code.TOO_MANY_WEBHOOKS: 409,
    Code.PRIVATE_ADDRESS: 422,
    Code.TOO_MANY_BLOCKS: 409,
    Code.TOO_MANY_MESSAGES: 409,
    Code.TOO_LARGE: 413,
    Reason.NOT_YOUR_TURN: 422,
    Reason.AGAINST_THE_RULES: 422,
    Reason.UNSUPPORTED_SETTING: 422,
    Code.UNKNOWN_CHECKPOINT: 422,
    Code.UNKNOWN_GAME: 422,
    Code.UNKNOWN_PACK: 422,
    Code.UNKNOWN_PLAYER: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL_ERROR: 500,
    Code.UNAVAILABLE: 503,
    Code.UNSUPPORTED_VERSION: 503,
}


class RateLimited(Refusal):
    def __init__(self, detail: str, seconds: int) -> None:
        super().__init__(Code.RATE_LIMITED, detail)
        self.seconds = seconds


class Problem(Value, omit_defaults=True):
    type: str
    title: str
    status: int
    code: str
    detail: str
    rule: str | None = None
    field: str | None = None
    retry_after: int | None = None


def problem_for(error: Exception) -> Problem:
    refusal = error if isinstance(error, Refusal) else _refusal_for(error)
    metrics.refusals.labels(refusal.code).inc()
    # A plug-in game may define its own code. Treat an unknown code as a broken rule.
    status = HTTPStatus(STATUS.get(refusal.code, 422))
    retry_after = RETRY_SECONDS if status is HTTPStatus.SERVICE_UNAVAILABLE else None
    if isinstance(refusal, RateLimited):
        retry_after = refusal.seconds
    return Problem(
        "about:blank",
        status.phrase,
        status,
        refusal.code,
        refusal.detail,
        refusal.rule,
        refusal.field,
        retry_after,
    )


def _refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Overloaded | WrongClock):
        # Counted but not logged: a line for each would add to the load, or repeat the readiness check's.
        return Refusal(Code.UNAVAILABLE, f"{error} Send the request again, with the same key.")
    if isinstance(error, Damaged):
        log.error("storage damaged", error=str(error))
        return Refusal(Code.UNAVAILABLE, "The database is damaged, and the operator must restore it.")
    if isinstance(error, Unavailable):
        log.warning("storage unavailable", error=str(error))
        return Refusal(
            Code.UNAVAILABLE, "The database did not answer. Send the request again, with the same key."
        )
    log.error("request failed", exc_info=error)
    return Refusal(Code.INTERNAL_ERROR, "The server failed, and has logged why.")


def is_passing(error: Exception) -> bool:
    """Whether the same request may succeed in a moment."""
    return is_outage(error) or (isinstance(error, Refusal) and error.code == Code.UNAVAILABLE)


def not_found(what: str) -> Refusal:
    return Refusal(Reason.NOT_FOUND, f"There is no such {what}.")


def key_reused() -> Refusal:
    return Refusal(Code.KEY_REUSED, "That key was already used for a different request.", field="key")

import asyncio
import hashlib
import secrets
from collections.abc import Iterable
from enum import StrEnum

from msgspec.structs import replace

from starturn_adapters.records import Token
from starturn_adapters.store.accounts import AccountStore
from starturn_domain.kernel import Refusal, Value

from ..core import limits
from ..core.background import surviving
from ..core.batched_lookup import BatchedLookup
from ..core.checked_clock import CheckedClock
from ..core.problems import Code, not_found
from .names import check_name

# A token's last use is stored this coarsely, so that nearly every request writes nothing.
USE_PRECISION_MS = 3_600_000
SAVE_USES_SECONDS = 5


class Scope(StrEnum):
    READ = "read"
    PLAY = "play"
    MANAGE = "manage"


class TokenKind(StrEnum):
    DEVICE = "device"
    APP = "app"
    PERSONAL = "personal"


class TokenItem(Value):
    id: str
    name: str
    scopes: tuple[Scope, ...]
    created_at: int
    kind: TokenKind
    app: str | None
    expires_at: int | None
    used_at: int | None


class Tokens:
    def __init__(self, store: AccountStore, clock: CheckedClock) -> None:
        self._store = store
        self._clock = clock
        # Nothing is cached, so that a revocation or a ban counts at once on every node.
        self._lookup = BatchedLookup(store.tokens_by_hash)
        self._unsaved_uses: dict[bytes, int] = {}

    async def authenticate(self, secret: str) -> Token:
        token, now = await self._lookup.get(hashed(secret)), self._clock.corrected()
        if token is None:
            raise Refusal(Code.UNAUTHORIZED, "That token is not known here, or was revoked.")
        if has_expired(token, now):
            raise Refusal(Code.UNAUTHORIZED, "That token has expired.")
        if now - (token.used_at or token.created_at) >= USE_PRECISION_MS:
            self._unsaved_uses[token.hash] = now
        return token

    async def issue(
        self, player: str, name: str, scopes: Iterable[Scope], lifetime_seconds: int | None = None
    ) -> tuple[Token, str]:
        check_name(name)
        token, secret = mint(player, name, scopes, TokenKind.PERSONAL, self._clock.corrected())
        if lifetime_seconds:
            token = replace(token, expires_at=token.created_at + 1000 * lifetime_seconds)
        if not await self._store.add_token_within(token, limits.TOKENS_PER_PLAYER):
            detail = f"A player has at most {limits.TOKENS_PER_PLAYER} tokens. Revoke one first."
            raise Refusal(Code.TOO_MANY_TOKENS, detail)
        return token, secret

    async def items(self, player: str) -> list[TokenItem]:
        now = self._clock.corrected()
        return [item_of(token) for token in await self._store.tokens(player) if not has_expired(token, now)]

    async def revoke(self, player: str, token_id: str) -> Token:
        for token in await self._store.tokens(player):
            if id_of(token) == token_id:
                await self._store.revoke(token.hash, self._clock.corrected())
                return token
        raise not_found("token")

    async def revoke_by_hash(self, token_hash: bytes) -> Token | None:
        """None if it is unknown, or was revoked already."""
        if token := await self._store.token(token_hash):
            await self._store.revoke(token_hash, self._clock.corrected())
        return token

    async def run(self) -> None:
        """Saves when tokens were used. A use that is lost is noted again by the token's next request."""
        while True:
            await asyncio.sleep(SAVE_USES_SECONDS)
            uses, self._unsaved_uses = self._unsaved_uses, {}
            if uses:
                with surviving("saving when tokens were used"):
                    await self._store.note_uses(uses)


def mint(player: str, name: str, scopes: Iterable[Scope], kind: TokenKind, now: int) -> tuple[Token, str]:
    """A token and its secret. Only the hash is kept, so this is the one time that the secret is seen."""
    secret, asked = f"st_{secrets.token_urlsafe(32)}", set(scopes)
    # `play` includes `read`, because a player must read their prompt to answer it.
    asked |= {Scope.READ} if Scope.PLAY in asked else set()
    granted = tuple(scope.value for scope in Scope if scope in asked)
    return Token(hashed(secret), player, name, granted, now, kind.value), secret


def has_expired(token: Token, now: int) -> bool:
    return token.expires_at is not None and token.expires_at <= now


def require_scope(token: Token, scope: Scope) -> None:
    if scope not in token.scopes:
        raise Refusal(Code.INSUFFICIENT_SCOPE, f"This needs a token with the `{scope}` scope.")


def id_of(token: Token) -> str:
    return id_of_hash(token.hash)


def id_of_hash(token_hash: bytes) -> str:
    return token_hash[:10].hex()


def item_of(token: Token) -> TokenItem:
    scopes, kind = tuple(map(Scope, token.scopes)), TokenKind(token.kind)
    return TokenItem(
        id_of(token), token.name, scopes, token.created_at, kind, token.app, token.expires_at, token.used_at
    )


def hashed(secret: str) -> bytes:
    """A token has 256 random bits, so a fast hash is as safe as a slow one."""
    return hashlib.sha256(secret.encode()).digest()

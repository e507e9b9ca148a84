"""Who may call a route, and which rate limit a call counts against."""

from enum import Enum
from typing import Literal

from starturn_adapters.records import Token
from starturn_domain.kernel import Refusal

from ..accounts.tokens import Scope, Tokens, id_of, require_scope
from ..core.problems import Code
from ..core.throttle import Limit, Throttle
from .call import Call
from .inputs import Input


class Access(Enum):
    """Whether a route needs a token, and the scope that the token must have."""

    ANYONE = "ignored", None
    VIEWER = "optional", Scope.READ
    ANY_TOKEN = "required", None
    READ = "required", Scope.READ
    PLAY = "required", Scope.PLAY
    MANAGE = "required", Scope.MANAGE

    def __init__(self, token_is: Literal["ignored", "optional", "required"], scope: Scope | None) -> None:
        self.token_is = token_is
        self.scope = scope

    async def check(self, call: Call) -> Token | None:
        authorization = call.header("authorization")
        if self.token_is == "ignored" or (self.token_is == "optional" and authorization is None):
            return None
        scheme, _, secret = (authorization or "").partition(" ")
        if scheme.lower() != "bearer":
            detail = "Send `Authorization: Bearer <token>`. POST /v1/players gives a token."
            raise Refusal(Code.UNAUTHORIZED, detail)
        token = await call.use(Tokens).authenticate(secret.strip())
        await call.use(Throttle).spend(Limit.TOKEN, id_of(token))
        if self.scope:
            require_scope(token, self.scope)
        return token


def per_player(limit: Limit, cost: int = 1) -> Input:
    return Input(lambda call: call.use(Throttle).spend(limit, call.player, cost), needs_token=True)


def per_address(limit: Limit, cost: int = 1) -> Input:
    return Input(lambda call: call.use(Throttle).spend(limit, call.address, cost))

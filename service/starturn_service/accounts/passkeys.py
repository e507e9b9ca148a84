import hashlib
import ipaddress
import secrets
from asyncio import to_thread
from urllib.parse import urlsplit

from starturn_adapters.records import OneTimeCode, Passkey, Token
from starturn_adapters.store.passkeys import PasskeyStore
from starturn_domain.kernel import Refusal, Value

from ..core import limits
from ..core.checked_clock import CheckedClock
from ..core.problems import Code, not_found
from . import webauthn_checks as checks
from .codes import OneTimeCodes, Purpose
from .names import check_name
from .players import Players
from .sign_in import Registered, SignIn
from .webauthn_checks import Json

CHALLENGE_SECONDS = 300


class PasskeyItem(Value):
    id: str
    name: str
    host: str
    created_at: int
    used_at: int | None


class Passkeys:
    """`site` is always this server's origin. A browser binds each passkey to its host."""

    def __init__(
        self, store: PasskeyStore, codes: OneTimeCodes, players: Players, sign_in: SignIn, clock: CheckedClock
    ) -> None:
        self._store = store
        self._codes = codes
        self._players = players
        self._sign_in = sign_in
        self._clock = clock

    async def creation_options(self, token: Token, site: str) -> Json:
        host, held = _host_of(site), await self._store.of(token.player)
        if len(held) >= limits.PASSKEYS_PER_PLAYER:
            raise _too_many()
        player = await self._players.find(token.player)
        challenge = await self._new_challenge(Purpose.NEW_PASSKEY, token)
        return await to_thread(
            checks.creation_options, host, player, challenge, held, 1000 * CHALLENGE_SECONDS
        )

    async def add(self, player: str, name: str, credential: Json, site: str) -> PasskeyItem:
        check_name(name)
        host = _host_of(site)
        new = await to_thread(checks.verify_new, credential, host, site)
        challenge = await self._challenge(Purpose.NEW_PASSKEY, new.challenge)
        if challenge.player != player or not await self._codes.use(challenge):
            raise _stale_challenge()
        passkey = Passkey(
            *(_id_of(new.credential_id), player, name, new.credential_id, new.public_key, new.sign_count),
            *(host, self._clock.corrected()),
        )
        if not await self._store.add_within(passkey, limits.PASSKEYS_PER_PLAYER):
            raise _not_accepted("That passkey has been added already.")
        if not await self._store.find(passkey.id):
            raise _too_many()
        return _item_of(passkey)

    async def items(self, player: str) -> list[PasskeyItem]:
        return [_item_of(passkey) for passkey in await self._store.of(player)]

    async def remove(self, player: str, passkey_id: str) -> None:
        if all(passkey.id != passkey_id for passkey in await self._store.of(player)):
            raise not_found("passkey")
        await self._store.delete(passkey_id)

    async def request_options(self, site: str) -> Json:
        host, challenge = _host_of(site), await self._new_challenge(Purpose.PASSKEY_SIGN_IN, None)
        return await to_thread(checks.request_options, host, challenge, 1000 * CHALLENGE_SECONDS)

    async def sign_in(self, credential: Json, device: str, site: str) -> Registered:
        passkey = await self._store.find(_id_of(await to_thread(checks.credential_id_in, credential)))
        if passkey is None or passkey.host != _host_of(site):
            raise _not_accepted("That passkey is not known here. It may have been removed from its account.")
        used = await to_thread(checks.verify_use, credential, passkey, site)
        challenge = await self._challenge(Purpose.PASSKEY_SIGN_IN, used.challenge)
        if challenge.used_at is None:
            await self._store.note_use(passkey.id, used.sign_count, self._clock.corrected())
            if signed_in := await self._sign_in.exchange(challenge, passkey.player, device):
                return signed_in
        raise _stale_challenge()

    async def _new_challenge(self, purpose: Purpose, by: Token | None) -> bytes:
        challenge = secrets.token_bytes(32)
        await self._codes.add(purpose, challenge.hex(), CHALLENGE_SECONDS, by=by)
        return challenge

    async def _challenge(self, purpose: Purpose, challenge: bytes) -> OneTimeCode:
        if found := await self._codes.find(purpose, challenge.hex()):
            return found
        raise _stale_challenge()


def _host_of(site: str) -> str:
    host = urlsplit(site).hostname or ""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return host
    detail = f"Passkeys need a host name, such as localhost, and this server was reached at {host}."
    raise Refusal(Code.NEEDS_HOST_NAME, detail)


def _id_of(credential_id: bytes) -> str:
    return hashlib.sha256(credential_id).hexdigest()[:32]


def _item_of(passkey: Passkey) -> PasskeyItem:
    return PasskeyItem(passkey.id, passkey.name, passkey.host, passkey.created_at, passkey.used_at)


def _not_accepted(detail: str) -> Refusal:
    return Refusal(Code.INVALID_PASSKEY, detail, field="credential")


def _stale_challenge() -> Refusal:
    minutes = CHALLENGE_SECONDS // 60
    return _not_accepted(
        f"The passkey's challenge is unknown, used, or over {minutes} minutes old. Try again."
    )


def _too_many() -> Refusal:
    detail = f"A player has at most {limits.PASSKEYS_PER_PLAYER} passkeys. Remove one first."
    return Refusal(Code.TOO_MANY_PASSKEYS, detail)

"""One-time codes: secrets that are stored hashed, and can be used once, on any node."""

import hmac
import secrets
import unicodedata
from enum import StrEnum

import regex

from starturn_adapters.records import OneTimeCode, Token
from starturn_adapters.store.codes import CodeStore
from starturn_domain.kernel import Reason, Refusal

from ..core import limits
from ..core.checked_clock import CheckedClock
from .tokens import TokenKind

# Crockford's base 32, which has no I, L, O or U. Each character is 5 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
_SEPARATORS = regex.compile(r"[^\p{L}\p{N}]")
_GROUP = 4
# Only the exact form counts, so that a host such as play-star.example is not taken for a code.
_AS_ISSUED = regex.compile(rf"(?<![\w-])[{_ALPHABET}]{{{_GROUP}}}(?:-[{_ALPHABET}]{{{_GROUP}}})+(?![\w-])")


class Purpose(StrEnum):
    """A code works only for the purpose that it was made for. These names are stored."""

    LINK = "link"
    RECOVERY = "recovery"
    NEW_PASSKEY = "new passkey"
    PASSKEY_SIGN_IN = "passkey sign-in"
    AUTHORIZATION = "authorization"
    DEVICE = "device"


class OneTimeCodes:
    def __init__(self, store: CodeStore, clock: CheckedClock, secret: bytes) -> None:
        self._store = store
        self._clock = clock
        self._secret = secret

    async def add(
        self, purpose: Purpose, code: str, seconds: int, *, by: Token | None = None, data: bytes = b""
    ) -> int | None:
        """When it expires, or None if that code is in use.

        A code made `by` a token is its player's, and ends with the token.
        """
        player, made_by = (by.player, by.hash) if by else (None, None)
        now = self._clock.corrected()
        added = OneTimeCode(self._hash(purpose, code), purpose, player, data, now + 1000 * seconds, made_by)
        return added.expires_at if await self._store.add(added, now) else None

    async def add_typed(
        self, purpose: Purpose, characters: int, seconds: int, *, by: Token | None = None, data: bytes = b""
    ) -> tuple[str, int]:
        """A new code for a person to type, and when it expires. A short code may be in use already."""
        while True:
            code = new_typed_code(characters)
            if expires_at := await self.add(purpose, code, seconds, by=by, data=data):
                return code, expires_at

    async def replace(self, purpose: Purpose, player: str, codes: list[str]) -> None:
        """These never expire. The player's earlier codes for the purpose stop working."""
        stored = [OneTimeCode(self._hash(purpose, code), purpose, player) for code in codes]
        await self._store.replace(player, purpose, stored)

    async def count_unused(self, purpose: Purpose, player: str) -> int:
        return await self._store.count_unused(player, purpose)

    async def find(self, purpose: Purpose, code: str) -> OneTimeCode | None:
        """None if it is unknown or has expired. One that has been used is still found."""
        return await self._store.find(self._hash(purpose, code), self._clock.corrected())

    async def use(self, code: OneTimeCode) -> bool:
        """False if it has been used."""
        return await self._store.use(code.hash, self._clock.corrected())

    async def claim(self, code: OneTimeCode, by: Token) -> bool:
        """Makes a code with no player as if that token had made it. False if it has one, or has been used."""
        return await self._store.claim(code.hash, by, self._clock.corrected())

    async def exchange(self, code: OneTimeCode, token: Token) -> bool:
        """Uses the code and stores the token in one transaction. False if the code has been used.

        A full account must not lock its player out, so the token may replace the least used of its kind.
        """
        of_name = limits.TOKENS_PER_APP if token.kind == TokenKind.APP else None
        return await self._store.exchange(code.hash, token, limits.TOKENS_PER_PLAYER, of_name)

    def _hash(self, purpose: Purpose, code: str) -> bytes:
        return hmac.digest(self._secret, f"code:{purpose}:{code}".encode(), "sha256")


def new_typed_code(characters: int) -> str:
    """A code for a person to type, such as 7KQ2-M9XD."""
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(characters)))


def codes_in(text: str, characters: int) -> list[str]:
    """The codes in a longer text that was pasted, such as a link or a list."""
    found = dict.fromkeys(_AS_ISSUED.findall(text))
    return [code for code in found if len(code.replace("-", "")) == characters]


def read_typed_code(text: str, characters: int, what: str, field: str = "code") -> str:
    """The code as it was issued. Case, spaces, punctuation and full-width forms make no difference."""
    if len(pasted := codes_in(text, characters)) == 1:
        return pasted[0]
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper().translate(_LOOK_ALIKES)
    if len(code) != characters:
        detail = f"{what} has {characters} letters and digits, and this has {len(code)}."
        raise Refusal(Reason.MALFORMED, detail, field=field)
    if stray := next((each for each in code if each not in _ALPHABET), None):
        raise Refusal(Reason.MALFORMED, f"{what} never has “{stray}” (U+{ord(stray):04X}).", field=field)
    return _grouped(code)


def _grouped(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))

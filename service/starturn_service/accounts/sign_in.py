"""Gives a device its own token, in exchange for a link code or a recovery code."""

from starturn_adapters.records import OneTimeCode, Token
from starturn_domain.kernel import Refusal, Value

from ..core.checked_clock import CheckedClock
from ..core.problems import Code
from .codes import OneTimeCodes, Purpose, codes_in, new_typed_code, read_typed_code
from .names import check_name
from .players import Players
from .tokens import Scope, TokenKind, mint

# 40 bits are enough for ten minutes of rate-limited guesses.
LINK_CHARACTERS = 8
LINK_SECONDS = 600
# These never expire, so they have 100 bits, which also withstand a search of a stolen database.
RECOVERY_CHARACTERS = 20
RECOVERY_CODES = 10


class Registered(Value):
    id: str
    name: str
    token: str


class SignIn:
    def __init__(self, codes: OneTimeCodes, players: Players, clock: CheckedClock) -> None:
        self._codes = codes
        self._players = players
        self._clock = clock

    async def new_link_code(self, by: Token) -> tuple[str, int]:
        """The code, and when it expires."""
        return await self._codes.add_typed(Purpose.LINK, LINK_CHARACTERS, LINK_SECONDS, by=by)

    async def link(self, typed: str, device: str) -> Registered:
        code = await self._codes.find(Purpose.LINK, read_typed_code(typed, LINK_CHARACTERS, "A link code"))
        if code and code.player and (signed_in := await self.exchange(code, code.player, device)):
            return signed_in
        detail = f"That link code is wrong, used, or over {LINK_SECONDS // 60} minutes old. Make another."
        raise Refusal(Code.INVALID_CODE, detail, field="code")

    async def new_recovery_codes(self, player: str) -> list[str]:
        codes = [new_typed_code(RECOVERY_CHARACTERS) for _ in range(RECOVERY_CODES)]
        await self._codes.replace(Purpose.RECOVERY, player, codes)
        return codes

    async def recovery_codes_left(self, player: str) -> int:
        return await self._codes.count_unused(Purpose.RECOVERY, player)

    async def recover(self, typed: str, device: str) -> Registered:
        """The pages copy and download the codes as one text. Given that, it uses the first that works."""
        pasted = codes_in(typed, RECOVERY_CHARACTERS)[:RECOVERY_CODES]
        detail = "That recovery code is wrong, or newer codes have replaced it."
        for clean in pasted or [read_typed_code(typed, RECOVERY_CHARACTERS, "A recovery code")]:
            code = await self._codes.find(Purpose.RECOVERY, clean)
            if code and code.player:
                if signed_in := await self.exchange(code, code.player, device):
                    return signed_in
                detail = "That recovery code has been used. Try another from your list."
        raise Refusal(Code.INVALID_CODE, detail, field="code")

    async def exchange(self, code: OneTimeCode, player: str, device: str) -> Registered | None:
        """None if the code has been used. Whatever can fail comes first, so that a failure spends no code."""
        check_name(device, "device")
        profile = await self._players.find(player)
        token, secret = mint(player, device, Scope, TokenKind.DEVICE, self._clock.corrected())
        return Registered(player, profile.name, secret) if await self._codes.exchange(code, token) else None

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable

from starturn_adapters.ports import Store
from starturn_adapters.records import Player
from starturn_domain.kernel import Occupant, Reason, Refusal

from . import limits
from .clock import now
from .ids import is_id, new_id
from .problems import Code, not_found

_CONTROLS_AND_BREAKS = {"Cc", "Zl", "Zp"}
_INVISIBLE_ALONE = {"Zs", "Cf", "Mn", "Me"}
# Hangul fillers and the empty Braille cell, which Unicode files under letters and symbols.
_BLANKS = set("\u115f\u1160\u3164\uffa0\u2800")


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def register(self, name: str) -> tuple[Player, str]:
        """The new player and their token. Only its hash is kept, so this is the one time it is seen."""
        _check_name(name)
        player, token = Player(new_id(), name), f"st_{secrets.token_urlsafe(32)}"
        await self._store.add_player(player, _hashed(token), now())
        return player, token

    async def find(self, player_id: str) -> Player:
        found = await self._store.players([player_id]) if is_id(player_id) else []
        if not found:
            raise not_found("player")
        return found[0]

    async def names(self, seats: Iterable[Occupant]) -> dict[str, str]:
        players = await self._store.players({seat.player for seat in seats if seat.player})
        return {player.id: player.name for player in players}

    async def authenticate(self, token: str) -> str:
        player_id = await self._store.token_holder(_hashed(token))
        if player_id is None:
            raise Refusal(Code.UNAUTHORIZED, "That token is not known here.")
        return player_id


def _hashed(token: str) -> bytes:
    """A token has 256 random bits, so a fast hash is as safe as a slow one."""
    return hashlib.sha256(token.encode()).digest()


def _check_name(name: str) -> None:
    categories = set(map(unicodedata.category, set(name) - _BLANKS))
    if len(name) > limits.NAME_CHARACTERS or categories <= _INVISIBLE_ALONE:
        detail = f"A name has 1 to {limits.NAME_CHARACTERS} characters, and is not blank."
        raise Refusal(Reason.MALFORMED, detail, field="name")
    if categories & _CONTROLS_AND_BREAKS:
        raise Refusal(Reason.MALFORMED, "A name has no control characters or line breaks.", field="name")

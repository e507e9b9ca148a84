from collections.abc import Awaitable, Callable, Collection, Iterable

from starturn_adapters.records import Player
from starturn_adapters.store.accounts import AccountStore
from starturn_domain.kernel import Occupant, Refusal, Value

from ..core.clock import now
from ..core.ids import is_id, new_id
from ..core.problems import Code, not_found
from .names import check_name
from .reserved import ERASED_NAME, check_not_reserved
from .tokens import Scope, TokenKind, mint

FIRST_DEVICE = "first"


class Profile(Value, omit_defaults=True):
    id: str
    name: str
    erased: bool = False


class Players:
    def __init__(self, store: AccountStore) -> None:
        self._store = store

    async def register(self, name: str, device: str = FIRST_DEVICE) -> tuple[Player, str]:
        """The new player, and the secret of a token with every scope."""
        check_name(name)
        check_name(device, "device")
        check_not_reserved(name)
        player = Player(new_id(), name)
        token, secret = mint(player.id, device, Scope, TokenKind.DEVICE, now())
        await self._store.add_player(player, now(), token)
        return player, secret

    async def rename(self, player: str, name: str) -> Profile:
        check_name(name)
        check_not_reserved(name)
        await self._store.rename(player, name)
        return await self.find(player)

    async def find(self, player: str) -> Profile:
        found = await self.profiles([player])
        if not found:
            raise not_found("player")
        return found[0]

    async def profiles(self, ids: Collection[str]) -> list[Profile]:
        """The profiles of the ids that exist, in the order given."""
        found = {each.id: each for each in await self._store.players([each for each in ids if is_id(each)])}
        players = (found[each] for each in dict.fromkeys(ids) if each in found)
        return [Profile(each.id, ERASED_NAME if each.erased else each.name, each.erased) for each in players]

    async def present(self, ids: Collection[str]) -> tuple[str, ...]:
        """The ids of the players who exist and are not erased, without duplicates."""
        return tuple(profile.id for profile in await self.profiles(ids) if not profile.erased) if ids else ()

    async def require_invitable(
        self, ids: Collection[str], field: str, is_retry: Callable[[], Awaitable[bool]]
    ) -> tuple[str, ...]:
        """The ids without duplicates. Only a retry may name an erased player, to get its first answer."""
        known = await self.profiles(ids) if ids else []
        if len(known) < len(set(ids)):
            raise Refusal(Code.UNKNOWN_PLAYER, "There is no player with that id.", field=field)
        if any(profile.erased for profile in known) and not await is_retry():
            raise Refusal(Code.UNKNOWN_PLAYER, "That player has erased their account.", field=field)
        return tuple(profile.id for profile in known)

    async def names(self, seats: Iterable[Occupant]) -> dict[str, str]:
        profiles = await self.profiles({seat.player for seat in seats if seat.player})
        return {profile.id: profile.name for profile in profiles}

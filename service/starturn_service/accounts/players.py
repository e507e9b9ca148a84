import re
from collections.abc import Awaitable, Callable, Collection, Iterable

from starturn_adapters.records import Player
from starturn_adapters.store.accounts import AccountStore
from starturn_domain.kernel import Occupant, Reason, Refusal, Value
from starturn_domain.match.settings import Settings

from ..core.clock import iso, now
from ..core.ids import is_id, new_id
from ..core.problems import Code, not_found
from .names import check_name
from .reserved import ERASED_NAME, check_not_reserved, looks_like
from .restrictions import require_voice
from .tokens import Scope, TokenKind, mint

FIRST_DEVICE = "first"
_PUBLIC_KEY = re.compile("[0-9a-fA-F]{64}")


class Profile(Value, omit_defaults=True):
    id: str
    name: str
    erased: bool = False
    moderator: bool = False
    banned: bool = False
    created_at: int | None = None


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
        known, at = await self.record(player), now()
        if known.name_locked_until and known.name_locked_until > at:
            until = iso(known.name_locked_until)
            detail = f"A moderator has locked your name until {until}. The reason: {known.rename_reason}"
            raise Refusal(Reason.FORBIDDEN, detail, field="name")
        require_voice(known, at)
        if any(looks_like(name, removed) for removed in await self._store.removed_names(player)):
            raise Refusal(Reason.FORBIDDEN, "A moderator removed that name. Choose another.", field="name")
        await self._store.rename(player, name, at)
        return await self.find(player)

    async def record(self, player: str) -> Player:
        """It has the reasons for the player's restrictions, which are not public."""
        found = await self._store.players([player]) if is_id(player) else []
        if not found or found[0].erased:
            raise not_found("player")
        return found[0]

    async def find(self, player: str) -> Profile:
        found = await self.profiles([player])
        if not found:
            raise not_found("player")
        return found[0]

    async def profiles(self, ids: Collection[str]) -> list[Profile]:
        """The profiles of the ids that exist, in the order given."""
        found = {each.id: each for each in await self._store.players([each for each in ids if is_id(each)])}
        return [_profile(found[each]) for each in dict.fromkeys(ids) if each in found]

    async def present(self, ids: Collection[str]) -> tuple[str, ...]:
        """The ids of the players who exist and are not erased, without duplicates."""
        return tuple(profile.id for profile in await self.profiles(ids) if not profile.erased) if ids else ()

    async def require_invitable(
        self, ids: Collection[str], field: str, is_retry: Callable[[], Awaitable[bool]] | None
    ) -> tuple[str, ...]:
        """The ids without duplicates. Only a retry may name an erased or banned player."""
        known = await self.profiles(ids) if ids else []
        if len(known) < len(set(ids)):
            raise Refusal(Code.UNKNOWN_PLAYER, "There is no player with that id.", field=field)
        if any(profile.erased for profile in known) and not (is_retry and await is_retry()):
            raise Refusal(Code.UNKNOWN_PLAYER, "That player has erased their account.", field=field)
        if any(profile.banned for profile in known) and not (is_retry and await is_retry()):
            raise Refusal(Code.UNKNOWN_PLAYER, "That player is banned.", field=field)
        return tuple(profile.id for profile in known)

    async def require_notaries(
        self,
        settings: Settings,
        field: str = "notaries",
        is_retry: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        if any(_PUBLIC_KEY.fullmatch(each) for each in settings.notaries or ()):
            raise Refusal(Code.UNKNOWN_PLAYER, "Name a notary by its player id, not by its key.", field=field)
        await self.require_invitable(settings.notaries or (), field, is_retry)

    async def names(self, seats: Iterable[Occupant]) -> dict[str, str]:
        profiles = await self.profiles({seat.player for seat in seats if seat.player})
        return {profile.id: profile.name for profile in profiles}


def _profile(player: Player) -> Profile:
    if player.erased:
        return Profile(player.id, ERASED_NAME, erased=True)
    return Profile(player.id, player.name, moderator=player.moderator, banned=player.banned_at is not None)

"""Who blocks whom. Anything that puts players together asks `Blocks.among`."""

from collections.abc import Awaitable, Callable, Collection, Iterable

from starturn_adapters.store.blocks import Block, BlockStore
from starturn_domain.kernel import Reason, Refusal, Value

from ..core import limits
from ..core.checked_clock import CheckedClock
from ..core.ids import is_id
from ..core.problems import Code, not_found
from .players import Players


class BlockItem(Value):
    player: str
    at: int


class BlockedPairs:
    def __init__(self, blocks: Iterable[Block]) -> None:
        self._pairs = {(block.player, block.blocked) for block in blocks}

    def blocks(self, player: str | None, other: str | None) -> bool:
        return (player, other) in self._pairs

    def either(self, one: str, other: str) -> bool:
        return self.blocks(one, other) or self.blocks(other, one)


class Blocks:
    def __init__(self, store: BlockStore, players: Players, clock: CheckedClock) -> None:
        self._store = store
        self._players = players
        self._clock = clock

    async def among(self, players: Collection[str]) -> BlockedPairs:
        """One query, after which `either(a, b)` answers for any two of the players."""
        return BlockedPairs(await self._store.against(players) if players else ())

    async def require_invitable(
        self,
        sender: str,
        players: Collection[str],
        field: str | None = None,
        is_retry: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        """A retry passes, to get its first answer."""
        blocked = await self.among({sender, *players} if players else ())
        if any(blocked.either(sender, player) for player in players) and not (is_retry and await is_retry()):
            own = any(blocked.blocks(sender, player) for player in players)
            detail = "You block that player. Unblock them first." if own else "That player cannot be invited."
            raise Refusal(Reason.FORBIDDEN, detail, field=field)

    async def add(self, player: str, other: str) -> BlockItem:
        if other == player:
            raise Refusal(Reason.MALFORMED, "You cannot block yourself.", field="player")
        if not await self._players.present([other]):
            raise Refusal(Code.UNKNOWN_PLAYER, "There is no player with that id.", field="player")
        block = Block(player, other, self._clock.corrected())
        if stored := await self._store.add_within(block, limits.BLOCKS_PER_PLAYER):
            return BlockItem(stored.blocked, stored.at)
        detail = f"A player blocks at most {limits.BLOCKS_PER_PLAYER:,} others. Unblock one first."
        raise Refusal(Code.TOO_MANY_BLOCKS, detail)

    async def remove(self, player: str, other: str) -> None:
        if not (is_id(other) and await self._store.remove(player, other)):
            raise not_found("block")

    async def items(self, player: str) -> list[BlockItem]:
        return [BlockItem(block.blocked, block.at) for block in await self._store.made_by(player)]

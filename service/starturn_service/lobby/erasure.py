"""Erases a player. No log holds a name, so every match of theirs still verifies."""

from starturn_adapters.store import Store

from ..accounts.revocations import Revocations
from ..core.checked_clock import CheckedClock
from .departures import Departures


class Erasure:
    def __init__(
        self, store: Store, clock: CheckedClock, departures: Departures, revocations: Revocations
    ) -> None:
        self._store = store
        self._clock = clock
        self._departures = departures
        self._revocations = revocations

    async def erase(self, player: str) -> None:
        """Leaves everything first, so that after a failure the player still has a token to retry with."""
        await self._departures.leave_everything(player)
        tokens = await self._store.accounts.tokens(player)
        await self._store.accounts.erase(player, self._clock.corrected())
        await self._revocations.announce(tokens)

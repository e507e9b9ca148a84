"""Lets a node grant a small part of a shared rate limit without asking for it.

Most clients use a tiny part of their allowance, and a round trip to Redis would cost more than their request.
"""

import math
from collections.abc import Awaitable, Callable
from time import monotonic

from starturn_adapters.records import Rate

SHARE = 20
"""A node's credit is the limit divided by this, in both its burst and its rate."""
_LEAST_PRUNED = 1024


class Credit:
    """One limit's debts at this node. A debt is stored as the time by which it will have been forgiven."""

    def __init__(self, rate: Rate) -> None:
        most = rate.burst // SHARE
        # Paying late loses the refill of a bucket that was full meanwhile, so the bucket is that much larger.
        self.shared_rate = Rate(rate.burst + most, rate.every_ms)
        self._token_seconds = rate.every_ms * SHARE / 1000
        self._most_seconds = (most + 0.01) * self._token_seconds
        self._clear_at: dict[str, float] = {}
        self._paying: set[str] = set()
        self._prune_at = _LEAST_PRUNED

    def grants(self, who: str, cost: int = 1) -> bool:
        now = monotonic()
        debt = self._clear_at.get(who, now) - now
        debt = (debt if debt > 0 else 0) + cost * self._token_seconds
        if debt > self._most_seconds:
            return False
        self._clear_at[who] = now + debt
        if len(self._clear_at) >= self._prune_at:
            self._clear_at = {each: at for each, at in self._clear_at.items() if at > now}
            self._prune_at = 2 * len(self._clear_at) + _LEAST_PRUNED
        return True

    async def pay(self, who: str, cost: int, spend: Callable[[int], Awaitable[int]]) -> int:
        """Spends the cost with the debt, and gives what `spend` does: 0, or the milliseconds to wait."""
        debt = math.ceil((self._clear_at.get(who, 0) - monotonic()) / self._token_seconds - 0.01)
        if debt <= 0 or who in self._paying:
            return await spend(cost)
        self._paying.add(who)
        try:
            wait_ms = await spend(cost + debt)
        finally:
            self._paying.remove(who)
        if not wait_ms:
            self._clear_at.pop(who, None)
        return wait_ms

"""What all the sockets of one address may cost this node: bytes held, frames read and writes made.

The shared rate limits refuse commands, but a refusal is work too, and so are pings and fragments. So an
address that is over its quota of frames is read more slowly, and TCP makes it wait.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping
from typing import Protocol
from weakref import WeakValueDictionary

from starturn_adapters.gate import Gate
from starturn_adapters.records import Rate

from ..core import limits
from ..core.throttle import Limit
from .hellos import WAIT_SECONDS
from .write_batch import PacedBatch

REFUSAL_COST = 5
BURST_SECONDS = 0.05
_AT_ONCE = 2
_TICK_SECONDS = 0.001
_TURNS_PER_TICK = 8
# A write costs far less than a frame that is read and answered.
_WRITES_PER_FRAME = 32


class Holder(Protocol):
    def evict(self) -> None:
        """Closes the socket, and reports what it then holds to its quota."""


class Quota:
    """Most addresses have one socket, so a quota is kept small."""

    __slots__ = (
        *("_address", "_frame_seconds", "_holders", "_paid_at", "_quotas", "_waiting"),
        *("held", "overdrawn", "writes"),
    )

    def __init__(self, quotas: "Quotas", address: str, frame_seconds: float) -> None:
        self.held = 0
        self.overdrawn = False
        self.writes = PacedBatch(round(_WRITES_PER_FRAME * _TICK_SECONDS / frame_seconds), _TICK_SECONDS)
        self._frame_seconds = frame_seconds
        self._quotas = quotas
        self._address = address
        self._holders: dict[Holder, int] = {}
        self._paid_at = 0.0
        self._waiting: deque[Callable[[], None]] | None = None

    def __len__(self) -> int:
        """Its sockets, including those that are closing."""
        return len(self._holders)

    def add(self, holder: Holder) -> None:
        self._holders[holder] = 0

    def remove(self, holder: Holder) -> None:
        self.held -= self._holders.pop(holder)
        if not self._holders:
            # Not at once, or reconnecting would cancel the debt.
            delay = self._paid_at - time.monotonic()
            asyncio.get_running_loop().call_later(delay, self._quotas.forget_if_unused, self._address)

    def hold(self, holder: Holder, count: int) -> None:
        """Records a socket's bytes. Over the limit, the largest holders go, so healthy sockets stay open."""
        growth = count - self._holders[holder]
        self._holders[holder] = count
        self.held += growth
        while growth > 0 and self.held > limits.SOCKET_BYTES_PER_ADDRESS:
            max(self._holders, key=self._holders.__getitem__).evict()

    def gate(self, what: str) -> Gate:
        """It lasts for as long as somebody is in it, or waits for it."""
        new = Gate(what, at_once=_AT_ONCE, most_waiting=limits.SOCKETS_PER_ADDRESS, seconds=WAIT_SECONDS)
        return self._quotas.gates.setdefault((self._address, what), new)

    def charge(self, frames: int) -> None:
        now = time.monotonic()
        self._paid_at = max(self._paid_at, now) + frames * self._frame_seconds
        if not self.overdrawn and self._paid_at - now > BURST_SECONDS:
            self.overdrawn = True
            self._schedule_turns()

    def queue(self, turn: Callable[[], None]) -> None:
        """While the quota is overdrawn, its sockets take turns."""
        self._waiting = self._waiting or deque()
        self._waiting.append(turn)

    def _debt(self) -> float:
        return self._paid_at - time.monotonic() - BURST_SECONDS

    def _schedule_turns(self) -> None:
        asyncio.get_running_loop().call_later(max(_TICK_SECONDS, self._debt()), self._give_turns)

    def _give_turns(self) -> None:
        try:
            for _ in range(_TURNS_PER_TICK):
                if self._waiting and self._debt() <= 0:
                    self._waiting.popleft()()
        finally:
            self.overdrawn = bool(self._waiting) or self._debt() > 0
            if self.overdrawn:
                self._schedule_turns()


class Quotas:
    def __init__(self, rates: Mapping[str, Rate] | None) -> None:
        self._rates = rates
        self._by_address: dict[str, Quota] = {}
        self.gates: WeakValueDictionary[tuple[str, str], Gate] = WeakValueDictionary()

    def of(self, address: str) -> Quota | None:
        """None if rate limits are off."""
        if self._rates is None:
            return None
        if address not in self._by_address:
            # An operator who raises the address's rate limit raises this with it.
            raised = self._rates[Limit.ADDRESS].every_ms / 1000 / REFUSAL_COST
            frame_seconds = min(1 / limits.FRAMES_PER_SECOND, raised)
            self._by_address[address] = Quota(self, address, frame_seconds)
        return self._by_address[address]

    def forget_if_unused(self, address: str) -> None:
        if not self._by_address.get(address):
            self._by_address.pop(address, None)

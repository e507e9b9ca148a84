"""Keeps one address's requests to a share of a node's event loop.

A rate limit lets a whole allowance be spent at once, counts a costly request as one, and makes a refusal cost
nearly as much as an answer. So an address that has had more than its share waits, and its requests then start
one at a time.
"""

import asyncio
import types
from collections.abc import Awaitable, Generator
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from .pacing import in_turn

# Each second of the event loop's time keeps an address busy for this many, so that its share is a third.
WEIGHT = 3
# What every request books before its cost is known.
START_SECONDS = 0.0005
# An address may be busy for this long without waiting.
BURST_SECONDS = 0.025
LONGEST_WAIT_SECONDS = 5
# The event loop cannot sleep for less.
_TIMER_SECONDS = 0.001
# A pause of the whole process is charged to whichever request it falls in, so the debt has a cap.
_LONGEST_DEBT_SECONDS = 1
# The `address` limit for which these figures are set. A higher limit gives a greater share.
_USUAL_INTERVAL_SECONDS = 0.005
# Idle addresses are forgotten once there are this many, or twice as many as the last sweep left.
_FEWEST_TO_SWEEP = 1024


@dataclass(slots=True)
class _Queue:
    waiting: int = 0
    front: asyncio.Lock = field(default_factory=asyncio.Lock)


class Spacing:
    def __init__(self, interval: float) -> None:
        """`interval` is the seconds between two requests at the rate limit."""
        self._scale = min(1, interval / _USUAL_INTERVAL_SECONDS)
        self._busy_until: dict[str, float] = {}
        self._sweep_at_size = _FEWEST_TO_SWEEP
        self._queues: dict[str, _Queue] = {}

    def start_now(self, address: str) -> bool:
        if address in self._queues or self._busy_until.get(address, 0) > perf_counter() + BURST_SECONDS:
            return False
        self._book(address, START_SECONDS)
        return True

    async def start_later(self, address: str) -> bool:
        """False if the address's earlier requests took too long."""
        queue = self._queues.get(address) or self._queues.setdefault(address, _Queue())
        queue.waiting += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS), queue.front:
                # Even a sleep of no length lets the previous request run, and be charged.
                await asyncio.sleep(0)
                while (ahead := self._busy_until.get(address, 0) - perf_counter()) > _TIMER_SECONDS:  # noqa: ASYNC110
                    await asyncio.sleep(ahead)
                self._book(address, START_SECONDS)
                return True
        except TimeoutError:
            return False
        finally:
            queue.waiting -= 1
            if not queue.waiting:
                del self._queues[address]

    def charge(self, address: str, seconds: float) -> None:
        self._book(address, WEIGHT * seconds)

    @types.coroutine
    def charging(self, address: str, work: Awaitable[None]) -> Generator[Any, None, None]:
        """Awaits `work`, and charges the time between its suspensions. Paced reads are charged elsewhere."""
        steps, error = work.__await__(), None
        while True:
            began, was_paced = perf_counter(), in_turn()
            try:
                awaited = steps.throw(error) if error else steps.send(None)
            except StopIteration:
                return
            finally:
                error = None
                if not was_paced and not in_turn():
                    self.charge(address, perf_counter() - began)
            try:
                yield awaited
            except BaseException as thrown:
                error = thrown

    def _book(self, address: str, seconds: float) -> None:
        now = perf_counter()
        debt = max(self._busy_until.get(address, 0) - now, 0) + self._scale * seconds
        self._busy_until[address] = now + min(debt, _LONGEST_DEBT_SECONDS)
        if len(self._busy_until) >= self._sweep_at_size:
            self._busy_until = {each: until for each, until in self._busy_until.items() if until > now}
            self._sweep_at_size = max(_FEWEST_TO_SWEEP, 2 * len(self._busy_until))

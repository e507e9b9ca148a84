"""Defers sockets' writes to the event loop's next turn.

A command's entry and its answer then share a system call. Handling many commands and then doing all their
writes also measures faster than alternating between the two.
"""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

import structlog

log = structlog.get_logger()

# Flush at this size, so that a match's first spectators do not wait until the frame is queued for all.
LARGEST_BATCH = 128


class WriteBatch:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []

    def add(self, write: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(write)
        if len(self._waiting) >= LARGEST_BATCH:
            self._flush()

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        _run(waiting)


class PacedBatch:
    """Does only so many writes at a time. A socket that waits gets its later frames in the same write."""

    __slots__ = ("_pause_seconds", "_waiting", "at_once")

    def __init__(self, at_once: int, pause_seconds: float) -> None:
        self.at_once = at_once
        self._pause_seconds = pause_seconds
        self._waiting: list[Callable[[], None]] = []

    def add(self, write: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(write)

    def _flush(self) -> None:
        due, self._waiting = self._waiting[: self.at_once], self._waiting[self.at_once :]
        if self._waiting:
            asyncio.get_running_loop().call_later(self._pause_seconds, self._flush)
        _run(due)


def _run(writes: list[Callable[[], None]]) -> None:
    for write in writes:
        try:
            write()
        except Exception:
            log.exception("writing to a socket failed")


_BY_LOOP: WeakKeyDictionary[asyncio.AbstractEventLoop, WriteBatch] = WeakKeyDictionary()


def batch_of_this_loop() -> WriteBatch:
    return _BY_LOOP.setdefault(asyncio.get_running_loop(), WriteBatch())

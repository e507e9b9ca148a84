"""The open sessions. `Pool` bounds how many are in use.

asyncpg's own pool starts a task to lend a connection and another to take it back. On a node that is mostly
idle, that took as much CPU time as the query.
"""

import time
from collections.abc import Awaitable, Callable

from .hosts import Session

IDLE_SECONDS = 300


class SessionPool:
    def __init__(self, connect: Callable[[], Awaitable[Session]]) -> None:
        self._connect = connect
        self._idle: list[Session] = []
        """The most recently used comes last."""
        self._open: set[Session] = set()
        self._expired_at = -1.0

    def take_idle(self) -> Session | None:
        while self._idle:
            session = self._idle.pop()
            if not session.is_closed():
                return session
            self._open.discard(session)
        return None

    async def open_new(self) -> Session:
        began = time.monotonic()
        session = await self._connect()
        session.opened_at = began
        self._open.add(session)
        return session

    def give_back(self, session: Session) -> None:
        if session.is_closed() or session.opened_at <= self._expired_at:
            self._close(session)
            return
        session.used_at = time.monotonic()
        self._idle.append(session)
        if session.used_at - self._idle[0].used_at > IDLE_SECONDS:
            self._close(self._idle.pop(0))

    def expire(self) -> None:
        """Closes the idle sessions now, and the others when they are given back."""
        self._expired_at = time.monotonic()
        while self._idle:
            self._close(self._idle.pop())

    def close(self) -> None:
        self.expire()
        for session in list(self._open):
            self._close(session)

    def _close(self, session: Session) -> None:
        self._open.discard(session)
        session.terminate()

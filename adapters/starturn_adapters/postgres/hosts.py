"""Connects to whichever of a URL's hosts is the primary now."""

from __future__ import annotations

import asyncio
import socket
import ssl
from typing import Any, cast

import asyncpg

from ..ports import Unavailable
from ..urls import one_line
from .url import NO_CHANNEL_BINDING, DatabaseUrl

# How long a host has to itself, before the next is tried as well.
HEAD_START_SECONDS = 0.5

_ROLE = """
SELECT pg_is_in_recovery(), current_setting('transaction_read_only') = 'on',
    current_setting('synchronous_commit') = 'off'
"""
FAILURES = (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class CannotConnect(Unavailable):
    def __init__(self, cause: str, *, rejected: bool = False) -> None:
        super().__init__(f"Postgres: {cause}")
        self.cause = cause
        self.rejected = rejected
        """Whether the server refused the role or its password."""


class Session(asyncpg.Connection):
    read_only = False
    opened_at = used_at = 0.0
    standby_was_skipped = False
    """Cancelling a wait for a synchronous standby lets the commit succeed, with only a warning."""

    def note_warning(self, _: object, message: asyncpg.PostgresLogMessage) -> None:
        if message.as_dict().get("server_source_function") == "SyncRepWaitForLSN":
            self.standby_was_skipped = True

    async def close(self, *, timeout: float | None = None) -> None:  # noqa: ASYNC109
        """Does not wait for the server's goodbye, which never comes from a host that has gone silent."""
        self.terminate()

    def set_socket_options(self, options: tuple[tuple[int, int, int], ...]) -> None:
        # asyncpg has no public way to its socket.
        line = cast(Any, self)._transport.get_extra_info("socket")
        if line.family in (socket.AF_INET, socket.AF_INET6):
            for option in options:
                line.setsockopt(*option)


class Hosts:
    """Each connection looks its host's name up again, and reads the password file again."""

    def __init__(self, url: DatabaseUrl, seconds: float) -> None:
        self._url = url
        self._dsns = list(url.dsns)
        self._seconds = url.connect_seconds or seconds
        self.rejected = False
        """Whether the last attempt failed because of the role or its password."""

    async def connect(self, **options: Any) -> Session:
        """Prefers a primary that takes writes to one that does not. Never a standby, which may be behind."""
        attempts: dict[asyncio.Task[Session], str] = {}
        chosen = None
        try:
            untried = list(self._dsns)
            while untried or not all(attempt.done() for attempt in attempts):
                if untried:
                    dsn = untried.pop(0)
                    attempts[asyncio.create_task(self._connect_to(dsn, options))] = dsn
                await asyncio.wait(
                    [attempt for attempt in attempts if not attempt.done()],
                    timeout=HEAD_START_SECONDS if untried else None,
                    return_when=asyncio.FIRST_COMPLETED,
                )
                if any(not attempt.result().read_only for attempt in attempts if _succeeded(attempt)):
                    break
            chosen = min(filter(_succeeded, attempts), key=lambda each: each.result().read_only, default=None)
            if chosen is None:
                raise self._failure([attempt.exception() for attempt in attempts])
            self.rejected = False
            self._dsns.sort(key=lambda dsn: dsn != attempts[chosen])
            return chosen.result()
        finally:
            for attempt in attempts.keys() - {chosen}:
                attempt.add_done_callback(_discard)
                attempt.cancel()

    def _failure(self, errors: list[BaseException | None]) -> BaseException:
        known = [error for error in errors if isinstance(error, CannotConnect)]
        if unexpected := [error for error in errors if error and error not in known]:
            return unexpected[0]
        self.rejected = any(error.rejected for error in known)
        return CannotConnect("; ".join(dict.fromkeys(error.cause for error in known)))

    async def _connect_to(self, dsn: str, options: dict[str, Any]) -> Session:
        try:
            async with asyncio.timeout(self._seconds):
                session = await asyncpg.connect(
                    dsn, timeout=self._seconds, connection_class=Session, **options
                )
                try:
                    await self._check(session)
                except BaseException:
                    session.terminate()
                    raise
                return session
        except TimeoutError as error:
            raise CannotConnect(f"no answer to a new connection within {self._seconds:g} s") from error
        except FAILURES as error:
            rejected = isinstance(
                error, asyncpg.InvalidAuthorizationSpecificationError | asyncpg.InsufficientPrivilegeError
            )
            raise CannotConnect(one_line(error) + self._advice(error), rejected=rejected) from error

    def _advice(self, error: Exception) -> str:
        if isinstance(error, ssl.SSLCertVerificationError):
            why = f" It must be verified, since {NO_CHANNEL_BINDING}." * self._url.wants_channel_binding
            return f".{why} Check the host's name, and give its authority's certificate in sslrootcert."
        if isinstance(error, asyncpg.ClientConfigurationError) and "root certificate" in str(error):
            return " For a public authority, add sslrootcert=system to the URL."
        return ""

    async def _check(self, session: Session) -> None:
        session.add_log_listener(session.note_warning)
        session.set_socket_options(self._url.socket_options)
        ((standby, session.read_only, loses_commits),) = await session.fetch(_ROLE)
        if standby:
            raise CannotConnect("the server is a standby")
        if loses_commits:
            raise CannotConnect("synchronous_commit is off, so it could lose acknowledged moves")


def _succeeded(attempt: asyncio.Task[Session]) -> bool:
    return attempt.done() and not attempt.cancelled() and attempt.exception() is None


def _discard(attempt: asyncio.Task[Session]) -> None:
    if _succeeded(attempt):
        attempt.result().terminate()

"""A socket that reconnects until it is closed, or permanently refused."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Self, TypeAlias

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus

from .errors import StarturnError, bare_problem, failure, unreachable
from .rest import Rest
from .shapes import Json, Problem

State: TypeAlias = Literal["connecting", "live", "reconnecting", "closed"]

_CLOSE_SECONDS = 1


class Stream(ABC):
    """`async with` waits until the stream is live. `on_state` is called on each change of `state`."""

    def __init__(self, client: Rest, path: str, on_state: Callable[[State], object] | None) -> None:
        self.state: State = "connecting"
        self._client = client
        self._url = f"ws{client.url.removeprefix('http')}/v1{path}/stream"
        self._on_state = on_state
        self._socket: ClientConnection | None = None
        self._task: asyncio.Task[None] | None = None
        self._error: Exception | None = None
        self._changed = asyncio.Event()
        self._failures = 0

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._run())
        try:
            await self._when(lambda: self.state == "live")
        except BaseException:
            await self.aclose()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._enter("closed")

    @abstractmethod
    def _receive(self, frame: Json) -> None: ...

    def _hello(self) -> Json:
        return {}

    def _recovers(self, error: StarturnError) -> bool:
        return error.passing or error.status >= 500

    async def _when(self, holds: Callable[[], object]) -> None:
        if self._task is None:
            raise RuntimeError("Open the stream with `async with` first.")
        while not holds():
            if self.state == "closed":
                raise self._error or failure("closed", "The stream was closed.")
            await self._changed.wait()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _enter(self, state: State) -> None:
        if state == "live":
            self._failures = 0
        if self.state not in (state, "closed"):
            self.state = state
            self._notify()
            if self._on_state:
                self._on_state(state)

    def _fail(self, error: Exception) -> None:
        """Closes the stream from another task, and has its readers raise the error."""
        self._error = error
        if self._task:
            self._task.cancel()

    def _drop(self) -> None:
        if self._socket:
            self._socket.transport.abort()

    async def _run(self) -> None:
        try:
            await self._stay_connected()
        except Exception as error:
            self._error = error
        finally:
            self._enter("closed")

    async def _stay_connected(self) -> None:
        """Reconnects for ever, but gives up on the first connection, because the address may be wrong."""
        timing = self._client.timing
        give_up_at = time.monotonic() + timing.patience
        while True:
            error = await self._connect()
            seconds = timing.pause(self._failures, error)
            hopeless = self.state == "connecting" and time.monotonic() + seconds > give_up_at
            if not self._recovers(error) or hopeless:
                raise error
            self._failures += 1
            if self.state == "live":
                self._enter("reconnecting")
            await asyncio.sleep(seconds)

    async def _connect(self) -> StarturnError:
        """Runs one connection, and returns the error that ended it."""
        timing = self._client.timing
        try:
            self._socket = await connect(
                self._url,
                ssl=self._client.tls,
                open_timeout=timing.timeout,
                ping_interval=timing.quiet,
                ping_timeout=timing.timeout,
                close_timeout=min(timing.timeout, _CLOSE_SECONDS),
                max_size=None,
            )
        except InvalidStatus as error:
            retry_after = next(iter(error.response.headers.get_all("Retry-After")), None)
            return StarturnError(bare_problem(error.response.status_code, retry_after))
        except (OSError, EOFError, InvalidHandshake, ConnectionClosed) as error:
            return unreachable(self._client.url, error)
        try:
            problem = await self._listen(self._socket)
        finally:
            await self._socket.close()
        return StarturnError(problem) if problem else failure("no_answer", "The connection dropped.")

    async def _listen(self, socket: ClientConnection) -> Problem | None:
        problem: Problem | None = None
        # Over a limit, the server refuses and closes before the hello. Its refusal can still be read.
        with suppress(ConnectionClosed):
            await socket.send(json.dumps({"type": "hello", "token": self._client.token, **self._hello()}))
        try:
            while True:
                async with asyncio.timeout(None if self.state == "live" else self._client.timing.timeout):
                    frame = json.loads(await socket.recv())
                if frame["type"] == "refusal" and frame["key"] is None:
                    problem = frame["problem"]
                self._receive(frame)
                self._notify()
        except ConnectionClosed as closed:
            explained = problem and closed.rcvd and closed.rcvd.code == 4000 + problem["status"]
            # Remember a refused hello, in case its close frame is lost.
            return problem if explained or self.state != "live" else None
        except (TimeoutError, OutOfStep):
            self._drop()
            return None


class OutOfStep(Exception):
    """A frame does not follow from the one before, so the stream must resume."""

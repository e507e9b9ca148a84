import asyncio
from collections.abc import Callable

from .errors import StarturnError
from .rest import Rest
from .routes import path_of
from .shapes import Json, Message

_RETRY_SECONDS = 5


class ChatLog:
    """A match's messages, each once: the earlier ones, the pushed ones, and those that a reconnect missed."""

    def __init__(
        self,
        client: Rest,
        match: str,
        on_message: Callable[[Message], object],
        fail: Callable[[Exception], object],
    ) -> None:
        self.messages: dict[str, Message] = {}
        self._client = client
        self._path = path_of("matches", match, "messages")
        self._on_message = on_message
        self._fail = fail
        self._reading: asyncio.Task[None] | None = None
        self._held: list[Json] = []

    def receive(self, frame: Json) -> None:
        if self._reading and not self._reading.done():
            self._held.append(frame)
        else:
            self._apply(frame)

    def reload(self) -> None:
        """Reads from the start, since only that shows what was removed meanwhile."""
        self.close()
        self._reading = asyncio.create_task(self._reload())

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

    async def _reload(self) -> None:
        try:
            known, self.messages = self.messages, await self._read_all()
            for message in self.messages.values():
                if message["id"] not in known:
                    self._on_message(message)
            while self._held:
                self._apply(self._held.pop(0))
        except Exception as error:
            self._fail(error)

    async def _read_all(self) -> dict[str, Message]:
        found: dict[str, Message] = {}
        after = None
        while True:
            try:
                page = await self._client.request("GET", self._path, query={"after": after})
            except StarturnError as error:
                if not error.passing:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            found |= {message["id"]: message for message in page["items"]}
            if (after := page["next"]) is None:
                return found

    def _apply(self, frame: Json) -> None:
        if "message" not in frame:
            self.messages.pop(frame["id"], None)
        elif (message := frame["message"])["id"] not in self.messages:
            self.messages[message["id"]] = message
            self._on_message(message)

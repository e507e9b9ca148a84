import asyncio
import json
import operator
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Generic, cast

from websockets.exceptions import ConnectionClosed

from .chat import ChatLog
from .errors import StarturnError, check_game, failure
from .game_shapes import GameEntry
from .patch import patched
from .rest import Rest
from .retries import retrying, unguessable
from .routes import path_of
from .seat_notes import position_in
from .shapes import (
    Ack,
    Audience,
    BaseDocument,
    Command,
    Event,
    Json,
    MatchDocument,
    Message,
    Presence,
    has_ended,
)
from .stream import OutOfStep, State, Stream

# With the defaults, a bare `MatchStream` has plain JSON. Type checkers know `typing_extensions` even where it
# is not installed, and `typing` has no defaults before Python 3.13.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    DocumentT = TypeVar("DocumentT", bound=BaseDocument, default=MatchDocument)
    CommandT = TypeVar("CommandT", default=Command)
    EventT = TypeVar("EventT", default=Event)
else:
    from typing import TypeVar

    DocumentT, CommandT, EventT = TypeVar("DocumentT"), TypeVar("CommandT"), TypeVar("EventT")


@dataclass(frozen=True)
class Update(Generic[DocumentT, EventT]):
    """The newest document, and every entry since the last update, even those missed while disconnected."""

    document: DocumentT
    entries: list[GameEntry[EventT]]

    @property
    def events(self) -> list[EventT]:
        return [event for entry in self.entries for event in entry["events"]]


class MatchStream(Stream, Generic[DocumentT, CommandT, EventT]):
    """Keeps `document` current. Do not modify one: it shares its unchanged parts with the next."""

    document: DocumentT

    def __init__(
        self,
        client: Rest,
        match: str,
        after: int | None,
        as_: Audience | None,
        on_state: Callable[[State], object] | None,
        on_presence: Callable[[Presence], object] | None,
        game: str | None = None,
        on_message: Callable[[Message], object] | None = None,
    ) -> None:
        super().__init__(client, path_of("matches", match), on_state)
        self.id = match
        self.presence: Presence | None = None
        self.clock_offset_ms = 0
        self._game = game
        self._heard = after
        self._link: str | None = None
        self._audience = as_
        self._on_presence = on_presence
        self._missed: list[GameEntry[EventT]] = []
        self._unread: list[GameEntry[EventT]] = []
        self._sending = asyncio.Lock()
        self._key: str | None = None
        self._answer: Json | None = None
        self._chat = ChatLog(client, match, on_message, self._fail) if on_message else None

    @property
    def messages(self) -> list[Message]:
        """The chat as it stands, without removed messages. It is kept only if `on_message` was given."""
        return list(self._chat.messages.values()) if self._chat else []

    async def aclose(self) -> None:
        await super().aclose()
        if self._chat:
            self._chat.close()

    def now(self) -> int:
        """The server's time in milliseconds, for counting down to a deadline."""
        return _milliseconds() + self.clock_offset_ms

    async def __aiter__(self) -> AsyncIterator[Update[DocumentT, EventT]]:
        """From the current document to the match's last. A slow reader skips documents, never entries."""
        shown: DocumentT | None = None
        while shown is None or not has_ended(shown):
            shown = await self.until(partial(operator.is_not, shown))
            entries, self._unread = self._unread, []
            yield Update(shown, entries)

    async def until(self, test: Callable[[DocumentT], object]) -> DocumentT:
        """The current document, once it passes the test."""
        await self._when(lambda: test(self.document))
        return self.document

    async def send(
        self, command: CommandT, *, prompt: int | EllipsisType | None = ..., key: str | None = None
    ) -> Ack:
        """Plays a command once, even across reconnects. `prompt` defaults to the current prompt's id."""
        if isinstance(prompt, EllipsisType):
            prompt = current["id"] if (current := cast(Json, self.document)["prompt"]) else None
        frame = {"type": "command", "key": key or unguessable(), "command": command, "prompt": prompt}
        # One command is under way at a time, so that retries keep their order.
        async with self._sending:
            signer = self._client._signer
            if signer is None or self._task is None or self.state == "closed":
                return await self._deliver(frame)
            # Entries have links on every server, so only a key shows that this one takes signatures.
            known = position_in(self.document, self._link) if "seat_keys" in self.document else None
            return cast(Ack, await signer.command(self.id, frame, self._deliver, known))

    async def _deliver(self, frame: Any) -> Ack:
        return await retrying(
            self._client.timing,
            lambda error: error.passing and self.state != "closed",
            lambda: self._attempt(frame),
        )

    async def _attempt(self, frame: Json) -> Ack:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._client.timing.timeout):
                await self._when(lambda: self.state == "live")
        answer = await self._exchange(frame) if self.state == "live" else None
        if answer is None:
            raise self._error or failure("no_answer", "The command may or may not have been played.")
        if answer["type"] == "refusal":
            raise StarturnError(answer["problem"])
        return {"seq": answer["seq"], "link": answer["link"]}

    async def _exchange(self, frame: Json) -> Json | None:
        assert self._socket
        self._key, self._answer = frame["key"], None
        try:
            async with asyncio.timeout(self._client.timing.timeout):
                await self._socket.send(json.dumps(frame, allow_nan=False))
                await self._when(lambda: self._answer or self.state != "live")
        except (TimeoutError, ConnectionClosed):
            self._drop()
        return self._answer

    def _hello(self) -> Json:
        return {"after": self._heard, "as": self._audience}

    def _recovers(self, error: StarturnError) -> bool:
        if (error.status, error.problem.get("field")) == (404, "after") and self._heard is not None:
            self._heard = None
            return True
        return super()._recovers(error)

    def _receive(self, frame: Json) -> None:
        self._client._keeper.keep(self.id, frame["match"] if frame["type"] == "snapshot" else frame)
        match frame.pop("type"):
            case "snapshot":
                if self._game:
                    check_game(frame["match"], self._game)
                self._show(frame["match"], self._missed)
                self._missed, self._link = [], frame.get("link")
                self._enter("live")
                if self._chat:
                    self._chat.reload()
            case "message" | "message_removed" if self._chat:
                self._chat.receive(frame)
            case "entry":
                self._follow(frame.pop("patch", None), cast("GameEntry[EventT]", frame))
            case "presence":
                self.presence = cast(Presence, frame)
                self.clock_offset_ms = frame["now"] - _milliseconds()
                if self._on_presence:
                    self._on_presence(self.presence)
            # The key is null if the command was too large or too deep to read.
            case "ack" | "refusal" as kind if frame["key"] in (self._key, None):
                self._answer = self._answer or {"type": kind, **frame}

    def _follow(self, patch: Any, entry: GameEntry[EventT]) -> None:
        if patch is None:
            self._missed.append(entry)
            self._heard = entry["seq"]
        elif entry["seq"] == self.document["seq"] + 1:
            self._show(patched(self.document, patch), [entry])
            self._link = entry.get("link")
            # The spectators' talk is open to all now.
            if self._chat and has_ended(self.document):
                self._chat.reload()
        else:
            raise OutOfStep

    def _show(self, document: DocumentT, entries: list[GameEntry[EventT]]) -> None:
        self.document, self._heard = document, document["seq"]
        self._unread += entries


def _milliseconds() -> int:
    return time.time_ns() // 1_000_000

"""A client's socket on one match. Whenever it closes, another is opened that resumes with `after`."""

import asyncio
import copy
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.history import now
from tests.faults.web import FIRST_PATIENCE, PAUSE_SECONDS, Lost, patiences

# Going away, a dead peer, a failed ping, a restart, a late hello, falling behind, and an outage.
RESUMABLE = {1001, 1006, 1011, 1012, 4408, 4429, 4503}


class Follower:
    def __init__(self, address, history, match, token=None):
        self.document = None
        self.live = False
        self.feed = []
        self._url = f"ws://{address}/v1/matches/{match}/stream"
        self._history, self._story, self._token = history, history.stories[match], token
        self._socket = None
        self._answers = {}
        self._waiters = []
        self._story.feeds.append(self.feed)

    @property
    def seq(self):
        return self.feed[-1][0] if self.feed else 0

    @property
    def ended(self):
        return self.document is not None and self.document["status"] in ("finished", "aborted")

    async def until(self, condition):
        while not condition():
            self._waiters.append(asyncio.get_running_loop().create_future())
            await self._waiters[-1]

    def twin(self):
        """Another client that has come as far as this one."""
        twin = copy.copy(self)
        twin.feed, twin.live, twin._socket, twin._answers, twin._waiters = (
            list(self.feed),
            False,
            None,
            {},
            [],
        )
        self._story.feeds.append(twin.feed)
        return twin

    async def reconnect(self):
        if old := self._socket:
            old.transport.abort()
            await self.until(lambda: self.ended or (self.live and self._socket is not old))

    async def run(self, patience=FIRST_PATIENCE):
        waits = patiences(patience)
        while not self.ended:
            with suppress(OSError, WebSocketException):
                await self._open(next(waits))
                waits = patiences(patience)
                # The last move's entry comes before its `ack`.
                while not self.ended or not all(answer.done() for answer in self._answers.values()):
                    self._take(await self._socket.recv(decode=False))
            self._closed()
            await asyncio.sleep(0 if self.ended else PAUSE_SECONDS)

    async def _open(self, seconds):
        asked_at = now()
        async with asyncio.timeout(seconds):
            options = {"proxy": None, "compression": None, "max_size": None, "open_timeout": None}
            # Only a ping tells a frozen node from a quiet match.
            pings = {"ping_interval": seconds, "ping_timeout": seconds, "close_timeout": 0}
            self._socket = await connect(self._url, **options, **pings)
            await self._send({"type": "hello", "token": self._token, "after": self.seq})
            while not self.live:
                self._take(await self._socket.recv(decode=False))
        self._story.read(self.document, asked_at, fresh=True)

    def _closed(self):
        socket, self._socket = self._socket, None
        if self.live:
            self._story.read(self.document)
        self.live = False
        if socket and not self.ended:
            code = socket.protocol.close_rcvd.code if socket.protocol.close_rcvd else 1006
            self._history.closes[code] += 1
            if code not in RESUMABLE:
                self._history.surprises.append(f"{self._url} was closed with {code}.")
        if socket:
            socket.transport.abort()
        for answer in self._answers.values():
            if not answer.done():
                answer.set_result(None)

    def _take(self, data):
        frame = msgspec.json.decode(data)
        if frame["type"] == "entry":
            self.feed.append((frame["seq"], frame["link"]))
            self._history.counts["entries delivered"] += 1
            if self.live:
                self.document = patched(self.document, frame["patch"])
        elif frame["type"] == "snapshot":
            self.document, self.live = frame["match"], True
        elif (answer := self._answers.get(frame.get("key"))) and not answer.done():
            answer.set_result(frame)
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def _send(self, frame):
        await self._socket.send(msgspec.json.encode(frame), text=True)

    async def command(self, body, key, seconds):
        """The `ack` or `refusal`. With none in time, the socket is given up for another."""
        if not self.live:
            raise Lost
        socket, self._answers[key] = self._socket, asyncio.get_running_loop().create_future()
        try:
            with suppress(OSError, WebSocketException):
                async with asyncio.timeout(seconds):
                    await self._send({"type": "command", "key": key, **body})
                    if answer := await self._answers[key]:
                        return answer
            socket.transport.abort()
            raise Lost
        finally:
            del self._answers[key]


def patched(document, patch):
    """The part of RFC 6902 that the server uses, several times faster than the jsonpatch package."""
    root = {"": document}
    for operation in patch:
        *way, last = (part.replace("~1", "/").replace("~0", "~") for part in operation["path"].split("/"))
        parent = root
        for part in way:
            parent = parent[int(part) if isinstance(parent, list) else part]
        if isinstance(parent, list):
            last = len(parent) if last == "-" else int(last)
        if operation["op"] == "remove":
            del parent[last]
        elif operation["op"] == "add" and isinstance(parent, list):
            parent.insert(last, operation["value"])
        else:
            parent[last] = operation["value"]
    return root[""]

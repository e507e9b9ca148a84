"""A tap on the line between one node and Postgres. It lets a fault strike at an exact point of a commit."""

import asyncio
from contextlib import asynccontextmanager

# Only the statement that appends carries an entry's body, which begins with this.
_ENTRY = b'{"actor":'
_IDLE = b"Z\x00\x00\x00\x05I"


class Tap:
    def __init__(self, port):
        self.port = port
        self.address = None
        self._trap = None

    def arm(self, wanted, strike, *, committed):
        """Calls `strike(cut)` at the next append that `wanted(statement)` accepts.

        With `committed`, that is once Postgres has answered, and the node never gets the answer. Without,
        it is as soon as the statement is on its way, so that nobody knows its outcome.
        """
        self._trap = wanted, strike, committed

    def disarm(self):
        self._trap = None

    def sprung_by(self, data):
        if self._trap and _ENTRY in data and self._trap[0](data):
            trap, self._trap = self._trap, None
            return trap
        return None


class _End(asyncio.Protocol):
    transport = other = None

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self.other and self.other.transport:
            self.other.transport.close()

    def pass_on(self, data):
        if not self.other.transport.is_closing():
            self.other.transport.write(data)


class _NodeEnd(_End):
    def __init__(self, tap):
        self.tap, self._early, self._connecting = tap, b"", None

    def connection_made(self, transport):
        self.transport = transport
        self._connecting = asyncio.create_task(self._connect())

    async def _connect(self):
        loop = asyncio.get_running_loop()
        try:
            _, self.other = await loop.create_connection(lambda: _StoreEnd(self), "127.0.0.1", self.tap.port)
        except OSError:
            self.transport.abort()
            return
        self.pass_on(self._early)
        if self.transport.is_closing() or self.other.transport.is_closing():
            self.transport.abort()
            self.other.transport.abort()

    def data_received(self, data):
        if self.other is None:
            self._early += data
            return
        self.pass_on(data)
        if trap := self.tap.sprung_by(data):
            _, strike, committed = trap
            if committed:
                self.other.hold_answer(trap)
            else:
                strike(self.transport.abort)


class _StoreEnd(_End):
    def __init__(self, node_end):
        self.other = node_end
        self._held = None

    def hold_answer(self, trap):
        self._held = trap, bytearray()

    def data_received(self, data):
        if self._held is None:
            self.pass_on(data)
            return
        (wanted, strike, _), answer = self._held
        answer += data
        if answer.endswith(_IDLE):
            self._held = None
            if b"SELECT " in answer and b"SELECT 0\x00" not in answer:
                strike(self.other.transport.abort)
            else:
                self.other.tap.arm(wanted, strike, committed=True)
                self.pass_on(bytes(answer))


@asynccontextmanager
async def tapped(port):
    tap = Tap(port)
    server = await asyncio.get_running_loop().create_server(lambda: _NodeEnd(tap), "127.0.0.1", 0)
    tap.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield tap
    finally:
        server.close()

"""An outlet that writes one prebuilt frame straight to each socket's transport.

It spares a task switch and an encoding for every delivery, but leans on uvicorn's internals, which is
why pyproject.toml bounds uvicorn's version. Under any other server, `QueuedOutlet` takes its place.
"""

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from .. import limits
from .frames import Close, Frame
from .outlet import LINGER_SECONDS

OUTLET = "starturn.outlet"


class DirectProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[OUTLET] = self
        await super().run_asgi()

    @property
    def ended(self) -> bool:
        return self.close_sent or self.transport.is_closing()

    def push(self, frame: Frame) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        if self.writable.is_set() or self.transport.get_write_buffer_size() < limits.SOCKET_BACKLOG_BYTES:
            self.transport.write(frame.wire)
        else:
            self.end(Close.FELL_BEHIND)

    async def drained(self) -> None:
        await self.writable.wait()

    def end(self, code: int) -> None:
        if self.ended:
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.conn.send_close(code)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        if self.read_paused:
            self.read_paused = False
            self.transport.resume_reading()
        self._abort_later()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._abort_later()

    def _abort_later(self) -> None:
        """A plain close waits for the buffer to empty, which it never does if the peer stopped reading."""
        if self.close_timer is None:
            self.close_timer = self.loop.call_later(LINGER_SECONDS, self.transport.abort)

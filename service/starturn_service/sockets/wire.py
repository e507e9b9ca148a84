"""One open websocket: bytes in and out, pings and closing, all within its address's quota."""

import asyncio
import socket
from contextlib import suppress

from websockets.frames import CloseCode
from websockets.protocol import OPEN

from starturn_domain.kernel import Refusal

from ..core import limits, metrics
from ..core.problems import Code, RateLimited
from ..fanout.frames import Frame
from ..fanout.outlet import dismiss, drop_reader
from ..fanout.quotas import Quota
from ..fanout.write_batch import PacedBatch, WriteBatch, batch_of_this_loop
from .framing import EMPTY_PING, Framing, is_empty_pong, plain_message
from .pings import PingGroup

LINGER_SECONDS = 30
MOST_PENDING_BYTES = 16_384
# Small, because a read is parsed in one go and may hold a frame for every six bytes.
READ_BYTES = 1024
# What the transport and the kernel each queue for a socket before it counts as behind.
_WRITE_BUFFER_BYTES = 8192
_KERNEL_UNSENT_BYTES = 32_768
_EVICTED_RETRY_SECONDS = 10


class Wire(asyncio.BufferedProtocol):
    """An `Outlet` that writes one prebuilt frame straight to the transport. Subclasses take `unread`."""

    __slots__ = (
        *("_awaiting_pong", "_batch", "_buffer", "_deadline", "_deferred", "_held", "_parser", "_paused"),
        *("_pending", "_pings", "_quota", "_reserved", "_timer", "_writable", "ended", "transport", "unread"),
    )

    def __init__(self) -> None:
        self.transport: asyncio.Transport
        self.ended = False
        self.unread: list[bytes] = []
        """Whole messages. They outlast the peer's closing of the socket, but not the server's."""
        self._parser: Framing | None = None
        self._buffer: bytearray | None = None
        self._deferred: bytearray | None = None
        self._quota: Quota | None = None
        self._held = self._reserved = 0
        self._timer: asyncio.TimerHandle | None = None
        self._pings: PingGroup | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._awaiting_pong = self._paused = False
        self._pending = b""
        self._batch: WriteBatch | PacedBatch = batch_of_this_loop()
        self._writable: asyncio.Event | None = None

    @property
    def _framing(self) -> Framing:
        self._parser = self._parser or Framing()
        return self._parser

    def on_messages(self) -> None:
        raise NotImplementedError

    def on_end(self) -> None:
        """Called once, when no more messages will arrive or be sent."""
        raise NotImplementedError

    def open(self) -> None:
        """Starts reading and pinging, once the handshake is answered."""
        self.transport.set_write_buffer_limits(_WRITE_BUFFER_BYTES)
        # The kernel would otherwise take megabytes for a peer that reads nothing. Windows lacks the option.
        with suppress(AttributeError, OSError):
            option = socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _KERNEL_UNSENT_BYTES
            self.transport.get_extra_info("socket").setsockopt(*option)
        self.transport.resume_reading()
        self.keep_alive()

    # The quota

    def count_against(self, quota: Quota) -> None:
        self._quota = quota
        quota.add(self)
        # An address's first few sockets need no pacing, and sharing the node's batch is cheaper.
        if len(quota) > quota.writes.at_once:
            self._batch = quota.writes
        # Sockets that are refused or closing are outside the limit on open ones, so they are bounded here.
        if len(quota) > 2 * limits.SOCKETS_PER_ADDRESS:
            self._abort()

    def charge(self, frames: int) -> None:
        if self._quota is not None:
            self._quota.charge(frames)

    def reserve(self, count: int) -> None:
        self._reserved = 0 if self.ended else count
        self._recount()

    def evict(self) -> None:
        if self.ended or self._writable:
            # A close frame would wait behind the bytes that have to be freed.
            metrics.dropped_readers.inc(not self.ended)
            self._abort()
        else:
            dismiss(self, RateLimited("The sockets of one address hold too much.", _EVICTED_RETRY_SECONDS))

    def _recount(self) -> None:
        if self._quota is not None:
            unfinished = self._parser.held if self._parser else 0
            self._held = self.backlog + self._reserved + unfinished + sum(map(len, self.unread))
            self._quota.hold(self, self._held)

    def _leave_quota(self) -> None:
        if self._quota is not None:
            self._quota.remove(self)
            self._quota = None

    # Reading

    def get_buffer(self, sizehint: int) -> bytearray:
        self._buffer = bytearray(READ_BYTES)
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        assert self._buffer is not None
        data, self._buffer = self._buffer[:nbytes], None
        if self._quota is not None and self._quota.overdrawn:
            self._deferred = data
            self._quota.queue(self._feed_deferred)
            self._pace_reading()
        else:
            self.feed(data)

    def feed(self, data: bytes | bytearray) -> None:
        if self.ended or self.unread or (self._parser and self._parser.midway):
            self._parse(data)
        elif message := plain_message(data):
            self.charge(1)
            self.unread.append(message)
            self.on_messages()
        elif is_empty_pong(data):
            self.charge(1)
            self._awaiting_pong = False
        else:
            self._parse(data)

    def _parse(self, data: bytes | bytearray) -> None:
        framing = self._framing
        messages = framing.read(data)
        self.charge(framing.frames or 1)
        if framing.ponged:
            self._awaiting_pong = False
        if messages and not self.ended:
            self.unread += messages
            self.on_messages()
        if framing.writes:
            self._flush()
        if framing.finished_any and self._deadline:
            self._stop_deadline()
        if framing.midway and not self._deadline and not self.ended:
            self._start_deadline()
        if framing.midway or self._held or len(self.unread) > 1:
            self._pace_reading()
            self._recount()

    def next_message(self) -> bytes:
        message = self.unread.pop(0)
        if self._paused or self._held:
            self._pace_reading()
            self._recount()
        return message

    def _feed_deferred(self) -> None:
        data, self._deferred = self._deferred, None
        if data:
            self.feed(data)
            self._pace_reading()

    def _pace_reading(self) -> None:
        """Backpressure: reads nothing while the socket awaits its turn, or has messages queued."""
        paused = bool(self._deferred) or (len(self.unread) > 1 and not self.ended)
        if paused != self._paused and not self.transport.is_closing():
            self._paused = paused
            self.transport.pause_reading() if paused else self.transport.resume_reading()

    def _start_deadline(self) -> None:
        self._deadline = asyncio.get_running_loop().call_later(limits.MESSAGE_SECONDS, self._time_out)

    def _stop_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _time_out(self) -> None:
        if self.unread or self._deferred:
            # The server is the one that is behind.
            self._start_deadline()
        else:
            dismiss(self, Refusal(Code.TIMED_OUT, f"Finish a frame within {limits.MESSAGE_SECONDS} seconds."))

    # Writing

    @property
    def backlog(self) -> int:
        """The bytes that wait for a peer that is behind."""
        return self.transport.get_write_buffer_size() + len(self._pending) if self._writable else 0

    def push(self, frame: Frame) -> None:
        if self.ended:
            return
        if self._writable and self.backlog >= limits.SOCKET_BACKLOG_BYTES:
            drop_reader(self)
        elif not self._pending:
            self._pending = frame.wire
            self._batch.add(self._write_pending)
        else:
            self._pending += frame.wire
            if len(self._pending) > MOST_PENDING_BYTES:
                self._write_pending()

    def _write_pending(self) -> None:
        # Small writes to a peer that is behind are joined, as the transport's record of each outweighs it.
        if not self._writable or len(self._pending) > MOST_PENDING_BYTES or self._framing.state is not OPEN:
            pending, self._pending = self._pending, b""
            if pending and not self.transport.is_closing():
                self.transport.write(pending)
        if self._writable:
            self._recount()

    async def drained(self) -> None:
        if self._writable:
            await self._writable.wait()

    def pause_writing(self) -> None:
        self._writable = asyncio.Event()
        # Deferred, because the transport is in the middle of a write.
        asyncio.get_running_loop().call_soon(self._recount)

    def resume_writing(self) -> None:
        if self._writable:
            self._writable.set()
        self._writable = None
        self._recount()
        if self._pending:
            asyncio.get_running_loop().call_soon(self._write_pending)

    def _flush(self) -> None:
        """Sends the control frames that are ready. An empty one stands for the end of the stream."""
        if self.transport.is_closing():
            self._mark_ended()
            return
        ready, closing = self._framing.data_to_send(), self._framing.state is not OPEN
        # A peer that pings without reading must not fill the buffer with pongs.
        if closing or self.transport.get_write_buffer_size() < 2 * limits.SOCKET_BACKLOG_BYTES:
            self._pending += b"".join(ready)
        if closing and not self.ended:
            self.abort_in(LINGER_SECONDS)
            self._mark_ended()
        self._write_pending()
        if b"" in ready and not self.transport.is_closing():
            # After a failure the peer may still be sending. Closing would then reset the connection, and the
            # peer would lose our close frame, so only half-close.
            self.transport.close() if self._framing.close_rcvd else self.transport.write_eof()

    # Pings and closing

    def keep_alive(self) -> None:
        self._pings = PingGroup.join(self)

    def ping(self) -> None:
        if self._awaiting_pong:
            self._framing.fail(CloseCode.INTERNAL_ERROR, "no answer to a ping")
            self._flush()
        else:
            self._awaiting_pong = True
            self._pending += EMPTY_PING
            self._write_pending()

    def end(self, code: int) -> None:
        self.unread.clear()
        if not self.ended and self._framing.state is OPEN:
            # Failing also frees an unfinished message.
            self._framing.fail(code) if self._framing.midway else self._framing.send_close(code)
            self._flush()
        self._recount()

    def abort_in(self, seconds: float) -> None:
        """Needed because `close` waits for the buffer to empty, forever if the peer has stopped reading."""
        self._stop_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.transport.abort)

    def eof_received(self) -> None:
        self.abort_in(LINGER_SECONDS)

    def lost(self) -> None:
        self._stop_timer()
        self._deferred, self._pending = None, b""
        if self._parser:
            self._parser.free()
        self.resume_writing()
        self._mark_ended()

    def _abort(self) -> None:
        self._leave_quota()
        self.unread.clear()
        self.transport.abort()
        self._mark_ended()

    def _mark_ended(self) -> None:
        if not self.ended:
            self.ended, self._reserved = True, 0
            self._stop_deadline()
            self._pace_reading()
            self.on_end()

    def _stop_timer(self) -> None:
        if self._pings:
            self._pings.leave(self)
            self._pings = None
        if self._timer:
            self._timer.cancel()
            self._timer = None

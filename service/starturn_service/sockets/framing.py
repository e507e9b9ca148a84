"""Turns a socket's bytes into messages, keeping no more of a message than the limit. `websockets` parses."""

from collections.abc import Generator

from websockets.frames import DATA_OPCODES, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN, SERVER, Protocol
from websockets.streams import StreamReader

from ..core import limits

# One byte over the limit, so that the decoder refuses the message as too large.
_KEPT_BYTES = limits.BODY_BYTES + 1
# One byte over the longest control frame, which may come between a message's fragments.
_LEAST_ROOM = 126

EMPTY_PING = b"\x89\x00"
_EMPTY_PONG_START, _EMPTY_PONG_BYTES = b"\x8a\x80", 6
_FINAL_TEXT, _MASKED, _LONGER = 0x81, 0x80, 126


def is_empty_pong(data: bytes | bytearray) -> bool:
    return len(data) == _EMPTY_PONG_BYTES and data.startswith(_EMPTY_PONG_START)


def plain_message(data: bytes | bytearray) -> bytes | None:
    """The message, if these bytes are exactly one final frame of ASCII text: RFC 6455, section 5.2.

    Nearly every read is that or a pong. A socket that sends nothing else needs no `Framing`, which takes
    several times as long to read a frame, and a quarter of an idle socket's memory.
    """
    if len(data) < 8 or data[0] != _FINAL_TEXT:
        return None
    length, start = data[1] - _MASKED, 6
    if length == _LONGER:
        length, start = data[2] << 8 | data[3], 8
    elif not 0 < length < _LONGER:
        return None
    if len(data) != start + length:
        return None
    message = apply_mask(data[start:], data[start - 4 : start])
    return message if message.isascii() else None


class _TruncatingReader(StreamReader):
    """Gives the first `room` bytes of a longer payload, and discards the rest as it arrives."""

    def __init__(self) -> None:
        super().__init__()
        self.room = _KEPT_BYTES
        self.discarded = 0

    def read_exact(self, n: int) -> Generator[None, None, bytearray]:
        return super().read_exact(n) if n <= self.room else self._read_start(n)

    def _read_start(self, n: int) -> Generator[None, None, bytearray]:
        left = self.discarded = n - self.room
        while len(self.buffer) < self.room + left:
            left -= max(0, len(self.buffer) - self.room)
            del self.buffer[self.room :]
            yield
        del self.buffer[self.room : self.room + left]
        return (yield from super().read_exact(self.room))


class Framing(Protocol):
    """The attributes describe what the last `read` found."""

    reader: _TruncatingReader

    def __init__(self) -> None:
        super().__init__(SERVER, state=OPEN, max_size=limits.FRAME_BYTES_READ)
        self.frames = 0
        self.ponged = False
        self.midway = False
        """The bytes ended inside a frame or a message."""
        self.finished_any = False
        self._messages: list[bytes] = []
        self._parts: tuple[Opcode, bytearray] | None = None

    def read(self, data: bytes | bytearray) -> list[bytes]:
        """The messages that these bytes complete."""
        self.frames, self.ponged, self.midway, self.finished_any = 0, False, True, False
        self.receive_data(data)
        self.events.clear()
        messages, self._messages = self._messages, []
        return messages

    @property
    def held(self) -> int:
        return len(self.reader.buffer) + (len(self._parts[1]) if self._parts else 0)

    def fail(self, code: int, reason: str = "") -> None:
        super().fail(code, reason)
        self._parts = None

    def free(self) -> None:
        """Breaks the reference cycles, so that an unfinished message need not wait for the collector."""
        self._parts = self.parser_exc = None
        self.parser.close()
        self.reader.discard()

    def parse(self) -> Generator[None]:
        # The base class starts its parser in its constructor, so the reader has to be replaced here.
        self.reader = _TruncatingReader()
        return super().parse()

    def recv_frame(self, frame: Frame) -> None:
        self.frames += 1
        super().recv_frame(frame)
        if frame.opcode in DATA_OPCODES:
            self._assemble(frame)
        elif frame.opcode is Opcode.PONG:
            self.ponged = True
        if self.current_size is None:
            self.finished_any, self.midway = True, bool(self.reader.buffer)
        else:
            self.current_size += self.reader.discarded
        self.reader.discarded = 0

    def _assemble(self, frame: Frame) -> None:
        opcode, data = frame.opcode, frame.data
        if self._parts or not frame.fin:
            self._parts = opcode, whole = self._parts or (opcode, bytearray())
            whole += data[: _KEPT_BYTES - len(whole)]
            if not frame.fin:
                self.reader.room = max(_LEAST_ROOM, _KEPT_BYTES - len(whole))
                return
            self._parts, data, self.reader.room = None, whole, _KEPT_BYTES
        message = bytes(data)
        if opcode is Opcode.TEXT and len(message) < _KEPT_BYTES and not message.isascii():
            # If this raises, the parser closes the socket with 1007.
            message.decode()
        self._messages.append(message)

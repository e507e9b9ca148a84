import socket
from contextlib import asynccontextmanager

# More than the system buffers for a socket.
BULKY = {"rounds": 80, "padding": 40_000}


@asynccontextmanager
async def stalled(api, path, **hello):
    """Says hello, and then reads nothing."""
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", int(api.address.rpartition(":")[2])))
    async with api.socket(path, sock=small) as stream:
        stream.socket.transport.pause_reading()
        await stream.send({"type": "hello", **hello})
        try:
            yield stream
        finally:
            stream.socket.transport.abort()

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Proxy:
    """Stands between a node and one of the tests' own servers, so that a test can cut the line."""

    def __init__(self, host, port):
        self.url = None
        self._target = host, port
        self._writers = []
        self.pumps = []
        self._working = True
        self._silent = False

    def cut(self):
        self._working = False
        for writer in self._writers:
            writer.transport.abort()

    def black_hole(self):
        """Nothing passes, and neither end is told. Only connections made after `mend` work again."""
        self._silent = True
        for writer in self._writers:
            if not writer.is_closing():
                writer.transport.pause_reading()

    def mend(self):
        self._working, self._silent = True, False

    def move_to(self, port):
        """New connections go to another server and open ones stay, as when a DNS name changes."""
        self._target = self._target[0], port

    def carriers(self, server, node):
        """The two functions that are given what one connection carries, to the server and to the node."""
        return server.write, node.write

    async def serve(self, reader, writer):
        if not self._working:
            writer.transport.abort()
            return
        if self._silent:
            self._writers.append(writer)
            return
        try:
            far_reader, far_writer = await asyncio.open_connection(*self._target)
        except OSError:
            writer.transport.abort()
            return
        self._writers += [writer, far_writer]
        to_server, to_node = self.carriers(far_writer, writer)
        self.pumps.append(
            asyncio.gather(_pump(reader, far_writer, to_server), _pump(far_reader, writer, to_node))
        )
        if not self._working:
            self.cut()


async def _pump(reader, writer, carry):
    with suppress(OSError):
        while (data := await reader.read(65536)) and not writer.is_closing():
            carry(data)
    writer.close()


@asynccontextmanager
async def proxied(url, kind=Proxy):
    parts = urlsplit(url)
    proxy = kind(parts.hostname, parts.port)
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        proxy.url = url.replace(
            f"{parts.hostname}:{parts.port}", f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        )
        try:
            yield proxy
        finally:
            proxy.cut()
            await asyncio.gather(*proxy.pumps)

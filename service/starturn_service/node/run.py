"""One serving process, whether it runs alone or as one of several workers."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Protocol

import uvicorn

from starturn_domain.kernel import AnyGame

from ..core.config import Config
from ..wiring import open_services
from .demo import keep_demo_running
from .descriptors import watch_descriptors
from .garbage import collect_garbage
from .server import uvicorn_config


class StartupReporter(Protocol):
    """Reports a node's start-up progress to the operator."""

    def listening(self) -> None: ...

    def demo_is_live(self, title: str, match_id: str) -> None: ...


def run_node(listener: socket.socket, config: Config, reporter: StartupReporter, *, demo: bool) -> None:
    """Serves until SIGTERM or SIGINT."""
    with asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_serve(listener, config, reporter, demo))


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        return asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


async def _serve(listener: socket.socket, config: Config, reporter: StartupReporter, demo: bool) -> None:
    def announce(game: AnyGame, match_id: str) -> None:
        reporter.demo_is_live(game.title, match_id)

    async with open_services(config) as services:
        server = uvicorn.Server(uvicorn_config(services))
        # uvicorn raises the signal again once it has stopped, which would skip closing the services.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        # After each system call, the event loop may wait this long for a bot's thread to release the GIL.
        sys.setswitchinterval(0.0002)
        collector = partial(collect_garbage, lambda: services.monitor.sockets + len(services.cache.slots))
        services.tasks.keep_running("garbage collector", collector)
        services.tasks.keep_running("descriptor watch", watch_descriptors)
        reporter.listening()
        for game in services.catalog.games.values() if demo else ():
            services.tasks.spawn(keep_demo_running(services, game, announce))
        await server.serve([listener])

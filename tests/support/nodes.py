"""Running nodes: in this process, where a test can reach inside, or as real `starturn serve` processes."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import uvicorn

from starturn_domain.lab.installed import installed_games
from starturn_service.node.server import address_of, listen, uvicorn_config
from starturn_service.wiring import open_services
from tests.support.client import Api
from tests.support.exports import starturn
from tests.support.tally import Tally
from tests.support.waiting import eventually, wait_for

STARTURN = str(Path(sys.executable).with_name("starturn"))
GAMES = installed_games() | {"tally": Tally()}


class _Server(uvicorn.Server):
    capture_signals = nullcontext


@asynccontextmanager
async def node(config, games=GAMES, listener=None):
    """Yields an anonymous `Api`, with the node's `services` on it."""
    with listener or listen("127.0.0.1", 0) as listener:
        async with open_services(config, games) as services, Api.at(address_of(listener)) as api:
            server = _Server(uvicorn_config(services))
            serving = asyncio.create_task(server.serve([listener]))
            await eventually(lambda: server.started or serving.done())
            api.services = services
            try:
                yield api
            finally:
                server.should_exit = True
                await serving


async def operator(config, *arguments, games=GAMES):
    """Runs a `starturn` command on the store, beside this test's nodes, and with the test games installed."""
    with patch("starturn_domain.lab.installed.entry_points", lambda group: _entry_points(games)):
        return await asyncio.to_thread(starturn, *arguments, env=environment(config))


def _entry_points(games):
    return [SimpleNamespace(load=lambda game=game: type(game)) for game in games.values()]


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("STARTURN_")}


def environment(config):
    urls = {"STARTURN_DATABASE_URL": config.database_url, "STARTURN_REDIS_URL": config.redis_url}
    urls["STARTURN_SIGNING_KEY"] = config.signing_key and str(config.signing_key)
    chosen = {name: url for name, url in urls.items() if url}
    return clean_environment() | {"STARTURN_DATA": str(config.data), "STARTURN_PORT": "0"} | chosen


@contextmanager
def served(command, log, **details):
    """Yields the process once it listens, with its `address`. All that it prints goes to `log`."""
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True, **details) as process,
    ):
        try:
            process.address = printed(process, log, r"listening on http://(\S+)")
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, 9)


def printed(process, log, pattern):
    def found():
        assert process.poll() is None, log.read_text()
        return re.search(pattern, log.read_text())

    return wait_for(found, seconds=280)[1]
